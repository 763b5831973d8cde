"""The boards as arrays, so that hundreds of moves can be tried at once.

A map is a byte for each area, its *cell*: 0 when filled; else BLANK, and a bit for each number
that fits.
"""

from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from dicetrip.rules.america.events import COLORS, FACES, WILD
from dicetrip.rules.america.state import Mark, Sheet
from dicetrip.rules.boards import Board, board_for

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


_ONE, _OTHER = board_for().borders[0]
# What a number leaves to its neighbours. Number 0 stands for an X or a guarded number.
_BESIDE = [BLANK | NUMBERS] + [
    cell(Sheet(board_for(), {_ONE: Mark(number)}), _OTHER) for number in FACES
]
CELLS = [0, *sorted({one & other for one in _BESIDE for other in _BESIDE})]
"""Every cell that can occur."""
KIND = np.zeros(2 * BLANK, np.int8)
KIND[CELLS] = range(len(CELLS))


class Grid:
    """A board's areas by number, with their regions and borders."""

    def __init__(self, board: Board) -> None:
        self.codes = codes = board.codes
        self.region = region = np.array([COLORS.index(board.region_of[code]) for code in codes])
        """For each area, the place of its color in `COLORS`."""
        self.borders = borders = np.array(
            [[other in board.neighbours[code] for other in codes] for code in codes]
        )
        self.reach: Flags = np.array([(region == i) | (c == WILD) for i, c in enumerate(COLORS)])
        """For each color, the areas that its die reaches."""
        beside = np.array(_BESIDE, np.uint8)
        self.keep: Cells = np.where(borders[:, None, :], beside[:, None], beside[0])
        """By area and number: the mask that writing there puts on a map."""
        each = np.arange(len(codes))
        self.keep[each, :, each] = 0
        self.fingerprint = crc32(region.astype(np.uint8).tobytes() + borders.tobytes())
        """The same for boards that play alike, whatever they are called and however they look."""


@lru_cache(maxsize=16)
def grid_for(board: Board) -> Grid:
    return Grid(board)
