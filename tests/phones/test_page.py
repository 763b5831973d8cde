"""The page, worked by touch in real Chromium."""

import re

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage

GREEN_4_BLUE_5, YELLOW_5_WILD_5 = 3, 2
NOTES_VIBRATIONS = "window.felt = []; navigator.vibrate = (pattern) => felt.push(pattern)"


@pytest.fixture
def sit_down(host, new_phone, wifi):
    def sit_down(seed=GREEN_4_BLUE_5, game="rolling-america", others=("Bo",), **more):
        phone, line = new_phone(), wifi(host.ask("host", game, [], seed=seed, **more))
        phone.page.add_init_script(NOTES_VIBRATIONS)
        phone.join(line.link, "Ada")
        host.ask("seat", *others)
        assert host.ask("click", "Start the game")
        phone.press("roll")
        return phone, line

    return sit_down


def moves(host):
    return [
        {key: value for key, value in event.items() if key != "player"}
        for event in host.ask("record")["events"][1:]
    ]


def test_powers_refusals_undo_and_hints(host, sit_down):
    phone, _ = sit_down(YELLOW_5_WILD_5, hints=True)
    assert "Your move" in phone.text("#live-region") and "yellow 5" in phone.text("#live-region")
    assert phone.page.evaluate("felt.length") > 0

    phone.tap('.land[data-state="TX"]')
    assert "Texas" in phone.text(".refused") and moves(host) == []
    phone.press("power dupe", "state AL", "power guard", "state FL")
    dupe = {"type": "write", "die": "yellow", "states": ["AL", "FL"], "guarded": ["FL"]}
    assert moves(host) == [dupe]

    phone.tap('[data-region="orange"]')
    phone.tap('.land[data-state="NV"]')
    assert moves(host)[1:] == [{"type": "write", "die": "wild", "states": ["NV"]}]

    phone.press("undo", "undo", "power color_change")
    phone.tap('[data-region="purple"]')
    phone.press("state ME")
    assert moves(host) == [{"type": "write", "die": "yellow", "as": "purple", "states": ["ME"]}]

    phone.press("hint")
    assert "no personal best for Ada" in phone.text("dialog") and "hinted" not in host.ask("record")
    phone.press("go_ahead", "take_hint", "confirm")
    assert len(moves(host)) == 2 and "Waiting for Bo" in phone.text(".prompt")


def test_the_map_shows_the_region_and_its_neighbors_or_all_of_it(sit_down):
    phone, _ = sit_down()

    def in_view():
        phone.settle()
        return set(
            phone.page.evaluate("""() => [...document.querySelectorAll(".notes")].filter(note => {
                const mark = note.getBoundingClientRect();
                const sea = note.closest(".sea").getBoundingClientRect();
                return mark.left >= sea.left && mark.right <= sea.right
                    && mark.top >= sea.top && mark.bottom <= sea.bottom;
            }).map(note => note.dataset.state)""")
        )

    zoomed = in_view()
    assert {"TX", "WY", "MT", "ID", "AZ", "LA", "MO", "IA"} <= zoomed and "ME" not in zoomed
    phone.tap(".whole")
    assert len(in_view()) == 50


def test_a_region_where_nothing_fits_is_no_dead_end(host, sit_down):
    phone, _ = sit_down(YELLOW_5_WILD_5)
    host.ask("skip", 15)
    phone.catch_up()
    phone.press("die wild")
    full = phone.page.locator("[data-region][aria-disabled]").first.get_attribute("data-region")
    phone.tap(f'[data-region="{full}"]')
    assert phone.has(".whole[aria-disabled]")

    phone.page.locator(f".land.{full}").first.dispatch_event("click")
    assert not phone.has(".whole[aria-disabled]")
    assert phone.has("[data-region]:not([aria-disabled])")


def test_pencil_crosses_and_passes(host, sit_down):
    phone, _ = sit_down(YELLOW_5_WILD_5, options={"checking": "pencil", "board": "atlas"})
    assert not phone.has(".lit")
    phone.press("cross", "state FL", "pass")
    assert moves(host) == [
        {"type": "cross", "die": "yellow", "state": "FL"},
        {"type": "pass", "die": "wild"},
    ]


def test_dodge_dice_ignore_and_skip(host, sit_down):
    phone, _ = sit_down(1, "dodge-dice")
    phone.press("ignore")
    host.click_soon("Skip: 1 chip")
    phone.press("skip")
    assert moves(host) == [{"type": "ignore"}, {"type": "skip"}, {"type": "skip"}]
    assert "Bo's turn" in phone.text(".prompt")


def test_dodge_dice_take_and_give(host, sit_down):
    phone, _ = sit_down(25, "dodge-dice", ("Bo", "Cy", "Dee", "Eli", "Flo"))
    host.ask("skip", 15)
    phone.tap('.primary:text("Take 20 points")')
    assert phone.text(".own .score") == "20"
    host.ask("skip", 21)
    phone.press("give 2")
    assert moves(host)[-1] == {"type": "keep", "give_to": 2}


def test_a_double_tap_is_one_move(host, sit_down):
    phone, _ = sit_down()
    phone.press("state TX", "state MT")
    phone.double_tap('[data-intent="undo"]')
    assert len(moves(host)) == 1


def test_the_draft_outlasts_a_reload_going_back_and_lost_wifi(host, sit_down):
    phone, line = sit_down()
    phone.press("state TX", "power guard")
    shown = phone.text(".game")

    def go_back_and_return():
        phone.page.go_back()
        phone.page.go_forward()

    for absence in (phone.reload, go_back_and_return):
        absence()
        phone.wait_for('[data-intent="power guard"].chosen')
        phone.settle()
        assert phone.text(".game") == shown

    line.down = True
    line.cut()
    phone.wait_for(".trouble")
    phone.page.tap('[data-intent="state MT"]')
    phone.wait_for(".key.pending")
    line.down = False
    phone.wait_for('main[aria-busy="false"]:not(:has(.trouble))')
    assert [move["states"] for move in moves(host)] == [["TX"], ["MT"]]
    assert not any(seat["away"] for seat in host.ask("seats"))

    token = phone.page.evaluate("localStorage.token")
    asked = re.findall(rb"(?:GET|POST) (/\S*) HTTP", line.from_phone)
    assert b"/intent" in asked and not any(b"?" in path or token.encode() in path for path in asked)
    assert token not in phone.page.url


def test_a_new_phone_takes_its_seat_with_one_approval(host, sit_down, new_phone):
    old, line = sit_down()
    old.press("state TX")
    new = new_phone()
    new.open(line.link)
    new.press("claim Ada")
    host.click_soon("Refuse")
    new.wait_for(".problem")
    new.press("claim Ada")
    host.click_soon("Give them the seat")
    new.wait_for('.notes[data-state="TX"] .mark')
    old.wait_for(".join")
    assert "another screen" in old.text()
    assert "asks for" not in host.ask("says")


def test_the_end_and_the_rest_of_the_evening(host, sit_down, tmp_path):
    phone, _ = sit_down(others=())
    host.ask("skip")
    phone.press("sheet")
    for caption, suffix in (("Save picture", ".png"), ("Save PDF", ".pdf")):
        phone.wait_for("img.sheet")
        with phone.page.expect_download() as download:
            phone.tap(f'a:text("{caption}")')
        assert download.value.suggested_filename.endswith(suffix)
        download.value.save_as(tmp_path / f"sheet{suffix}")
    assert QImage(str(tmp_path / "sheet.png")).width() > 1000
    assert "Ada" in PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()
    phone.tap(".close-button")

    first = host.ask("record")["id"]
    phone.press("again", "roll")
    assert host.ask("record")["id"] != first

    host.ask("skip")
    phone.press("leave")
    phone.press("claim Ada")
    phone.wait_for(".ending")


def test_a_returning_phone_needs_one_tap(host, new_phone):
    phone, link = new_phone(), host.ask("host", "dodge-dice", [], seed=1)
    phone.join(link, "Ada")
    phone.press("leave")
    phone.reload()
    assert host.ask("seats") == []
    phone.tap(".primary")
    assert [seat["name"] for seat in host.ask("seats")] == ["Ada"]


def test_the_deal_is_copied_whole_without_https(host, sit_down):
    phone, _ = sit_down(seed=None)
    host.ask("skip")
    phone.tap(".deal button")
    deal = str(host.ask("record")["seed"])
    assert phone.page.evaluate("navigator.clipboard") is None and len(deal) == 19
    assert phone.text(".deal button") == "Copied"
    phone.tap(".profile-button")
    phone.page.fill("dialog input", "")
    phone.page.keyboard.press("ControlOrMeta+v")
    assert phone.page.input_value("dialog input") == deal


def test_this_rolls_moves_stand_out_until_the_next(host, sit_down):
    phone, _ = sit_down()
    phone.press("state TX", "state MT")
    phone.reload()
    phone.settle()
    latest = phone.page.locator(".notes:has(.latest)").all()
    assert {note.get_attribute("data-state") for note in latest} == {"TX", "MT"}
    host.ask("skip", 2)
    phone.catch_up()
    assert phone.has(".mark") and not phone.has(".latest")


def test_the_rules_are_at_hand_in_the_lobby_and_in_the_game(host, new_phone):
    phone = new_phone()
    phone.join(host.ask("host", "dodge-dice", [], seed=1), "Ada")
    phone.tap(".rules-button")
    assert "skip for 1 chip" in phone.text("dialog")
    assert host.ask("click", "Rolling America") and host.ask("click", "Start the game")
    phone.wait_for(".game")
    # A slow reader isn't interrupted by the start.
    assert "within 1 of every" in phone.text("dialog")
    for button in (".close-button", ".menu-button", ".rules-button"):
        phone.tap(button)
    assert "Circle a new number" in phone.text("dialog")


def test_a_long_hint_covers_nothing(sit_down):
    phone, _ = sit_down(hints=True)
    phone.press("hint", "go_ahead")
    phone.wait_for(".hints")
    phone.resize(568, 320)
    phone.page.locator(".hints .reason").evaluate("p => p.append(p.textContent.repeat(9))")
    for part in (".hints", ".actions"):
        box = phone.page.locator(part).bounding_box()
        assert 0 <= box["y"] <= 320 - box["height"]
