"""What a game's end says and offers."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from dicetrip.match.record import Player
from tests.games import america_on_paper, random_game
from tests.ui.driver import (
    button,
    click,
    dialogs,
    listed_players,
    menu_of,
    more,
    open_record,
)
from tests.ui.positions import AMERICA, DODGE


def offers(page):
    return [b.caption for b in page.results.steps.findChildren(QAbstractButton) if b.isVisible()]


def test_an_end_has_four_offers_and_the_rest_under_more(window):
    page = open_record(window, random_game(DODGE, ["Ada", "Bo"], 5))
    assert offers(page) == ["Play again", "Play Rolling America", "Review", "Print…", "More"]
    assert [*menu_of(button(page, "More"))] == [
        *("Change the game or players", "Play these dice again"),
        *("Copy result", "Copy deal number"),
    ]
    more(page, "Change the game or players")
    assert window.page.title == "New game of Dodge Dice"
    assert listed_players(window.page) == [Player("Ada"), Player("Bo")]


@pytest.mark.parametrize(
    ("names", "seated"),
    [
        (["Ada", "Bo", "Cy"], [Player("Ada"), Player("Bo"), Player("Cy")]),
        (["Ada"], [Player("Ada"), Player("Robin", "normal")]),
    ],
)
def test_the_other_game_is_set_up_for_the_same_players(window, names, seated):
    click(open_record(window, random_game(AMERICA, names, 5)), "Play Dodge Dice")
    assert listed_players(window.page) == seated
    click(window.page, "Start the game")
    assert window.page.view.record.game.id == DODGE


def test_a_score_pad_leads_to_the_other_games_pad(window):
    page = open_record(window, america_on_paper(["Ada", "Bo"], (7, 9)))
    assert offers(page) == ["Play again", "Play Dodge Dice", "Print…", "More"]
    click(page, "Play Dodge Dice")
    assert window.page.title == "Score pad for Dodge Dice"
    assert listed_players(window.page) == [Player("Ada"), Player("Bo")]


def test_too_many_for_the_other_game_are_told_so_and_can_choose_who_plays(window):
    click(page := open_record(window, random_game(AMERICA, 7, 5)), "Play Dodge Dice")
    (question,) = dialogs()
    assert question.text() == "Dodge Dice is for 2 to 6 players, and you are 7."
    assert window.page is page
    click(question, "Choose who plays")
    assert len(listed_players(window.page)) == 7


def test_a_lone_player_is_told_once_how_many_states_are_filled_and_is_not_ranked(window):
    page = open_record(window, random_game(AMERICA, ["Ada"], 5))
    state = page.view.state
    shown = [label.text() for label in page.findChildren(QLabel) if label.isVisible()]
    assert [t for t in shown if "filled" in t] == [
        f"{state.sheets[0].written} of 50 states filled."
    ]
    (ada,) = page.scene.ending.standings
    assert (ada.place, ada.summary) == (0, f"{state.scores[0]} Xs")
    assert "1st" not in ada.spoken
