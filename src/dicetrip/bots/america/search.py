"""The Expert's search: each die's steps are valued alone, then the likeliest pairs in full."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from dicetrip.bots.america.grid import BLANK, Flags, Floats, Ints
from dicetrip.bots.america.network import trained
from dicetrip.bots.america.position import COLOR_CHANGE, Maps, SearchPosition, position_of
from dicetrip.bots.america.steps import Steps, dupe_steps, single_steps
from dicetrip.rules.america.events import Die
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Move

_DUPES = 16
_PAIRS = 64
_ENDGAME = 6  # Rolls left.
# What a power box is worth in Xs when all else is equal, since boxes break ties at the end.
_THRIFT = 0.001


class Play(NamedTuple):
    """A way to play all of a seat's waiting dice."""

    moves: tuple[Move, ...]
    xs: float
    """Expected at the end."""


class _Options(NamedTuple):
    steps: Steps
    scores: Floats
    """Lower is better. It is the score that each step has with no other die played."""


def ranked_plays(state: AmericaState, seat: int) -> Iterator[Play]:
    """Strictly legal plays, best first. There is at least one while the seat has a die."""
    position = position_of(state, seat)
    options = [_options(position, die) for die in state.waiting[seat]]
    if not options:
        return
    steps = [option.steps for option in options]
    if len(options) == 1:
        rows = np.argwhere(steps[0].legal(position.now)[0])
        swapped = np.zeros(len(rows), np.intp)
    else:
        rows, swapped = _likeliest_pairs(position, *options)

    maps = position.now
    for die, column in zip(steps, rows.T, strict=True):
        maps = die.rows(column).after(position.grid, maps)
    xs = trained().expected_xs(position, maps)
    for best in np.argsort(_thrifty(xs, maps), kind="stable"):
        moves = tuple(die.move(row, seat) for die, row in zip(steps, rows[best], strict=True))
        yield Play(moves[::-1] if swapped[best] else moves, float(xs[best]))


def expected_xs(state: AmericaState, seat: int) -> float:
    """For a seat with no die to play. Pencil mistakes are left out, as they are still secret."""
    position = position_of(state, seat)
    return float(trained().expected_xs(position, position.now)[0])


def _thrifty(xs: Floats, maps: Maps) -> Floats:
    return np.asarray(xs - _THRIFT * maps.powers.sum(axis=1), np.float32)


def _scores(position: SearchPosition, maps: Maps) -> Floats:
    return _thrifty(trained().expected_xs(position, maps), maps)


def _options(position: SearchPosition, die: Die) -> _Options:
    grid, now = position.grid, position.now
    singles = single_steps(die, now)
    if position.rolls_left >= _ENDGAME:
        # Until then, only a state that nothing fits is worth both a Color Change and a Guard.
        hopeless = now.cells[0, singles.states[:, 0]] == BLANK
        singles = singles.rows(hopeless | (singles.spent.sum(axis=1) < 2))
    scores = _scores(position, singles.after(grid, now))
    dupes, parts = dupe_steps(singles, now)
    if not len(parts):
        return _Options(singles, scores)
    if position.rolls_left:  # The last roll needs no network, and is searched in full.
        # Both copies' scores count the Color Change that they share.
        guess = scores[parts].sum(axis=1) - dupes.spent[:, COLOR_CHANGE] * _change_price(position)
        dupes = dupes.rows(np.argsort(guess, kind="stable")[:_DUPES])
    scores = np.concatenate([scores, _scores(position, dupes.after(grid, now))])
    return _Options(singles.plus(dupes), scores)


def _change_price(position: SearchPosition) -> float:
    maps = position.now.rows(np.zeros(2, np.intp))
    maps.powers[1, COLOR_CHANGE] = max(maps.powers[1, COLOR_CHANGE] - 1, 0)
    kept, spent = _scores(position, maps)
    return float(spent - kept)


def _likeliest_pairs(position: SearchPosition, one: _Options, other: _Options) -> tuple[Ints, Ints]:
    """Each pair's two rows, and whether it is legal only with the other die played first."""

    def legal(first: Steps, second: Steps) -> Flags:
        middle = first.after(position.grid, position.now)
        return first.legal(position.now).T & second.legal(middle)

    in_order = legal(one.steps, other.steps)
    rows = np.argwhere(in_order | legal(other.steps, one.steps).T)
    guess = one.scores[rows[:, 0]] + other.scores[rows[:, 1]]
    rows = rows[np.argsort(guess, kind="stable")[:_PAIRS]]
    return rows, (~in_order[rows[:, 0], rows[:, 1]]).astype(np.intp)
