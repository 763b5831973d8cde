"""Fits outlines to a board, so that neighbors share their very corners and the file is small."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
import shapely

from dicetrip.boards.geometry import RADII, Geometry, Line, Shape
from dicetrip.boards.making.borders import SHORTEST, find_borders
from dicetrip.boards.making.framing import framed
from dicetrip.boards.making.polygons import Outline, largest_part, polygonal, rings_of

MOST_CORNERS = 6400
"""At 12 bytes each, these leave room for the names and for editing."""
GRID = 0.1
SLIVER = 0.08
"""A hole with less area for each unit around it is a flaw."""
SPECK = 3.0
"""Islands and lakes of fewer square units are left out, and an area is made at least as large."""


def draw_map(
    outlines: Mapping[str, Outline],
    scenery: Sequence[Outline] = (),
    report: Callable[[float], None] = lambda share: None,
) -> tuple[Geometry, list[tuple[str, str]]]:
    """The rings and the borders of areas, by code, in any units with y downward.

    The shapes have no places for their numbers yet: `placing.laid_out` finds those. An area
    that smaller ones cover entirely has no shape.
    """
    codes = [*outlines]
    areas, land, dividers = framed(np.array([*outlines.values()], object), scenery)
    areas = np.array([_visible(_without_specks(area, SPECK)) for area in areas], object)
    report(0.1)
    # A long sliver, given to one area, could come between two others.
    drawn, areas = areas, _cleaned(areas, longest_sliver=SHORTEST)
    report(0.3)
    borders, reach = find_borders(areas, drawn)
    report(0.5)
    areas = _without_gaps(areas, borders, reach)
    report(0.7)
    *rings, scenery_rings = _simplified(_cleaned(np.append(areas, _beside(land, areas)), np.inf))
    shapes = {
        code: Shape(own, own[0][0], RADII[0], own[0][0])
        for code, own in zip(codes, rings, strict=True)
        if own
    }
    ends = ((codes[a], codes[b]) for a, b in borders if rings[a] and rings[b])
    pairs = sorted((min(pair), max(pair)) for pair in ends)
    return Geometry(shapes, scenery=scenery_rings, dividers=dividers), pairs


def _without_specks(outline: Outline, least: float) -> Outline:
    parts = shapely.get_parts(outline)
    sizes = shapely.area(parts)
    return shapely.MultiPolygon([*parts[(sizes >= least) | (sizes == sizes.max(initial=0))]])


def _visible(area: Outline) -> Outline:
    if largest_part(area).area >= SPECK:
        return area
    return largest_part(area).point_on_surface().buffer(1.3, quad_segs=2)


def _cleaned(outlines: Outline, longest_sliver: float) -> Outline:
    """Without overlaps, which go to the smaller area: an enclave is often drawn on top."""
    # Shapely's coverage_clean can lose a whole area whose outline is ragged.
    lines = shapely.union_all(shapely.boundary(outlines), grid_size=GRID)
    faces = shapely.get_parts(shapely.polygonize([lines]))
    middles, owners = _deep_points(faces), np.full(len(faces), -1)
    tree = shapely.STRtree(middles)
    for number in np.argsort(-shapely.area(outlines), kind="stable"):
        owners[tree.query(outlines[number], "contains")] = number
    around = shapely.length(faces)
    thin = (shapely.area(faces) < SLIVER * around) & (around < 2 * longest_sliver)
    slivers = np.flatnonzero((owners < 0) & thin)
    owned = np.flatnonzero(owners >= 0)
    sliver, beside = shapely.STRtree(faces[owned]).query_nearest(
        middles[slivers], all_matches=False
    )
    owners[slivers[sliver]] = owners[owned[beside]]
    cleaned = (shapely.union_all(faces[owners == number]) for number in range(len(outlines)))
    return np.array([*map(polygonal, cleaned)], object)


def _deep_points(faces: Outline) -> Outline:
    """One in each face. Rounding has moved the edges, so a point beside one could mislead."""
    points = shapely.point_on_surface(faces)
    shallow = shapely.dwithin(points, shapely.boundary(faces), GRID) & (shapely.area(faces) > 1)
    points[shallow] = shapely.get_point(shapely.maximum_inscribed_circle(faces[shallow], GRID), 0)
    return points


def _without_gaps(areas: Outline, borders: set[tuple[int, int]], reach: float) -> Outline:
    """Shares out the channels and slivers between neighbors."""
    land = shapely.union_all(areas)
    closed = land.buffer(reach / 2, join_style="mitre", mitre_limit=2)
    closed = closed.buffer(-reach / 2, join_style="mitre", mitre_limit=2)
    gaps = shapely.get_parts(polygonal(polygonal(closed) - land))
    gaps = gaps[shapely.area(gaps) > 0.01]
    beside: list[list[int]] = [[] for _ in gaps]
    for area, gap in shapely.STRtree(gaps).query(areas, "dwithin", 0.01).T.tolist():
        beside[gap].append(area)
    gains: list[list[Outline]] = [[area] for area in areas]
    for gap, around in zip(gaps, beside, strict=True):
        if not any((one, other) in borders for one in around for other in around):
            continue
        if len(around) == 2:
            gains[around[0]].append(gap)
            continue
        window = gap.envelope.buffer(reach, join_style="mitre")
        for distance in (reach / 3, reach * 1.5):
            for number in around:
                grown = (areas[number] & window).buffer(distance, join_style="mitre", mitre_limit=2)
                gains[number].append(polygonal(gap & grown))
                gap = polygonal(gap - grown)
    return np.array([polygonal(shapely.union_all(own)) for own in gains], object)


def _beside(land: Outline, areas: Outline) -> Outline:
    if land.is_empty:
        return land
    return _without_specks(polygonal(land - shapely.union_all(areas)), SPECK)


def _simplified(outlines: Outline) -> list[list[Line]]:
    tolerance = 0.5
    while True:
        least = SPECK * (2 * tolerance) ** 2
        kept = np.array([_without_specks(outline, least) for outline in outlines], object)
        kept = _without_ponds(kept, least)
        rings = [rings_of(outline) for outline in shapely.coverage_simplify(kept, tolerance)]
        if sum(len(ring) for own in rings for ring in own) <= MOST_CORNERS or tolerance > 20:
            return rings
        tolerance *= 1.35


def _without_ponds(outlines: Outline, least: float) -> Outline:
    """Fills the small holes in which no other area lies."""
    parts, owners = shapely.get_parts(outlines, return_index=True)
    middles = shapely.STRtree(shapely.point_on_surface(parts))
    filled: list[list[Outline]] = [[] for _ in outlines]
    for part, owner in zip(parts, owners, strict=True):
        holes = [shapely.Polygon(ring) for ring in part.interiors]
        kept = [h.exterior for h in holes if h.area >= least or len(middles.query(h, "contains"))]
        filled[owner].append(shapely.Polygon(part.exterior, kept))
    return np.array([shapely.MultiPolygon(own) for own in filled], object)
