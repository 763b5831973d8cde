"""Finds which areas are neighbors, in outlines that have slivers and gaps.

From points all along an outline, we look straight out. Two areas have a border if each sees the
other for some length. So areas that meet at a point have none, and nor have two with a third
between them. Lengths are in the map's units.
"""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from dicetrip.boards.making.polygons import Outline

SHORTEST = 1.5
"""A border must be longer than this, and longer still where the drawing is sloppy."""
EXACT = 0.04
"""Lines that are no farther apart are the same line. A border along that may be half as long."""
LEAST_REACH = 1.2
"""A gap of this width is a flaw in any map. A wider one may be a strait."""
LONG_GAP = 20
"""A gap of this length is no strait, even if it is twice as wide as the map's others."""

_DISTANCES = (0.02, 0.4, 0.8, 1.2, 1.7, 2.4, 3.3, 4.5, 6, 8, 11, 15)


class Borders(NamedTuple):
    pairs: set[tuple[int, int]]
    """Indexes of outlines, the lower first."""
    reach: float
    """How wide the gaps between neighbors may be."""


class _Sights(NamedTuple):
    """For each short stretch of an outline that faces another area."""

    pairs: NDArray[np.intp]
    lengths: NDArray[np.float64]
    gaps: NDArray[np.float64]


def find_borders(outlines: Outline, drawn: Outline) -> Borders:
    """The `outlines` must not overlap. `drawn` are the same ones, before they were tidied."""
    count, perimeters = len(outlines), shapely.length(outlines)
    sights = _look_out(outlines)
    usual = _usual_gap(sights, perimeters.sum())
    reach = max(LEAST_REACH, 1.5 * usual + 0.5)

    def total(weights: NDArray[np.float64], farthest: float) -> NDArray[np.float64]:
        sums = np.bincount(sights.pairs, weights * (sights.gaps <= farthest), count**2)
        return sums.reshape(count, count).astype(float)

    shared = total(sights.lengths, reach)
    gap = total(sights.lengths * sights.gaps, reach) / np.maximum(shared, 1e-9)
    slack = 1.5 * gap + 4 * (gap - 2 * usual).clip(0) + 3 * _usual_overlap(drawn, shared)
    needed = np.minimum(SHORTEST + slack, np.minimum.outer(perimeters, perimeters) / 8)
    enough = (shared > needed) | (total(sights.lengths, 2 * reach) > max(LONG_GAP, 8 * reach))
    nearly = (np.minimum(shared, shared.T) > SHORTEST / 2) & (slack < 1)
    pairs = {
        (a, b)
        for a, b in np.argwhere(np.triu(enough | nearly)).tolist()
        if (enough[a, b] and enough[b, a]) or (nearly[a, b] and _coincide(drawn[a], drawn[b]))
    }
    return Borders(pairs, reach)


def _usual_gap(sights: _Sights, whole_length: float) -> float:
    """Most maps have their areas touch, and some leave a channel between them."""
    if sights.lengths.sum() < 0.3 * whole_length:
        return 0
    narrow, usual, wide = np.quantile(
        sights.gaps, (0.2, 0.5, 0.7), weights=sights.lengths, method="inverted_cdf"
    )
    # Islands lie at all distances, and a channel has one width.
    return float(usual) if wide <= 2 * narrow + 2.5 else 0


def _usual_overlap(drawn: Outline, shared: NDArray[np.float64]) -> float:
    ones, others = np.nonzero(np.triu(shared) > LONG_GAP)
    ones, others = ones[:: 1 + len(ones) // 40], others[:: 1 + len(ones) // 40]
    widths = shapely.area(shapely.intersection(drawn[ones], drawn[others])) / shared[ones, others]
    return min(3.0, float(np.quantile(widths, 0.75))) if len(widths) > 4 else 0.0


def _coincide(one: Outline, other: Outline) -> bool:
    near = shapely.clip_by_rect(other.boundary, *one.envelope.buffer(1).bounds)
    return bool((one.boundary & near.buffer(EXACT, quad_segs=1)).length > SHORTEST / 2)


def _look_out(outlines: Outline) -> _Sights:
    owners, points, normals, lengths = _stretches(outlines)
    shapely.prepare(outlines)
    seen, gaps = np.full(len(points), -1), np.zeros(len(points))
    looking = np.arange(len(points))
    for distance in _DISTANCES:
        found = _area_at(outlines, points[looking] + normals[looking] * distance)
        seen[looking], gaps[looking] = found, distance
        looking = looking[found < 0]
    met = (seen >= 0) & (seen != owners)
    return _Sights((owners * len(outlines) + seen)[met], lengths[met], gaps[met])


def _stretches(outlines: Outline) -> tuple[NDArray[np.intp], Outline, Outline, Outline]:
    """For short stretches of all outlines: whose it is, its middle, the way out, its length."""
    step = max(0.5, shapely.length(outlines).sum() / 40_000)
    dense = shapely.segmentize(shapely.orient_polygons(outlines), step)
    parts, part_owners = shapely.get_parts(dense, return_index=True)
    rings, ring_parts = shapely.get_rings(parts, return_index=True)
    corners, corner_rings = shapely.get_coordinates(rings, return_index=True)
    edges = np.diff(corners, axis=0)
    lengths = np.hypot(*edges.T)
    real = (np.diff(corner_rings) == 0) & (lengths > 0)
    edges, lengths = edges[real], lengths[real]
    normals = edges[:, ::-1] * (1, -1) / lengths[:, None]
    owners = part_owners[ring_parts[corner_rings[:-1][real]]]
    return owners, corners[:-1][real] + edges / 2, normals, lengths


def _area_at(outlines: Outline, points: Outline) -> NDArray[np.intp]:
    found = np.full(len(points), -1)
    xs, ys = points.T.copy()
    for number, (left, top, right, bottom) in enumerate(shapely.bounds(outlines)):
        near = np.flatnonzero((xs >= left) & (xs <= right) & (ys >= top) & (ys <= bottom))
        found[near[shapely.contains_xy(outlines[number], xs[near], ys[near])]] = number
    return found
