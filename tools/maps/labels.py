"""Finds room in a state for its number and its code."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Ring = list[Point]
Points = NDArray[np.float64]

TAG_WIDTH, TAG_HEIGHT = 26, 10
GAP = 1  # between the spot and the tag
SNUG = 1.5  # the least room left to the border
AIRY = 7  # with this much room, being in the middle matters more than having more


class Label(NamedTuple):
    spot: Point
    radius: float
    tag: Point


def place_label(rings: list[Ring], radius: int) -> Label:
    """A spot well inside the largest island, with its tag above it if possible."""
    ring = np.array(max(rings, key=area))
    low, high = np.floor(ring.min(axis=0)), np.ceil(ring.max(axis=0))
    grid = np.mgrid[low[0] : high[0], low[1] : high[1]].reshape(2, -1).T
    depth = _depth(ring, grid)
    middle = np.average(grid, axis=0, weights=depth.clip(0) ** 2)
    spots, spot_room = grid[depth >= radius + SNUG], depth[depth >= radius + SNUG] - radius
    for offset in _tag_offsets(radius):
        tag_room = np.min([_depth(ring, spots + offset + p) for p in _tag_edge()], axis=0)
        room = np.minimum(spot_room, tag_room)
        if (room >= SNUG).any():
            off_centre = np.linalg.norm(spots + np.divide(offset, 4) - middle, axis=1)
            x, y = spots[np.argmax(room.clip(max=AIRY) - off_centre / 100)]
            return Label((x, y), radius, (x + offset[0], y + offset[1]))
    raise ValueError(f"No room for a number in the state around {middle.round()}")


def area(ring: Ring) -> float:
    x, y = np.array(ring).T
    return float(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2)


def _tag_offsets(radius: int) -> list[Point]:
    """From the spot's centre to the tag's, best first."""
    up, across = radius + GAP + TAG_HEIGHT / 2, radius + GAP + TAG_WIDTH / 2
    leaning = [(x * side, y) for x in (5, 10) for y in (-up, up) for side in (-1, 1)]
    return [(0, -up), (-across, 0), (0, up), (across, 0), *leaning]


def _tag_edge() -> list[Point]:
    columns = np.linspace(-TAG_WIDTH / 2, TAG_WIDTH / 2, 5)
    return [(x, y) for x in columns for y in (-TAG_HEIGHT / 2, TAG_HEIGHT / 2)]


def _depth(ring: Points, points: Points) -> Points:
    """Each point's distance from the border: negative outside."""
    nearest = np.full(len(points), np.inf)
    inside = np.zeros(len(points), dtype=bool)
    for start, end in zip(ring, np.roll(ring, -1, axis=0), strict=True):
        edge, arm = end - start, points - start
        along = (arm @ edge / (edge @ edge)).clip(0, 1)
        nearest = np.minimum(nearest, np.hypot(*(arm - along[:, None] * edge).T))
        if edge[1]:
            level = (start[1] > points[:, 1]) != (end[1] > points[:, 1])
            inside ^= level & (arm[:, 0] < arm[:, 1] * edge[0] / edge[1])
    return np.where(inside, nearest, -nearest)
