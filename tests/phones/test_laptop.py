"""The page on a laptop, worked by mouse and keys in real Chromium."""

import pytest

from dicetrip.present.america.risk import HIGH, STRIPED
from tools.phones.browser import Laptop

GREEN_4_BLUE_5, YELLOW_5_WILD_5 = 3, 2
NOTES_KEYS_AND_SPEECH = """
    window.taken = [];
    window.heard = [];
    addEventListener("keydown", event => setTimeout(() => {
        if (event.defaultPrevented) taken.push(event.key);
    }));
    new MutationObserver(changes => {
        for (const {target, addedNodes} of changes) {
            if (target.id !== "live-region") continue;
            heard.push(...[...addedNodes].map(node => node.textContent));
        }
    }).observe(document, {subtree: true, childList: true});
"""


@pytest.fixture
def sit_down(host, new_phone):
    def sit_down(seed=GREEN_4_BLUE_5, game="rolling-america", others=("Bo",), **more):
        laptop = new_phone(device=Laptop)
        laptop.page.add_init_script(NOTES_KEYS_AND_SPEECH)
        laptop.join(host.ask("host", game, [], seed=seed, **more), "Ada")
        host.ask("seat", *others)
        assert host.ask("click", "Start the game")
        laptop.wait_for(".game")
        laptop.catch_up()
        return laptop

    return sit_down


def moves(host):
    return [
        {key: value for key, value in event.items() if key != "player"}
        for event in host.ask("record")["events"][1:]
    ]


def written(host):
    return [code for move in moves(host) for code in move.get("states", ())]


def heard(laptop):
    """What the live region has gained since the last call."""
    return " ".join(laptop.page.evaluate("heard.splice(0)"))


def texts(laptop, selector):
    return laptop.page.locator(selector).all_text_contents()


def press_raw(laptop, key, code, **more):
    """As a keyboard with another layout, or a held key, reports it."""
    keyboard = laptop.context.new_cdp_session(laptop.page)
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code, **more})
    laptop.keys()


def test_one_click_plays_any_state_of_the_whole_map(host, sit_down):
    laptop = sit_down(YELLOW_5_WILD_5)
    assert "Click Roll" in laptop.text(".prompt")
    laptop.press("roll", "power color_change")
    laptop.click_state("ME")
    laptop.click_state("HI")
    assert moves(host) == [
        {"type": "write", "die": "yellow", "as": "purple", "states": ["ME"]},
        {"type": "write", "die": "wild", "states": ["HI"]},
    ]
    assert "Click Done" in laptop.text(".prompt")
    laptop.press("undo", "redo")
    assert written(host) == ["ME", "HI"]


def test_a_phone_at_the_same_table_is_told_to_tap(host, new_phone):
    phone, link = new_phone(), host.ask("host", "rolling-america", [], seed=3)
    phone.join(link, "Ada")
    new_phone(device=Laptop).join(link, "Bo")
    assert host.ask("click", "Start the game")
    phone.press("roll")
    assert "Page Down" not in phone.text("#live-region")
    phone.press("state TX", "state MT")
    assert "Tap Done" in phone.text(".prompt")


def test_pointing_shows_the_neighbors_and_the_allowed_numbers(sit_down):
    laptop = sit_down()
    laptop.press("roll")
    laptop.click_state("TX")
    laptop.point_at("NM")
    outlined = laptop.page.locator("[data-neighbor]").all()
    assert {state.get_attribute("data-neighbor") for state in outlined} == {"AZ", "CO", "OK", "TX"}
    assert texts(laptop, ".plate text") == ["New Mexico", "3", "4", "5"]
    assert texts(laptop, ".pill") == ["3–5"]
    laptop.page.mouse.move(5, 5)
    assert not laptop.has(".pointed")


def test_aids_are_chosen_on_the_page_and_outlast_a_restart(host, start_host, sit_down):
    laptop = sit_down()
    laptop.press("roll")
    laptop.click_state("TX")
    for button in (".options", '[data-aid="allowed"]', '[data-aid="preview"]', ".close-button"):
        laptop.tap(button)
    assert laptop.focused(".options")
    laptop.point_at("MT")
    assert texts(laptop, ".pill.preview") == ["4–6"] * 4

    host.kill()
    assert start_host().ask("click", "Continue")
    laptop.page.wait_for_function("async () => !(await import('/app.js')).app.offline")
    laptop.reload()
    laptop.wait_for(".allows")
    assert texts(laptop, '.notes[data-state="NM"] .allows') == ["3–5"]


def test_aids_that_an_earlier_release_left_in_the_browser_become_the_person_s(sit_down):
    laptop = sit_down()
    laptop.page.evaluate("async () => (await import('/app.js')).saveSetting('aids', 'allowed')")
    laptop.reload()
    laptop.press("roll")
    laptop.click_state("TX")
    laptop.wait_for(".allows")
    for button in (".options", '[data-aid="allowed"]', ".close-button"):
        laptop.tap(button)
    laptop.reload()
    laptop.catch_up()
    assert laptop.has(".notes") and not laptop.has(".allows")


def test_another_players_map_is_a_click_away(host, sit_down):
    laptop = sit_down()
    host.ask("skip", 3)
    laptop.catch_up()
    assert laptop.page.locator('[data-intent="look 1"] .filled').count() == 4
    laptop.press("look 1")
    assert laptop.page.get_attribute("#map", "aria-label") == "Bo"
    laptop.keys("Escape")
    assert laptop.page.get_attribute("#map", "aria-label") == "Ada"


def test_a_double_click_is_one_move(host, sit_down):
    laptop = sit_down()
    laptop.keys("Space", *"tx", "Enter", *"mt", "Enter")
    laptop.double_tap('[data-intent="undo"]')
    assert written(host) == ["TX"]


def test_rolling_americas_keys_however_fast_they_come(host, sit_down):
    laptop = sit_down(YELLOW_5_WILD_5)
    laptop.keys("Space", "5", *"al", "Enter", "4", *"fl", "Enter", *"co", "ArrowLeft", "Enter")
    assert moves(host) == [
        {"type": "write", "die": "yellow", "states": ["AL", "FL"], "guarded": ["FL"]},
        {"type": "write", "die": "wild", "states": ["UT"]},
    ]
    laptop.keys("Control+z", "Meta+z", "Control+Shift+Z")
    assert written(host) == ["AL", "FL"]
    laptop.keys("Control+z", "3", "Escape", "2", "1", "PageDown", "PageDown", "PageUp", "Enter")
    assert moves(host) == [{"type": "write", "die": "yellow", "states": ["AL"]}]

    laptop.keys(*"xq", "Enter")
    assert "No state has that code" in laptop.text(".refused") and written(host) == ["AL"]
    laptop.keys(*"me", "Enter", "Space")
    assert "Waiting for Bo" in laptop.text(".prompt") and laptop.focused("#map")


def test_pencil_and_real_dice_by_keys(host, sit_down):
    laptop = sit_down(None, real_dice=True, options={"checking": "pencil"})
    assert laptop.focused(".entry")
    laptop.keys(*"r2", "Backspace", *"y5w5")
    assert laptop.focused("#map")
    laptop.keys("0", *"fl", "Enter", "6")
    assert moves(host) == [
        {"type": "cross", "die": "yellow", "state": "FL"},
        {"type": "pass", "die": "wild"},
    ]


def test_other_layouts_and_held_keys(host, sit_down):
    laptop = sit_down()
    laptop.keys("Space")
    for key, code in (("é", "Digit2"), ("ь", "KeyM"), ("е", "KeyT")):
        press_raw(laptop, key, code)
    laptop.keys("Enter")
    # On AZERTY a letter is the one on the key, wherever that is.
    for key, code in (("w", "KeyZ"), ("y", "KeyY")):
        press_raw(laptop, key, code)
    laptop.keys("Enter")
    assert written(host) == ["MT", "WY"]
    for held in (False, True, True):
        press_raw(laptop, "я", "KeyZ", modifiers=2, autoRepeat=held)
    assert written(host) == ["MT"]


def test_dodge_dices_keys(host, sit_down):
    laptop = sit_down(1, "dodge-dice")
    laptop.keys("Enter", "i")
    host.click_soon("Skip: 1 chip")
    laptop.wait_for(".yours")
    laptop.keys("s")
    assert moves(host) == [{"type": "ignore"}, {"type": "skip"}, {"type": "skip"}]
    heard(laptop)
    laptop.keys("s")
    assert "You can skip only in place of your roll" in heard(laptop)
    assert laptop.focused(".felt")


def test_a_seats_number_gives_it_the_penalty(host, sit_down):
    laptop = sit_down(25, "dodge-dice", ("Bo", "Cy", "Dee", "Eli", "Flo"))
    host.ask("skip", 21)
    laptop.wait_for(".gives")
    assert "3: Give 10 to Cy." in heard(laptop)
    laptop.keys("3")
    assert moves(host)[-1] == {"type": "keep", "give_to": 2}


def test_the_browser_and_fields_keep_their_keys(host, sit_down):
    laptop = sit_down()
    laptop.keys("Space", "F2", "F7", "F8", "Control+l", "Control+1", "Alt+ArrowRight", "Meta+s")
    laptop.tap(".options")
    laptop.tap(".profile-button")
    laptop.page.fill("dialog input", "")
    laptop.page.keyboard.type("tx 3?")
    laptop.settle()
    assert laptop.page.input_value("dialog input") == "tx 3?"
    assert laptop.page.evaluate("taken") == [" "] and not laptop.has(".power.chosen")


def test_the_focus_stays_where_it_was(host, sit_down):
    laptop = sit_down(hints=True)
    laptop.keys("Space")
    laptop.keys("Tab", "Tab", "Tab", "Tab")
    guard = '[data-intent="power guard"]'
    for key, armed in (("Enter", True), ("Space", False), ("Enter", True)):
        laptop.keys(key)
        assert laptop.focused(guard) and laptop.has(".power.chosen") == armed
    host.ask("skip", 5)
    laptop.catch_up()
    assert laptop.focused(guard)

    laptop.keys("?")
    assert "Jump to that state" in laptop.text("dialog")
    box = laptop.page.locator("dialog").bounding_box()
    assert box["y"] + box["height"] / 2 == pytest.approx(768 / 2, abs=1)
    laptop.keys("Escape")
    laptop.wait_for("main:not(:has(dialog))")
    assert laptop.focused(guard)

    laptop.keys("PageDown")
    host.ask("skip")
    laptop.wait_for(".ending")
    assert laptop.focused("#map")


def test_space_is_the_green_button_after_a_click_on_another(host, sit_down):
    laptop = sit_down()
    laptop.keys("Space", *"tx", "Enter", *"mt", "Enter")
    laptop.press("look 0")
    laptop.keys("Space")
    assert "Waiting for Bo" in laptop.text(".prompt")


def test_a_screen_reader_hears_each_roll_turn_refusal_and_result(host, sit_down):
    laptop = sit_down()
    assert "Your move" in heard(laptop)
    laptop.keys("Space")
    first = heard(laptop)
    assert first.count("green 4 and blue 5") == 1 and "Write the green 4" in first
    assert "9 says all the keys" in first and "F9" not in first and "F8" not in first

    laptop.keys(*"me")
    cursor = laptop.page.get_attribute("#map", "aria-activedescendant")
    assert texts(laptop, f"#{cursor}") == ["Maine, purple, blank, allows 1 to 6"]
    for _ in range(2):
        laptop.keys("Enter")
        assert heard(laptop).count("Maine") == 1
    laptop.keys("8")
    assert heard(laptop) == "Maine has 1 neighbor. Blank: New Hampshire."
    laptop.keys("7")
    assert "Guard, 3 left" in heard(laptop)
    laptop.catch_up()
    assert heard(laptop) == ""

    host.ask("skip")
    laptop.wait_for(".ending")
    end = heard(laptop)
    assert laptop.text("#heading") in end and "Final scores" in end


def test_play_is_also_heard_while_a_dialog_is_open(host, sit_down):
    laptop = sit_down()
    laptop.keys("?")
    host.ask("skip", 1)
    laptop.catch_up()
    assert "green 4 and blue 5" in laptop.page.text_content("dialog [aria-live]")


def test_the_risk_map_is_striped_and_stressed_as_in_the_window(host, sit_down):
    laptop = sit_down(hints=True)
    host.ask("skip", 11)
    laptop.catch_up()
    for button in (".options", '[data-aid="details"]', ".close-button"):
        laptop.tap(button)
    laptop.press("hint", "go_ahead")
    laptop.wait_for(".risk")
    every, high = (
        [int(figure.removesuffix("%")) for figure in texts(laptop, selector)]
        for selector in (".risk text", ".risk.high text")
    )
    assert [] != high == [percent for percent in every if percent >= HIGH] != every
    assert laptop.page.locator(".stripes path").count() == sum(p >= STRIPED for p in every)
