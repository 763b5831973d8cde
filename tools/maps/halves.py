"""Cuts Classic's drawing into the West and East boards: `python -m tools.maps.halves`.

The cut follows the Mississippi, but Wisconsin goes west: with 25 states, each half has two boxes of
each power. Both are drawn wider than on Classic, to fill the board.
"""

from collections.abc import Mapping

from dicetrip.boards.files import make_board
from dicetrip.boards.geometry import Geometry, Point, Shape
from dicetrip.rules.boards import Shipping
from tools.maps.board import areas_in, drawn_borders, ship, with_label
from tools.maps.classic import OUTLINES
from tools.maps.grid import Outlines, read_outlines
from tools.maps.states import NAMES

RADIUS, TAG_SIZE = 22, 13
CREDIT = "Dicetrip's own drawing."
WEST = {
    "blue": "AK ID OR WA",
    "yellow": "AZ CA HI NV",
    "purple": "CO NM UT WY",
    "green": "MT ND NE SD",
    "red": "IA KS MN MO WI",
    "orange": "AR LA OK TX",
}
EAST = {
    "green": "MA ME NH RI VT",
    "orange": "CT NJ NY PA",
    "blue": "DE MD VA WV",
    "purple": "IL IN MI OH",
    "yellow": "KY NC SC TN",
    "red": "AL FL GA MS",
}
WEST_LINKS = {("AK", "WA"): [(188, 146), (242, 76)], ("CA", "HI"): [(262, 348), (148, 428)]}


def cut(codes: str, widening: float, shift: Point) -> Outlines:
    classic, (across, down) = read_outlines(OUTLINES), shift
    return {
        code: [[(x * widening + across, y + down) for x, y in ring] for ring in classic[code]]
        for code in codes.split()
    }


def labeled(outlines: Outlines) -> dict[str, Shape]:
    return {code: with_label(rings, RADIUS, TAG_SIZE) for code, rings in outlines.items()}


def all_of(regions: Mapping[str, str]) -> str:
    return " ".join(regions.values())


def draw_west() -> None:
    outlines = {
        **cut(all_of(WEST), 1.25, (222, -4)),
        **cut("AK", 1, (4, -448)),
        **cut("HI", 1, (-164, -128)),
    }
    geometry = Geometry(
        labeled(outlines),
        links=[*WEST_LINKS.values()],
        waves=((60, 250), (140, 300), (70, 580), (250, 470), (520, 570), (880, 600)),
        compass=(340, 550),
        plate=(12, 552),
        score=(200, 484),
        tag_size=TAG_SIZE,
        blocky=True,
    )
    borders = {*drawn_borders(geometry), *WEST_LINKS}
    board = make_board("West", areas_in(WEST, NAMES), borders, geometry, "state")
    description = "A short game on the 25 western states."
    ship(3, board, Shipping("west", "West board", description, 3), CREDIT)


def draw_east() -> None:
    geometry = Geometry(
        labeled(cut(all_of(EAST), 1.625, (-764, 0))),
        waves=((40, 130), (410, 70), (440, 110), (200, 590), (290, 570), (640, 480), (860, 300)),
        compass=(760, 430),
        tag_size=TAG_SIZE,
        blocky=True,
    )
    board = make_board("East", areas_in(EAST, NAMES), drawn_borders(geometry), geometry, "state")
    description = "A short game on the 25 eastern states."
    ship(4, board, Shipping("east", "East board", description, 3), CREDIT)


if __name__ == "__main__":
    draw_west()
    draw_east()
