"""Fits a map to the board. Remote islands, which would make the rest tiny, are moved closer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from dicetrip.boards.geometry import HEIGHT, WIDTH, Line
from dicetrip.boards.making.polygons import Outline, moved, polygonal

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
    for shown, zoom, insets in _views(parts, owners):
        middle = shapely.total_bounds(parts[shown]).reshape(2, 2).mean(axis=0)
        scale = zoom * _scale(parts[shown])
        fitted = moved(parts, scale, _SIZE / 2 - middle * scale)
        dividers = _move_closer(fitted, insets, shapely.total_bounds(fitted[shown]))
        if dividers is not None:
            break
    assert dividers is not None
    land = moved(np.array(scenery, object), scale, _SIZE / 2 - middle * scale)
    land = polygonal(shapely.union_all([*map(polygonal, land)]) & _BOARD)
    for divider in dividers:
        land = polygonal(land - shapely.Polygon(divider))
    owners[~shapely.covers(_BOARD, fitted)] = -1
    whole = (shapely.MultiPolygon([*fitted[owners == n]]) for n in range(len(areas)))
    return Framed(np.array([*map(polygonal, whole)], object), land, dividers)


def _views(parts: Outline, owners: Indexes) -> Iterator[tuple[Indexes, float, list[Indexes]]]:
    """From the closest: the parts that fill the board, how much of it, and the insets."""
    sizes, largest = shapely.area(parts), np.zeros(owners.max() + 1)
    np.maximum.at(largest, owners, sizes)
    major = np.flatnonzero((sizes > 0.3 * largest[owners]) | (sizes > 2 * np.median(largest)))
    core, remote = _core_and_remote(parts, major)
    for zoom in (1, 0.85, 0.7) if len(remote) <= MOST_INSETS else ():
        if zoom * _scale(parts[core]) > LEAST_GAIN * _scale(parts[major]):
            yield core, zoom, remote
    if _scale(parts[major]) > LEAST_GAIN * _scale(parts):
        yield major, 1, []
    yield np.arange(len(parts)), 1, []


def _scale(outlines: Outline) -> float:
    low, high = shapely.total_bounds(outlines).reshape(2, 2)
    return float(((_SIZE - 2 * MARGIN) / (high - low)).min())


def _core_and_remote(parts: Outline, major: Indexes) -> tuple[Indexes, list[Indexes]]:
    """The parts of the mainland and of what is large or near it, and each group of the others."""
    sizes = shapely.area(parts[major])
    surroundings = shapely.buffer(
        shapely.convex_hull(parts[major]), 0.09 * sizes.sum() ** 0.5, quad_segs=2
    )
    tree = shapely.STRtree(surroundings)
    groups = [
        tree.query(g, "intersects") for g in shapely.get_parts(shapely.union_all(surroundings))
    ]
    remote = [major[group] for group in groups if sizes[group].sum() < 0.04 * sizes.sum()]
    core = np.setdiff1d(major, np.concatenate([major[:0], *remote]))
    return (core, remote) if len(core) else (major, [])


def _move_closer(parts: Outline, insets: list[Indexes], core: Outline) -> list[Line] | None:
    """Changes `parts`, and gives a line around each inset. None if one finds no room."""
    taken = [*parts[shapely.covers(_BOARD, parts)]]
    dividers: list[Line] = []
    for group in insets:
        if shapely.covers(_BOARD, parts[group]).all():
            continue
        low, high = shapely.total_bounds(parts[group]).reshape(2, 2)
        scale = min(1, *(INSET_SIZE / (high - low)))
        size = (high - low) * scale + 2 * INSET_MARGIN
        corner = _free_corner(size, (low + high) / 2, taken, core)
        if corner is None:
            return None
        shift = corner + INSET_MARGIN - low * scale
        parts[group] = moved(parts[group], scale, shift)
        taken.append(shapely.box(*corner, *(corner + size)))
        dividers.append([*taken[-1].exterior.coords])
    return dividers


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
