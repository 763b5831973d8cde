import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from dicetrip.drawing.map_paths import map_shape
from dicetrip.present.america.cursor import next_toward
from dicetrip.rules.boards import shipped_board
from dicetrip.ui.games.america.map_keys import ARROWS, StateButton
from dicetrip.ui.kit.speech import announce
from tests.fifty_states import STATES
from tests.ui.driver import (
    Key,
    dialogs,
    hand,
    lit_states,
    open_record,
    press,
    settle,
    state_buttons,
    tab_to,
    take_hint,
    wait_until,
)
from tests.ui.ears import announcements, spoken_name
from tests.ui.fitting import assert_unclipped
from tests.ui.positions import OPENING, america, dodge, opening, roll, write
from tests.ui.screens import SCREENS


def print_by_keys(path):
    tab_to("Print…")
    press(Key.Key_Return)
    wait_until(lambda: QApplication.activeWindow() in dialogs())
    tab_to("Save as PDF…")
    press(Key.Key_Return)
    wait_until(lambda: isinstance(QApplication.activeWindow(), QFileDialog))
    press(Key.Key_A, modifier=Qt.KeyboardModifier.ControlModifier)
    press(str(path), Key.Key_Return)
    return PdfReader(path).pages[0].extract_text()


def test_rolling_america_from_launch_to_print_by_keyboard(window, tmp_path):
    tab_to("Rolling America")
    press(Key.Key_Return, Key.Key_Return)
    page = window.page
    while not page.view.finished:
        if hand(page) is None:
            press(" ")
        elif lit_states(page):
            press(min(lit_states(page)).lower(), Key.Key_Return)
        else:
            tab_to("Pass")
            press(" ")
    assert "Rolling America" in print_by_keys(tmp_path / "map.pdf")


def test_dodge_dice_from_launch_to_print_by_keyboard(window, tmp_path):
    tab_to("Dodge Dice")
    press(" ")
    tab_to("Who plays seat 2")
    press(Key.Key_Home)
    tab_to("Start the game")
    press(" ")
    page = window.page
    press("s")
    assert page.view.state.chips == (2, 3)
    press(" i")
    assert page.view.state.chips == (2, 1)
    while not page.view.finished:
        press(" " if page.main_button.isEnabled() else str(page.view.state.rivals[0] + 1))
    assert "Dodge Dice" in print_by_keys(tmp_path / "rounds.pdf")


def test_keys_pick_dice_and_powers(window):
    page = open_record(window, america(OPENING))
    press("2", "54", "tx", Key.Key_Return, "me", Key.Key_Return, "3", "fl", Key.Key_Return)
    assert page.view.record.events[1:] == (
        write("wild", "TX", "ME", guarded=("TX",)),
        write("blue", "FL", recolor="yellow"),
    )


def test_arrows_and_codes_move_a_visible_cursor(window):
    page = open_record(window, america(OPENING))
    before = page.map.grab().toImage()
    press("qks", Key.Key_Up)
    assert QApplication.focusWidget() is state_buttons(page)["NE"]
    assert page.map.pointed_at == "NE" and page.map.grab().toImage() != before
    press(Key.Key_Tab)
    assert QApplication.focusWidget().parent() is not page.map and page.map.pointed_at is None
    press(Key.Key_Backtab)
    assert page.map.pointed_at == "NE"


def test_enter_shows_a_hidden_cursor_before_it_plays_there(window):
    page = open_record(window, america(roll("green 3", "wild 6")))
    press(Key.Key_Return)
    assert page.map.pointed_at == "KS" and not page.view.state.sheets[0].marks
    press(Key.Key_Return)
    assert list(page.view.state.sheets[0].marks) == ["KS"]


def test_a_hint_takes_the_focus_and_gives_it_back(window):
    page = open_record(window, america(OPENING))
    for key in (Key.Key_Escape, Key.Key_Return):
        press(Key.Key_F2)
        take_hint()
        wait_until(lambda: page.hints and page.hints.take.hasFocus())
        press(key)
        assert QApplication.focusWidget().parent() is page.map
    assert hand(page) is None


@pytest.mark.parametrize("board", ["classic", "atlas"])
def test_arrows_reach_every_state(board):
    spots = {
        code: state.spot.toTuple() for code, state in map_shape(shipped_board(board)).states.items()
    }
    reached, frontier = set(), {"KS"}
    while frontier:
        reached |= frontier
        steps = {next_toward(spots, c, way) for c in frontier for way in ARROWS.values()}
        frontier = steps - reached
    assert reached == set(STATES)


def test_a_states_name_has_its_number_or_what_it_allows(window):
    page = open_record(window, america(OPENING, write("blue", "IN", "IL", guarded=("IL",))))
    names = {code: spoken_name(state_buttons(page)[code]) for code in ("IN", "IL", "OH", "TX")}
    assert names == {
        "IN": "Indiana, blue, 3",
        "IL": "Illinois, blue, 3, guarded",
        "OH": "Ohio, red, blank, allows 2 to 4",
        "TX": "Texas, green, blank, allows 1 to 6",
    }
    texas = QAccessible.queryAccessibleInterface(state_buttons(page)["TX"])
    texas.actionInterface().doAction("Press")
    wait_until(lambda: spoken_name(state_buttons(page)["TX"]) == "Texas, green, 6")


def test_every_dodge_die_and_seat_has_a_name(window):
    board = open_record(window, dodge(opening(0, "red", 1, "stop"))).board
    assert [spoken_name(piece) for piece in (*board.dice_pieces[:4], board.seats[1])] == [
        "Penalty die: red, 40 points",
        "Action die: Stop. The round ends, and the roller takes the penalty.",
        "Dodge die: red, matches",
        "Dodge die: blue, in play",
        "Bo, 0 points, 3 chips, 1st",
    ]


@pytest.mark.parametrize("screen", SCREENS)
def test_every_control_is_whole_has_a_name_without_markup_and_shows_its_focus(window, screen):
    SCREENS[screen](window)
    assert_unclipped(window, (1366, 768))
    for widget in window.findChildren(QWidget):
        spoken = QAccessible.queryAccessibleInterface(widget)
        assert "<qt>" not in spoken.text(QAccessible.Text.Description)
    controls = [
        widget
        for widget in window.page.findChildren(QWidget)
        if widget.isVisible()
        and widget.isEnabled()
        and widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        and not widget.focusProxy()
    ]
    assert controls and [widget for widget in controls if not spoken_name(widget)] == []
    for control in controls:
        seen = control.parentWidget() if isinstance(control, StateButton) else control
        window.page.setFocus()
        before = seen.grab().toImage()
        control.setFocus(Qt.FocusReason.TabFocusReason)
        assert seen.grab().toImage() != before, spoken_name(control)


def test_one_change_is_one_utterance_and_the_same_words_are_said_again(window):
    page = open_record(window, america(OPENING, write("blue", "IN")))
    press("tx")
    texas = state_buttons(page)["TX"]
    with announcements() as heard:
        for _ in range(2):
            announce(page, "First")
            announce(page.map, "Second.")
            settle()
        press("oh", "tx")
    assert heard == ["First. Second."] * 2
    assert texas.accessibleDescription() == "The die can go here."


def test_news_reaches_someone_who_is_in_a_list(window):
    page = open_record(window, america(OPENING, players=2))
    with announcements() as heard:
        tab_to("Standings")
        announce(page, "News.")
        settle()
        press(Key.Key_Tab)
    assert heard == ["News."] and spoken_name(window) == window.windowTitle()


def test_rolls_turns_refusals_and_results_are_announced(window):
    with announcements() as heard:
        open_record(window, america(OPENING, players=2))
        assert heard[-1].startswith(
            "Round 1 of 8. Roll 1 of 3: blue 3 and wild 6. Ada's turn. "
            "Write the blue 3 in a lit state."
        )
        press("in\roh\r")
        assert heard[-1] == "Ohio's 6 is too far from Indiana's 3."
        press("tx\r ")
        assert heard[-1].startswith("Bo's turn.")

        open_record(window, dodge(opening(0, "red", 8, "triple")))
        assert "Ada matched the last die, with Triple. That would cost 120 points." in heard[-1]
        press(" ")
        assert heard[-1] == (
            "Ada took 120 points. Bo wins! Final scores. Bo, 0 points, 1st. Ada, 120 points, 2nd. "
            "A score reached 100, so the lowest wins."
        )
