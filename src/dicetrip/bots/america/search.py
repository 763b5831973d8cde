"""The Expert's search: each die's steps are valued alone, then the likeliest pairs in full."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from dicetrip.bots.america.grid import BLANK, Flags, Floats, Ints
from dicetrip.bots.america.network import Network, network_for
from dicetrip.bots.america.position import COLOR_CHANGE, Maps, SearchPosition, position_of
from dicetrip.bots.america.steps import Steps, dupe_steps, single_steps
from dicetrip.rules.america.events import Die
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Move

_DUPES = 16
_PAIRS = 64
# The last roll needs no network, and is searched in full unless dozens of areas are still blank.
_LAST_DUPES = 600
_ENDGAME = 6  # Rolls left.
# What a power box is worth in Xs when all else is equal, since boxes break ties at the end.
_THRIFT = 0.001


class Play(NamedTuple):
    """A way to play all of a seat's waiting dice."""

    moves: tuple[Move, ...]
    xs: float
    """Expected at the end."""


class Outcomes(NamedTuple):
    """The likeliest ways to play some dice: a row for each, best first."""

    steps: list[Steps]
    """For each die."""
    swapped: Flags
    """Whether the second die must be played first."""
    maps: Maps
    xs: Floats


class _Options(NamedTuple):
    steps: Steps
    scores: Floats
    """Lower is better. It is the score that each step has with no other die played."""


def ranked_plays(state: AmericaState, seat: int) -> Iterator[Play]:
    """Strictly legal plays, best first. There is at least one while the seat has a die."""
    if not state.waiting[seat]:
        return
    position = position_of(state, seat)
    found = search(network_for(position.grid), position, state.waiting[seat])
    for row, xs in enumerate(found.xs.tolist()):
        moves = tuple(steps.move(position.grid, row, seat) for steps in found.steps)
        yield Play(moves[::-1] if found.swapped[row] else moves, xs)


def expected_xs(state: AmericaState, seat: int) -> float:
    """For a seat with no die to play. Pencil mistakes are left out, as they are still secret."""
    position = position_of(state, seat)
    return float(network_for(position.grid).expected_xs(position, position.now)[0])


def search(network: Network, position: SearchPosition, dice: Sequence[Die]) -> Outcomes:
    """Finds the best strictly legal plays of one die or two."""
    options = [_options(network, position, die) for die in dice]
    if len(options) == 1:
        rows = np.argwhere(options[0].steps.legal(position.grid, position.now)[0])
        swapped = np.zeros(len(rows), np.bool_)
    else:
        rows, swapped = _likeliest_pairs(position, *options)
    steps = [option.steps.rows(column) for option, column in zip(options, rows.T, strict=True)]
    maps = position.now
    for step in steps:
        maps = step.after(position.grid, maps)
    xs = network.expected_xs(position, maps)
    order = np.argsort(_thrifty(xs, maps), kind="stable")
    steps = [step.rows(order) for step in steps]
    return Outcomes(steps, swapped[order], maps.rows(order), xs[order])


def _thrifty(xs: Floats, maps: Maps) -> Floats:
    return np.asarray(xs - _THRIFT * maps.powers.sum(axis=1), np.float32)


def _scores(network: Network, position: SearchPosition, maps: Maps) -> Floats:
    return _thrifty(network.expected_xs(position, maps), maps)


def _options(network: Network, position: SearchPosition, die: Die) -> _Options:
    grid, now = position.grid, position.now
    singles = single_steps(grid, die, now)
    if position.rolls_left >= _ENDGAME:
        # Until then, only a state that nothing fits is worth both a Color Change and a Guard.
        hopeless = now.cells[0, singles.states[:, 0]] == BLANK
        singles = singles.rows(hopeless | (singles.spent.sum(axis=1) < 2))
    scores = _scores(network, position, singles.after(grid, now))
    dupes, parts = dupe_steps(grid, singles, now)
    if not len(parts):
        return _Options(singles, scores)
    most = _DUPES if position.rolls_left else _LAST_DUPES
    if position.rolls_left or len(parts) > most:
        # Both copies' scores count the Color Change that they share.
        change = dupes.spent[:, COLOR_CHANGE] * _change_price(network, position)
        dupes = dupes.rows(np.argsort(scores[parts].sum(axis=1) - change, kind="stable")[:most])
    scores = np.concatenate([scores, _scores(network, position, dupes.after(grid, now))])
    return _Options(singles.plus(dupes), scores)


def _change_price(network: Network, position: SearchPosition) -> float:
    maps = position.now.rows(np.zeros(2, np.intp))
    maps.powers[1, COLOR_CHANGE] = max(maps.powers[1, COLOR_CHANGE] - 1, 0)
    kept, spent = _scores(network, position, maps)
    return float(spent - kept)


def _likeliest_pairs(
    position: SearchPosition, one: _Options, other: _Options
) -> tuple[Ints, Flags]:
    """Each pair's two rows, and whether it is legal only with the other die played first."""

    def legal(first: Steps, second: Steps) -> Flags:
        middle = first.after(position.grid, position.now)
        return first.legal(position.grid, position.now).T & second.legal(position.grid, middle)

    in_order = legal(one.steps, other.steps)
    rows = np.argwhere(in_order | legal(other.steps, one.steps).T)
    guess = one.scores[rows[:, 0]] + other.scores[rows[:, 1]]
    rows = rows[np.argsort(guess, kind="stable")[:_PAIRS]]
    return rows, ~in_order[rows[:, 0], rows[:, 1]]
