"""The boards as arrays, so that hundreds of moves can be tried at once.

A map is a byte for each state, its *cell*: 0 when filled; else BLANK, and a bit for each number
that fits.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicetrip.rules.america.boards import BOARDS, REGION_OF, REGIONS, STATES
from dicetrip.rules.america.events import COLORS, FACES
from dicetrip.rules.america.state import Mark, Sheet

Cells = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]
Ints = NDArray[np.intp]

BLANK = 64
NUMBERS = BLANK - 1


def bit(number: int) -> int:
    return 1 << (number - 1)


def cell(sheet: Sheet, state: str) -> int:
    return 0 if state in sheet.marks else BLANK + sum(map(bit, sheet.allowed(state)))


REGION = np.array([COLORS.index(REGION_OF[state]) for state in STATES])
AREA = np.array([[state in REGIONS.get(color, STATES) for state in STATES] for color in COLORS])
"""For each color, the states that its die reaches."""

# What a number leaves to its neighbours. Number 0 stands for an X or a guarded number.
_BESIDE = [BLANK | NUMBERS] + [
    cell(Sheet(BOARDS["classic"], {"NH": Mark(number)}), "ME") for number in FACES
]
CELLS = [0, *sorted({one & other for one in _BESIDE for other in _BESIDE})]
"""Every cell that can occur."""
KIND = np.zeros(2 * BLANK, np.intp)
KIND[CELLS] = range(len(CELLS))


class Grid(NamedTuple):
    borders: Flags
    keep: Cells
    """By state and number: the mask that writing there puts on a map."""


@cache
def grid_for(board_id: str) -> Grid:
    neighbours = BOARDS[board_id].neighbours
    borders = np.array([[other in neighbours[state] for other in STATES] for state in STATES])
    keep = np.where(borders[:, None, :], np.array(_BESIDE)[:, None], _BESIDE[0]).astype(np.uint8)
    each = np.arange(len(STATES))
    keep[each, :, each] = 0
    return Grid(borders, keep)
