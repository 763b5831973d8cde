"""Hints, the tutor and par on the page, in real Chromium."""

import pytest

from tools.phones.browser import Laptop
from tools.phones.playing import switch_tutor, waste_guards

SMALL = (320, 454)
OVERLAY = """async () => (await import("/app.js")).app.screen.play.scene.board.overlay"""
# As the key goes down, since a page that calls again gets a whole new screen.
WARN_AT_A_KEY = """async () => {
    const {app} = await import("/app.js"), warning = {question: "Really?", go_ahead: "Yes"};
    addEventListener("keydown", () => app.screen.play.scene.main.warning = warning, true);
}"""
OUTSIDE = """([inner, outer]) => {
    const frame = document.querySelector(outer).getBoundingClientRect();
    return [...document.querySelectorAll(inner)].filter(part => {
        const {top, left, right, bottom} = part.getBoundingClientRect();
        return Math.max(frame.top - top, frame.left - left, right - frame.right,
            bottom - frame.bottom) > 1;
    }).map(part => part.outerHTML);
}"""


@pytest.fixture
def sit_down(host, new_phone):
    def sit_down(*size, **how):
        phone = new_phone(*size, **how)
        phone.join(host.ask("host", "rolling-america", [["Bo"]], True, seed=3), "Ada")
        assert host.ask("click", "Start the game")
        phone.wait_for(".game")
        return phone

    return sit_down


def outside(phone, inner, outer):
    phone.settle()
    return phone.page.evaluate(OUTSIDE, [inner, outer])


def drawn(phone, selector):
    areas = phone.page.locator(f"[data-area]:has({selector})")
    return set(areas.evaluate_all("all => all.map(area => area.dataset.area)"))


def test_a_small_phone_has_both_plays_the_reason_and_its_buttons_in_view(host, sit_down):
    phone, ovals, most_keys = sit_down(SMALL, locale="de"), 0, 0
    for roll in (1, 4, 8, 11, 14):
        host.ask("skip", roll)
        phone.catch_up()
        most_keys = max(most_keys, phone.page.locator(".key").count())
        assert not outside(phone, ".actions button", "main")
        phone.press("hint", *["go_ahead"] * (roll == 1))
        phone.wait_for(".hints")
        overlay = phone.page.evaluate(OVERLAY)
        assert drawn(phone, ".note.solid .approved") == set(overlay["sketch"])
        assert drawn(phone, ".note.dashed") == set(overlay["other_play"])
        assert phone.page.locator(".land.lit").count() == len(overlay["named"])
        ovals += len(drawn(phone, ".fits"))
        assert not outside(phone, ".note, .fits", ".sea")
        assert not outside(phone, ".reason", ".hints")
        assert not outside(phone, ".actions button", "main")
        phone.press("close_hints")
    assert ovals and most_keys > 6


def test_a_warning_outlasts_a_reload_and_details_are_remembered(host, sit_down):
    phone = sit_down()
    switch_tutor(phone)
    waste_guards(phone)
    phone.double_tap('[data-intent="confirm"]')
    phone.wait_for(".hints")
    assert phone.text(".reason") in phone.text("#live-region") and not phone.has(".risk")
    assert phone.text("h1") == "Have another look"
    phone.tap(".details")
    phone.reload()
    phone.wait_for(".risk")
    assert drawn(phone, ".note.dashed") == {"TX", "MI"} and host.ask("waits_for", "Ada", 1)
    phone.press("insist")
    assert not phone.has(".hints") and not host.ask("waits_for", "Ada", 1)


def test_a_warning_goes_when_a_bot_takes_over(host, sit_down):
    phone = sit_down()
    switch_tutor(phone)
    waste_guards(phone)
    phone.press("confirm")
    phone.wait_for(".hints")
    host.ask("hand_over", "Ada", "easy")
    phone.wait_for(".game:not(:has(.hints, .note))")


def test_a_warning_is_not_handed_on_with_the_phone(host, sit_down):
    phone = sit_down()
    switch_tutor(phone)
    waste_guards(phone)
    phone.press("confirm")
    phone.wait_for(".hints")
    phone.tap(".menu-button")
    phone.tap(".profile-button")
    phone.page.fill("dialog input", "Dana")
    phone.tap(".rename [data-kind=pass_on]")
    phone.wait_for(".game:not(:has(.hints))")
    assert phone.has('[data-intent="confirm"]:not([aria-disabled])')


def test_the_tutor_warns_of_a_wasted_chip_in_dodge_dice(host, new_phone):
    phone = new_phone(SMALL)
    phone.join(host.ask("host", "dodge-dice", [], True, seed=25), "Ada")
    host.ask("seat", "Bo")
    assert host.ask("click", "Start the game")
    phone.wait_for(".game")
    switch_tutor(phone)
    phone.press("skip")
    phone.wait_for(".hints")
    assert not outside(phone, ".reason, .actions button", "main")
    phone.press("rethink")
    assert not phone.has(".hints") and phone.has('[data-intent="skip"]:not([aria-disabled])')


def test_space_takes_back_the_move_that_was_warned_of(host, sit_down):
    laptop = sit_down(device=Laptop)
    switch_tutor(laptop)
    waste_guards(laptop)
    laptop.press("confirm")
    laptop.wait_for(".hints")
    laptop.keys(" ")
    assert not laptop.has(".hints") and len(host.ask("record")["events"]) == 1


def test_a_button_that_is_off_says_why_and_none_is_on_once_the_host_hangs_up(host, sit_down):
    phone = sit_down()
    phone.tap('[data-intent="hint"]')
    assert "Hint: roll first" in phone.text(".prompt")
    phone.press("roll")
    assert "Hint" not in phone.text(".prompt")
    phone.tap('[data-intent="undo"]')
    assert "Undo: no move yet" in phone.text(".prompt")
    host.ask("close_table")
    phone.wait_for(".trouble")
    assert not phone.has("[data-intent]:not([aria-disabled])")


def test_space_asks_whatever_the_green_button_would_ask(host, sit_down):
    laptop = sit_down(device=Laptop)
    laptop.catch_up()
    laptop.page.evaluate(WARN_AT_A_KEY)
    laptop.keys(" ")
    assert not host.ask("record")["events"] and "Really?" in laptop.text("dialog")
    laptop.press("go_ahead")
    assert host.ask("record")["events"]
