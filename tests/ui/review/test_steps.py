import pytest

from dicetrip.rules.america.events import Write
from tests.fifty_states import NAMES
from tests.games import random_game
from tests.ui.driver import (
    Key,
    button,
    click,
    other_play_on,
    press,
    tab_to,
)
from tests.ui.history.helpers import keep, open_history


@pytest.fixture
def review(home, launch):
    def review(record):
        keep(home, record)
        click(open_history(window := launch()), "Review")
        press(Key.Key_Home)
        return window.page

    return review


def first_state(record, seat):
    writes = (e for e in record.events if isinstance(e, Write) and e.player == seat)
    return NAMES[next(writes).states[0]]


def test_a_map_is_replayed_roll_by_roll_for_any_player(review, home):
    record = random_game("rolling-america", 2, 3)
    page = review(record)
    before = {path: path.read_bytes() for path in (home / "games").iterdir()}
    heading, message = page.step.heading, page.step.message
    assert page.slider.maximum() == 25 and message.text() == "Nothing has been rolled yet."
    press(Key.Key_Right)
    assert heading.text() == "Round 1, roll 1"
    tab_to("Player")
    for seat, key in ((1, Key.Key_Down), (0, Key.Key_Up)):
        press(key)
        (play,) = [play for play in page.scene.explanation.plays if play.title == "Played"]
        assert first_state(record, seat) in play.moves
    tab_to("Step")
    press(Key.Key_End)
    assert "win" in heading.text()
    assert page.player.itemText(1) == f"Bo: {record.state_after().scores[1]} Xs"
    window = page.window()
    press(Key.Key_Escape)
    assert window.page.title == "History"
    assert {path: path.read_bytes() for path in (home / "games").iterdir()} == before


def test_every_step_of_dodge_dice_shows_the_rules_scores(review):
    record = random_game("dodge-dice", 2, 3)
    page = review(record)
    assert page.slider.maximum() == len(record.events)
    for count in range(1, len(record.events) + 1):
        page.slider.setValue(count)
        shown = tuple(player.score for player in page.board.players.rows)
        assert shown == record.state_after(count).scores
    click(page, "Previous")
    tab_to("Next")
    press(Key.Key_Home)
    assert page.slider.value() == 0


def test_secret_moves_stay_hidden(review):
    record = random_game("rolling-america", 2, 3, events=9)
    page = review(record)
    press(Key.Key_End)
    assert page.step.message.text() == "The game has gone no further."
    assert not other_play_on(page.board)
    assert page.shown_record()[0].events == page.whole_record().events == record.events[:6]


def test_space_plays_and_pauses_and_a_page_on_top_pauses_too(review):
    page = review(random_game("dodge-dice", 2, 3))
    press(Key.Key_Space)
    assert page.slider.value() == 1 and button(page, "Pause")
    press(Key.Key_Space)
    click(page, "Play")
    click(page, "Play on from here")
    page.window().shell.back()
    assert button(page, "Play")


def test_a_game_without_a_move_can_be_replayed(review):
    page = review(random_game("dodge-dice", 2, 3, events=0))
    press(Key.Key_Space, Key.Key_Right)
    assert page.slider.value() == 0 and button(page, "Play")
