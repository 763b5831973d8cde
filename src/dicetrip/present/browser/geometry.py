"""A board's geometry, as the page needs it to draw the map and to zoom in on a region."""

from collections.abc import Iterable
from typing import Any

from dicetrip.boards import geometry as plane
from dicetrip.match.view import View
from dicetrip.present.america.cursor import DOWN, LEFT, RIGHT, UP, next_toward
from dicetrip.present.america.words import color_name
from dicetrip.present.scene import plain
from dicetrip.rules.boards import Board
from dicetrip.words import capitalized, per_language
from dicetrip.words.areas import tr_area

# Room for a mark around its spot, in the map's units.
_MARGIN = 32
# The sizes of full names on a map that is close, and on one that is far.
_NAME_SIZES = (13, 19)


def geometry_of(view: View, *, names: bool) -> dict[str, Any] | None:
    """None for a game that has no board."""
    board = view.record.board
    if board is None:
        return None
    return _with_names(board) if names else _geometry(board)


@per_language
def _with_names(board: Board) -> dict[str, Any]:
    from dicetrip.boards.lettering import placed_names

    close, far = (plain(placed_names(board, size, 1.0)) for size in _NAME_SIZES)
    return _geometry(board) | {"names": {"close": close, "far": far}}


@per_language
def _geometry(board: Board) -> dict[str, Any]:
    geometry = plane.geometry_of(board)
    spots = geometry.spots
    states = {
        code: {
            "region": board.region_of[code],
            "outline": plane.path_data(shape.rings, closed=True),
            "bounds": _rounded(shape.bounds),
            "spot": [*shape.spot, shape.radius],
            "tag": [*shape.tag],
            "callout": [*shape.callout.box] if shape.callout else [],
            "leader": [n for end in shape.callout.leader for n in end] if shape.callout else [],
            "neighbors": board.neighbours[code],
            "arrows": [next_toward(spots, code, way) for way in (LEFT, RIGHT, UP, DOWN)],
        }
        for code, shape in geometry.shapes.items()
    }
    regions = {
        color: {"name": capitalized(color_name(color)), "frame": _frame(board, codes)}
        for color, codes in board.regions.items()
    }
    leaders = [shape.callout.leader for shape in geometry.shapes.values() if shape.callout]
    return {
        "frame": [0, 0, plane.WIDTH, plane.HEIGHT],
        "states": states,
        "regions": regions,
        "frontiers": plane.path_data(plane.frontiers_of(board), closed=False),
        "channels": plane.path_data(plane.channels_of(board), closed=False),
        "crossings": plane.path_data(plane.crossings_of(board), closed=False),
        "leaders": plane.path_data(leaders, closed=False),
        "links": plane.path_data(geometry.links, closed=False),
        "scenery": plane.path_data(geometry.backdrop, closed=True),
        "dividers": plane.path_data(geometry.dividers, closed=False),
        "by_name": sorted(board.codes, key=board.name_of),
        "first": geometry.first_area,
        "plate": [*geometry.plate],
        "names": None,
        "tag_size": geometry.tag_size,
        "labels": {
            "states": tr_area(board.word, "Choose an area"),
            "mapKeys": tr_area(board.word, "Use the arrow keys, or type an area's code."),
            "noSuchCode": tr_area(board.word, "No area has that code."),
            "noTarget": tr_area(board.word, "There is no area to choose."),
        },
    }


def _frame(board: Board, codes: tuple[str, ...]) -> list[float]:
    """Holds every mark and name of a region and of its neighbors."""
    shown = {*codes, *(other for code in codes for other in board.neighbours[code])}
    shapes = plane.geometry_of(board).shapes
    places = [place for code in shown for place in (shapes[code].spot, shapes[code].tag)]
    return _rounded(plane.box_around(places, _MARGIN))


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, 1) for number in numbers]
