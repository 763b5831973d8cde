"""Fits a map to the board. Remote islands, which would make the rest tiny, are moved closer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from dicetrip.boards.geometry import HEIGHT, WIDTH, Line
from dicetrip.boards.making.polygons import Outline, polygonal

MARGIN = 12
LEAST_GAIN = 1.12
"""The map stays as it was drawn, unless its mainland could be this much larger."""
MOST_INSETS = 8
INSET_SIZE = np.array([150, 100])
INSET_MARGIN = 9

_SIZE = np.array([WIDTH, HEIGHT])
_BOARD = shapely.box(1, 1, WIDTH - 1, HEIGHT - 1)
Indexes = NDArray[np.intp]


class Framed(NamedTuple):
    areas: Outline
    scenery: Outline
    dividers: list[Line]


def framed(areas: Outline, scenery: Sequence[Outline]) -> Framed:
    """An area's minor islands are left out if they would be off the board."""
    parts, owners = shapely.get_parts(areas, return_index=True)
    sizes, largest = shapely.area(parts), np.zeros(len(areas))
    np.maximum.at(largest, owners, sizes)
    major = np.flatnonzero((sizes > 0.3 * largest[owners]) | (sizes > 2 * np.median(largest)))
    core, remote = _core_and_remote(parts, major)
    if len(remote) > MOST_INSETS or _scale(parts[core]) < LEAST_GAIN * _scale(parts[major]):
        core, remote = major, []
    whole = np.arange(len(parts))
    for shown, insets in ((core, remote), (major, []), (whole, [])):
        worth_it = shown is whole or _scale(parts[shown]) > LEAST_GAIN * _scale(parts)
        if worth_it and (found := _fitted(parts, shown, insets)):
            break
    assert found
    fitted, dividers = found
    on_board = shapely.covers(_BOARD, fitted)
    land = _scaled(np.array(scenery, object), parts[shown])
    land = polygonal(shapely.union_all([*map(polygonal, land)]) & _BOARD)
    for divider in dividers:
        land = polygonal(land - shapely.Polygon(divider))
    whole_areas = (
        shapely.MultiPolygon([*fitted[on_board & (owners == n)]]) for n in range(len(areas))
    )
    return Framed(np.array([*map(polygonal, whole_areas)], object), land, dividers)


def _scale(outlines: Outline) -> float:
    low, high = shapely.total_bounds(outlines).reshape(2, 2)
    return float(((_SIZE - 2 * MARGIN) / (high - low)).min())


def _scaled(outlines: Outline, shown: Outline) -> Outline:
    middle, scale = shapely.total_bounds(shown).reshape(2, 2).mean(axis=0), _scale(shown)
    return shapely.transform(outlines, lambda xy: (xy - middle) * scale + _SIZE / 2)


def _core_and_remote(parts: Outline, major: Indexes) -> tuple[Indexes, list[Indexes]]:
    """The parts of the mainland and of what is large or near it, and each group of the others."""
    sizes = shapely.area(parts[major])
    surroundings = shapely.buffer(shapely.convex_hull(parts[major]), 0.09 * sizes.sum() ** 0.5, 2)
    tree = shapely.STRtree(surroundings)
    groups = [
        tree.query(g, "intersects") for g in shapely.get_parts(shapely.union_all(surroundings))
    ]
    remote = [major[group] for group in groups if sizes[group].sum() < 0.04 * sizes.sum()]
    core = np.setdiff1d(major, np.concatenate([major[:0], *remote]))
    return (core, remote) if len(core) else (major, [])


def _fitted(
    parts: Outline, shown: Indexes, insets: list[Indexes]
) -> tuple[Outline, list[Line]] | None:
    """The parts in the board's units, and a line around each inset. None if one finds no room."""
    parts = _scaled(parts, parts[shown])
    taken = [*parts[shapely.covers(_BOARD, parts)]]
    dividers: list[Line] = []
    for group in insets:
        if shapely.covers(_BOARD, parts[group]).all():
            continue
        low, high = shapely.total_bounds(parts[group]).reshape(2, 2)
        scale = min(1, *(INSET_SIZE / (high - low)))
        size = (high - low) * scale + 2 * INSET_MARGIN
        corner = _free_corner(size, (low + high) / 2, taken, shapely.total_bounds(parts[shown]))
        if corner is None:
            return None
        shift = corner + INSET_MARGIN - low * scale
        parts[group] = shapely.transform(parts[group], lambda xy, s=scale, by=shift: xy * s + by)
        taken.append(shapely.box(*corner, *(corner + size)))
        dividers.append([*taken[-1].exterior.coords])
    return parts, dividers


def _free_corner(size: Outline, origin: Outline, taken: list[Outline], core: Outline) -> Outline:
    """Open sea at the edge of the mainland's box, on the side where the islands really are."""
    last = _SIZE - size - MARGIN
    corners = np.mgrid[MARGIN : last[0] : 12, MARGIN : last[1] : 12].reshape(2, -1).T
    boxes = shapely.box(*(corners - 14).T, *(corners + size + 14).T)
    free = np.delete(corners, shapely.STRtree(boxes).query(taken, "intersects")[1], axis=0)
    if not len(free):
        return None
    wish = np.clip(origin, core[:2] - size / 2, core[2:] + size / 2)
    return free[np.linalg.norm(free + size / 2 - wish, axis=1).argmin()]
