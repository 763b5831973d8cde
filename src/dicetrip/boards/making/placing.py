"""Places the numbers, the call-outs, the plate and the score on a map of bare outlines."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from dicetrip.boards.geometry import (
    HEIGHT,
    PLATE_SIZE,
    SCORE_SIZE,
    WIDTH,
    Box,
    Callout,
    Geometry,
    Line,
    Point,
    Shape,
)
from dicetrip.boards.making.labels import TAG_HEIGHT, TAG_WIDTH, Label, place_label
from dicetrip.boards.making.polygons import Outline, largest_part, outline_of

CALLOUT_SIZE = (72, 40)
CALLOUT_RADIUS = 16
CELL = 4
EDGE = 4
"""Boxes keep this far from the board's edge."""
SCALES = (1, 0.96, 0.92, 0.87, 0.82, 0.76, 0.68, 0.6, 0.5)

Cells = NDArray[np.bool_]
_XS, _YS = np.meshgrid(np.arange(0, WIDTH, CELL), np.arange(0, HEIGHT, CELL))


def laid_out(geometry: Geometry) -> Geometry:
    """The map with everything placed anew. It is moved or shrunk only if the sea is too small."""
    areas = {code: outline_of(shape.rings) for code, shape in geometry.shapes.items()}
    land = shapely.union_all(shapely.buffer([*areas.values()], 4, quad_segs=1)).simplify(1)
    scenery = outline_of(geometry.scenery)
    for scale, shift in _positions(shapely.total_bounds([*areas.values()])):
        last = scale == SCALES[-1]
        sea = _Sea(_moved(land, scale, shift), _moved(scenery, scale, shift))
        corners = sea.take_corner()
        if corners is None and not last:
            continue
        moved = {code: _moved(area, scale, shift) for code, area in areas.items()}
        labels, tag_size = _labels(moved)
        callouts = _callouts(moved, labels, sea, crowded=last)
        if callouts is not None:
            break
    assert callouts is not None
    shapes = {}
    for code, shape in geometry.shapes.items():
        callout = callouts.get(code)
        label = _label_in(callout.box) if callout else labels[code]
        shapes[code] = Shape(_moved_lines(shape.rings, scale, shift), *label, callout)
    plate, score = corners or (geometry.plate, geometry.score)
    return geometry._replace(
        shapes=shapes,
        links=_moved_lines(geometry.links, scale, shift),
        scenery=_moved_lines(geometry.scenery, scale, shift),
        dividers=_moved_lines(geometry.dividers, scale, shift),
        waves=(),
        compass=None,
        plate=plate,
        score=score,
        tag_size=tag_size,
    )


def _positions(bounds: Sequence[float]) -> Iterator[tuple[float, Point]]:
    """Scales and shifts: first as it lies, then against each edge, and ever smaller."""
    left, top, right, bottom = bounds
    yield 1, (0, 0)
    for scale in SCALES:
        spare_x = max(0, WIDTH - 24 - (right - left) * scale)
        spare_y = max(0, HEIGHT - 24 - (bottom - top) * scale)
        ways = [(0.25, 0.5), (0, 0.5), (0, 0), (1, 0), (0, 1), (1, 1)]
        for across, down in dict.fromkeys((x * spare_x, y * spare_y) for x, y in ways):
            yield scale, (12 + across - left * scale, 12 + down - top * scale)


def _moved(outline: Outline, scale: float, shift: Point) -> Outline:
    return shapely.transform(outline, lambda xy: xy * scale + shift)


def _moved_lines(lines: Sequence[Line], scale: float, shift: Point) -> list[Line]:
    moved = ((np.array(line) * scale + shift).clip(0, (WIDTH, HEIGHT)) for line in lines)
    return [[(x, y) for x, y in line.round(1).tolist()] for line in moved]


def _labels(areas: dict[str, Outline]) -> tuple[dict[str, Label], int]:
    """The labels of the areas that have room, and the tags' size: smaller on a crowded map."""
    usual = float(np.median(shapely.area([*areas.values()]))) ** 0.5
    radius, tag_size = int(np.clip(usual / 4, 13, 22)), 12 if usual > 60 else 10
    found = {code: place_label(area, radius, tag_size / 12) for code, area in areas.items()}
    return {code: label for code, label in found.items() if label}, tag_size


def _label_in(box: Box) -> Label:
    left, top, _, height = box
    return Label((left + 52, top + height / 2), CALLOUT_RADIUS, (left + 19, top + height / 2))


class _Sea:
    """A grid of the board, which knows where a box can still go."""

    def __init__(self, land: Outline, scenery: Outline) -> None:
        self._land, self._scenery = _cells(land), _cells(scenery)
        self._taken = np.zeros_like(self._land)

    def take_corner(self) -> tuple[Point, Point] | None:
        """The places of the plate and the score, which are never shown together."""
        width, height = max(PLATE_SIZE[0], SCORE_SIZE[0]), max(PLATE_SIZE[1], SCORE_SIZE[1])
        right, bottom = WIDTH - width - _XS, HEIGHT - height - _YS
        costs = self.costs((width, height)) + np.minimum(_XS + 30, right)
        costs += np.minimum(_YS + 60, bottom)
        if costs.min() >= _ON_LAND:
            return None
        left, top = int(_XS.flat[costs.argmin()]), int(_YS.flat[costs.argmin()])
        self.take((left, top, width, height))
        low, east = top > HEIGHT / 3, left > WIDTH / 3
        plate = (left, top + (height - PLATE_SIZE[1]) * low)
        return plate, (left + (width - SCORE_SIZE[0]) * east, top)

    def costs(self, size: Point) -> NDArray[np.float64]:
        """For each top left corner, how much harm a box of this size would do there."""
        costs = _share(self._scenery, size) * 40
        on_land = _share(self._land, size)
        costs += (on_land > 0) * _ON_LAND * (1 + on_land)
        costs[_share(self._taken, size) > 0] = np.inf
        outside = (_XS + size[0] > WIDTH - EDGE) | (_YS + size[1] > HEIGHT - EDGE)
        costs[outside | (_XS < EDGE) | (_YS < EDGE)] = np.inf
        return costs

    def take(self, box: Box) -> None:
        left, top, width, height = box
        across = (left - CELL <= _XS) & (left + width + CELL > _XS)
        self._taken |= across & (top - CELL <= _YS) & (top + height + CELL > _YS)


_ON_LAND = 10_000


def _cells(outline: Outline) -> Cells:
    shapely.prepare(outline)
    return np.asarray(shapely.contains_xy(outline, _XS + CELL / 2, _YS + CELL / 2))


def _share(cells: Cells, size: Point) -> NDArray[np.float64]:
    """For each top left corner, which share of a box's cells are set."""
    across, down = (-(-int(side) // CELL) for side in size)
    sums = np.pad(cells, ((1, down - 1), (1, across - 1))).cumsum(axis=0).cumsum(axis=1)
    inside = sums[down:, across:] - sums[:-down, across:] - sums[down:, :-across]
    return np.asarray((inside + sums[:-down, :-across]) / (across * down))


def _callouts(
    areas: dict[str, Outline],
    labels: dict[str, Label],
    sea: _Sea,
    *,
    crowded: bool,
) -> dict[str, Callout] | None:
    """One for each area without a label. None if the sea is too small, unless `crowded`."""
    anchors = {code: _anchor(area) for code, area in areas.items() if code not in labels}
    writing = [shapely.Point(label.spot).buffer(label.radius, 2) for label in labels.values()]
    half = np.array([TAG_WIDTH, TAG_HEIGHT]) / 2
    writing += [shapely.box(*(x.tag - half), *(x.tag + half)) for x in labels.values()]
    written = shapely.STRtree(writing)
    callouts: dict[str, Callout] = {}
    for code in sorted(anchors, key=lambda code: _costs(anchors[code], sea).min()):
        costs = _costs(anchors[code], sea)
        if costs.min() >= _ON_LAND and not crowded:
            return None
        callouts[code] = _best_callout(anchors[code], costs, written, [*callouts.values()])
        sea.take(callouts[code].box)
    _uncross(callouts)
    return callouts


def _anchor(area: Outline) -> Point:
    x, y = shapely.maximum_inscribed_circle(largest_part(area), 0.2).coords[0]
    return x, y


def _costs(anchor: Point, sea: _Sea) -> NDArray[np.float64]:
    (x, y), (width, height) = anchor, CALLOUT_SIZE
    away = np.hypot(np.clip(x, _XS, _XS + width) - x, np.clip(y, _YS, _YS + height) - y)
    aside = np.hypot(_XS + width / 2 - x, _YS + height / 2 - y)
    return np.asarray(sea.costs(CALLOUT_SIZE) + np.abs(away - 12) + aside / 10)


def _best_callout(
    anchor: Point, costs: NDArray[np.float64], written: Outline, others: list[Callout]
) -> Callout:
    """Of the nearer places, the one whose leader gets in the way least."""
    order = np.argsort(costs, axis=None, kind="stable")[:3000]
    order = np.concatenate([order[:30], order[30::15]])
    boxes = [(float(_XS.flat[n]), float(_YS.flat[n]), *CALLOUT_SIZE) for n in order]
    options = [_callout(anchor, box) for box in boxes]
    leaders = shapely.linestrings([option.leader for option in options])

    def hits(shapes: Outline, tree: Outline) -> NDArray[np.intp]:
        return np.bincount(tree.query(shapes, "intersects")[0], minlength=len(options))

    other_leaders = shapely.STRtree([shapely.LineString(other.leader) for other in others])
    total = costs.flat[order] + 35 * hits(leaders, written) + 30 * hits(leaders, other_leaders)
    total += 150 * hits(leaders, shapely.STRtree(_rectangles([other.box for other in others])))
    total += 150 * hits(_rectangles(boxes), other_leaders)
    return options[int(total.argmin())]


def _rectangles(boxes: Sequence[Box]) -> Outline:
    left, top, width, height = np.reshape(boxes, (-1, 4)).T
    return shapely.box(left, top, left + width, top + height)


def _callout(anchor: Point, box: Box) -> Callout:
    """The leader ends on the nearest side, clear of the round corners."""
    (x, y), (left, top, width, height) = anchor, box
    right, bottom = left + width, top + height
    if max(left - x, x - right) > max(top - y, y - bottom):
        end = (left if x < left else right, min(max(y, top + 10), bottom - 10))
    else:
        end = (min(max(x, left + 10), right - 10), top if y < top else bottom)
    return Callout(box, (anchor, end))


def _uncross(callouts: dict[str, Callout]) -> None:
    """Two areas swap their boxes where their leaders cross."""
    codes = [*callouts]
    for _ in range(2 * len(codes)):
        leaders = shapely.linestrings([callouts[code].leader for code in codes])
        crossing = shapely.STRtree(leaders).query(leaders, "crosses")
        if not crossing.size:
            return
        one, other = (codes[n] for n in crossing[:, 0])
        callouts[one], callouts[other] = (
            _callout(callouts[one].leader[0], callouts[other].box),
            _callout(callouts[other].leader[0], callouts[one].box),
        )
