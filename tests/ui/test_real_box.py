from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicetrip.rules.america.events import Cross, Pass
from tests.games import random_game
from tests.ui.driver import (
    activate,
    choose,
    click,
    click_state,
    dialogs,
    dice_in_tray,
    from_the_box,
    go_back,
    heading_of,
    lit_states,
    message_of,
    open_record,
    pick,
    prefer,
    press,
    roll_in_tray,
    round_in_tray,
    state_buttons,
)
from tests.ui.positions import AMERICA, OPENING, america, roll, write


def offered_colors(entry):
    return [color for color, button in entry.colors.items() if button.isVisible()]


def test_real_dice_are_entered_by_clicks_or_keys_from_those_in_the_bag(window):
    click(window.page, "Rolling America")
    pick(window.page, "Dice", "We roll real dice")
    click(window.page, "Start the game")
    page = window.page
    for name in ("First die: blue", "First die: 3", "Second die: wild", "Second die: 6"):
        click(page, name)
    assert page.view.record.events == (OPENING,) and page.view.record.real_dice

    press("mt\rtx\r ")
    first, second = page.controls.entry.dice
    assert offered_colors(first) == ["orange", "green", "yellow", "red", "purple"]
    press("br1r")
    assert offered_colors(second) == ["orange", "green", "yellow", "purple"]
    press("g4")
    assert page.view.record.events[-1] == roll("red 1", "green 4")


def test_a_mistyped_roll_is_taken_back_with_what_was_played_on_it(window):
    page = open_record(window, replace(america(OPENING, players=2), real_dice=True))
    press("mt\rtx\r ")
    click(page, "Take back blue 3 and wild 6")
    assert len(page.whole_record().events) == 3
    click(*dialogs(), "Take it back")
    activate(window)
    press("b5w6")
    click(page, "Take back blue 5 and wild 6")
    press("b4w6")
    assert page.whole_record().events == (roll("blue 4", "wild 6"),)
    assert heading_of(page) == "Ada's turn"


def test_dice_only_counts_the_rolls_resumes_and_leaves_no_game(launch, home):
    window = launch()
    from_the_box(window, "Dice only")
    press(" " * 5)
    shown = dice_in_tray(window.page)
    window.close()

    window = launch()
    from_the_box(window, "Dice only")
    page = window.page
    assert (round_in_tray(page), roll_in_tray(page)) == ("Round 2 of 8", "Roll 2 of 3")
    click(page, "Previous roll")
    click(page, "Roll")
    assert dice_in_tray(page) == shown
    press(" " * 19)
    assert (round_in_tray(page), roll_in_tray(page)) == ("Round 8 of 8", "Roll 3 of 3")
    assert not page.roll_button.isVisible()
    click(page, "Start over")
    assert not dice_in_tray(page) and not dialogs() and not (home / "games").exists()


def test_pencil_checking_gives_no_aids_and_lets_mistakes_stand(window):
    for aid in ("Allowed numbers on the map", "Mark where nothing fits"):
        prefer(window, aid)
    page = open_record(window, america(OPENING, write("blue", "IN"), checking="pencil"))
    assert not lit_states(page) and not page.hint_button.isEnabled()
    assert state_buttons(page)["OH"].accessibleName() == "Ohio, red, blank"
    click_state(page, "OH")
    assert page.view.record.events[-1] == write("wild", "OH")
    assert page.players.rows[0].score == 0 and not page.mistakes.isVisible()

    click(page, "Undo")
    click(page, "Undo")
    click(page, "Cross")
    click_state(page, "MT")
    click(page, "Pass")
    assert page.view.record.events[1:] == (Cross(0, "blue", "MT"), Pass(0, "wild"))
    assert "fits" not in message_of(page)


def test_the_check_at_the_end_shows_each_mistake_with_its_reason(window):
    record = random_game(AMERICA, 1, 6, checking="pencil")
    mistakes = record.state_after().mistakes(0)
    page = open_record(window, record)
    listed = [row.spoken for row in page.mistakes.model.rows]
    assert len(listed) == len(mistakes) > 1
    assert all(str(mistake.foul) in line for mistake, line in zip(mistakes, listed, strict=True))
    view = page.mistakes.list
    second = view.visualRect(page.mistakes.model.index(1)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=second)
    assert mistakes[1].foul.state in page.map.overlay.blamed


def test_the_box_sets_up_real_dice_and_back_returns_to_a_game_under_it(window):
    page = open_record(window, america(roll("blue 3", "wild 6")))
    choose(window, "Play with the Box")
    go_back(window)
    assert window.page is page
    from_the_box(window, "Real dice")
    click(window.page, "Start the game")
    assert window.page.view.record.real_dice and not window.page.view.record.events
