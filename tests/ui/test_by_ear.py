"""What a listener gets, through Qt's accessibility. `tests/by_ear` has the real Orca."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from dicetrip.match.record import Player
from dicetrip.rules.dodge.events import Ignore, Keep
from dicetrip.ui.kit.speech import announcer
from tests.ui.driver import (
    Key,
    button,
    click,
    lit_states,
    notice_of,
    open_record,
    play,
    press,
    settle,
    tab_to,
    wait_until,
)
from tests.ui.ears import announcements, spoken_name
from tests.ui.positions import OPENING, america, dodge, opening, write

WITH_BOT = [Player("Ada"), Player("Robin", "easy")]
FAST_WORDS_A_SECOND = 5
SAFE = opening(0, "blue", 3, "double")


@pytest.fixture
def heard(window):
    with announcements() as heard:
        yield heard


def test_keys_say_things_again_and_show_them(window, heard):
    open_record(window, america(OPENING, write("blue", "IN")))
    press("oh", Key.Key_F5, Key.Key_F6, Key.Key_F7, Key.Key_F8, Key.Key_F9)
    turn, dice, scores, neighbors, keys = heard[-5:]
    assert "blue 3 and wild 6" in turn and "Blue 3, played. Wild 6. Bag: " in dice
    assert scores == "Scores. Ada, 1 filled, 0 Xs, playing."
    assert neighbors.startswith("Ohio has 5 neighbors. Indiana, 3. Blank: ")
    assert "Page Down" in keys
    assert notice_of(window) == keys


def test_page_keys_go_round_the_legal_states_from_anywhere(window):
    page = open_record(window, america(OPENING, write("wild", "IN")))
    tab_to("Undo")
    visited = []
    for _ in page.scene.board.targets:
        press(Key.Key_PageDown)
        visited.append(QApplication.focusWidget().code)
    assert set(visited) == lit_states(page) and "IL" not in visited
    press(Key.Key_PageUp, Key.Key_Return)
    assert page.view.record.events[-1] == write("blue", visited[-2])


def test_enter_plays_at_once_in_the_state_that_was_heard(window, heard):
    page = open_record(window, america(OPENING, write("blue", "IN")))
    press(Key.Key_Return)
    assert page.view.record.events[-1] == write("wild", "KS")


@pytest.mark.parametrize(
    ("record", "answers"),
    [
        (america(), {"1": "can't be done", "\r": "can't be done", Key.Key_PageDown: "no state"}),
        (
            america(OPENING, write("blue", "IN")),
            {"1": "is played", "2": "Write the wild 6", "6": "can't be passed", " ": "can't be"},
        ),
        (dodge(), {"i": "You can ignore only", "2": "Space: Roll"}),
        (dodge(opening(0, "red", 1, "stop")), {"s": "You can skip only"}),
    ],
    ids=["before a roll", "in a turn", "dodge", "round's end"],
)
def test_a_key_that_can_do_nothing_says_so(window, heard, record, answers):
    page = open_record(window, record)
    for key, answer in answers.items():
        heard.clear()
        press(key)
        assert len(heard) == 1 and answer in heard[0]
    press(Key.Key_R, modifier=Qt.KeyboardModifier.ControlModifier)
    assert heard[-1] == "Review the Game isn't available now."
    assert page.view.record.events == record.events


def test_a_bot_leaves_the_offer_to_ignore_open(window, heard):
    page = open_record(window, dodge(SAFE, players=WITH_BOT))
    assert "Space: Keep. I: Ignore: 2 chips." in heard[-1]
    press("i")
    assert page.view.record.events[1] == Ignore(0)


def test_a_bot_waits_for_the_voice_and_leaves_the_focus_alone(window, heard):
    page = open_record(window, dodge(SAFE, players=WITH_BOT))
    focus = QApplication.focusWidget()
    press(" ")
    words, begun = announcer().latest
    assert "Ada kept the roll" in words
    wait_until(lambda: len(page.view.record.events) > 2)
    settle()
    assert announcer().latest.begun - begun > len(words.split()) / FAST_WORDS_A_SECOND
    assert QApplication.focusWidget() is focus and "Action die" in heard[-1]


def test_anothers_move_doesnt_take_the_focused_button_away(window, heard):
    page = open_record(window, dodge(SAFE))
    ignore = tab_to("Ignore: 2 chips (Ada)")
    play(page, 0, Keep(0))
    press(Key.Key_Return)
    assert ignore.hasFocus() and heard[-1].endswith("it takes two chips.")
    press(Key.Key_Tab)
    assert not ignore.isEnabled()


def test_tab_reaches_the_final_scores(window):
    open_record(window, dodge(opening(0, "red", 8, "triple"), Keep(0)))
    tab_to("Bo, 0 points, 1st")
    press(Key.Key_Tab)
    assert spoken_name(QApplication.focusWidget()) == "Ada, 120 points, 2nd"


def test_no_markup_is_heard_while_the_focus_has_a_tooltip(window, heard):
    open_record(window, dodge())
    skip = tab_to("Skip: 1 chip")
    press(Key.Key_F7, Key.Key_Tab)
    assert [words for words in heard if "<" in words] == [] and "Scores" in heard[-1]
    assert "Key: S" in skip.toolTip() and skip.accessibleDescription() == "Key: S"


def test_setting_up_a_game_by_ear(window, heard):
    click(window.page, "Rolling America")
    assert heard[-1] == "New game of Rolling America, for Player 1."
    click(window.page, "Add a bot")
    assert heard[-1] == "Robin is player 2: Normal bot."
    tab_to("Remove Player 1")
    press(Key.Key_Tab)
    assert QApplication.focusWidget().accessibleName() == "Name of player 2"
    click(window.page, "Move Robin up")
    assert heard[-1] == "Robin is now player 1."
    click(window.page, "Remove Robin")
    assert heard[-1] == "Robin has left the list."

    for name in ("Classic", "Atlas"):
        tile = QAccessible.queryAccessibleInterface(button(window.page, name))
        assert tile.role() == QAccessible.Role.RadioButton
    combos = [combo for combo in window.page.findChildren(QComboBox) if combo.isVisible()]
    assert len(combos) == 4
    for combo in combos:
        labels = [w for w in combo.parent().findChildren(QLabel) if w.buddy() is combo]
        assert [spoken_name(label) for label in labels] == [combo.accessibleName()]
