"""Finds room in an area for its number and its code."""

from typing import NamedTuple

import numpy as np
import shapely

from dicetrip.boards.geometry import Point
from dicetrip.boards.making.polygons import Outline

TAG_WIDTH, TAG_HEIGHT = 26, 10
LEAST_RADIUS = 10
OVERHANG = 2
"""A number is smaller than its spot. So the smallest spot may reach this far beyond the area."""
AIRY = 7
"""With this much room around the number, being in the middle matters more than having more."""


class LabelSpot(NamedTuple):
    spot: Point
    radius: float
    tag: Point


def place_label(
    outline: Outline, largest_radius: int, tag_scale: float = 1, letters: int = 2
) -> LabelSpot | None:
    """As large a spot as fits, with its tag above it if possible. None if the area is too small."""
    parts = sorted(shapely.get_parts(outline), key=lambda part: -part.area)[:3]
    parts = [part for part in parts if part.area > max(parts[0].area / 3, 2 * LEAST_RADIUS**2)]
    tag = ((TAG_WIDTH + 8 * (letters - 2)) * tag_scale, TAG_HEIGHT * tag_scale)
    labels = (_label_in(part, largest_radius, tag) for part in parts)
    return max(filter(None, labels), key=lambda label: label.radius, default=None)


def _label_in(land: Outline, largest_radius: int, tag_size: Point) -> LabelSpot | None:
    shapely.prepare(land)
    left, top, right, bottom = land.bounds
    step = max(1.5, (land.area / 400) ** 0.5)
    grid = np.mgrid[left:right:step, top:bottom:step].reshape(2, -1).T
    grid = grid[shapely.contains_xy(land, *grid.T)]
    depths = shapely.distance(land.boundary.simplify(0.5), shapely.points(grid))
    if not len(grid) or depths.max() < LEAST_RADIUS - OVERHANG:
        return None
    middle = np.average(grid, axis=0, weights=depths**2)
    # A tag's corners are empty, and may touch the border.
    half = np.subtract(tag_size, (2, 1)) / 2
    for radius in range(min(largest_radius, int(depths.max())), LEAST_RADIUS - OVERHANG - 1, -1):
        if radius < LEAST_RADIUS:
            half -= 1
        spots, room = grid[depths >= radius], depths[depths >= radius] - radius
        for offset in _tag_offsets(max(radius, LEAST_RADIUS - 1), tag_size):
            off_center = np.linalg.norm(spots + np.divide(offset, 4) - middle, axis=1)
            best = spots[np.argsort(off_center / 20 - room.clip(max=AIRY), kind="stable")[:40]]
            tags = best + offset
            fits = shapely.contains(land, shapely.box(*(tags - half).T, *(tags + half).T))
            if fits.any():
                (x, y), (tag_x, tag_y) = best[fits.argmax()], tags[fits.argmax()]
                return LabelSpot(
                    (float(x), float(y)), max(radius, LEAST_RADIUS), (float(tag_x), float(tag_y))
                )
    return None


def _tag_offsets(radius: int, size: Point) -> list[Point]:
    """From the spot's center to the tag's, best first."""
    up, across = radius + 0.5 + size[1] / 2, radius + 0.5 + size[0] / 2
    leaning = [(x * side, y) for x in (6, 12) for y in (-up, up) for side in (-1, 1)]
    return [(0, -up), (-across, 0), (0, up), (across, 0), *leaning]
