"""At one computer: seats go to bots and back, and people join in mid-game."""

import pytest

from dicetrip.match.reading import read_file
from dicetrip.match.record import Aid, Player
from tests.games import random_game
from tests.ui.driver import (
    Key,
    activate,
    choose,
    choose_seating,
    click,
    dialogs,
    heading_of,
    listed_players,
    lit_states,
    menu_item,
    more,
    open_record,
    press,
    recent_games,
    seating_note,
    wait_until,
)
from tests.ui.positions import AMERICA, DODGE, dodge, opening


def saved(window):
    window.autosave.flush()
    (path,) = window.games.folder.glob("*.dicetrip")
    return read_file(path).record


def join_late(window, name, way):
    choose_seating(window, "Someone joins late…")
    (dialog,) = dialogs()
    dialog.name.setEditText(name)
    click(dialog, way)


def test_the_menu_is_there_only_in_mid_game(window):
    assert not menu_item(window, "Seats").isVisible()
    open_record(window, random_game(DODGE, 2, 1, 6))
    assert menu_item(window, "Seats").isVisible()
    open_record(window, random_game(DODGE, 2, 1))
    assert not menu_item(window, "Seats").isVisible()
    choose(window, "Guided Game of Dodge Dice")
    assert not menu_item(window, "Seats").isVisible()


@pytest.mark.parametrize(
    "record", [lambda: random_game(AMERICA, 2, 1, 1), lambda: dodge(opening(0, "red", 8, "stop"))]
)
def test_a_bot_plays_until_the_person_is_back(window, record):
    page = open_record(window, record())
    before = page.view.record.events
    choose_seating(window, "Let a bot play for Ada")
    assert seating_note(page) == "A bot plays for Ada."
    wait_until(lambda: saved(window).events != before)
    click(page.seating, "Ada is back")
    assert not page.seating.isVisible() and not any(page.view.bots)
    assert [saved(window).aids_of(seat) for seat in (0, 1)] == [{Aid.STAND_IN}, set()]


def test_a_latecomer_catches_up_across_a_restart_and_then_with_a_bot(launch):
    before = random_game(AMERICA, 2, 1, 26)
    open_record(window := launch(), before)
    join_late(window, "ada", "They catch up")
    assert "has that name already" in dialogs()[0].problem.text()
    click(dialogs()[0], "Cancel")
    join_late(window, "Cy", "They catch up")
    page = window.page
    assert seating_note(page) == "Cy is catching up. Everyone's map is back in 5 rolls."
    assert heading_of(page) == "Cy's turn"
    activate(window)
    for _ in range(2):
        press(min(lit_states(page)), Key.Key_Return)
    press(" ")
    assert seating_note(page).endswith("in 4 rolls.")
    window.close()

    click(recent_games((window := launch()).page)[0], "Continue")
    page = window.page
    click(page.seating, "Let a bot catch up")
    wait_until(lambda: not page.seating.isVisible())
    assert page.view.state.rolls == 6 and page.view.to_act == {0, 1, 2}
    assert saved(window).state_after().sheets[:2] == before.state_after().sheets


def test_a_bot_catches_up_for_a_latecomer_at_once(window):
    open_record(window, random_game(AMERICA, 2, 1, 26))
    join_late(window, "Cy", "A bot catches up for them")
    wait_until(lambda: window.page.view.state.rolls == 6)
    assert window.page.view.bots == (None, None, None)


def test_someone_takes_over_from_a_bot(window):
    page = open_record(window, random_game(DODGE, ["Ada", Player("R&B", "easy")], 1, 8))
    choose_seating(window, "Someone takes over from RB…")
    activate(dialogs()[0])
    press("Cy", Key.Key_Return)
    assert [row.name for row in page.scene.players] == ["Ada", "Cy"] and not any(page.view.bots)
    assert saved(window).players[1][:2] == ("Cy", None)


def test_a_newcomer_is_marked_only_if_they_know_the_dice(window):
    window.games.save(random_game(AMERICA, ["Cy"], 1))
    ended = random_game(AMERICA, ["Ada", Player("Robin", "easy")], 1)
    more(open_record(window, ended), "Play these dice again")
    choose_seating(window, "Someone takes over from Robin…")
    dialogs()[0].name.setEditText("Dee")
    click(dialogs()[0], "Take the seat")
    join_late(window, "Cy", "They catch up")
    wait_until(lambda: window.page.view.record.aids_of(2))
    marks = [window.page.view.record.aids_of(seat) for seat in range(3)]
    assert marks == [{Aid.REPLAYED}, set(), {Aid.REPLAYED}]


def test_a_latecomer_is_in_the_next_line_up(window):
    open_record(window, random_game(AMERICA, 2, 1, 26))
    join_late(window, "Cy", "They catch up")
    choose(window, "New Game…")
    click(window.page, "Dodge Dice")
    assert [player.name for player in listed_players(window.page)] == ["Ada", "Bo", "Cy"]
