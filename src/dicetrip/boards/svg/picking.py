"""Tells a map's areas from its scenery and its decoration."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from dicetrip.boards.geometry import Point
from dicetrip.boards.making.polygons import Outline
from dicetrip.boards.svg.decoration import (
    MOST_WEIGHED,
    without_backdrops,
    without_named_decoration,
    without_water,
)
from dicetrip.boards.svg.grouping import by_outer_groups, grouped, joined, named_by_class
from dicetrip.boards.svg.lands import NEAR, Land, merged, outlines_of, typical_size
from dicetrip.boards.svg.outlines import Piece
from dicetrip.rules.boards import SIZES

_FREE = ("path", "polygon", "polyline")
"""Shapes that may have any outline."""


class Picked(NamedTuple):
    areas: list[Land]
    scenery: list[Outline]


def pick_areas(pieces: Sequence[Piece], texts: Sequence[tuple[Point, str]]) -> Picked:
    """There may be too few areas, or too many."""
    lands = [Land(o, f.label, f.fill, f.tag, f.groups) for f, o in pieces]
    lands = named_by_class(without_named_decoration(lands))
    if (named := len({land.label.text for land in lands})) > MOST_WEIGHED and (
        len(lands) > named * 2 or not by_outer_groups(lands)
    ):
        return Picked(lands, [])
    lands = without_backdrops(without_water(lands))
    areas, scenery = _sorted_out(joined(grouped(lands)))
    if len(areas) > SIZES[-1]:
        areas, scenery = _fewer(areas, scenery)
    return Picked(named_by_text(areas, texts), scenery)


class _Norm:
    """What the areas of this map are like, judged by its named shapes or else its large ones."""

    def __init__(self, lands: list[Land]) -> None:
        self.size = typical_size(lands)
        named = [land for land in lands if land.label.text]
        share = shapely.area(outlines_of(named)).sum() / shapely.area(outlines_of(lands)).sum()
        self.by_name = len(named) >= SIZES[0] and share > 0.3
        titled = [land for land in named if land.label.name]
        self.by_title = self.by_name and len(titled) >= max(SIZES[0], 0.7 * len(named))
        main = titled if self.by_title else named if self.by_name else lands
        main = [land for land in main if land.outline.area > self.size / 5]
        self._fills = Counter(land.fill for land in main)
        self._tags = Counter(land.tag for land in main)
        self._colorful = len(self._fills) > len(main) / 3

    def looks_usual(self, land: Land) -> bool:
        least = 1 if self._colorful and land.fill else 2
        return self._fills[land.fill] >= least and (land.tag in _FREE or self._tags[land.tag] > 2)


def _sorted_out(lands: list[Land]) -> tuple[list[Land], list[Outline]]:
    """The areas, and the land that is not played on. The rest is decoration."""
    if not lands:
        return [], []
    norm = _Norm(lands)
    large = sorted(outlines_of(lands), key=lambda outline: -outline.area)[:MOST_WEIGHED]
    tree = shapely.STRtree([outline for outline in large if outline.area > norm.size / 20])
    areas, scenery = [], []
    for land, beneath, beside in zip(lands, *_surroundings(lands, tree), strict=True):
        belongs = norm.looks_usual(land) or (beside and land.outline.area > norm.size / 10)
        if _is_area(land, norm, beneath, beside):
            areas.append(land)
        elif land.fill and not beneath and land.tag in _FREE and belongs:
            scenery.append(land.outline)
    return areas, scenery


def _surroundings(lands: list[Land], large: Outline) -> tuple[list[int], list[bool]]:
    """For each land, how many larger ones it lies on, and whether any is next to it."""
    outlines = outlines_of(lands)
    parts, owners = shapely.get_parts(outlines, return_index=True)
    middles = shapely.STRtree(shapely.point_on_surface(parts))
    lower, upper = middles.query(large.geometries, "contains")
    sizes, count = shapely.area(outlines), len(lands)
    smaller = sizes[owners[upper]] < shapely.area(large.geometries)[lower]
    lower, upper = lower[smaller], upper[smaller]
    # A sliver that laps over a neighbor counts for nothing.
    covering = np.bincount(owners[upper], shapely.area(parts)[upper], count) > sizes / 3
    beneath = np.bincount(np.unique([owners[upper], lower], axis=1)[0], minlength=count) * covering
    near = shapely.STRtree(outlines).query(large.geometries, "dwithin", NEAR / 3)
    others = [one for other, one in near.T if large.geometries[other] is not outlines[one]]
    return beneath.tolist(), np.isin(range(count), others).tolist()


def _is_area(land: Land, norm: _Norm, beneath: int, beside: bool) -> bool:
    size, usual = land.outline.area / norm.size, norm.looks_usual(land)
    if beneath > 3:
        return False  # Dots or lines, all over the map.
    if land.label.name and norm.by_title:
        return usual or not (beneath and land.tag not in _FREE and size < 0.1)
    simple = (
        land.tag not in _FREE or not land.fill or shapely.get_num_coordinates(land.outline) < 18
    )
    if not usual and simple and (beneath or not beside):
        return False  # A marker, a legend's box or a compass.
    if land.label.text and (usual or (norm.by_name and not norm.by_title)):
        return True
    if beneath:
        return usual and not norm.by_name and size > 0.03
    if norm.by_name:
        return usual and beside and size > 0.1
    return size > 0.2 or (usual and size > (0.01 if beside else 0.08))


def _fewer(areas: list[Land], scenery: list[Outline]) -> tuple[list[Land], list[Outline]]:
    """Makes scenery of a few specks, or else plays the groups, if either is enough."""
    by_size = sorted(areas, key=lambda land: land.outline.area)
    specks = by_size[: -SIZES[-1]]
    if len(specks) <= 20 and specks[-1].outline.area < typical_size(areas) / 5:
        gone = {id(land) for land in specks}
        return [x for x in areas if id(x) not in gone], [*scenery, *outlines_of(specks)]
    groups = by_outer_groups(areas)
    return [merged(own)._replace(label=label) for label, own in groups] or areas, scenery


def named_by_text(areas: list[Land], texts: Sequence[tuple[Point, str]]) -> list[Land]:
    """An area without a name takes the one text that is written on it."""
    if not texts or len(areas) not in SIZES:
        return areas
    xs, ys = np.array([at for at, _ in texts]).T
    renamed = []
    for land in areas:
        inside = np.flatnonzero(shapely.contains_xy(land.outline, xs, ys)).tolist()
        written = {texts[n][1] for n in inside}
        if not land.label.text and len(written) == 1:
            land = land._replace(label=land.label._replace(name=written.pop()))
        renamed.append(land)
    return renamed
