"""Changes to a board that change its drawing. Each gives a new board, or raises `BadBoard`."""

import shapely

from dicetrip.boards.files import make_board
from dicetrip.boards.geometry import Geometry, Line, geometry_of
from dicetrip.boards.making.polygons import Outline, outline_of
from dicetrip.rules.boards import Board

TOUCHING = 0.5
INLAND = 1.5
"""How far a line across water reaches into each area, so that it is seen whose it is."""


def without_area(board: Board, code: str) -> Board:
    """The area becomes scenery, and everything else stays where it is."""
    geometry = geometry_of(board)
    gone = outline_of(geometry.shapes[code].rings)
    around = [outline_of(geometry.shapes[other].rings) for other in board.neighbours[code]]
    smaller = geometry._replace(
        shapes={other: shape for other, shape in geometry.shapes.items() if other != code},
        scenery=[*geometry.scenery, *geometry.shapes[code].rings],
        links=[
            link
            for link in geometry.links
            if not any(_joins(link, gone, other) for other in around)
        ],
        cover={},
        start="",
    )
    areas = [area for area in board.areas if area.code != code]
    borders = [border for border in board.borders if code not in border]
    return make_board(board.name, areas, borders, smaller, board.word)


def with_border(board: Board, one: str, other: str) -> Board:
    """Areas that don't lie side by side get a dashed line, where they are closest."""
    if other in board.neighbours[one]:
        return board
    geometry = geometry_of(board)
    here, there = (outline_of(geometry.shapes[code].rings) for code in (one, other))
    if (here.buffer(TOUCHING) & there.boundary).length < 6 * TOUCHING:
        link = shapely.shortest_line(_inland(here), _inland(there))
        geometry = geometry._replace(links=[*geometry.links, [*link.coords]])
    return _remade(board, [*board.borders, (one, other)], geometry)


def without_border(board: Board, one: str, other: str) -> Board:
    """Its dashed line goes too."""
    geometry = geometry_of(board)
    here, there = (outline_of(geometry.shapes[code].rings) for code in (one, other))
    links = [link for link in geometry.links if not _joins(link, here, there)]
    borders = [border for border in board.borders if {*border} != {one, other}]
    return _remade(board, borders, geometry._replace(links=links))


def _remade(board: Board, borders: list[tuple[str, str]], geometry: Geometry) -> Board:
    return make_board(board.name, board.areas, borders, geometry, board.word)


def _inland(area: Outline) -> Outline:
    inner = area.buffer(-INLAND)
    return area.point_on_surface() if inner.is_empty else inner


def _joins(link: Line, one: Outline, other: Outline) -> bool:
    ends = shapely.points([link[0], link[-1]])
    return any(shapely.dwithin(ends, pair, TOUCHING).all() for pair in ([one, other], [other, one]))
