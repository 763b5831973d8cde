from random import Random

import pytest

from dicetrip.bots import brain_for
from dicetrip.match.record import LEVELS
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.game import Illegal, Throw
from tests.bots.dodge.tables import games, last_die, odd_positions, table

BRAIN = brain_for("dodge-dice")


def allowed(state):
    """Found by trying everything on the engine."""
    seat = state.turn
    roll = DODGE_DICE.roll(state, lambda sides: 0)
    gifts = [Keep(seat, taker) for taker in range(len(state.scores))]
    moves = set()
    for event in [roll, Skip(seat), Ignore(seat), Keep(seat), *gifts]:
        try:
            DODGE_DICE.apply(state, event)
        except Illegal:
            continue
        moves.add(Throw(seat) if event is roll else event)
    return moves


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_moves_legally_from_any_position(level):
    whim = Random(1)
    for state in odd_positions(500):
        (move,) = BRAIN.choose(state, state.turn, level, whim)
        assert move in allowed(state)


def test_advice_ranks_every_move_and_the_expert_takes_the_first_without_a_whim():
    for state in odd_positions(300, seed=1):
        advice = BRAIN.advise(state, state.turn, 10)
        values = [option.value for option in advice]
        assert {option.moves for option in advice} == {(move,) for move in allowed(state)}
        assert values == sorted(values, reverse=True)
        assert 0 <= values[-1] <= values[0] <= 1
        assert BRAIN.choose(state, state.turn, "expert", None) == advice[0].moves
        assert all(option.reason.worded("ABCDEF") for option in advice)


def test_advice_is_cut_to_the_count_and_is_only_for_the_seat_in_turn():
    state = last_die((0, 0, 0, 0), (3, 3, 3, 3), "red", "give")
    assert len(BRAIN.advise(state, 0, 2)) == 2
    assert BRAIN.advise(state, 1, 2) == []
    assert BRAIN.choose(state, 1, "easy", Random(0)) == ()


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (last_die((-200, 90), (15, 0), "blue", "give"), Keep(0, 1)),
        (last_die((90, -200), (2, 16), "blue", "double"), Ignore(0)),
        (last_die((0, 10, 90), (3, 3, 3), "blue", "give"), Keep(0, 2)),
        (last_die((30, 0, 90), (3, 3, 3), "red", "give"), Keep(0, 1)),
        (table((0, 10, 50, 50), (1, 0, 0, 0), "red", 1), Skip(0)),
        (table((0, 0, 0, 0), (1, 3, 3, 3), "blue", 8), Throw(0)),
    ],
)
def test_the_expert_finds_clear_moves(state, move):
    assert BRAIN.choose(state, 0, "expert", None) == (move,)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_weaker_bots_vary_but_never_pay_to_refuse_a_good_roll(level):
    def choices(state):
        return {BRAIN.choose(state, 0, level, Random(seed))[0] for seed in range(50)}

    assert choices(table((0, 0), (3, 3), "red", 1)) == {Skip(0), Throw(0)}
    assert choices(last_die((0, 0), (3, 3), "red", "subtract")) == {Keep(0)}
    assert choices(last_die((0, 0), (3, 3), "red", "give")) == {Keep(0, 1)}


@pytest.mark.parametrize(
    ("bots", "count"),
    [
        (("expert", "easy"), 30),
        (("normal", "easy"), 120),
        pytest.param(("expert", "normal", "normal"), 300, marks=pytest.mark.soak),
        pytest.param(("normal", "easy", "easy", "easy"), 500, marks=pytest.mark.soak),
    ],
)
def test_a_stronger_level_wins_more_than_its_share(bots, count):
    wins = sum(seat in record.state_after().winners for record, seat in games(bots, count))
    share = 1 / len(bots)
    assert wins - count * share > 2 * (count * share * (1 - share)) ** 0.5
