import pytest
from PySide6.QtWidgets import QAbstractButton

from dicetrip.rules.america.events import Write
from tests.fifty_states import NAMES
from tests.games import random_game
from tests.ui.driver import (
    Key,
    button,
    choose,
    click,
    heading_of,
    message_of,
    press,
    sketched_states,
    tab_to,
)
from tests.ui.history.helpers import keep, open_history, words_on


@pytest.fixture
def replay(home, launch):
    def replay(record):
        keep(home, record)
        click(open_history(window := launch()), "Replay")
        return window.page

    return replay


def first_state(record, seat):
    writes = (e for e in record.events if isinstance(e, Write) and e.player == seat)
    return NAMES[next(writes).states[0]]


def test_a_map_is_replayed_roll_by_roll_for_any_player(replay, home):
    record = random_game("rolling-america", 2, 3)
    page = replay(record)
    before = {path: path.read_bytes() for path in (home / "games").iterdir()}
    assert page.slider.maximum() == 25 and "Nothing has been rolled yet." in words_on(page)
    press(Key.Key_Right)
    assert "Round 1, roll 1: Ada" in words_on(page)
    assert first_state(record, 0) in message_of(page)
    click(page, "Bo, 0 Xs, 1st")
    assert first_state(record, 1) in message_of(page)
    tab_to("Bo, 0 Xs, 1st")
    press(Key.Key_Up, Key.Key_Space)
    assert first_state(record, 0) in message_of(page)
    press(Key.Key_End)
    assert "win" in heading_of(page)
    names = [seat.accessibleName() for seat in page.seats.findChildren(QAbstractButton)]
    assert names[1].startswith(f"Bo, {record.state_after().scores[1]} Xs")
    window = page.window()
    press(Key.Key_Escape)
    assert window.page.title == "History"
    assert {path: path.read_bytes() for path in (home / "games").iterdir()} == before


def test_every_step_of_dodge_dice_shows_the_rules_scores(replay):
    record = random_game("dodge-dice", 2, 3)
    page = replay(record)
    assert page.slider.maximum() == len(record.events)
    for count in range(1, len(record.events) + 1):
        page.slider.setValue(count)
        shown = tuple(player.score for player in page.board.players.rows)
        assert shown == record.state_after(count).scores
    click(page, "Previous")
    tab_to("Next")
    press(Key.Key_Home)
    assert page.slider.value() == 0


def test_secret_moves_stay_hidden(replay):
    record = random_game("rolling-america", 2, 3, events=9)
    page = replay(record)
    press(Key.Key_End)
    assert message_of(page) == "The game has gone no further."
    assert not sketched_states(page.board)
    assert page.shown_record()[0].events == page.whole_record().events == record.events[:6]


def test_space_plays_and_pauses_and_a_page_on_top_pauses_too(replay):
    page = replay(random_game("dodge-dice", 2, 3))
    press(Key.Key_Space)
    assert page.slider.value() == 1 and button(page, "Pause")
    press(Key.Key_Space)
    click(page, "Play")
    choose(page.window(), "Review the Game")
    page.window().shell.back()
    assert button(page, "Play")


def test_a_game_without_a_move_can_be_replayed(replay):
    page = replay(random_game("dodge-dice", 2, 3, events=0))
    press(Key.Key_Space, Key.Key_Right)
    assert page.slider.value() == 0 and button(page, "Play")
