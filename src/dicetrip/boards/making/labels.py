"""Finds room in an area for its number and its code."""

from typing import NamedTuple

import numpy as np
import shapely

from dicetrip.boards.geometry import Point
from dicetrip.boards.making.polygons import Outline

TAG_WIDTH, TAG_HEIGHT = 26, 10
LEAST_RADIUS = 10
AIRY = 7
"""With this much room around the number, being in the middle matters more than having more."""


class Label(NamedTuple):
    spot: Point
    radius: float
    tag: Point


def place_label(outline: Outline, largest_radius: int, tag_scale: float = 1) -> Label | None:
    """As large a spot as fits, with its tag above it if possible. None if the area is too small."""
    parts = sorted(shapely.get_parts(outline), key=lambda part: -part.area)[:3]
    parts = [part for part in parts if part.area > max(parts[0].area / 3, 3 * LEAST_RADIUS**2)]
    labels = (_label_in(part, largest_radius, tag_scale) for part in parts)
    return max(filter(None, labels), key=lambda label: label.radius, default=None)


def _label_in(land: Outline, largest_radius: int, tag_scale: float) -> Label | None:
    shapely.prepare(land)
    left, top, right, bottom = land.bounds
    step = max(1.5, (land.area / 400) ** 0.5)
    grid = np.mgrid[left:right:step, top:bottom:step].reshape(2, -1).T
    grid = grid[shapely.contains_xy(land, *grid.T)]
    depths = shapely.distance(land.boundary.simplify(0.5), shapely.points(grid))
    if not len(grid) or depths.max() < LEAST_RADIUS:
        return None
    middle = np.average(grid, axis=0, weights=depths**2)
    # A tag's corners are empty, and may touch the border.
    half = np.array([TAG_WIDTH - 2, TAG_HEIGHT - 1]) * tag_scale / 2
    for radius in range(min(largest_radius, int(depths.max())), LEAST_RADIUS - 1, -1):
        spots, room = grid[depths >= radius], depths[depths >= radius] - radius
        for offset in _tag_offsets(radius, tag_scale):
            off_center = np.linalg.norm(spots + np.divide(offset, 4) - middle, axis=1)
            best = spots[np.argsort(off_center / 20 - room.clip(max=AIRY), kind="stable")[:40]]
            tags = best + offset
            fits = shapely.contains(land, shapely.box(*(tags - half).T, *(tags + half).T))
            if fits.any():
                (x, y), (tag_x, tag_y) = best[fits.argmax()], tags[fits.argmax()]
                return Label((float(x), float(y)), radius, (float(tag_x), float(tag_y)))
    return None


def _tag_offsets(radius: int, scale: float) -> list[Point]:
    """From the spot's center to the tag's, best first."""
    up, across = radius + 0.5 + TAG_HEIGHT * scale / 2, radius + 0.5 + TAG_WIDTH * scale / 2
    leaning = [(x * side, y) for x in (6, 12) for y in (-up, up) for side in (-1, 1)]
    return [(0, -up), (-across, 0), (0, up), (across, 0), *leaning]
