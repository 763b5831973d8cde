"""Whole games, played without Qt from what the scenes offer."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from dicetrip.match.reading import read_bytes
from dicetrip.match.record import Player
from dicetrip.match.writing import write_bytes
from dicetrip.rules.dodge.events import Keep, Roll
from tests.games import SAFE_FIRST_ROLL, new_game, random_game
from tests.present.screen import Screen
from tests.ui.positions import OPENING, america, write
from tools.maps.generated import random_board

AMERICA, DODGE = "rolling-america", "dodge-dice"
MIXED = ("Ada", Player("Robin", "easy"), "Bo")
# These lead nowhere, or backward.
SELDOM = {"undo", "look", "hint", "cancel", "clear", "take_back", "power", "cross", "close_hints"}


@pytest.mark.parametrize(
    "record",
    [
        new_game(AMERICA, 1, 1),
        new_game(AMERICA, MIXED, 2, board="atlas"),
        new_game(AMERICA, 2, 3, checking="pencil"),
        replace(new_game(AMERICA, 1, 4), real_dice=True),
        *(new_game(AMERICA, MIXED, seed, board=random_board(seed)) for seed in range(4)),
        new_game(AMERICA, 1, 5, board=random_board(5, 12), checking="pencil"),
        new_game(AMERICA, 1, 6, board=random_board(3, 100), checking="pencil"),
        new_game(DODGE, 2, 5),
        new_game(DODGE, MIXED, 6),
    ],
)
def test_a_whole_game_from_the_offers_alone(record):
    screen, whim = Screen(record, allowed=True, preview=True, odds=True), Random(1)
    for _ in range(6000):
        if screen.presenter.scene.ending:
            break
        if not screen.let_a_bot_move():
            offered = screen.offered()
            weights = [0.05 if intent.kind in SELDOM else 1 for intent in offered]
            (intent,) = whim.choices(offered, weights)
            assert screen.presenter.offers(intent)
            screen.intend(*intent)
            assert intent.kind != "state" or not screen.effects[-1].refused
    state = read_bytes(write_bytes(screen.table.record)).state
    standings = screen.scene["ending"]["standings"]
    assert state.finished and standings[0]["seat"] == state.winners[0]
    assert {row["seat"]: row["score"] for row in standings} == dict(enumerate(state.scores))
    assert sum(effects.ended for effects in screen.effects) == 1


def test_what_is_not_offered_does_nothing():
    screen = Screen(america(OPENING))
    before = screen.scene
    for intent in ("confirm", "roll", "undo", "again", "pass", "take_back", "nonsense"):
        screen.intend(intent)
    assert screen.scene == before and not screen.effects


def test_a_refusal_is_a_sentence_with_the_neighbor_marked():
    screen = Screen(america(OPENING, write("blue", "IN")))
    screen.intend("state", "OH")
    prompt, overlay = screen.scene["prompt"], screen.scene["board"]["overlay"]
    assert (prompt["message"], prompt["refused"]) == ("Ohio's 6 is too far from Indiana's 3.", True)
    assert overlay["blamed"] == ["IN"]


def test_effects_tell_of_each_roll_and_mark_once():
    screen = Screen(new_game(AMERICA, 1, 1))
    screen.intend("roll")
    code = screen.scene["board"]["targets"][0]
    for intent in (("state", code), ("cancel",), ("undo",)):
        screen.intend(*intent)
    told = [(effects.rolled, effects.written) for effects in screen.effects]
    assert told == [(True, ()), (False, (code,)), (False, ()), (False, ())]


def test_in_mid_game_the_players_show_states_filled_and_no_place():
    scene = Screen(america(OPENING, write("blue", "MT"), players=2)).scene
    assert [row["summary"] for row in scene["players"]] == ["1 filled · 0 Xs", "0 filled · 0 Xs"]


def test_after_a_safe_roll_the_next_player_sees_the_dice_that_they_would_roll():
    screen = Screen(new_game(DODGE, 2, SAFE_FIRST_ROLL))
    screen.intend("roll")
    shown = screen.scene["board"]["felt"]["in_play"]
    screen.intend("roll")
    _, keep, roll = screen.table.record.events
    assert isinstance(keep, Keep) and isinstance(roll, Roll)
    assert shown == f"In play: {len(roll.dodge)}" != "In play: 8"


def test_it_needs_no_qt():
    program = (
        "import sys; from dicetrip.rules import GAMES;"
        "from tests.present.screen import Screen; from tests.games import new_game;"
        "[Screen(new_game(game, 2, 1)).intend('roll') for game in GAMES];"
        "assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_real_bag_passes_a_bot_by():
    screen = Screen(replace(new_game(AMERICA, (Player("Robin", "easy"), "Ada"), 1), real_dice=True))
    assert screen.scene["prompt"]["heading"] == "Ada rolls"
    for die, face in enumerate(("red", "blue")):
        screen.intend(f"die_{die}", face)
        screen.intend(f"die_{die}", "3")
    assert screen.scene["board"]["tray"]["note"] == "Ada has the bag"


def at_a_pass(checking):
    """The first position of a game in which the die in hand can only be passed."""
    whole = random_game(AMERICA, 1, 3)
    for count in range(len(whole.events)):
        record = replace(whole, events=whole.events[:count], finished=None)
        record = replace(record, options={**whole.options, "checking": checking})
        if (hand := (screen := Screen(record)).presenter.hand) and not hand.targets():
            return screen
    raise AssertionError("This game has no pass.")


@pytest.mark.parametrize("checking", ["strict", "pencil"])
def test_pass_is_the_main_button_and_a_refusal_still_says_so(checking):
    screen = at_a_pass(checking)
    main, board = screen.scene["main"], screen.scene["board"]
    assert (main["caption"], main["enabled"]) == ("Pass", True)
    assert board["pass_die"] is None and board["cross"] is None
    screen.intend("state", "TX")
    assert screen.scene["prompt"]["refused"]
    assert screen.scene["prompt"]["message"].endswith("so pass it.")


def test_in_pencil_the_wild_die_offers_a_pass_and_no_cross():
    screen = Screen(replace(america(OPENING), options={"checking": "pencil"}))
    assert screen.scene["board"]["cross"]
    screen.intend("die", "wild")
    assert screen.scene["board"]["cross"] is None and screen.scene["board"]["pass_die"]
    assert "or else pass it" in screen.scene["prompt"]["message"]
