"""The page in browsers that change its colors, lack container units, or leave it little room."""

import re

import pytest
from PySide6.QtGui import QImage

SAMSUNG = "Mozilla/5.0 (Linux; Android 14) SamsungBrowser/26.0 Chrome/122.0.0.0 Mobile"
WIDTHS = "parts => parts.map(part => part.getBoundingClientRect().width)"


def without(phone, pattern):
    """Makes these words of the style sheets mean nothing, as to a browser that lacks them."""

    def garble(route):
        answer = route.fetch(url=route.request.url.replace("table.test", "127.0.0.1"))
        route.fulfill(content_type="text/css", body=re.sub(pattern, "unknown", answer.text()))

    phone.page.route("**/*.css", garble)


def darken(phone):
    tools = phone.context.new_cdp_session(phone.page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    light = {"name": "prefers-color-scheme", "value": "light"}
    still = {"name": "prefers-reduced-motion", "value": "reduce"}
    tools.send("Emulation.setEmulatedMedia", {"features": [light, still]})


def start(host, phone, *setup, **more):
    phone.join(host.ask("host", *setup, **more), "Ada")
    assert host.ask("click", "Start the game")
    phone.wait_for(".game")


def contrast(part):
    """Between the lightest and the darkest of its middle, as the screen shows it."""
    image = QImage.fromData(part.screenshot())
    across, down = (range(side // 5, side - side // 5) for side in image.size().toTuple())
    colors = {image.pixelColor(x, y).getRgbF()[:3] for x in across for y in down}
    light = [0.05 + 0.21 * r**2.2 + 0.72 * g**2.2 + 0.07 * b**2.2 for r, g, b in colors]
    return max(light) / min(light)


@pytest.mark.parametrize("kind", ["forced dark mode", "Samsung Internet", "forced colors"])
def test_every_die_and_key_can_be_read(host, new_phone, kind):
    how = {
        "Samsung Internet": {"user_agent": SAMSUNG},
        "forced colors": {"forced_colors": "active", "theme": "dark"},
    }
    phone = new_phone((320, 568), **how.get(kind, {}))
    if kind == "Samsung Internet":
        without(phone, "Canvas")
    start(host, phone, "rolling-america", [], real_dice=True)
    if kind != "forced colors":
        darken(phone)
        phone.catch_up()
    faces = phone.page.locator(".entry .faces:first-of-type .die").all()
    assert len(faces) == 7 and min(map(contrast, faces)) > 4.5
    phone.press("die_0 yellow", "die_0 1", "die_1 wild", "die_1 5")
    phone.wait_for(".key")
    for part in [*phone.page.locator(".hand .pick .die").all(), phone.page.locator(".key").first]:
        assert contrast(part) > 4.5


def test_forced_colors_tell_what_is_chosen_and_what_is_off(host, new_phone):
    phone = new_phone(forced_colors="active")
    start(host, phone, "rolling-america", [], seed=3)
    phone.press("roll")

    def style(selector, name):
        return phone.page.eval_on_selector(selector, f"part => getComputedStyle(part).{name}")

    assert style(".pick.chosen", "borderColor") != style("button.pick:not(.chosen)", "borderColor")
    assert style(".tool[aria-disabled]", "color") != style(".tool:not([aria-disabled])", "color")


def test_the_dice_need_no_container_units(host, new_phone):
    phone = new_phone((390, 664))
    without(phone, r"cq[whib]\b|container")
    start(host, phone, "dodge-dice", [["Robin", "easy"]], seed=25)
    phone.settle()
    sizes = phone.page.locator(".rolling .die").evaluate_all(WIDTHS)
    assert 40 < min(sizes) <= max(sizes) < 90


def test_every_region_is_zoomed_on_a_low_screen(host, new_phone):
    phone = new_phone((320, 454))
    start(host, phone, "rolling-america", [], real_dice=True)
    phone.press("die_0 wild", "die_0 1", "die_1 orange", "die_1 5")

    def scale():
        phone.settle()
        return phone.page.eval_on_selector(".world", "world => world.getCTM().a")

    for region in ("orange", "blue", "green", "yellow", "red", "purple"):
        phone.tap(f'[data-region="{region}"]')
        zoomed = scale()
        phone.tap(".whole")
        assert zoomed > max(0.29, scale()), region


@pytest.mark.parametrize("size", [(206, 380), (568, 232)])
def test_a_page_that_scrolls_stays_where_the_player_left_it(host, new_phone, size):
    phone = new_phone(size)
    start(host, phone, "rolling-america", [], real_dice=True)
    phone.press("die_0 orange", "die_0 1", "die_1 blue", "die_1 5", "state WA")
    phone.page.eval_on_selector("main", "main => main.scrollTop = 10")
    phone.catch_up()
    assert phone.page.eval_on_selector("main", "main => main.scrollTop") == 10
    phone.press("state MI", "confirm")
    phone.wait_for(".entry")
