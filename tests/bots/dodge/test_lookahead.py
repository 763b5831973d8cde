from itertools import product
from statistics import mean

import pytest

from dicetrip.bots.dodge.lookahead import evaluate, weigh
from dicetrip.bots.dodge.rolls import points_taken, prospects
from dicetrip.resources import resource
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.events import ACTIONS, FACES, Roll
from dicetrip.rules.dodge.odds import odds
from dicetrip.rules.game import Throw
from tests.bots.dodge.tables import odd_positions, table


def residuals(seats):
    """How far each position's value is from that of its best move."""
    return [
        abs(evaluate([state])[0] - weigh(state)[0].chances)[state.turn]
        for state in odd_positions(1200)
        if state.roll is None and len(state.scores) in seats and min(state.scores) >= -200
    ]


def test_the_opener_of_two_wins_as_in_the_exact_solution():
    assert weigh(DODGE_DICE.start(2, {}))[0].chances[0] == pytest.approx(0.4991, abs=1e-4)


def test_the_two_player_table_solves_the_game_that_the_engine_plays():
    assert max(residuals({2})) < 1.1e-4


def test_the_networks_nearly_solve_it():
    assert mean(residuals({3, 4, 5, 6})) < 0.005


def test_scores_below_the_floor_count_as_the_floor():
    deep, floor = evaluate([table((score, -150), (3, 3)) for score in (-900, -200)])
    assert list(deep) == list(floor)


def test_chances_add_up_and_only_those_still_in_have_one():
    for state in odd_positions(150):
        for option in weigh(state):
            assert sum(option.chances[list(state.still_in)]) == pytest.approx(1)
            assert sum(option.chances) == pytest.approx(1)


@pytest.mark.parametrize("chips", [(0, 3, 3), (2, 1, 0), (6, 6, 6)])
def test_a_throw_is_worth_the_mean_over_every_face_of_every_die(chips):
    state = table((70, 20, 90), chips, "green", 2)
    rolls = [Roll(0, None, dice[:2], dice[2]) for dice in product(FACES, FACES, ACTIONS)]
    expected = mean(weigh(DODGE_DICE.apply(state, roll))[0].chances[0] for roll in rolls)
    thrown = next(option for option in weigh(state) if option.move == Throw(0))
    assert thrown.chances[0] == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(("penalty", "dice"), [(None, 8), ("blue", 1), ("green", 4), ("red", 8)])
def test_prospects_agree_with_the_engines_odds(penalty, dice):
    state = table((0, 0), (3, 3), penalty, dice)
    rolls = prospects(state)
    assert sum(p.chance for p in rolls) == pytest.approx(1)
    assert sum(p.chance * p.outcome.ends_round for p in rolls) == pytest.approx(odds(state)[0])
    assert sum(p.chance * points_taken(p.outcome) for p in rolls) == pytest.approx(odds(state)[1])


def test_the_data_fits_its_share_of_the_five_megabytes():
    assert sum(file.stat().st_size for file in resource("bots", "dodge").iterdir()) <= 2_800_000
