"""Every screen fits every size, has targets for a finger or a mouse, and satisfies axe-core."""

from functools import partial
from itertools import count
from pathlib import Path

import pytest

from dicetrip.words.catalogs import catalogs
from tests.needs import lack
from tools.phones import screens

AXE = Path(screens.__file__).with_name("node_modules") / "axe-core" / "axe.min.js"
TIGHTEST = ((568, 320), (320, 568))
TIGHTEST_LAPTOPS = ((1000, 500), (1366, 768))
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html} ${node.failureSummary}`))"""
MISFITS = """() => {
    const main = document.querySelector("main"), faults = [];
    const least = navigator.maxTouchPoints ? 44 : 32;
    const playing = main.querySelector(".game"), top = main.querySelector("dialog") ?? main;
    if (main.scrollWidth > main.clientWidth) faults.push("it scrolls sideways");
    if (playing && main.scrollHeight > main.clientHeight) faults.push("it scrolls");
    for (const target of top.querySelectorAll("button, a, input")) {
        // On a low screen, the bar makes way for a hint.
        if (target.matches(".game:has(.hints) .menu-button") && !target.offsetWidth) continue;
        const {x, y, width, height} = target.getBoundingClientRect();
        const name = target.getAttribute("aria-label") ?? target.textContent;
        // Not the size on screen, since a button shrinks while it is pressed.
        const size = [target.offsetWidth, target.offsetHeight];
        if (Math.min(...size) < least) faults.push(`${name} is ${size.join(" by ")}`);
        if (target.scrollWidth > target.clientWidth + 4) faults.push(`${name} overflows`);
        const hit = [2, height - 2].map(down => document.elementFromPoint(x + width / 2, y + down));
        const reached = hit.every(there => target.contains(there) || there?.closest(".trouble"));
        if (target.closest(".scrollable")) continue;
        if (playing && !reached) faults.push(`${name} is covered`);
    }
    return faults;
}"""
# Hints and dialogs hide the moves, until their own buttons close them.
UNREACHABLE = """async () => {
    const {play, join} = (await import("/app.js")).app.screen, faults = [];
    if (document.querySelector("dialog, .hints, .trouble")) return faults;
    const {main, ending, seating, board} = play?.scene ?? {};
    const moves = [main, ...(seating?.due ?? []), ...(board?.gives ?? [])];
    moves.push(board?.ignore, board?.skip, board?.pass_die);
    const offers = [...(ending ? [ending.again] : moves), join?.withdraw];
    for (const {intent, caption} of offers.filter(offer => offer?.enabled)) {
        const name = `${intent.kind} ${intent.what}`.trim();
        const button = document.querySelector(`[data-intent="${name}"]`);
        button?.scrollIntoView({block: "nearest"});
        const {x, y, width, height} = button?.getBoundingClientRect() ?? {};
        if (!button?.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
            faults.push(`${caption} is offered, but can't be hit`);
    }
    return faults;
}"""
CUT_WORDS = """() => [...document.querySelectorAll("main :not(svg *, .name)")]
    .filter(part => part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1)
    .filter(part => !part.children.length && !part.textContent.includes("Maximiliana"))
    .map(part => `${part.textContent} is cut short`)"""


def faults_of(browser, tour, phone_sizes, laptop_sizes, themes):
    if not AXE.exists():
        lack("axe-core", "With Node.js installed, `python3 packaging/run.py test` fetches it.")
    faults = []

    def inspect(phone, name):
        for size in screens.each_size(phone, phone_sizes if phone.TOUCH else laptop_sizes):
            found = phone.page.evaluate(MISFITS) + phone.page.evaluate(UNREACHABLE)
            faults.extend(f"{name}, {size}: {fault}" for fault in found)
        if not phone.page.evaluate("'axe' in window"):
            phone.page.evaluate(AXE.read_text("utf-8"))
        for theme in themes():
            phone.page.emulate_media(color_scheme=theme)
            faults.extend(f"{name}, {theme}: {fault}" for fault in phone.page.evaluate(VIOLATIONS))

    screens.TOURS[tour](browser, inspect)
    return "\n".join(faults)


@pytest.mark.parametrize("tour", screens.TOURS)
def test_every_screen(browser, tour):
    turns = count()
    faults = faults_of(
        browser, tour, TIGHTEST, TIGHTEST_LAPTOPS, lambda: [("light", "dark")[next(turns) % 2]]
    )
    assert not faults, faults


@pytest.mark.parametrize("tour", screens.TOURS)
@pytest.mark.parametrize(
    "language",  # German has the longest words.
    [tag if tag == "de" else pytest.param(tag, marks=pytest.mark.soak) for tag in catalogs()],
)
def test_every_screen_in_its_browsers_language(browser, tour, language, monkeypatch):
    for device in ("Phone", "Laptop"):
        monkeypatch.setattr(screens, device, partial(getattr(screens, device), locale=language))
    faults = []

    def inspect(phone, name):
        assert phone.page.get_attribute("html", "lang") == language
        for size in screens.each_size(phone, TIGHTEST if phone.TOUCH else TIGHTEST_LAPTOPS):
            found = phone.page.evaluate(MISFITS) + phone.page.evaluate(CUT_WORDS)
            found += phone.page.evaluate(UNREACHABLE)
            faults.extend(f"{name}, {size}: {fault}" for fault in found)

    screens.TOURS[tour](browser, inspect)
    assert not faults, "\n".join(faults)


@pytest.mark.soak
@pytest.mark.parametrize("tour", screens.TOURS)
def test_every_screen_at_every_size_and_in_both_themes(browser, tour):
    faults = faults_of(
        browser, tour, screens.SIZES, screens.LAPTOP_SIZES, lambda: ["light", "dark"]
    )
    assert not faults, faults
