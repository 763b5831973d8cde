"""Makes sound polygons of a picture's figures, with no more detail than a board can show."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely

from dicetrip.boards.geometry import Point
from dicetrip.boards.making.polygons import Outline, polygonal
from dicetrip.boards.svg.document import too_intricate
from dicetrip.boards.svg.figures import Figure, Picture
from dicetrip.boards.svg.path_data import Numbers

SIZE = 1000
"""Of the longer side of what is drawn."""
MOST_CORNERS = 25_000
MOST_RINGS = 4000
TOLERANCES = (0.03, 0.15, 0.3, 0.6, 1.2, 2.4)
MOST_CROWDING = 8_000_000


class Piece(NamedTuple):
    figure: Figure
    outline: Outline


def read_pieces(
    picture: Picture, report: Callable[[float], None]
) -> tuple[list[Piece], list[tuple[Point, str]]]:
    """The figures that enclose something on the page, and the texts, both scaled to `SIZE`."""
    figures = [f for f in picture.figures if f.fill or _is_closed(f)]
    if not figures:
        return [], []
    boxes = np.array([[f.subpaths.corners.min(0), f.subpaths.corners.max(0)] for f in figures])
    low, high = _shown(boxes, picture)
    scale = SIZE / max(*(high - low), 1e-9)
    frame = shapely.box(0, 0, *((high - low) * scale))
    shown = (boxes[:, 1] > low).all(axis=1) & (boxes[:, 0] < high).all(axis=1)
    figures = [figures[n] for n in np.flatnonzero(shown).tolist()]
    rings = _thinned([_rings(figure, low, scale) for figure in figures], report)
    pieces = []
    for number, (figure, own) in enumerate(zip(figures, rings, strict=True)):
        report(0.6 + 0.4 * number / len(figures))
        outline = _filled(own, even_odd=figure.even_odd)
        if not frame.covers(outline.envelope):
            outline = polygonal(outline & frame)
        if outline.area > 0:
            pieces.append(Piece(figure, outline))
    texts = [(tuple((np.array(at) - low) * scale), text) for at, text in picture.texts]
    return pieces, texts


def _is_closed(figure: Figure) -> bool:
    corners, starts, closed = figure.subpaths
    end = starts[1] if len(starts) > 1 else len(corners)
    return closed or bool(
        np.abs(corners[0] - corners[end - 1]).max() < np.ptp(corners, 0).max() / 200
    )


def _shown(boxes: Numbers, picture: Picture) -> tuple[Numbers, Numbers]:
    """The corners of what is drawn, cut to the page unless that misses nearly all of it."""
    low, high = boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)
    if picture.page:
        corner = np.array(picture.page[:2])
        opposite = corner + picture.page[2:]
        on_page = (boxes[:, 1] > corner).all(axis=1) & (boxes[:, 0] < opposite).all(axis=1)
        if on_page.sum() >= min(12, len(boxes)):
            low, high = boxes[on_page, 0].min(axis=0), boxes[on_page, 1].max(axis=0)
            return np.maximum(low, corner), np.minimum(high, opposite)
    return low, high


def _rings(figure: Figure, low: Numbers, scale: float) -> list[Numbers]:
    """Its subpaths, without the specks beside the largest."""
    corners, starts, _ = figure.subpaths
    corners = (corners - low) * scale
    spans = np.maximum.reduceat(corners, starts) - np.minimum.reduceat(corners, starts)
    ends = np.append(starts[1:], len(corners))
    sizes = spans.prod(axis=1) * (ends - starts > 2)
    largest = np.argsort(-sizes, kind="stable")[: MOST_RINGS // 8]
    kept = [n for n in largest if sizes[n] > 0 and (sizes[n] > 1 or n == largest[0])]
    return [np.concatenate([corners[starts[n] : ends[n]], corners[starts[n], None]]) for n in kept]


def _thinned(figures: list[list[Numbers]], report: Callable[[float], None]) -> list[list[Outline]]:
    """Each figure's rings as closed lines, with few enough corners for all that follows."""
    share = min(1, MOST_RINGS / (sum(map(len, figures)) or 1))
    lines = [[_line(ring) for ring in own[: 1 + int(len(own) * share)]] for own in figures]
    corners = sum(len(ring) for own in figures for ring in own)
    for tolerance in TOLERANCES[corners > 4 * MOST_CORNERS :]:
        for number, own in enumerate(lines):
            report(0.6 * number / len(lines))
            thinner = shapely.simplify(own, tolerance, preserve_topology=False)
            kept = [line for line in thinner if shapely.get_num_points(line) > 3]
            # The smallest country still needs an outline.
            own[:] = kept or [line.envelope.boundary for line in own[:1]]
        every = [line for own in lines for line in own]
        if shapely.get_num_coordinates(every).sum() <= MOST_CORNERS:
            _check_crowding(every)
            return lines
    raise too_intricate()


def _line(ring: Numbers) -> Outline:
    """Without the corners that lie in the same speck as the one before: far quicker to simplify."""
    moved = np.ones(len(ring), bool)
    if len(ring) > 2000:
        moved[1:-1] = np.diff(np.floor(ring[:-1] * 5), axis=0).any(axis=1)
    return shapely.linestrings(ring[moved])


def _check_crowding(lines: list[Outline]) -> None:
    """Refuses scribbles, whose crossings would take minutes to find."""
    near = shapely.clip_by_rect(lines, -1, -1, SIZE + 1, SIZE + 1)
    if shapely.length(near).sum() > 400 * SIZE:
        raise too_intricate()
    cells = shapely.get_coordinates(shapely.segmentize(near, 4)) // 4
    _, counts = np.unique(cells[:, 0] * SIZE + cells[:, 1], return_counts=True)
    if (counts**2).sum() > MOST_CROWDING:
        raise too_intricate()


def _filled(rings: list[Outline], *, even_odd: bool) -> Outline:
    """What the rings enclose. One inside another is a hole, if the fill rule makes it one."""
    drawn = [shapely.polygons(shapely.get_coordinates(ring)) for ring in rings]
    sound = np.array([polygonal(polygon) for polygon in drawn], object)
    if len(sound) < 2:
        return sound[0] if len(sound) else shapely.Polygon()
    whole = shapely.multipolygons(shapely.get_parts(sound))
    if whole.is_valid:
        return whole
    turns = np.where(shapely.is_ccw(rings), 1, -1)
    inner, outer = shapely.STRtree(sound).query(shapely.point_on_surface(sound), "within")
    nested = shapely.area(sound)[inner] < shapely.area(sound)[outer]
    inner, outer = inner[nested], outer[nested]
    depths = np.bincount(inner, minlength=len(sound))
    windings = turns + np.bincount(inner, turns[outer], len(sound))
    solid = depths % 2 == 0 if even_odd else windings != 0
    outline = shapely.Polygon()
    for depth in range(min(depths.max(), 4) + 1):
        outline |= shapely.union_all(sound[(depths == depth) & solid])
        outline -= shapely.union_all(sound[(depths == depth) & ~solid])
    return polygonal(outline)
