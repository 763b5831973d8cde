"""Finds places for the areas' full names, clear of the numbers and of each other.

The window and the page both draw what this finds, so it estimates widths rather than ask a font.
"""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple
from unicodedata import combining, east_asian_width, normalize

import numpy as np
from numpy.typing import NDArray

from dicetrip.boards.geometry import HEIGHT, WIDTH, Point, Shape, geometry_of
from dicetrip.rules.boards import Board
from dicetrip.words import per_language

SMALLEST = 8
_CELL = 2
_MARGIN = 18
_REACH = 64
"""How far the middle of a name may be from its number."""
_NEAREST = 0.3
"""What each unit of that distance costs."""
_RING = 0.92
"""How much of its room a circled number fills."""
_LONGEST_LINE = 20
# In ems.
_LEADING, _SYMBOL = 1.0, 0.9
_WIDTHS = {
    **dict.fromkeys("iljI.,' ", 0.28),
    **dict.fromkeys("frt-", 0.41),
    **dict.fromkeys("cszxvy", 0.52),
    **dict.fromkeys("mwMW", 0.9),
}
_COLUMNS, _ROWS = WIDTH // _CELL, HEIGHT // _CELL

Cells = NDArray[np.bool_]


class PlacedName(NamedTuple):
    size: int
    lines: tuple[tuple[str, float, float], ...]
    """Each line's text, and the middle of its right end."""
    symbol: Point
    """The center of the region's symbol, which follows the last line."""


class _Option(NamedTuple):
    cost: float
    name: PlacedName
    cells: tuple[slice, slice]


@per_language
def placed_names(board: Board, size: int, mark_scale: float) -> Mapping[str, PlacedName]:
    """Names of this size, or smaller where room is short. One with no room at all is its code.

    `mark_scale` says how much larger than usual the numbers are drawn.
    """
    shapes = geometry_of(board).shapes
    areas = {code: _cells_of(shape) for code, shape in shapes.items()}
    land = np.any([*areas.values()], axis=0)
    xs, ys = (np.arange(_COLUMNS) + 0.5) * _CELL, (np.arange(_ROWS)[:, None] + 0.5) * _CELL
    # The display shows little of the sea, so names stay close to the land.
    across, down = xs[land.any(axis=0)], ys[land.any(axis=1)]
    taken = (xs < across[0] - _MARGIN) | (xs > across[-1] + _MARGIN)
    taken = taken | (ys < down[0] - _MARGIN) | (ys > down[-1] + _MARGIN)
    for shape in shapes.values():
        x, y = shape.spot
        taken |= (xs - x) ** 2 + (ys - y) ** 2 < (shape.radius * _RING * mark_scale) ** 2
    placed = {}
    # The smallest areas have the least choice, so they choose first.
    for code in sorted(shapes, key=lambda code: areas[code].sum()):
        around = _Surroundings(shapes[code], areas[code], land, taken)
        for text in (board.name_of(code), code):
            if best := around.best_for(text, size):
                placed[code], taken[best.cells] = best.name, True
                break
    return placed


class _Surroundings:
    """The cells around one number, and what it costs to write on them."""

    def __init__(self, shape: Shape, own: Cells, land: Cells, taken: Cells) -> None:
        self._shape = shape
        column, row = (int(n) // _CELL for n in shape.spot)
        across, down = 2 * _REACH // _CELL, _REACH // _CELL
        self._left, self._top = max(column - across, 0), max(row - down, 0)
        window = np.s_[self._top : row + down, self._left : column + across]
        self._taken = _sums(taken[window])
        # Running over a neighbor misleads more than running over the sea.
        self._stray = _sums(~own[window] * (1 + 2 * land[window]))
        self._foreign = (land & ~own)[window]

    def best_for(self, text: str, wanted: int) -> _Option | None:
        best = None
        for size in range(wanted, max(round(wanted * 0.6), SMALLEST) - 1, -1):
            for lines in _breaks(text):
                handicap = 130 * (1 - size / wanted) ** 1.5 + 4 * len(lines)
                if best and best.cost <= handicap + _NEAREST * self._shape.radius:
                    continue
                option = self._best(lines, size)
                if option and not (best and best.cost <= option.cost + handicap):
                    best = option._replace(cost=option.cost + handicap)
        return best

    def _best(self, lines: tuple[str, ...], size: int) -> _Option | None:
        widths = [_width(line) * size for line in lines]
        widths[-1] += _SYMBOL * size
        across, down = ceil((max(widths) + 2) / _CELL), ceil(len(lines) * _LEADING * size / _CELL)
        blocked = _in_boxes(self._taken, across, down) > 0
        xs = (self._left + np.arange(blocked.shape[1]) + across / 2) * _CELL
        ys = (self._top + np.arange(blocked.shape[0])[:, None] + down / 2) * _CELL
        (x, y), (tag_x, tag_y) = self._shape.spot, self._shape.tag
        away = np.hypot(xs - x, ys - y)
        costs = 60 * _in_boxes(self._stray, across, down) / (across * down)
        costs += _NEAREST * away + 0.15 * np.hypot(xs - tag_x, ys - tag_y)
        # With its middle on a neighbor, it would be read as that one's name.
        costs += 60 * self._foreign[down // 2 :, across // 2 :][: len(ys), : len(xs)]
        costs[blocked | (away > _REACH)] = np.inf
        if not np.isfinite(costs).any():
            return None
        row, column = divmod(int(costs.argmin()), costs.shape[1])
        name = _centered(lines, widths, size, (float(xs[column]), float(ys[row, 0])))
        top, left = self._top + row, self._left + column
        return _Option(costs[row, column], name, np.s_[top : top + down, left : left + across])


def _centered(lines: tuple[str, ...], widths: list[float], size: int, middle: Point) -> PlacedName:
    ends = [middle[0] + width / 2 for width in widths]
    ends[-1] -= _SYMBOL * size
    ys = [middle[1] + (n - (len(lines) - 1) / 2) * _LEADING * size for n in range(len(lines))]
    placed = tuple((t, round(x, 1), round(y, 1)) for t, x, y in zip(lines, ends, ys, strict=True))
    return PlacedName(size, placed, (round(ends[-1] + size / 2, 1), round(ys[-1], 1)))


def _breaks(text: str) -> list[tuple[str, ...]]:
    """The name on one line, and on two that are as even as can be."""
    halves = [(text[: n + 1].strip(), text[n + 1 :]) for n, c in enumerate(text[:-1]) if c in " -"]
    ways = [(text,), *sorted(halves, key=lambda lines: max(map(len, lines)))[:1]]
    return [lines for lines in ways if max(map(len, lines)) <= _LONGEST_LINE]


def _width(text: str) -> float:
    return sum(
        _WIDTHS.get(c) or (1.0 if east_asian_width(c) in "WF" else 0.7 if c.isupper() else 0.58)
        for c in normalize("NFD", text)
        if not combining(c)
    )


def _cells_of(shape: Shape) -> Cells:
    """The cells whose middles are in the area, or in its call-out if it has one."""
    rings = shape.rings
    if shape.callout:
        left, top, width, height = shape.callout.box
        right, bottom = left + width, top + height
        rings = [[(left, top), (right, top), (right, bottom), (left, bottom)]]
    x1, y1 = np.concatenate(rings).T / _CELL - 0.5
    x2, y2 = np.concatenate([np.roll(ring, 1, axis=0) for ring in rings]).T / _CELL - 0.5
    levels = np.arange(_ROWS)[:, None]
    rows, edges = np.nonzero((y1 > levels) != (y2 > levels))
    xs = x1[edges] + (rows - y1[edges]) * (x2 - x1)[edges] / (y2 - y1)[edges]
    crossings = np.zeros((_ROWS, _COLUMNS + 1), bool)
    np.logical_xor.at(crossings, (rows, np.ceil(xs).astype(int)), True)
    return np.logical_xor.accumulate(crossings, axis=1)[:, :-1]


def _sums(cells: NDArray[np.generic]) -> NDArray[np.float64]:
    """For each corner, the sum of all cells above it and to its left."""
    return np.pad(cells, ((1, 0), (1, 0))).cumsum(axis=0, dtype=np.float64).cumsum(axis=1)


def _in_boxes(sums: NDArray[np.float64], across: int, down: int) -> NDArray[np.float64]:
    """For each top left corner, the sum of a box of cells."""
    inside = sums[down:, across:] - sums[:-down, across:] - sums[down:, :-across]
    return inside + sums[:-down, :-across]
