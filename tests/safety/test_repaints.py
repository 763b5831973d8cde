"""The table repaints only what has changed, and must never leave anything stale on the screen."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from dicetrip.ui.kit.look.animation import Animation
from tests.fifty_states import STATES
from tests.games import random_game
from tests.safety.playing import play_on
from tests.ui.driver import (
    click,
    click_state,
    hover_state,
    on_screen,
    open_record,
    painted_afresh,
    prefer,
    settle,
    state_buttons,
    wait_until,
)
from tests.ui.positions import OPENING, america

AIDS = ("Allowed numbers on the map", "Mark where nothing fits", "Preview a move's effect")


@pytest.mark.parametrize(("board", "aids"), [("atlas", ()), ("classic", AIDS)])
def test_the_screen_is_what_a_full_repaint_gives(window, board, aids):
    whim = Random(1)
    for aid in aids:
        prefer(window, aid)
    page = open_record(window, random_game("rolling-america", 3, 1, events=70, board=board))
    for step in range(40):
        hover_state(page, whim.choice(STATES))
        buttons = [b for b in page.controls.powers.buttons if b.isEnabled()]
        if buttons and step % 5 == 0:
            click(whim.choice(buttons))
        else:
            assert play_on(page, whim)
        settle()
        shown = on_screen(window)
        assert shown == painted_afresh(window), step
        assert shown.size() == window.size()


def test_a_digit_that_is_still_being_written_is_finished_when_the_next_begins(launch):
    window = launch(animated=True)
    page = open_record(window, america(OPENING))
    (writing,) = page.map.findChildren(Animation)
    click_state(page, "MT")
    writing.start()
    writing.setCurrentTime(50)
    QApplication.sendPostedEvents()
    # By its button, since a pointer that leaves Montana would repaint it.
    state_buttons(page)["FL"].click()
    wait_until(lambda: writing.progress == 1)
    settle()
    assert on_screen(window) == painted_afresh(window)
