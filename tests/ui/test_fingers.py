"""On a touch screen, a finger scrolls a list, and a tap chooses from it."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.games import random_game
from tests.ui.driver import click, listed_players, player_rows, settle, wait_until
from tests.ui.history.helpers import open_history
from tests.ui.positions import DODGE


@pytest.fixture
def stroke(window):
    screen, handle = QTest.createTouchDevice(), window.windowHandle()

    def stroke(widget, up=0, until=lambda: True):
        start = widget.mapTo(window, widget.rect().center())
        QTest.touchEvent(handle, screen, False).press(0, start).commit()
        for way in range(0, up, 10):
            QTest.touchEvent(handle, screen, False).move(0, start - QPoint(0, way)).commit()
        wait_until(until)
        QTest.touchEvent(handle, screen, False).release(0, start - QPoint(0, up)).commit()
        settle()

    return stroke


def test_a_finger_scrolls_the_history_and_a_tap_chooses(window, stroke):
    for seed in range(30):
        window.games.save(random_game(DODGE, 2, seed))
    table = open_history(window).games.table
    first = table.chosen
    stroke(table.viewport())
    chosen = table.chosen
    assert len(chosen) == 1 and chosen != first
    stroke(table.viewport(), up=150, until=lambda: table.rowAt(0) > 0)
    assert table.chosen == chosen


def test_a_finger_that_scrolls_from_a_button_does_not_press_it(window, stroke):
    window.resize(960, 500)
    click(window.page, "Rolling America")
    form = window.page
    while form.players.add_bot.isEnabled():
        click(form.players.add_bot)
    players, rows = listed_players(form), player_rows(form)
    scroller = rows[0].parentWidget().parentWidget().parentWidget()
    scroller.setMaximumHeight(150)
    settle()
    scroller.verticalScrollBar().setValue(0)
    stroke(rows[2].remove, up=60, until=lambda: scroller.verticalScrollBar().value() > 0)
    assert listed_players(form) == players
