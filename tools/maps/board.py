"""Writes a shipped board's file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from dicetrip.boards.files import write_bytes
from dicetrip.boards.geometry import Geometry, Line, Point, Shape, shared_edges
from dicetrip.boards.making.callouts import CalloutStyle, callout_to
from dicetrip.boards.making.labels import place_label
from dicetrip.boards.making.polygons import outline_of
from dicetrip.rules.boards import SUFFIX, Area, Board, Shipping

MAPS = Path(__file__).parents[2] / "resources" / "maps"
CALLOUT_WIDTH, CALLOUT_HEIGHT = 72, 40
_CALLOUT = CalloutStyle((CALLOUT_WIDTH, CALLOUT_HEIGHT), 16)
_MARGINS = (7, 5, 3.5, 2, 1)


def areas_in(regions: Mapping[str, str], names: Mapping[str, str]) -> list[Area]:
    """`regions` has each color's codes, with spaces between them."""
    return [
        Area(code, names[code], color, code)
        for color, codes in regions.items()
        for code in codes.split()
    ]


def drawn_borders(geometry: Geometry) -> set[tuple[str, str]]:
    """The pairs of areas that share an edge."""
    return {(one, other) for one, other, *_ in shared_edges(geometry.shapes)}


def with_label(rings: Sequence[Line], radius: int, tag_size: int) -> Shape:
    """An area with as large a number as fits, as far from its borders as it has room for."""
    land = outline_of(rings)
    found = [place_label(land.buffer(-margin), radius, tag_size / 12) for margin in _MARGINS]
    # A tag above the number is worth a slightly smaller one.
    best = max(filter(None, found), key=lambda x: x.radius + 2.5 * (x.tag[1] < x.spot[1]))
    return Shape(rings, *best)


def called_out(rings: Sequence[Line], corner: Point, start: Point) -> Shape:
    """An area whose box has this top left corner, and whose leader starts at `start`."""
    box = (*corner, *_CALLOUT.size)
    return Shape(rings, *_CALLOUT.label_in(box), callout_to(start, box))


def ship(place: int, board: Board, shipping: Shipping, credit: str) -> None:
    """`place` orders the boards in set-up."""
    fields = {key: value for key, value in shipping._asdict().items() if value and key != "id"}
    data = write_bytes(board, shipping=fields, credit=credit)
    (MAPS / f"{place}-{shipping.id}{SUFFIX}").write_bytes(data)
