"""Changes to a board that change its drawing. Each gives a new board, or raises `BadBoard`."""

from collections.abc import Sequence

import shapely

from dicetrip.boards.files import remade
from dicetrip.boards.geometry import LeftOut, Line, Shape, geometry_of
from dicetrip.boards.making.polygons import Outline, outline_of
from dicetrip.rules.boards import Board

TOUCHING = 0.5
INLAND = 1.5
"""How far a line across water reaches into each area, so that it is seen whose it is."""


def without_area(board: Board, code: str) -> Board:
    """The area is drawn as scenery, and everything else stays where it is."""
    geometry = geometry_of(board)
    area, shapes = board.areas[board.codes.index(code)], dict(geometry.shapes)
    shape, around = shapes.pop(code), board.neighbours[code]
    own = _links_between(geometry.links, shape, [shapes[other] for other in around])
    earlier = [other for other, gone in geometry.left_out.items() if code in gone.neighbours]
    smaller = geometry._replace(
        shapes=shapes,
        links=[link for link in geometry.links if link not in own],
        left_out={**geometry.left_out, code: LeftOut(area, shape, [*around, *earlier], own)},
        cover={},
        start="",
    )
    areas = [each for each in board.areas if each != area]
    borders = [border for border in board.borders if code not in border]
    return remade(board, areas=areas, borders=borders, geometry=smaller)


def with_area_back(board: Board, code: str) -> Board:
    """An area that was left out returns, with its borders to those that are played on."""
    geometry = geometry_of(board)
    left_out = dict(geometry.left_out)
    area, shape, around, links = left_out.pop(code)
    # A line to an area that is still left out waits with that one.
    for other in left_out.keys() & around:
        gone = left_out[other]
        waiting = _links_between(links, shape, [gone.shape])
        left_out[other] = gone._replace(links=[*gone.links, *waiting])
        links = [link for link in links if link not in waiting]
    larger = geometry._replace(
        shapes={**geometry.shapes, code: shape}, links=[*geometry.links, *links], left_out=left_out
    )
    borders = [*board.borders, *((code, other) for other in around if other in board.codes)]
    return remade(board, areas=[*board.areas, area], borders=borders, geometry=larger)


def with_border(board: Board, one: str, other: str) -> Board:
    """Areas that don't lie side by side get a dashed line, where they are closest."""
    if other in board.neighbours[one]:
        return board
    geometry = geometry_of(board)
    here, there = (outline_of(geometry.shapes[code].rings) for code in (one, other))
    if (here.buffer(TOUCHING) & there.boundary).length < 6 * TOUCHING:
        link = shapely.shortest_line(_inland(here), _inland(there))
        geometry = geometry._replace(links=[*geometry.links, [*link.coords]])
    return remade(board, borders=[*board.borders, (one, other)], geometry=geometry)


def without_border(board: Board, one: str, other: str) -> Board:
    """Its dashed line goes too."""
    geometry = geometry_of(board)
    own = _links_between(geometry.links, geometry.shapes[one], [geometry.shapes[other]])
    links = [link for link in geometry.links if link not in own]
    borders = [border for border in board.borders if {*border} != {one, other}]
    return remade(board, borders=borders, geometry=geometry._replace(links=links))


def _links_between(links: Sequence[Line], shape: Shape, others: Sequence[Shape]) -> list[Line]:
    here, *around = (outline_of(each.rings) for each in (shape, *others))
    return [link for link in links if any(_joins(link, here, there) for there in around)]


def _inland(area: Outline) -> Outline:
    inner = area.buffer(-INLAND)
    return area.point_on_surface() if inner.is_empty else inner


def _joins(link: Line, one: Outline, other: Outline) -> bool:
    ends = shapely.points([link[0], link[-1]])
    return any(shapely.dwithin(ends, pair, TOUCHING).all() for pair in ([one, other], [other, one]))
