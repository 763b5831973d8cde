"""What matters about one seat's game, in the form that the search and the network use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dicetrip.bots.america.grid import Cells, Grid, Ints, cell, grid_for
from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.events import COLORS, Power
from dicetrip.rules.america.state import AmericaState, Sheet

COLOR_CHANGE, GUARD, DUPE = range(len(Power))


class Maps(NamedTuple):
    """Several ways that one sheet might look, a row for each."""

    cells: Cells
    powers: Ints
    """The boxes left, in the order of `Power`."""
    written: Ints

    def rows(self, which: Ints | slice) -> "Maps":
        return Maps(self.cells[which], self.powers[which], self.written[which])


class SearchPosition(NamedTuple):
    grid: Grid
    rolls_left: int
    bag: Ints
    """For each color, 1 if the next roll can have it."""
    now: Maps
    """The sheet as it is: one row."""


def position_of(state: AmericaState, seat: int) -> SearchPosition:
    now = maps_of([state.sheets[seat]])
    return SearchPosition(grid_for(state.board), state.bag.rolls_left, drawable(state.bag), now)


def maps_of(sheets: Sequence[Sheet]) -> Maps:
    return Maps(
        np.array([[cell(sheet, code) for code in sheet.board.codes] for sheet in sheets], np.uint8),
        np.array([[sheet.left(power) for power in Power] for sheet in sheets]),
        np.array([sheet.written for sheet in sheets]),
    )


def drawable(bag: Bag) -> Ints:
    colors = bag.drawable
    return np.array([color in colors for color in COLORS], np.intp)
