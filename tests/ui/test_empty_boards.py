"""A board may be on screen before its game has been read, or played by the Expert."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from dicetrip.rules import GAMES
from dicetrip.ui.table.game_ui import game_ui
from tests.ui.driver import Key, settle


@pytest.mark.parametrize("game_id", GAMES)
def test_one_without_a_position_ignores_the_pointer_and_the_keys(window, game_id):
    board = game_ui(game_id).make_board()
    board.setParent(window)
    board.setGeometry(window.rect())
    board.show()
    board.setFocus()
    before = board.grab().toImage()
    for x in range(200, window.width(), 200):
        QTest.mouseMove(window.windowHandle(), QPoint(x, window.height() // 2))
        settle()
    assert board.grab().toImage() == before
    for key in (Key.Key_Tab, Key.Key_Left, Key.Key_K, Key.Key_S):
        QTest.keyClick(window.windowHandle(), key)
        settle()
    assert board.grab().toImage() == before
