"""Finds which areas are neighbors, in outlines that have slivers and gaps.

From points all along an outline, we look straight out. Two areas have a border if each sees the
other for some length. So areas that meet at a point have none, and nor have two with a third
between them.
"""

import numpy as np
import shapely
from numpy.typing import NDArray

from dicetrip.boards.making.polygons import Outline

STEP = 0.5
LEAST_REACH = 1.2
WIDEST_GAP = 14.0
SHORTEST = 1.5
"""A border in the map's units. One across a gap must be longer, the wider the gap is."""


def usual_gap(outlines: Outline) -> float:
    """How far apart neighbors are drawn. Most maps have them touch, and some leave a channel."""
    pairs, distances = shapely.STRtree(outlines).query_nearest(
        outlines, max_distance=WIDEST_GAP, exclusive=True, return_distance=True, all_matches=False
    )
    if pairs.shape[1] < 0.75 * len(outlines):
        return 0.0
    gap = float(np.median(distances))
    # Islands lie at all distances, and a channel has one width.
    return gap if gap < 2 or np.quantile(distances, 0.7) < 1.5 * gap else 0.0


def find_borders(outlines: Outline, reach: float) -> set[tuple[int, int]]:
    """Pairs of indexes of outlines, which must not overlap. A gap is at most `reach` wide."""
    owners, points, normals, lengths = _lookouts(outlines)
    shapely.prepare(outlines)
    seen, gaps = np.full(len(points), -1), np.zeros(len(points))
    looking = np.arange(len(points))
    for distance in (0.02, reach / 3, reach * 2 / 3, reach):
        found = _area_at(outlines, points[looking] + normals[looking] * distance)
        seen[looking], gaps[looking] = found, distance
        looking = looking[found < 0]
    count, met = len(outlines), (seen >= 0) & (seen != owners)
    pairs = owners[met] * count + seen[met]
    shared = np.bincount(pairs, lengths[met], count**2).reshape(count, count)
    spans = np.bincount(pairs, (lengths * gaps)[met], count**2).reshape(count, count)
    gap = spans / np.maximum(shared, 1e-9)
    needed = np.minimum(SHORTEST, shapely.length(outlines) / 8)
    needed = np.minimum.outer(needed, needed) + np.minimum(5 * gap, 4 + gap)
    enough = shared > needed
    return {(a, b) for a, b in np.argwhere(enough & enough.T).tolist() if a < b}


def _lookouts(outlines: Outline) -> tuple[NDArray[np.intp], Outline, Outline, Outline]:
    """For short stretches of all outlines: whose it is, its middle, the way out, its length."""
    step = max(STEP, shapely.length(outlines).sum() / 60_000)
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
