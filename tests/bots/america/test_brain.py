from random import Random
from statistics import mean

import pytest

from dicetrip.bots.america.network import WEIGHTS
from dicetrip.bots.america.position import position_of
from dicetrip.bots.america.search import expected_xs
from dicetrip.bots.america.steps import dupe_steps, single_steps
from dicetrip.match.record import LEVELS
from dicetrip.rules.america.events import Cross, Die, Pass, Roll, Write
from dicetrip.rules.america.play import apply, start
from dicetrip.rules.america.state import Mark
from tests.bots.america.positions import (
    BRAIN,
    games,
    legal_moves,
    odd_positions,
    outcomes,
    position,
    strictly,
)
from tests.fifty_states import ROLLS


def expert(state, seat=0, whims=0):
    return BRAIN.choose(state, seat, "expert", Random(whims))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", [0, 1, 2, pytest.param(3, marks=pytest.mark.soak)])
def test_bots_play_all_their_dice_strictly_legally_from_any_position(level, seed):
    for state, seat in odd_positions(seed):
        moves = BRAIN.choose(state, seat, level, Random(seed))
        assert {move.player for move in moves} == {seat}
        assert not strictly(state, moves).waiting[seat]


@pytest.mark.parametrize("seed", [0, 1])
def test_the_steps_are_exactly_the_moves_that_the_engine_allows(seed):
    for state, seat in list(odd_positions(seed))[::5]:
        die, here = state.waiting[seat][0], position_of(state, seat)
        steps = single_steps(here.grid, die, here.now)
        steps = steps.plus(dupe_steps(here.grid, steps, here.now)[0])
        steps = steps.rows(steps.legal(here.grid, here.now)[0])
        moves = [steps.move(here.grid, row, seat) for row in range(len(steps.written))]
        assert set(moves) == set(legal_moves(state, seat, die))
        maps = steps.after(here.grid, here.now)
        for row in (0, len(moves) // 2, len(moves) - 1):
            truth = position_of(apply(state, moves[row]), seat).now
            assert [part[row].tolist() for part in maps] == [part[0].tolist() for part in truth]


@pytest.mark.parametrize("level", LEVELS)
def test_a_full_map_is_passed_and_no_dice_need_no_moves(level):
    state = position([("red", 1), ("wild", 2)], blank="", powers=(3, 3, 3))
    assert BRAIN.choose(state, 0, level, Random(0)) == (Pass(0, "red"), Pass(0, "wild"))
    assert BRAIN.choose(start(1, {}), 0, level, Random(0)) == ()


def test_the_last_roll_is_perfect_and_then_spends_the_fewest_powers():
    random = Random(5)
    for _ in range(25):
        dice = [
            (color, random.randint(1, 6)) for color in random.sample(["red", "wild", "blue"], 2)
        ]
        numbers = {state: random.randint(1, 6) for state in ("KY", "MI", "NY")}
        powers = [random.randint(0, 2) for _ in range(3)]
        state = position(dice, "OH PA WV IN", numbers, powers, roll=ROLLS)
        chosen = strictly(state, expert(state))
        best = min((end.scores[0], len(end.sheets[0].spent)) for end in outcomes(state, 0))
        assert (chosen.scores[0], len(chosen.sheets[0].spent)) == best


def test_the_expert_plays_the_second_die_first_when_that_is_better():
    # With both states taken by the Dupe, the red die's X has nowhere to go.
    state = position([("red", 6), ("wild", 2)], "SC DE", {"GA": 3, "MD": 3}, (0, 0, 1), roll=ROLLS)
    assert expert(state) == (Write(0, "wild", ("DE", "SC")), Pass(0, "red"))


def test_the_expert_crosses_the_state_that_nothing_fits():
    state = position([("purple", 6), ("red", 1)], "ME RI", {"NH": 2, "CT": 1, "MA": 4})
    assert Cross(0, "purple", "RI") in expert(state)


def test_the_expert_has_no_whims_and_ignores_other_seats():
    for state, seat in list(odd_positions(1))[::9]:
        alone = state._replace(sheets=(state.sheets[seat],) * 2)
        assert expert(state, seat) == expert(alone, seat, whims=1)


def test_casual_bots_follow_their_whims():
    state = apply(start(1, {}), Roll((Die("wild", 3), Die("blue", 4))))
    plays = [BRAIN.choose(state, 0, "easy", Random(seed % 10)) for seed in range(20)]
    assert plays[:10] == plays[10:]
    assert len(set(plays)) > 3


def test_values_are_the_same_with_every_number_turned_over():
    for state, seat in list(odd_positions(0))[::6]:
        sheet = state.sheets[seat]
        marks = {s: Mark(m.number and 7 - m.number, m.guarded) for s, m in sheet.marks.items()}
        mirrored = state._replace(sheets=(sheet._replace(marks=marks),))
        assert expected_xs(mirrored, 0) == pytest.approx(expected_xs(state, seat), abs=1e-3)


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 2_000_000


def mean_xs(level, count, board="classic"):
    return mean(record.state_after().scores[0] for record in games(level, count, board))


def test_the_levels_are_apart():
    assert mean_xs("easy", 8) - 2 > mean_xs("normal", 8) > mean_xs("expert", 6) + 2


@pytest.mark.soak
@pytest.mark.parametrize(
    ("level", "board", "count", "least", "most"),
    [
        ("easy", "classic", 120, 15, 17),
        ("normal", "classic", 120, 10, 12),
        ("expert", "classic", 60, 5, 6.7),
        ("expert", "atlas", 60, 5, 6.7),
    ],
)
def test_each_level_has_its_strength(level, board, count, least, most):
    assert least <= mean_xs(level, count, board) <= most
