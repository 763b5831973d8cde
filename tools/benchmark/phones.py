"""Eight phones in Chromium at one table, and what their players and the host wait for."""

import os
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from random import Random
from shutil import which
from statistics import median

from playwright.sync_api import Browser

from dicetrip.match.seats import AT_HOST
from tools.benchmark.display import x_display
from tools.benchmark.figures import Figure, p99
from tools.phones.browser import Phone, chromium
from tools.phones.host import Computer
from tools.phones.relay import Relay

_NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")
_DELAY_S = 0.2
_RETURNS = 9
_HOSTS_GAMES = 2
# A task that is posted from a frame's callback runs once that frame is painted.
_STOPWATCH = """
    window.times = {felt: [], answered: []};
    let lifted = null;
    addEventListener("pointerup", event => { lifted = event.timeStamp; }, true);
    const note = (list, start) => requestAnimationFrame(() => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => list.push(performance.now() - start);
        port2.postMessage(0);
    });
    new MutationObserver(([{target, oldValue}]) => {
        const busy = target.getAttribute("aria-busy");
        if (busy === oldValue || lifted === null) return;
        if (busy === "false") {
            note(times.answered, lifted);
            lifted = null;  // Catching up is answered too, and is no tap.
        } else if (target.querySelector(".pending")) note(times.felt, lifted);
    }).observe(document, {subtree: true, attributeFilter: ["aria-busy"], attributeOldValue: true});
"""
_HOLD_DRAWING = """async held => {
    const {app} = await import("/app.js");
    window.draw ??= app.redraw;
    app.redraw = held ? () => {} : draw;
    app.redraw();
}"""
_END_ANIMATIONS = """() => {
    window.rested = (async () => {
        const frame = () => new Promise(requestAnimationFrame);
        do {
            await frame();
            await frame();
        } while (document.getAnimations().map(animation => animation.finish()).length);
    })();
}"""
_ROLL_IN_HAND = """document.querySelector(".prompt.yours")
    && document.querySelector(".moment").textContent"""
_TAKE_TIMES = "kind => times[kind].splice(0)"


def phones(folder: Path) -> list[Figure]:
    if not (path := which("chromium")):
        raise RuntimeError("This measure needs chromium.")
    with x_display(folder) as display, chromium(path) as browser, ExitStack() as stack:
        host = Computer(folder, "tools.benchmark.phones_host", **display.environment)
        stack.callback(host.kill)
        link = host.ask("host", "rolling-america", [], options={"board": "atlas"})
        wifi = stack.enter_context(closing(Relay(link)))
        table = [Phone(browser) for _ in _NAMES]
        for phone, name in zip(table, _NAMES, strict=True):
            phone.page.add_init_script(_STOPWATCH)
            phone.join(wifi.link if phone is table[0] else link, name)
        host.click_soon("Start the game")
        table[0].wait_for(".world")
        loaded = len(wifi.to_phone) / 1000

        _roll_first(table)
        taps, answered = _play(table)
        _play_again(host, table)
        _, alone = _play(table, one_draws=True)
        _play_again(host, table)
        returns = [_come_back(table[0], wifi) for _ in range(_RETURNS)]
        felt = _play_far_away(host, table, wifi)
        _play_again(host, table)
        crowded = _play_at_the_host(host, table)
        _leave_one_core(browser)
        clicks = []
        for _ in range(_HOSTS_GAMES):
            _play_again(host, table)
            clicks += _play_at_the_host(host, table)
    return [
        Figure("Phone: first load", loaded, "kB", limit=250),
        Figure(f"Phone: tap to answer, p99 of {len(answered)}", p99(answered), "ms", None, 100, 50),
        Figure("– median", median(answered), "ms"),
        Figure(f"– with only that page drawing, p99 of {len(alone)}", p99(alone), "ms"),
        Figure("– its median", median(alone), "ms"),
        Figure(f"Phone: tap felt, p99 of {len(felt)}", p99(felt), "ms", limit=50),
        Figure("Phone: taps for a plain roll", max(taps), "taps", limit=3),
        Figure(f"Phone: back in its seat, most of {_RETURNS}", max(returns), "ms", limit=1000),
        Figure(f"Host's click, 8 phones, p99 of {len(clicks)}", p99(clicks), "ms", limit=16),
        Figure(f"– with the phones on its core, p99 of {len(crowded)}", p99(crowded), "ms"),
    ]


def _play(table: list[Phone], *, one_draws: bool = False) -> tuple[list[int], list[float]]:
    """A whole game. Gives the taps of each roll that had no wild die, and each answer's time."""
    rng, taps = Random(1), []
    while not table[0].has(".ending"):
        for phone in table:
            if one_draws:
                _let_draw(table, phone)
            phone.wait_for(".prompt.yours")
            roll, before = phone.page.evaluate(_ROLL_IN_HAND), phone.taps
            wild = phone.has(".pick .wild")
            while phone.page.evaluate(_ROLL_IN_HAND) == roll:
                phone.step(rng)
                _rest(phone)
            if not wild:
                taps.append(phone.taps - before)
        _let_draw(table, *table)
    return taps, [ms for phone in table for ms in phone.page.evaluate(_TAKE_TIMES, "answered")]


def _let_draw(table: list[Phone], *chosen: Phone) -> None:
    """The other pages are still sent everything, and draw it later."""
    for phone in table:
        phone.page.evaluate(_HOLD_DRAWING, phone not in chosen)
    chosen[0].catch_up()  # The host answers the last to write before it tells the others.
    _rest(*chosen)


def _rest(*table: Phone) -> None:
    """Real phones don't share two cores, so one's animation must not delay another's tap."""
    for phone in table:
        phone.page.evaluate(_END_ANIMATIONS)
    for phone in table:
        phone.page.evaluate("rested")


def _leave_one_core(browser: Browser) -> None:
    """To the host, which real phones would not compete with."""
    cores = sorted(os.sched_getaffinity(0))
    running = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    for process in running["processInfo"]:
        for thread in Path(f"/proc/{process['id']}/task").glob("*"):
            with suppress(ProcessLookupError):
                os.sched_setaffinity(int(thread.name), cores[1:] or cores)


def _play_for_the_others(host: Computer, table: list[Phone]) -> None:
    if host.ask("play_for_all_but", _NAMES[0]):
        table[-1].catch_up()
        table[0].catch_up()
        _rest(*table)


def _play_again(host: Computer, table: list[Phone]) -> None:
    host.ask("skip")
    for phone in table:
        phone.press("again")
        phone.page.evaluate(_TAKE_TIMES, "answered")
    _roll_first(table)


def _roll_first(table: list[Phone]) -> None:
    for phone in table:
        phone.wait_for(".america .world")
    _rest(*table)
    table[0].press("roll")
    table[-1].catch_up()
    _rest(*table)


def _come_back(phone: Phone, wifi: Relay) -> float:
    """As from a locked screen: the old connection is dead, and the page isn't told."""
    wifi.silence()
    began = time.perf_counter()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.catch_up()
    return (time.perf_counter() - began) * 1000


def _play_far_away(host: Computer, table: list[Phone], wifi: Relay) -> list[float]:
    phone, rng, wifi.delay = table[0], Random(2), _DELAY_S / 2
    phone.page.evaluate(_TAKE_TIMES, "felt")
    while not phone.has(".ending"):
        _play_for_the_others(host, table)
        phone.step(rng)
        _rest(phone)
    wifi.delay = 0
    felt: list[float] = phone.page.evaluate(_TAKE_TIMES, "felt")
    return felt


def _play_at_the_host(host: Computer, table: list[Phone]) -> list[float]:
    host.ask("hand_over", _NAMES[0], AT_HOST)
    while not table[0].has(".ending"):
        _play_for_the_others(host, table)
        host.ask("click_something")
        table[0].catch_up()
        _rest(table[0])
    host.ask("hand_over", _NAMES[0], None)
    clicks: list[float] = host.ask("take_clicks")
    return clicks
