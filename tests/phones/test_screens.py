"""Every screen fits every size or scrolls, can be read and hit, and satisfies axe-core."""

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
LONG_NAMES = ("long_names", "laptop_long_names")
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html} ${node.failureSummary}`))"""
MISFITS = """mayScroll => {
    const main = document.querySelector("main"), faults = [];
    const least = navigator.maxTouchPoints ? 44 : 32;
    const playing = main.querySelector(".game"), top = main.querySelector("dialog") ?? main;
    if (playing && !mayScroll && main.scrollHeight > main.clientHeight) faults.push("it scrolls");
    for (const target of top.querySelectorAll("button, a, input")) {
        if (target.closest("details:not([open])")) continue;
        // On a low screen, the bar makes way for a hint.
        if (target.matches(".game:has(.hints) .menu-button") && !target.offsetWidth) continue;
        target.scrollIntoView({block: "center"});
        const {x, y, width, height} = target.getBoundingClientRect();
        const name = target.getAttribute("aria-label") ?? target.textContent;
        // Not the size on screen, since a button shrinks while it is pressed.
        const size = [target.offsetWidth, target.offsetHeight];
        if (Math.min(...size) < least) faults.push(`${name} is ${size.join(" by ")}`);
        if (target.scrollWidth > target.clientWidth + 4) faults.push(`${name} overflows`);
        const hit = [2, height - 2].map(down => document.elementFromPoint(x + width / 2, y + down));
        if (!hit.every(there => target.contains(there))) faults.push(`${name} is covered`);
    }
    for (const part of [main, ...main.querySelectorAll(".scrollable, .keys")]) {
        if (part.scrollWidth > part.clientWidth) faults.push(`${part.className} scrolls sideways`);
        part.scrollTop = 0;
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
# The score table's columns are headed by faces too, and the seats above give the names whole.
CUT_WORDS = """() => [...document.querySelectorAll("main :not(svg *, .scores .name)")]
    .filter(part => part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1)
    .filter(part => !part.children.length || getComputedStyle(part).overflowX === "hidden")
    .filter(part => part.textContent && !part.matches(".sea"))
    .map(part => `${part.textContent} is cut short`)"""
SQUEEZED = """() => {
    const faults = [], all = selector => [...document.querySelectorAll(selector)];
    const box = part => part.getBoundingClientRect();
    for (const die of all(".rolling .die, .captioned .die, .pick .die"))
        if (box(die).width < 24) faults.push(`a die is ${box(die).width} wide`);
    for (const whole of all(".game, .game > :not(.confetti), .well, .seat")) {
        if (whole.matches(".sea, .scrollable")) continue;
        const outer = box(whole);
        for (const part of [...whole.children, ...whole.querySelectorAll(".rolling .piece")]) {
            const {top, right, bottom, left, width} = box(part);
            if (width < 2 || part.matches(".confetti")) continue;
            const [above, below] = [outer.top - top, bottom - outer.bottom];
            if (Math.max(above, below, outer.left - left, right - outer.right) > 4)
                faults.push(`${part.className} spills out of ${whole.className}`);
        }
    }
    return faults;
}"""


def soak_unless(ordinary, *values):
    return pytest.param(*values, marks=() if ordinary else pytest.mark.soak)


def misfits(phone, may_scroll=True):
    found = phone.page.evaluate(MISFITS, may_scroll or phone.has(".trouble"))
    return found + [f for js in (CUT_WORDS, SQUEEZED, UNREACHABLE) for f in phone.page.evaluate(js)]


def faults_of(browser, tour, phone_sizes, laptop_sizes, themes):
    if not AXE.exists():
        lack("axe-core", "With Node.js installed, `python3 packaging/run.py test` fetches it.")
    faults = []

    def inspect(phone, name):
        for size in screens.each_size(phone, phone_sizes if phone.TOUCH else laptop_sizes):
            found = misfits(phone, size in screens.CRAMPED or tour in LONG_NAMES)
            faults.extend(f"{name}, {size}: {fault}" for fault in found)
        if not phone.page.evaluate("'axe' in window"):
            phone.page.evaluate(AXE.read_text("utf-8"))
        for theme in themes():
            phone.page.emulate_media(color_scheme=theme)
            faults.extend(f"{name}, {theme}: {fault}" for fault in phone.page.evaluate(VIOLATIONS))

    screens.TOURS[tour](browser, inspect)
    return "\n".join(faults)


@pytest.mark.parametrize("tour", [tour for tour in screens.TOURS if tour not in LONG_NAMES])
def test_every_screen(browser, tour):
    turns = count()
    faults = faults_of(
        browser, tour, TIGHTEST, TIGHTEST_LAPTOPS, lambda: [("light", "dark")[next(turns) % 2]]
    )
    assert not faults, faults


@pytest.mark.parametrize(
    ("tour", "language"),
    [  # German has the longest words, and Spanish the longest sentences around a name.
        soak_unless(tag == ("es" if tour in LONG_NAMES else "de"), tour, tag)
        for tour in screens.TOURS
        for tag in catalogs()
    ],
)
def test_every_screen_in_its_browsers_language(browser, tour, language, monkeypatch):
    for device in ("Phone", "Laptop"):
        monkeypatch.setattr(screens, device, partial(getattr(screens, device), locale=language))
    faults = []

    def inspect(phone, name):
        assert phone.page.get_attribute("html", "lang") == language
        sizes = TIGHTEST + screens.CRAMPED if phone.TOUCH else TIGHTEST_LAPTOPS
        for size in screens.each_size(phone, sizes):
            found = misfits(phone, size in screens.CRAMPED or tour in LONG_NAMES)
            faults.extend(f"{name}, {size}: {fault}" for fault in found)

    screens.TOURS[tour](browser, inspect)
    assert not faults, "\n".join(faults)


@pytest.mark.soak
@pytest.mark.parametrize("tour", screens.TOURS)
def test_every_screen_at_every_size_and_in_both_themes(browser, tour):
    faults = faults_of(
        browser,
        tour,
        screens.CRAMPED + screens.SIZES,
        screens.LAPTOP_SIZES,
        lambda: ["light", "dark"],
    )
    assert not faults, faults
