"""Places the call-outs of small areas in the sea, with short leaders that get in the way little."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import dist
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from dicetrip.boards.geometry import Box, Callout, Point
from dicetrip.boards.making.labels import TAG_HEIGHT, TAG_WIDTH, LabelSpot
from dicetrip.boards.making.polygons import Outline
from dicetrip.boards.making.sea import CELL, ON_LAND, XS, YS, Costs, Sea

SHORTEST_LEADER = 12
PACKING = 0.85
"""The share of the open sea that boxes can fill."""


class CalloutStyle(NamedTuple):
    size: Point
    radius: int

    def label_in(self, box: Box) -> LabelSpot:
        left, top, width, height = box
        spot = (left + width - height / 2, top + height / 2)
        return LabelSpot(spot, self.radius, (left + (width - height) / 2 + 3, spot[1]))


def place_callouts(
    anchors: Mapping[str, Point],
    size: Point,
    labels: Iterable[LabelSpot],
    sea: Sea,
    *,
    crowded: bool,
) -> dict[str, Callout] | None:
    """None if the sea is too small. If the map is known to be `crowded`, boxes may cover land."""
    # Seen at once, this saves placing most of the boxes in vain.
    room = (sea.costs(size) < ON_LAND).sum() * CELL**2 * PACKING
    if (
        len(anchors) > 20
        and room < len(anchors) * (size[0] + CELL) * (size[1] + CELL)
        and not crowded
    ):
        return None
    written = shapely.STRtree([shape for label in labels for shape in _shapes_of(label)])
    callouts: dict[str, Callout] = {}
    for code in sorted(anchors, key=lambda code: _costs(anchors[code], size, sea).min()):
        costs = _costs(anchors[code], size, sea)
        if costs.min() >= ON_LAND and not crowded:
            return None
        callouts[code] = _best(anchors[code], size, costs, written, [*callouts.values()])
        sea.take(callouts[code].box)
    _untangle(callouts)
    return callouts


def _shapes_of(label: LabelSpot) -> tuple[Outline, Outline]:
    half = np.array([TAG_WIDTH, TAG_HEIGHT]) / 2
    tag = shapely.box(*(label.tag - half), *(label.tag + half))
    return shapely.Point(label.spot).buffer(label.radius, quad_segs=2), tag


def _costs(anchor: Point, size: Point, sea: Sea) -> Costs:
    (x, y), (width, height), xs, ys = anchor, size, XS[:1], YS[:, :1]
    away = np.sqrt((np.clip(x, xs, xs + width) - x) ** 2 + (np.clip(y, ys, ys + height) - y) ** 2)
    aside = np.abs(xs + width / 2 - x) / 10 + np.abs(ys + height / 2 - y) / 10
    return np.asarray(sea.costs(size) + np.abs(away - SHORTEST_LEADER) + aside)


def _best(
    anchor: Point, size: Point, costs: Costs, written: Outline, others: list[Callout]
) -> Callout:
    """Of the nearer places, the one whose leader gets in the way least."""
    order = np.flatnonzero(costs <= costs.min() + 150)
    order = order[np.argsort(costs.flat[order], kind="stable")]
    order = np.concatenate([order[:10], order[10 :: 1 + len(order) // 50]])
    boxes = [(float(XS.flat[n]), float(YS.flat[n]), *size) for n in order]
    options = [callout_to(anchor, box) for box in boxes]
    leaders = shapely.linestrings([option.leader for option in options])

    def hits(shapes: Outline, tree: Outline) -> NDArray[np.intp]:
        return np.bincount(tree.query(shapes, "intersects")[0], minlength=len(options))

    other_leaders = shapely.STRtree([shapely.LineString(other.leader) for other in others])
    total = costs.flat[order] + 35 * hits(leaders, written) + 20 * hits(leaders, other_leaders)
    total += 60 * hits(leaders, shapely.STRtree(_rectangles([other.box for other in others])))
    total += 60 * hits(_rectangles(boxes), other_leaders)
    return options[int(total.argmin())]


def _rectangles(boxes: Sequence[Box]) -> Outline:
    left, top, width, height = np.reshape(boxes, (-1, 4)).T
    return shapely.box(left, top, left + width, top + height)


def callout_to(anchor: Point, box: Box) -> Callout:
    """The leader ends on the nearest side, clear of the round corners."""
    (x, y), (left, top, width, height) = anchor, box
    right, bottom = left + width, top + height
    if max(left - x, x - right) > max(top - y, y - bottom):
        end = (left if x < left else right, min(max(y, top + 10), bottom - 10))
    else:
        end = (min(max(x, left + 10), right - 10), top if y < top else bottom)
    return Callout(box, (anchor, end))


def _untangle(callouts: dict[str, Callout]) -> None:
    """Two areas swap their boxes if that shortens their leaders, as it does where those cross."""
    for _ in range(5):
        swapped = False
        for one, other in combinations(callouts, 2):
            a, b = callouts[one], callouts[other]
            c, d = callout_to(a.leader[0], b.box), callout_to(b.leader[0], a.box)
            if dist(*c.leader) + dist(*d.leader) < dist(*a.leader) + dist(*b.leader) - 0.01:
                callouts[one], callouts[other], swapped = c, d, True
        if not swapped:
            return
