"""Writes a shipped board's file."""

from collections.abc import Mapping
from pathlib import Path

from dicetrip.boards.files import write_bytes
from dicetrip.boards.geometry import Geometry, shared_edges
from dicetrip.rules.boards import SUFFIX, Area, Board, Shipping

MAPS = Path(__file__).parents[2] / "resources" / "maps"
CALLOUT_WIDTH, CALLOUT_HEIGHT = 72, 40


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


def ship(place: int, board: Board, shipping: Shipping, credit: str) -> None:
    """`place` orders the boards in set-up."""
    fields = {key: value for key, value in shipping._asdict().items() if value and key != "id"}
    data = write_bytes(board, shipping=fields, credit=credit)
    (MAPS / f"{place}-{shipping.id}{SUFFIX}").write_bytes(data)
