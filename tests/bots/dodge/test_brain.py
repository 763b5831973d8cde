from random import Random

import pytest

from dicetrip.bots import brain_for
from dicetrip.match.record import LEVELS
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.events import Ignore, Keep, Roll, Skip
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
        assert all(len(option.reason.worded("ABCDEF")) <= 110 for option in advice)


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


PLAY_OFF = {"still_in": (0, 2), "play_off": True}
HARMLESS = Roll(0, None, ("red", "blue", "blue"), "chip")


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (
            table((0, 0), (3, 3), "blue", 1),
            Skip(0),
            "Spends 1 of 3 chips to dodge a 42% risk of 10 to 30 points, and leaves the roll to B.",
        ),
        (
            table((80, 0), (1, 3), "blue", 1),
            Throw(0),
            "Saves the last chip, and runs a 17% risk of a roll that loses the game.",
        ),
        (
            table((0, 0), (2, 3), "red", 3, roll=HARMLESS),
            Keep(0),
            "Earns a chip, and passes 2 dice to B.",
        ),
        (table((0, 0), (9, 9), "red", 3, roll=HARMLESS), Keep(0), "Passes 2 dice to B."),
        (
            last_die((0, 0), (2, 3), "green", "triple"),
            Ignore(0),
            "Spends the last 2 chips to dodge 60 points.",
        ),
        (
            last_die((0, 0), (2, 3), "green", "subtract"),
            Keep(0),
            "Takes 20 points off, for a score of −20.",
        ),
        (
            last_die((20, 10, 0), (0, 3, 3), "red", "give"),
            Keep(0, 2),
            "Gives 40 points to C, the leader, who goes to 40.",
        ),
        (
            last_die((0, 60, 0), (0, 3, 3), "red", "give"),
            Keep(0, 1),
            "Gives 40 points to B, and forces a play-off.",
        ),
        (
            last_die((0, 100, 0), (3, 3, 3), "blue", "stop", **PLAY_OFF),
            Keep(0),
            "Takes 10 points, and C wins the game.",
        ),
        (
            last_die((0, 100, 0), (3, 3, 3), "blue", "stop", **PLAY_OFF),
            Ignore(0),
            "Spends 2 of 3 chips to stay in the game.",
        ),
    ],
)
def test_reasons_state_the_facts(state, move, reason):
    advice = next(a for a in BRAIN.advise(state, 0, 10) if a.moves == (move,))
    assert advice.reason.worded("ABC") == reason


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
