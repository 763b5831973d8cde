"""A board's SVG file, as the page needs it to draw the map and to zoom in on a region."""

from itertools import chain, pairwise
from math import dist
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from dicetrip.match.view import View
from dicetrip.present.america.cursor import DOWN, LEFT, RIGHT, UP, next_toward
from dicetrip.present.america.words import color_name, state_name
from dicetrip.resources import resource
from dicetrip.rules.america.boards import BOARDS, REGION_OF, REGIONS, STATES
from dicetrip.words import capitalized, per_language

# Room for a mark around its spot, in the map's units.
_MARGIN = 32

_Point = tuple[float, float]


def geometry_of(view: View) -> dict[str, Any] | None:
    """None for a game that has no board."""
    board = view.record.game.board_of(view.record.options)
    return _geometry(board) if board else None


@per_language
def _geometry(board_id: str) -> dict[str, Any]:
    root = fromstring(resource("maps", f"{board_id}.svg").read_bytes())
    parts = {element.attrib["id"]: element for element in root.iterfind(".//*[@id]")}
    centers = {code: parts[f"{code}-spot"].attrib for code in STATES}
    spots = {code: (float(at["cx"]), float(at["cy"])) for code, at in centers.items()}
    states = {
        code: {
            "region": REGION_OF[code],
            "outline": parts[code].attrib["d"],
            "bounds": _around(list(chain(*_polygons(parts[code]))), 0),
            "spot": _numbers(parts[f"{code}-spot"], "cx", "cy", "r"),
            "tag": _numbers(parts[f"{code}-tag"], "cx", "cy"),
            "callout": _numbers(parts.get(f"{code}-callout"), "x", "y", "width", "height"),
            "leader": _numbers(parts.get(f"{code}-leader"), "x1", "y1", "x2", "y2"),
            "neighbors": BOARDS[board_id].neighbours[code],
            "arrows": [next_toward(spots, code, way) for way in (LEFT, RIGHT, UP, DOWN)],
        }
        for code in STATES
    }
    regions = {
        color: {"name": capitalized(color_name(color)), "frame": _frame(board_id, codes, parts)}
        for color, codes in REGIONS.items()
    }
    frame = [float(number) for number in root.attrib["viewBox"].split()]
    return {
        "frame": frame,
        "states": states,
        "regions": regions,
        "frontiers": _frontiers(parts),
        "by_name": sorted(STATES, key=state_name),
        "middle": min(STATES, key=lambda code: dist(spots[code], (frame[2] / 2, frame[3] / 2))),
    }


def _numbers(element: Element | None, *names: str) -> list[float]:
    return [] if element is None else [float(element.attrib[name]) for name in names]


def _polygons(state: Element) -> list[list[_Point]]:
    outlines = state.attrib["d"].replace("Z", "").split("M")[1:]
    corners = [[corner.split(",") for corner in outline.split()] for outline in outlines]
    return [[(float(x), float(y)) for x, y in polygon] for polygon in corners]


def _around(points: list[_Point], margin: float) -> list[float]:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return [round(n, 1) for n in (left, top, max(xs) + margin - left, max(ys) + margin - top)]


def _frame(board_id: str, codes: tuple[str, ...], parts: dict[str, Element]) -> list[float]:
    """Holds every mark and name of a region and of its neighbors."""
    shown = {*codes, *(other for code in codes for other in BOARDS[board_id].neighbours[code])}
    places = [parts[f"{code}-{part}"].attrib for code in shown for part in ("spot", "tag")]
    return _around([(float(place["cx"]), float(place["cy"])) for place in places], _MARGIN)


def _frontiers(parts: dict[str, Element]) -> str:
    """The lines that two regions share, as an SVG path."""
    owners: dict[frozenset[_Point], str] = {}
    lines, pen = [], None
    for code in STATES:
        for corners in _polygons(parts[code]):
            for start, end in pairwise([*corners, corners[0]]):
                if owners.setdefault(frozenset((start, end)), REGION_OF[code]) != REGION_OF[code]:
                    # One long line is quicker to draw than many short ones.
                    lines += ["M{:g},{:g}".format(*start)] * (start != pen)
                    lines.append(" {:g},{:g}".format(*end))
                    pen = end
    return "".join(lines)
