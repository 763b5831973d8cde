"""Pictures of every screen of the page, at each size and in both themes, to be looked at.

python -m tools.phones.screens FOLDER [TOUR ...]
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser

from dicetrip.present.dodge.words import points
from dicetrip.words import speaking, tr, trn
from tools.phones.browser import Laptop, Phone, chromium
from tools.phones.host import Computer
from tools.phones.playing import play, switch_tutor, waste_guards
from tools.phones.scripted import Loopback

# Safari's own bars leave 664 of an iPhone's 844 pixels.
SIZES = ((320, 568), (390, 664), (390, 844), (568, 320), (844, 390), (820, 1180), (1024, 690))
# What the bars leave of a small phone, and pages zoomed to 150 and 200 percent. These may scroll.
CRAMPED = ((320, 454), (568, 232), (260, 440), (206, 380))
# The last is too small for a laptop's layout.
LAPTOP_SIZES = ((1366, 768), (1280, 600), (1920, 1080), (1000, 500), (700, 600))
_BOTS = [[name, "easy"] for name in ("Robin", "Maximiliana Featherstone", "Kit", "Sam", "Lee")]
# They differ only at the end, or only in the middle.
ALIKE = (
    "Maximiliano Fernández García",
    "Maximiliana Fernández García",
    "Maximiliano Fernández Garcés",
    "Maximiliano Hernández García",
    "Maximiliana Fernández de la Torre Blanca",
    "Maximiliana Fernández de la Torre Bianca",
)

Look = Callable[[Phone, str], object]
"""Is given a phone that shows a screen, and that screen's name."""


@contextmanager
def _table(
    browser: Browser, *setup: Any, earlier: Sequence[str] = (), laptop: bool = False, **more: Any
) -> Iterator[tuple[Computer, str, Any]]:
    with TemporaryDirectory(prefix="dicetrip-phones-") as home:
        computer = Computer(Path(home))
        phone = (Laptop if laptop else Phone)(browser, reduced_motion="reduce")
        try:
            if earlier:
                computer.ask("played", *earlier)
            yield computer, computer.ask("host", *setup, **more), phone
            assert not phone.errors, phone.errors
        finally:
            phone.context.close()
            computer.kill()


def _start(computer: Computer, phone: Phone) -> None:
    assert computer.ask("click", "Start the game")
    phone.wait_for(".game")


def _skip(computer: Computer, phone: Phone, rolls: int | None, selector: str) -> None:
    computer.ask("skip", rolls)
    phone.catch_up()
    phone.wait_for(selector)


def _with(phone: Phone, selector: str, words: Callable[[], str]) -> str:
    """Narrows a selector to what holds these words, in the phone's language."""
    with speaking(phone.reader):
        return f'{selector}:has-text("{words()}")'


def _play_until(phone: Phone, selector: str) -> None:
    play([phone], lambda: phone.has(f"{selector}, .ending"), seed=1)
    assert phone.has(selector), f"The game ended without {selector}."


def joining(browser: Browser, look: Look) -> None:
    with _table(browser, "rolling-america", _BOTS[:2], real_dice=True) as (computer, link, phone):
        phone.open(link.partition("#")[0])
        phone.page.fill('[name="code"]', "111111")
        phone.page.fill('[name="name"]', "Ada")
        phone.tap(".primary")
        look(phone, "wrong code")
        phone.open(link)
        phone.wait_for('.join:not(:has([name="code"]))')
        look(phone, "name")
        phone.join(link, "Ada")
        look(phone, "lobby")
        phone.tap(".rules-button")
        look(phone, "rules")
        phone.tap(".close-button")
        _start(computer, phone)
        for face in ("die_0 red", "die_0 4", "die_1 green"):
            phone.press(face)
        look(phone, "real dice")
        other = Phone(browser, reduced_motion="reduce")
        other.open(link)
        look(other, "under way")
        other.page.fill('[name="name"]', "Ada")
        other.tap(".primary")
        look(other, "old name")
        other.tap(".person")
        look(other, "asking")
        other.context.close()
        computer.kill()
        phone.wait_for(".trouble")
        look(phone, "offline")


def america(browser: Browser, look: Look) -> None:
    players = [*_BOTS[:2], ["Bo"]]
    with _table(browser, "rolling-america", players, True, seed=3) as (computer, link, phone):
        phone.join(link, "Ada")
        _start(computer, phone)
        look(phone, "ready")
        phone.press("roll")
        look(phone, "first roll")
        _skip(computer, phone, 11, '[data-intent^="state"]')
        look(phone, "region")
        phone.press("hint")
        look(phone, "before a hint")
        phone.press("go_ahead")
        phone.wait_for(".hints")
        look(phone, "hints")
        phone.tap(".details")
        phone.wait_for(".risk")
        look(phone, "hints' details")
        phone.tap(".details")
        phone.press("close_hints")
        phone.press("power color_change")
        look(phone, "any region")
        phone.press("cancel")
        phone.page.locator(".land:not(.lit)").first.dispatch_event("click")
        phone.wait_for(".refused")
        look(phone, "refused")
        phone.tap(".menu-button")
        look(phone, "players")
        phone.press("look 1")
        look(phone, "another's map")
        phone.tap(".actions .primary")
        _play_until(phone, '[data-intent="confirm"]:not([aria-disabled])')
        phone.press("confirm")
        look(phone, "waiting")
        _skip(computer, phone, 23, ".prompt.yours")
        look(phone, "late")
        _skip(computer, phone, None, ".par li")
        look(phone, "america's end")
        phone.press("sheet")
        phone.wait_for("img.sheet")
        look(phone, "sheet")


def tutor(browser: Browser, look: Look, laptop: bool = False) -> None:
    table = _table(browser, "rolling-america", [["Bo"]], True, seed=3, laptop=laptop)
    with table as (computer, link, phone):
        phone.join(link, "Ada")
        _start(computer, phone)
        switch_tutor(phone)
        waste_guards(phone)
        phone.press("confirm")
        phone.wait_for(".hints")
        look(phone, "the tutor's warning")
        phone.press("rethink")
        computer.ask("close_table")
        phone.wait_for(".trouble")
        look(phone, "hung up")


def laptop_tutor(browser: Browser, look: Look) -> None:
    tutor(browser, lambda laptop, name: look(laptop, f"{name} on a laptop"), laptop=True)


def pencil(browser: Browser, look: Look) -> None:
    options = {"board": "atlas", "checking": "pencil"}
    with _table(browser, "rolling-america", _BOTS, seed=3, options=options) as (host, link, phone):
        phone.join(link, "Ada")
        _start(host, phone)
        _skip(host, phone, 7, ".keys")
        _play_until(
            phone, _with(phone, ".moment", lambda: tr("Roll {roll} of {rolls}", roll=3, rolls=3))
        )
        _play_until(phone, ".key.purple[data-intent]")
        look(phone, "pencil")
        phone.press("cross")
        look(phone, "crossing")
        _skip(host, phone, None, ".ending")
        phone.press("look 5")
        phone.press("mistake 1")
        look(phone, "mistakes")


def dodge(browser: Browser, look: Look) -> None:
    with _table(browser, "dodge-dice", [], True, seed=25) as (computer, link, phone):
        phone.join(link, "Ada")
        computer.ask("seat", "Bo", _BOTS[1][0], "Cy", "Dee", "Eli")
        _start(computer, phone)
        look(phone, "opening")
        phone.press("hint", "go_ahead")
        phone.wait_for(".hints")
        look(phone, "dodge's hints")
        phone.press("close_hints")
        _skip(computer, phone, 15, '[data-intent="keep"]')
        look(phone, "take")
        _skip(computer, phone, 18, ".prompt")
        look(phone, "another's turn")
        phone.tap(".menu-button")
        look(phone, "scores")
        phone.tap(".profile-button")
        look(phone, "profile")
        phone.tap(".close-button")
        _skip(computer, phone, 21, ".gives")
        look(phone, "give")
        _skip(computer, phone, None, ".ending")
        look(phone, "dodge's end")
        phone.press("sheet")
        phone.wait_for("img.sheet")
        look(phone, "dodge's sheet")


def waiting(browser: Browser, look: Look) -> None:
    with _table(browser, "dodge-dice", [], seed=31483) as (computer, link, phone):
        other = Phone(browser, reduced_motion="reduce")
        phone.join(link, "Ada")
        other.join(link, _BOTS[1][0])
        computer.ask("seat", "Cy", "Dee", "Eli")
        _start(computer, phone)
        phone.press("roll")
        look(phone, "keep or ignore")
        other.catch_up()
        look(other, "another may ignore")
        late = Phone(browser, reduced_motion="reduce")
        late.open(link)
        late.page.fill('[name="name"]', "Flo")
        late.tap(".primary")
        look(late, "in the next game")
        late.context.close()
        other.context.close()
        phone.press("keep")
        phone.wait_for(".seat-notice")
        look(phone, "another is away")
        computer.ask("hand_over", _BOTS[1][0], "host")
        computer.ask("hand_over", "Ada", "easy")
        phone.wait_for('[data-intent^="return"]')
        look(phone, "a bot stands in")
        _skip(computer, phone, None, ".ending")
        phone.press("again")
        look(phone, "asked to play again")


def long_names(browser: Browser, look: Look, laptop: bool = False) -> None:
    with _table(browser, "dodge-dice", [], seed=25, laptop=laptop) as (computer, link, phone):
        phone.join(link, ALIKE[0])
        computer.ask("seat", *ALIKE[1:])
        phone.catch_up()
        look(phone, "long names' lobby")
        _start(computer, phone)
        _skip(computer, phone, 18, ".prompt")
        look(phone, "long names' turn")
        _skip(computer, phone, 21, ".gives")
        look(phone, "long names' give")
        _skip(computer, phone, None, ".ending")
        look(phone, "long names' end")


def laptop_long_names(browser: Browser, look: Look) -> None:
    long_names(browser, lambda laptop, name: look(laptop, f"laptop's {name}"), laptop=True)


def in_class(browser: Browser, look: Look, laptop: bool = False) -> None:
    names = [*ALIKE, *(f"Pupil {number}" for number in range(len(ALIKE), 31))]
    with _table(browser, "rolling-america", [], seed=3, laptop=laptop) as (host, link, phone):
        host.ask("list_names", *names)
        with Loopback(link) as others:
            for name in names[1:-3]:
                others.join(name)
        phone.open(link)
        look(phone, "a class's names")
        phone.press(f"join {names[0]}")
        look(phone, "a class's lobby")
        _start(host, phone)
        _skip(host, phone, 7, ".prompt.yours")
        while host.ask("waits_for", names[1], 7):
            host.ask("play_for", 1)
        host.click_soon(f"Go on without {len(names) - 4} players")
        phone.wait_for(
            _with(
                phone,
                ".prompt",
                lambda: tr("The host went on, so a bot finished the last roll for you."),
            )
        )
        while host.ask("rolls_played") < 7:
            phone.catch_up()
        phone.catch_up()
        look(phone, "a class goes on")
        if not laptop:
            phone.tap(".menu-button")
            look(phone, "a class's players")
            phone.tap(".close-button")
            _skip(host, phone, None, ".par li")
            look(phone, "a class's end")


def laptop_in_class(browser: Browser, look: Look) -> None:
    in_class(browser, lambda laptop, name: look(laptop, f"laptop's {name}"), laptop=True)


def night(browser: Browser, look: Look) -> None:
    earlier = ("Ada", _BOTS[1][0], "Bo")
    with _table(browser, "dodge-dice", _BOTS[:1], seed=5, earlier=earlier) as (host, link, phone):
        phone.join(link, "Ada")
        phone.wait_for(
            _with(
                phone, ".night", lambda: f"{points(2)} · " + trn("{count} win", "{count} wins", 1)
            )
        )
        look(phone, "a night's lobby")
        _start(host, phone)
        _skip(host, phone, None, ".ending")
        phone.wait_for(_with(phone, ".night", lambda: trn("{count:,} game", "{count:,} games", 2)))
        look(phone, "a night's second game")


def laptop_america(browser: Browser, look: Look) -> None:
    players = [*_BOTS[:2], ["Bo"]]
    table = _table(browser, "rolling-america", players, True, seed=3, laptop=True)
    with table as (computer, link, laptop):
        laptop.join(link, "Ada")
        look(laptop, "laptop's lobby")
        _start(computer, laptop)
        _skip(computer, laptop, 11, ".target")
        laptop.keys("PageDown")
        look(laptop, "laptop's map")
        laptop.keys("?")
        look(laptop, "laptop's rules")
        laptop.keys("Escape")
        laptop.tap(".options")
        for aid in ("allowed", "dead_ends", "preview"):
            laptop.tap(f'[data-aid="{aid}"]')
        look(laptop, "laptop's options")
        laptop.tap(".close-button")
        laptop.keys("3", "PageDown")
        look(laptop, "laptop's aids")
        laptop.press("hint", "go_ahead")
        laptop.wait_for(".hints")
        look(laptop, "laptop's hints")
        _skip(computer, laptop, None, ".par li")
        look(laptop, "laptop's end")


def laptop_crowd(browser: Browser, look: Look) -> None:
    players = [*_BOTS, ["Cy", "easy"], ["Dee", "easy"]]
    rules: dict[str, Any] = {"options": {"board": "atlas", "checking": "pencil"}, "real_dice": True}
    with _table(browser, "rolling-america", players, laptop=True, **rules) as (host, link, laptop):
        laptop.join(link, "Ada")
        _start(host, laptop)
        laptop.keys(*"r4w")
        look(laptop, "laptop's real dice")
        laptop.keys("2")
        host.ask("skip", 1)
        laptop.keys(*"pa")
        look(laptop, "laptop's pencil")


def laptop_dodge(browser: Browser, look: Look) -> None:
    with _table(browser, "dodge-dice", [], True, seed=25, laptop=True) as (computer, link, laptop):
        laptop.join(link, "Ada")
        computer.ask("seat", "Bo", _BOTS[1][0], "Cy", "Dee", "Eli")
        _start(computer, laptop)
        laptop.tap(".options")
        laptop.tap('[data-aid="odds"]')
        laptop.tap(".close-button")
        laptop.press("hint", "go_ahead")
        laptop.wait_for(".hints")
        look(laptop, "laptop's odds and hints")
        _skip(computer, laptop, 21, ".gives")
        look(laptop, "laptop's give")
        _skip(computer, laptop, None, ".ending")
        look(laptop, "laptop's scores")


TOURS = {
    tour.__name__: tour
    for tour in (
        joining,
        america,
        tutor,
        laptop_tutor,
        pencil,
        dodge,
        waiting,
        long_names,
        in_class,
        laptop_in_class,
        night,
        laptop_america,
        laptop_crowd,
        laptop_dodge,
        laptop_long_names,
    )
}


def each_size(phone: Phone, sizes: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Gives the page each size in turn, and at last its own again."""
    own = phone.page.viewport_size
    assert own is not None
    for size in sizes:
        phone.resize(*size)
        yield size
    phone.resize(own["width"], own["height"])


def main(folder: str, *tours: str) -> None:
    def photograph(phone: Phone, name: str) -> None:
        for width, height in each_size(phone, CRAMPED + SIZES if phone.TOUCH else LAPTOP_SIZES):
            for theme in ("dark", "light"):
                phone.page.emulate_media(color_scheme=theme)
                phone.page.screenshot(path=Path(folder, f"{name} {width}x{height} {theme}.png"))

    with chromium(which("chromium") or "chromium") as browser:
        for tour in tours or TOURS:
            TOURS[tour](browser, photograph)


if __name__ == "__main__":
    main(*sys.argv[1:])
