"""Between a board's rings and Shapely's polygons."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import shapely
from numpy.typing import ArrayLike

from dicetrip.boards.geometry import Line

Outline: TypeAlias = Any
"""A geometry of Shapely's, or an array of them."""


def polygonal(outline: Outline) -> Outline:
    """A valid polygon or multipolygon, without the lines and points that cutting leaves."""
    if not outline.is_valid:
        outline = shapely.make_valid(outline, method="structure", keep_collapsed=False)
    if outline.geom_type in ("Polygon", "MultiPolygon"):
        return outline
    parts = shapely.get_parts(shapely.get_parts(outline))
    return shapely.MultiPolygon([part for part in parts if part.geom_type == "Polygon"])


def outline_of(rings: Sequence[Line]) -> Outline:
    """What lies inside an odd number of the rings."""
    polygons = [polygonal(shapely.Polygon(ring)) for ring in rings]
    whole = shapely.MultiPolygon([p for p in shapely.get_parts(polygons) if not p.is_empty])
    if whole.is_valid:
        return whole
    outline = shapely.Polygon()
    for polygon in sorted(polygons, key=lambda polygon: polygon.area):
        outline = polygonal(outline ^ polygon)
    return outline


def rings_of(outline: Outline) -> list[Line]:
    """Rounded to tenths, as a board keeps them."""
    rings: list[Line] = []
    for ring in shapely.get_rings(shapely.get_parts(outline)):
        corners = [(x, y) for x, y in shapely.get_coordinates(ring).round(1).tolist()]
        distinct = [one for one, after in pairwise(corners) if one != after]
        if len(distinct) > 2:
            rings.append(distinct)
    return rings


def largest_part(outline: Outline) -> Outline:
    return max(shapely.get_parts(outline), key=lambda part: part.area)


def moved(outline: Outline, scale: float, shift: ArrayLike) -> Outline:
    return shapely.transform(outline, lambda corners: corners * scale + shift)
