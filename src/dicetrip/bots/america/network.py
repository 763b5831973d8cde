"""Says how many Xs a map will end with, and where, if the Expert plays on from the next roll."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from dicetrip.bots.america.grid import BLANK, KIND, Floats, Grid
from dicetrip.bots.america.layers import Inputs, layers, log_odds, numbers_to_come
from dicetrip.bots.america.position import DUPE, GUARD, Maps, SearchPosition
from dicetrip.resources import resource

WEIGHTS = resource("bots", "america.npz")
# So few areas at a time, over all maps, stay in the processor's cache.
_CHUNK = 1200
_CERTAIN = 20  # As log odds.


class Network:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.weights = {name: np.asarray(table, np.float32) for name, table in weights.items()}

    def expected_xs(self, position: SearchPosition, maps: Maps) -> Floats:
        """For maps that follow from the position's, with no die left to play."""
        xs: Floats = (len(position.grid.codes) - maps.written).astype(np.float32)
        if position.rolls_left:
            fitted, stuck = (maps.cells > BLANK).sum(axis=1), (maps.cells == BLANK).sum(axis=1)
            room = fitted + np.minimum(stuck, maps.powers[:, GUARD])
            most = np.minimum(room, 2 * position.rolls_left + maps.powers[:, DUPE])
            xs -= self._numbers_to_come(inputs(position, maps)).clip(0, most)
        return xs

    def risks(self, position: SearchPosition, total: float) -> Floats:
        """Each blank area's chance of ending as an X. All odds are scaled to give that total."""
        cells = position.now.cells[0]
        blanks = cells[cells > 0]
        if total >= len(blanks):
            return np.ones(len(blanks), np.float32)
        given = inputs(position, position.now)
        units = layers(np, self.weights, given)
        odds = log_odds(np, self.weights, given, units)[0].astype(np.float64)
        odds = odds.clip(-_CERTAIN / 2, _CERTAIN / 2)  # On a strange board they can be wild.
        if not position.now.powers[0, GUARD]:
            odds[blanks == BLANK] = 3 * _CERTAIN
        low, high = -2.0 * _CERTAIN, 2.0 * _CERTAIN
        while high - low > 1e-5:
            shift = (low + high) / 2
            risks = 1 / (1 + np.exp(-odds - shift))
            low, high = (shift, high) if risks.sum() < total else (low, shift)
        return np.asarray(risks, np.float32)

    def _numbers_to_come(self, given: Inputs) -> Floats:
        size = _CHUNK // max(len(given.areas), 1)
        found = []
        for first in range(0, len(given.kinds), size):
            rows = slice(first, first + size)
            part = given._replace(kinds=given.kinds[rows], powers=given.powers[rows])
            found.append(numbers_to_come(np, self.weights, part, layers(np, self.weights, part)))
        return np.concatenate(found, dtype=np.float32)


def inputs(position: SearchPosition, maps: Maps) -> Inputs:
    areas = np.flatnonzero(position.now.cells[0])
    return Inputs(
        areas,
        position.grid.reach[:-1, areas].astype(np.float32),
        position.grid.borders[areas][:, areas].astype(np.float32),
        position.rolls_left,
        position.bag,
        KIND[maps.cells.take(areas, axis=1)],
        maps.powers.astype(np.float32),
    )


def network_for(grid: Grid) -> Network:
    """The shipped network, with the board's own terms if it has any."""
    return _shipped(_shipped_terms().get(grid.fingerprint))


@cache
def _shipped(terms: str | None) -> Network:
    # Once glibc has freed a block this large, it stops handing the layers' smaller ones back to
    # the system after each use, which takes two fifths of a decision's time.
    np.empty(8 << 20, np.uint8)
    return Network(read_weights(WEIGHTS, terms))


@cache
def _shipped_terms() -> dict[int, str]:
    return terms_by_board(WEIGHTS)


def terms_by_board(path: Path) -> dict[int, str]:
    """For each board's fingerprint, the name of its own terms. Like boards may share theirs."""
    with np.load(path) as file:
        lists = [key for key in file if key.startswith("boards/")]
        return {int(board): key.partition("/")[2] for key in lists for board in file[key]}


def read_weights(path: Path, terms: str | None = None) -> dict[str, Floats]:
    """The shared tables. With `terms`, the sums of those and a board's own terms.

    The file has such sums ready, as "TERMS/TABLE", so that rounding can't change a board's play
    when the shared tables learn.
    """
    with np.load(path) as file:
        parts = {key: key.rpartition("/") for key in file}
        return {name: file[key] for key, (of, _, name) in parts.items() if of == (terms or "")}
