"""The table repaints only what has changed, and must never leave anything stale on the screen."""

from random import Random

import pytest
from PySide6.QtGui import QImage

from dicetrip.rules.america.boards import STATES
from tests.games import random_game
from tests.safety.playing import play_on
from tests.ui.driver import choose, click, hover_state, open_record, settle

AIDS = ("Allowed Numbers on the Map", "Mark States That Nothing Fits", "Preview a Move's Effect")


def pixels(pixmap):
    return pixmap.toImage().convertToFormat(QImage.Format.Format_RGB32)


@pytest.mark.parametrize(("board", "aids"), [("atlas", ()), ("classic", AIDS)])
def test_the_screen_is_what_a_full_repaint_gives(window, board, aids):
    whim = Random(1)
    for aid in aids:
        choose(window, aid)
    page = open_record(window, random_game("rolling-america", 3, 1, events=70, board=board))
    for step in range(40):
        hover_state(page, whim.choice(STATES))
        buttons = [b for b in page.controls.powers.buttons if b.isEnabled()]
        if buttons and step % 5 == 0:
            click(whim.choice(buttons))
        else:
            assert play_on(page, whim)
        settle()
        on_screen = pixels(window.screen().grabWindow(window.winId()))
        window.repaint()
        assert on_screen == pixels(window.screen().grabWindow(window.winId())), step
        assert on_screen.size() == window.size()
