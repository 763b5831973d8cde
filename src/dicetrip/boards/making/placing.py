"""Places the numbers, the call-outs, the plate and the score on a map of bare outlines."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import dist
from typing import NamedTuple

import numpy as np
import shapely

from dicetrip.boards.geometry import (
    HEIGHT,
    PLATE_SIZE,
    SCORE_SIZE,
    WIDTH,
    Callout,
    Geometry,
    Line,
    Point,
    Shape,
)
from dicetrip.boards.making.callouts import CalloutStyle, place_callouts
from dicetrip.boards.making.framing import MARGIN
from dicetrip.boards.making.labels import LabelSpot, place_label
from dicetrip.boards.making.polygons import Outline, largest_part, moved, outline_of
from dicetrip.boards.making.sea import ON_LAND, XS, YS, Sea

SCALES = (1, 0.96, 0.92, 0.87, 0.82, 0.76, 0.68, 0.6, 0.5)
LONG_LEADER = 130
MOST_ROOMY_CALLOUTS = 12
ROOMY, COMPACT = CalloutStyle((72, 40), 16), CalloutStyle((60, 28), 12)

_CORNER = (max(PLATE_SIZE[0], SCORE_SIZE[0]), max(PLATE_SIZE[1], SCORE_SIZE[1]))
"""The plate and the score share it, since they are never shown together."""


class _Lettering(NamedTuple):
    """What depends on the map's scale, but not on where it lies."""

    labels: dict[str, LabelSpot]
    anchors: dict[str, Point]
    """Where the leaders of the other areas begin."""
    tag_size: int
    style: CalloutStyle


class _Layout(NamedTuple):
    scale: float
    shift: Point
    corner: Point
    lettering: _Lettering
    callouts: dict[str, Callout]

    @property
    def leaders(self) -> list[float]:
        return [dist(*callout.leader) for callout in self.callouts.values()]


def laid_out(geometry: Geometry) -> Geometry:
    """The map with everything placed anew. It is moved or shrunk only to make room in the sea."""
    layouts: list[_Layout] = []
    for layout in _Planner(geometry).layouts():
        layouts.append(layout)
        if max(layout.leaders, default=0) < LONG_LEADER or len(layouts) * len(layout.leaders) > 250:
            break
    scale, shift, (left, top), lettering, callouts = min(layouts, key=_awkwardness)
    shapes = {}
    for code, shape in geometry.shapes.items():
        callout = callouts.get(code)
        label = lettering.style.label_in(callout.box) if callout else lettering.labels[code]
        shapes[code] = Shape(_moved_lines(shape.rings, scale, shift), *label, callout)
    return geometry._replace(
        shapes=shapes,
        links=_moved_lines(geometry.links, scale, shift),
        scenery=_moved_lines(geometry.scenery, scale, shift),
        dividers=_moved_lines(geometry.dividers, scale, shift),
        waves=(),
        compass=None,
        plate=(left, top + (_CORNER[1] - PLATE_SIZE[1]) * (top > HEIGHT / 3)),
        score=(left + (_CORNER[0] - SCORE_SIZE[0]) * (left > WIDTH / 3), top),
        tag_size=lettering.tag_size,
    )


def _awkwardness(layout: _Layout) -> float:
    lengths = sum(length**2 + 60**2 for length in layout.leaders)
    return lengths / layout.scale**4 * (0.8 if layout.shift == (0, 0) else 1)


class _Planner:
    def __init__(self, geometry: Geometry) -> None:
        self._areas = {code: outline_of(shape.rings) for code, shape in geometry.shapes.items()}
        solid = [*self._areas.values(), *map(shapely.LineString, geometry.dividers)]
        self._bounds = shapely.total_bounds(solid)
        self._land = shapely.union_all(shapely.buffer(shapely.simplify(solid, 1), 5, quad_segs=1))
        self._scenery = outline_of(geometry.scenery)
        self._letterings: dict[float, _Lettering] = {}

    def layouts(self) -> Iterator[_Layout]:
        """A few at the largest scale that has any, and then a few that leave more sea."""
        used: list[float] = []
        for scale in SCALES:
            if used and not 0.72 * used[0] < scale < 0.9 * used[-1]:
                continue
            found = filter(None, (self._layout(scale, shift) for shift in self._shifts(scale)))
            for layout in islice(found, 1 if used else 3):
                used.append(scale)
                yield layout

    def _shifts(self, scale: float) -> list[Point]:
        """First as it lies, then with its small areas near the middle, then against the edges."""
        low, high = self._bounds.reshape(2, 2) * scale
        size = np.array([WIDTH, HEIGHT])
        centered, spare = (size - high - low) / 2, (size - 2 * MARGIN - (high - low)).clip(0) / 2
        small = [*self._lettering(1).anchors.values()]
        inward = size / 2 - np.mean(small, axis=0) * scale - centered if small else 0 * spare
        ways = [(-0.5, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)]
        shifts: list[Point] = [(0, 0)] if scale == 1 else []
        for move in (inward.clip(-spare, spare), *(spare * way for way in ways)):
            x, y = (centered + move).tolist()
            if all(dist((x, y), shift) > 15 for shift in shifts):
                shifts.append((x, y))
        return shifts

    def _layout(self, scale: float, shift: Point) -> _Layout | None:
        sea = Sea(moved(self._land, scale, shift), moved(self._scenery, scale, shift))
        costs, last = sea.costs(_CORNER), scale == SCALES[-1]
        if costs.min() >= ON_LAND and not last:
            return None
        lettering = _shifted(self._lettering(scale), shift)
        costs += np.minimum(XS + 30, WIDTH - _CORNER[0] - XS)
        costs += np.minimum(YS + 60, HEIGHT - _CORNER[1] - YS)
        # The sea beside small areas is better spent on their call-outs.
        for x, y in lettering.anchors.values():
            away = np.hypot(XS[:1] + _CORNER[0] / 2 - x, YS[:, :1] + _CORNER[1] / 2 - y)
            costs += (300 - away).clip(0) / 3
        corner = int(XS.flat[costs.argmin()]), int(YS.flat[costs.argmin()])
        sea.take((*corner, *_CORNER))
        labels, anchors, _, style = lettering
        callouts = place_callouts(anchors, style.size, labels.values(), sea, crowded=last)
        return None if callouts is None else _Layout(scale, shift, corner, lettering, callouts)

    def _lettering(self, scale: float) -> _Lettering:
        if scale not in self._letterings:
            areas = {code: moved(area, scale, (0, 0)) for code, area in self._areas.items()}
            self._letterings[scale] = _lettering(areas)
        return self._letterings[scale]


def _lettering(areas: dict[str, Outline]) -> _Lettering:
    """The smaller the areas are, the smaller is the writing."""
    usual = float(np.median(shapely.area([*areas.values()]))) ** 0.5
    radius, tag_size = int(np.clip(usual / 4, 13, 22)), 12 if usual > 65 else 10
    labels, anchors = {}, {}
    for code, area in areas.items():
        if label := place_label(area, radius, tag_size / 12, len(code)):
            labels[code] = label
        else:
            anchors[code] = shapely.maximum_inscribed_circle(largest_part(area), 0.2).coords[0]
    roomy = tag_size == 12 and len(anchors) <= MOST_ROOMY_CALLOUTS
    return _Lettering(labels, anchors, tag_size if roomy else 10, ROOMY if roomy else COMPACT)


def _shifted(lettering: _Lettering, shift: Point) -> _Lettering:
    def shifted(point: Point) -> Point:
        return point[0] + shift[0], point[1] + shift[1]

    return lettering._replace(
        labels={
            c: LabelSpot(shifted(x.spot), x.radius, shifted(x.tag))
            for c, x in lettering.labels.items()
        },
        anchors={code: shifted(anchor) for code, anchor in lettering.anchors.items()},
    )


def _moved_lines(lines: Sequence[Line], scale: float, shift: Point) -> list[Line]:
    fitted = ((np.array(line) * scale + shift).clip(0, (WIDTH, HEIGHT)) for line in lines)
    return [[(x, y) for x, y in line.round(1).tolist()] for line in fitted]
