"""At one computer, a slip can be taken back until something new is shown."""

from dataclasses import replace

import pytest

from dicetrip.match.reading import read_file
from dicetrip.match.record import Player
from dicetrip.rules.dodge.events import Skip
from tests.games import SAFE_FIRST_ROLL, new_game, random_game
from tests.ui.driver import choose, click, click_state, open_record, play, prefer, press, wait_until
from tests.ui.positions import DODGE, OPENING, america, dodge, opening


def saved(window, page):
    window.autosave.flush()
    return read_file(window.games.path_of(page.view.record.id)).record


def write_both(page):
    for code in ("MT", "TX"):
        click_state(page, code)


def test_undo_reaches_back_through_next_until_the_moves_are_revealed(window):
    page = open_record(window, america(OPENING, players=3))
    for _ in range(2):
        write_both(page)
        click(page.main_button)
    click_state(page, "MT")
    seen = []
    while page.can_undo:
        click(page, "Undo")
        seen.append((page.banner.heading.text(), len(page.view.state.sheets[page.view.seat].marks)))
    assert seen == [
        ("Cy's turn", 0),
        *((f"{n}'s turn", k) for n in ("Bo", "Ada") for k in (2, 1, 0)),
    ]
    assert saved(window, page).events == (OPENING,)
    for _ in range(3):
        write_both(page)
        click(page.main_button)
    assert page.view.state.rolls == 2 and not page.can_undo


@pytest.mark.parametrize(
    ("events", "keys"),
    [
        ((), "s"),
        ((opening(0, "red", 8, "triple"),), "i"),
        ((opening(0, "red", 8, "stop"),), " "),
        ((opening(0, "red", 8, "give"),), "3"),
        ((opening(0, "red", 2, "chip"),), "s"),
    ],
    ids=["skip", "ignore", "take", "give", "skip after a safe roll"],
)
def test_a_move_of_dodge_dice_is_taken_back_until_the_next_roll(window, events, keys):
    page = open_record(window, dodge(*events, players=3))
    before = page.scene
    press(keys)
    assert page.view.record.events != events
    click(page, "Undo")
    assert page.scene == before
    assert saved(window, page).events == events if events else not window.games.names()
    press(keys, " ")
    assert page.view.state.roll and not page.can_undo


def test_a_bots_skip_goes_with_the_persons_skip_or_keep(window):
    prefer(window, "Wait for my press")
    players = ("Ada", Player("Robin", "easy"), "Bo")
    page = open_record(window, replace(new_game(DODGE, players, 1), events=(Skip(0), Skip(1))))
    click(page, "Undo")
    assert page.view.record.events == ()
    page = open_record(window, new_game(DODGE, players, SAFE_FIRST_ROLL))
    press(" ")
    record = page.view.record
    kept = (*record.events, record.game.implied(page.view.state), Skip(1))
    click(page := open_record(window, replace(record, id=None, events=kept)), "Undo")
    assert page.view.record.events == record.events


def test_the_last_take_is_taken_back_but_not_once_the_game_is_history(window):
    whole = random_game(DODGE, 2, 5)
    page = open_record(window, replace(whole, events=whole.events[:-1], finished=None))
    play(page, whole.events[-1].player, whole.events[-1])
    assert saved(window, page).finished
    choose(window, "Undo")
    wait_until(lambda: page.main_button.isVisible())
    assert page.results is None and saved(window, page).finished is None
    play(page, whole.events[-1].player, whole.events[-1])
    choose(window, "New Game…")
    click(window.page, "View")
    assert not window.page.can_undo
