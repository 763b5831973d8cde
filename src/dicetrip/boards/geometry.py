"""Where everything lies on a board, in the map's units: 1000 across and 640 down."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from math import dist
from types import MappingProxyType
from typing import Any, NamedTuple

from dicetrip.boards.areas import read_area
from dicetrip.rules.boards import Area, Board
from dicetrip.rules.fields import BadField, optional, required, shown, typed, value_of
from dicetrip.words import Phrase

WIDTH, HEIGHT = 1000, 640
PLATE_SIZE = (180, 80)
SCORE_SIZE = (170, 146)
CALLOUT_ROUNDING = 9
RADII = (6, 40)
TAG_SIZES = (7, 13)
_SHORT_LINE = 45
"""A line that is no longer can be followed from its ends."""

Point = tuple[float, float]
Line = Sequence[Point]
"""Corners, joined by straight lines. As a ring, the last is joined to the first."""
Box = tuple[float, float, float, float]
"""Left, top, width and height."""


class Callout(NamedTuple):
    """A box that stands in for a small area, and is clickable too."""

    box: Box
    leader: tuple[Point, Point]
    """From the area to the box."""


class Shape(NamedTuple):
    """One area's part of the drawing."""

    rings: Sequence[Line]
    """Its pieces and their holes: what lies inside an odd number of rings is the area's."""
    spot: Point
    """The center of the number, in the call-out if there is one."""
    radius: float
    """The room for a circled number."""
    tag: Point
    """The center of 26 × 10 units for the code and the region's symbol."""
    callout: Callout | None = None

    @property
    def bounds(self) -> Box:
        return box_around(chain(*self.rings))

    def holds(self, point: Point) -> bool:
        """Whether an odd number of edges lie to the point's right."""
        x, y = point
        edges = (edge for ring in self.rings for edge in pairwise([*ring, ring[0]]))
        level = ((a, b) for a, b in edges if (a[1] > y) != (b[1] > y))
        return (
            sum(x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in level) % 2 == 1
        )


class LeftOut(NamedTuple):
    """An area that is not played on, with all that it takes to bring it back."""

    area: Area
    shape: Shape
    neighbours: Sequence[str]
    """Their codes, also of those that are left out too."""
    links: Sequence[Line]


class Geometry(NamedTuple):
    shapes: Mapping[str, Shape]
    """By code."""
    links: Sequence[Line] = ()
    """Dashed lines, which show borders across water."""
    scenery: Sequence[Line] = ()
    """The rings of land that is not played on."""
    dividers: Sequence[Line] = ()
    """Thin lines, such as the one around islands that were moved closer."""
    waves: Sequence[Point] = ()
    compass: Point | None = None
    plate: Point = (816, 552)
    """The top left of `PLATE_SIZE` of open sea, where the window names the area pointed at."""
    score: Point = (826, 484)
    """The top left of `SCORE_SIZE` of open sea, where a sheet has its score."""
    tag_size: int = 12
    """The largest font that the tags have room for."""
    blocky: bool = False
    """Whether the outlines are simple enough for heavy lines on paper."""
    cover: Mapping[str, int] = MappingProxyType({})
    """The numbers, or 0 for an X, that the board shows as the game's cover."""
    start: str = ""
    left_out: Mapping[str, LeftOut] = MappingProxyType({})
    """By code."""

    @property
    def backdrop(self) -> list[Line]:
        """The rings of the scenery, and of the areas that are left out."""
        gone = (ring for each in self.left_out.values() for ring in each.shape.rings)
        return [*self.scenery, *gone]

    @property
    def spots(self) -> dict[str, Point]:
        return {code: shape.spot for code, shape in self.shapes.items()}

    @property
    def first_area(self) -> str:
        """Where a cursor starts: at `start`, or else in the middle."""
        spots = self.spots
        return self.start or min(spots, key=lambda c: dist(spots[c], (WIDTH / 2, HEIGHT / 2)))


@lru_cache(maxsize=32)
def geometry_of(board: Board) -> Geometry:
    return read_drawing(board.drawing, board.codes)


def has_links(board: Board) -> bool:
    """Whether it has borders across water. No outline is read for this."""
    return "links" in board.drawing


@lru_cache(maxsize=32)
def frontiers_of(board: Board) -> list[list[Point]]:
    """The lines that two regions share. Drawn heavily, they part regions without color."""
    return _lines_between(board, lambda one, other: board.region_of[one] != board.region_of[other])


@lru_cache(maxsize=32)
def channels_of(board: Board) -> list[list[Point]]:
    """The lines where areas touch that are not neighbors. Drawn as water, they part the two."""
    return _lines_between(board, lambda one, other: other not in board.neighbours[one])


@lru_cache(maxsize=32)
def crossings_of(board: Board) -> list[Line]:
    """The long leaders and links across a third area, where a light line needs a dark edge."""
    geometry = geometry_of(board)
    shapes = geometry.shapes.values()
    lines = [*geometry.links, *(shape.callout.leader for shape in shapes if shape.callout)]
    long = (line for line in lines if dist(line[0], line[-1]) > _SHORT_LINE)
    boxed = [(shape, shape.bounds) for shape in shapes]
    return [line for line in long if any(_crosses(line, *each) for each in boxed)]


def _crosses(line: Line, shape: Shape, bounds: Box) -> bool:
    (x1, y1), (x2, y2), (left, top, width, height) = line[0], line[-1], bounds
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    near = left <= x <= left + width and top <= y <= top + height
    return near and shape.holds((x, y)) and not any(map(shape.holds, line))


def _lines_between(board: Board, are_parted: Callable[[str, str], bool]) -> list[list[Point]]:
    lines: list[list[Point]] = []
    for one, other, start, end in _edges_of(board):
        if are_parted(one, other):
            # One long line is quicker to draw than many short ones.
            if not lines or lines[-1][-1] != start:
                lines.append([start])
            lines[-1].append(end)
    return lines


@lru_cache(maxsize=1)
def _edges_of(board: Board) -> list[tuple[str, str, Point, Point]]:
    return [*shared_edges(geometry_of(board).shapes)]


def shared_edges(shapes: Mapping[str, Shape]) -> Iterator[tuple[str, str, Point, Point]]:
    """Each edge that two areas list with the very same corners: their codes, and its ends."""
    owners: dict[tuple[Point, Point], str] = {}
    for code, shape in shapes.items():
        for ring in shape.rings:
            for start, end in pairwise([*ring, ring[0]]):
                owner = owners.setdefault((start, end) if start < end else (end, start), code)
                if owner != code and start != end:
                    yield owner, code, start, end


def box_around(points: Iterable[Point], margin: float = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return left, top, max(xs) + margin - left, max(ys) + margin - top


def path_data(lines: Iterable[Line], *, closed: bool) -> str:
    """Lines as the `d` of an SVG path, to a tenth of a unit. The board's file has them so too."""
    return "".join(
        "M" + " ".join(f"{_tenths(x)},{_tenths(y)}" for x, y in line) + "Z" * closed
        for line in lines
    )


def write_drawing(geometry: Geometry) -> dict[str, Any]:
    """The file's `drawing`, without what is empty."""
    fields = {
        "shapes": {code: _write_shape(geometry.shapes[code]) for code in sorted(geometry.shapes)},
        "links": path_data(geometry.links, closed=False),
        "scenery": path_data(geometry.scenery, closed=True),
        "dividers": path_data(geometry.dividers, closed=False),
        "waves": path_data([geometry.waves] if geometry.waves else [], closed=False),
        "compass": geometry.compass and _write_numbers(*geometry.compass),
        "plate": _write_numbers(*geometry.plate),
        "score": _write_numbers(*geometry.score),
        "tag_size": geometry.tag_size,
        "blocky": geometry.blocky,
        "cover": dict(geometry.cover),
        "start": geometry.start,
        "left_out": [_write_left_out(gone) for _, gone in sorted(geometry.left_out.items())],
    }
    return {key: value for key, value in fields.items() if value}


def _write_left_out(gone: LeftOut) -> dict[str, Any]:
    ties = {"neighbors": sorted(gone.neighbours), "links": path_data(gone.links, closed=False)}
    return gone.area._asdict() | ties | _write_shape(gone.shape)


def _write_shape(shape: Shape) -> dict[str, Any]:
    fields = {
        "spot": _write_numbers(*shape.spot),
        "radius": _tenths(shape.radius),
        "tag": _write_numbers(*shape.tag),
        "outline": path_data(shape.rings, closed=True),
    }
    if shape.callout:
        box, (start, end) = shape.callout
        fields |= {"callout": _write_numbers(*box), "leader": _write_numbers(*start, *end)}
    return fields


def _write_numbers(*numbers: float) -> list[float]:
    return [*map(_tenths, numbers)]


def _tenths(number: float) -> float:
    rounded = round(float(number), 1)
    return int(rounded) if rounded.is_integer() else rounded


def read_drawing(drawing: Mapping[str, Any], codes: Sequence[str]) -> Geometry:
    """Reads a file's `drawing`, which must have a shape for each code. Raises `BadField`."""
    fields, usual = dict(drawing), Geometry({})
    shapes, cover = required(fields, "shapes", dict), optional(fields, "cover", dict) or {}
    start = optional(fields, "start", str) or ""
    for stray in sorted({*shapes, *cover, start or codes[0]}.difference(codes)):
        raise BadField(Phrase("{value} is not the code of one of its areas.", value=shown(stray)))

    def point(key: str, size: Point = (0, 0)) -> Point | None:
        return None if value_of(fields, key) is None else _point(fields, key, size)

    tag_size = optional(fields, "tag_size", int)
    return Geometry(
        {code: _shape(required(shapes, code, dict), code) for code in codes},
        _lines(fields, "links", 2),
        _lines(fields, "scenery", 3),
        _lines(fields, "dividers", 2),
        [wave for waves in _lines(fields, "waves", 1) for wave in waves],
        point("compass"),
        point("plate", PLATE_SIZE) or usual.plate,
        point("score", SCORE_SIZE) or usual.score,
        usual.tag_size if tag_size is None else int(_within(tag_size, "tag_size", *TAG_SIZES)),
        bool(optional(fields, "blocky", bool)),
        {code: int(_within(required(cover, code, int), "cover", 0, 6)) for code in cover},
        start,
        _left_out(optional(fields, "left_out", list) or [], codes),
    )


def _left_out(entries: list[Any], played: Sequence[str]) -> dict[str, LeftOut]:
    found: dict[str, LeftOut] = {}
    for entry in entries:
        fields = typed(entry, dict, "left_out")
        area = read_area(fields)
        if area.code in found or area.code in played:
            raise BadField(Phrase("Two areas have the code {code}.", code=area.code))
        around = [typed(code, str, "neighbors") for code in required(fields, "neighbors", list)]
        shape, links = _shape(fields, area.code), _lines(fields, "links", 2)
        found[area.code] = LeftOut(area, shape, around, links)
    named = {code for gone in found.values() for code in gone.neighbours}
    for stray in sorted(named.difference(played, found)):
        raise BadField(Phrase("{value} is not the code of one of its areas.", value=shown(stray)))
    return found


def _shape(fields: dict[str, Any], code: str) -> Shape:
    try:
        if not (rings := _lines(fields, "outline", 3)):
            raise BadField(Phrase('"{key}" is missing.', key="outline"))
        radius = _within(value_of(fields, "radius"), "radius", *RADII)
        callout = None if value_of(fields, "callout") is None else _callout(fields)
        return Shape(rings, _point(fields, "spot"), radius, _point(fields, "tag"), callout)
    except BadField as error:
        raise BadField(Phrase("Area {code}: {cause}", code=code, cause=error.reason)) from None


def _callout(fields: dict[str, Any]) -> Callout:
    left, top, width, height = _numbers(fields, "callout", WIDTH, HEIGHT, WIDTH, HEIGHT)
    _within(width, "callout", 1, WIDTH - left)
    _within(height, "callout", 1, HEIGHT - top)
    x1, y1, x2, y2 = _numbers(fields, "leader", WIDTH, HEIGHT, WIDTH, HEIGHT)
    return Callout((left, top, width, height), ((x1, y1), (x2, y2)))


def _point(fields: dict[str, Any], key: str, size: Point = (0, 0)) -> Point:
    x, y = _numbers(fields, key, WIDTH - size[0], HEIGHT - size[1])
    return x, y


def _numbers(fields: dict[str, Any], key: str, *highest: float) -> list[float]:
    numbers = required(fields, key, list)
    if len(numbers) != len(highest):
        raise BadField(Phrase('"{key}" must hold {count} numbers.', key=key, count=len(highest)))
    return [_within(n, key, 0, most) for n, most in zip(numbers, highest, strict=True)]


def _within(number: Any, key: str, least: float, most: float) -> float:
    if type(number) in (int, float) and least <= number <= most:
        return float(number)
    raise BadField(
        Phrase(
            '"{key}" needs a number from {least} to {most}, not {value}.',
            key=key,
            least=_tenths(least),
            most=_tenths(most),
            value=shown(number),
        )
    )


_LINE = re.compile(r"[0-9.]++,[0-9.]++(?: [0-9.]++,[0-9.]++)*+Z?")


def _lines(fields: dict[str, Any], key: str, fewest: int) -> list[Line]:
    before, *texts = (optional(fields, key, str) or "").split("M")
    try:
        if before:
            raise ValueError
        return [_line(text, key, fewest) for text in texts]
    except ValueError:
        raise BadField(
            Phrase('"{key}" must be straight lines, such as "M1,2 30,2 30,40Z".', key=key)
        ) from None


def _line(text: str, key: str, fewest: int) -> Line:
    if not _LINE.fullmatch(text) or text.count(",") < fewest:
        raise ValueError
    numbers = [*map(float, text.removesuffix("Z").replace(",", " ").split())]
    xs, ys = numbers[::2], numbers[1::2]
    _within(max(xs), key, 0, WIDTH)
    _within(max(ys), key, 0, HEIGHT)
    return [*zip(xs, ys, strict=True)]
