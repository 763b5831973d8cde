"""A grid of the board, which knows where a box can still go."""

import numpy as np
import shapely
from numpy.typing import NDArray

from dicetrip.boards.geometry import HEIGHT, WIDTH, Box, Point
from dicetrip.boards.making.polygons import Outline

CELL = 4
EDGE = 4
"""Boxes keep this far from the board's edge."""
ON_LAND = 10_000
"""A box that covers any of an area costs at least this."""
ON_SCENERY = 40
XS, YS = np.meshgrid(np.arange(0, WIDTH, CELL), np.arange(0, HEIGHT, CELL))

Costs = NDArray[np.float64]
"""One for each cell, as the top left corner of a box."""


class Sea:
    def __init__(self, land: Outline, scenery: Outline) -> None:
        self._land, self._scenery = _cells(land), _cells(scenery)
        self._taken: list[Box] = []
        self._costs: dict[Point, Costs] = {}

    def costs(self, size: Point) -> Costs:
        """How much harm a box of this size would do. It is infinite where a box is already."""
        if size not in self._costs:
            on_land = _share(self._land, size)
            costs = _share(self._scenery, size) * ON_SCENERY + (on_land > 0) * ON_LAND * (
                1 + on_land
            )
            outside = (XS + size[0] > WIDTH - EDGE) | (YS + size[1] > HEIGHT - EDGE)
            costs[outside | (XS < EDGE) | (YS < EDGE)] = np.inf
            self._costs[size] = costs
            for box in self._taken:
                self._block(size, box)
        return self._costs[size].copy()

    def take(self, box: Box) -> None:
        self._taken.append(box)
        for size in self._costs:
            self._block(size, box)

    def _block(self, size: Point, box: Box) -> None:
        left, top, width, height = box
        across = (XS[0] > left - size[0] - CELL) & (XS[0] < left + width + CELL)
        down = (YS[:, 0] > top - size[1] - CELL) & (YS[:, 0] < top + height + CELL)
        self._costs[size][np.ix_(down, across)] = np.inf


def _cells(outline: Outline) -> NDArray[np.bool_]:
    shapely.prepare(outline)
    return np.asarray(shapely.contains_xy(outline, XS + CELL / 2, YS + CELL / 2))


def _share(cells: NDArray[np.bool_], size: Point) -> Costs:
    """Which share of a box's cells are set."""
    across, down = (-(-int(side) // CELL) for side in size)
    sums = np.pad(cells, ((1, down - 1), (1, across - 1))).cumsum(axis=0).cumsum(axis=1)
    inside = sums[down:, across:] - sums[:-down, across:] - sums[down:, :-across]
    return np.asarray((inside + sums[:-down, :-across]) / (across * down))
