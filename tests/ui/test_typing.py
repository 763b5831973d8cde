"""Typing names: by keys, by an input method, past the wheel, and in any script."""

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QInputMethodEvent, QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from dicetrip.printing.text import Text
from dicetrip.ui.setup.page import SetupPage
from tests.games import random_game
from tests.ui.driver import Key, click, listed_players, open_record, player_rows, press, settle
from tests.ui.positions import DODGE

NOA, SALMA = "נועה", "سلمى"


@pytest.fixture
def form(window):
    click(window.page, "Dodge Dice")
    return window.page


def names(page):
    return [player.name for player in listed_players(page)]


def test_typing_replaces_a_clicked_name_and_a_second_click_places_the_caret(form):
    field = player_rows(form)[0].name.lineEdit()
    click(field)
    press("Maria")
    assert names(form)[0] == "Maria"
    click(field)
    press("m")
    assert names(form)[0] == "Mariam"


def test_an_added_name_starts_where_the_others_do(form):
    click(form, "Add a person")
    fields = [row.name.lineEdit() for row in player_rows(form)]
    for field in fields:
        field.setCursorPosition(0)
    assert len({field.cursorRect().left() for field in fields}) == 1


def test_enter_in_a_name_goes_on_to_the_next_person(window, form):
    click(player_rows(form)[0].name.lineEdit())
    press("Ada", Key.Key_Return, "Bo", Key.Key_Return, Key.Key_Return, "Cy", Key.Key_Return)
    assert isinstance(window.page, SetupPage) and names(form) == ["Ada", "Bo", "Cy"]


def test_what_is_still_being_composed_is_kept_by_a_click(window, form):
    click(player_rows(form)[0].name.lineEdit())
    typed = QInputMethodEvent("윤", [])
    typed.setCommitString("한도")
    QApplication.sendEvent(QApplication.focusWidget(), typed)
    click(form, "Start the game")
    assert window.page.view.record.names[0] == "한도윤"


def turn_wheel(widget):
    window = widget.window()
    spot = QPointF(widget.mapTo(window, widget.rect().center()))
    QTest.wheelEvent(window.windowHandle(), spot, QPoint(0, -120))
    settle()


def test_the_wheel_changes_only_a_list_that_has_the_focus(window):
    open_record(window, random_game(DODGE, ["Ada", "Bo"], 5))
    window.shell.show_start()
    click(window.page, "Dodge Dice")
    form, (first, *_) = window.page, player_rows(window.page)
    first.name.set_items(["Ada", "Bo", "Cy"])
    click(first.name.lineEdit())
    press("Maria")
    before = listed_players(form)
    for box in (first.name, first.level, player_rows(form)[1].name, form.game.dice):
        turn_wheel(box)
    assert listed_players(form) == before and form.game.dice.currentIndex() == 0
    assert first.name.hasFocus()
    first.level.setFocus()
    turn_wheel(first.level)
    assert listed_players(form)[0].bot


def from_the_left(text, *parts):
    """The parts, in the order in which Qt draws them."""
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return sorted(parts, key=lambda part: line.cursorToX(text.index(part) + 1)[0])


def test_a_sentence_runs_left_to_right_whatever_name_it_starts_with(window):
    page = open_record(window, random_game(DODGE, [NOA, SALMA], 13))
    verdicts = [label.text() for label in page.findChildren(QLabel) if " wins" in label.text()]
    verdicts = [verdict for verdict in verdicts if NOA in verdict or SALMA in verdict]
    assert verdicts
    for verdict in verdicts:
        winner = NOA if NOA in verdict else SALMA
        assert from_the_left(verdict, "wins", winner) == [winner, "wins"]


def test_a_sheet_keeps_names_and_numbers_in_their_order(qapp):
    drawn = Text(f"{NOA}, {SALMA}: 40 points")._plain()
    assert from_the_left(drawn, "points", "40", SALMA, NOA) == [NOA, SALMA, "40", "points"]
