"""Converts Census boundaries to the Atlas board: `python -m tools.maps.atlas TOPOJSON`."""

import argparse
import json
from itertools import pairwise
from math import dist
from pathlib import Path

from dicetrip.boards.files import make_board
from dicetrip.boards.geometry import Geometry, Shape
from dicetrip.rules.boards import Shipping
from tools.maps.board import called_out, drawn_borders, ship
from tools.maps.labels import Point, Ring, area, place_label
from tools.maps.states import AREAS, NAMES, ORNAMENTS
from tools.maps.topology import decode_arcs, join_arcs, merge_rings, rings_of, simplify

CREDIT = (
    "Boundaries: US Census Bureau, from us-atlas 3.0.1, Copyright 2013-2019 Michael Bostock,"
    " ISC licence (see README.md)."
)
SCALE, SHIFT = 0.98, (-7, 18)  # from the source's 975 by 610 to our 1000 by 640
MARGIN = 8
SMALLEST_DETAIL = 3.2  # square units
SMALLEST_ISLAND = 18
THINNEST_ISLAND = 1.5  # barrier islands would only thicken the coastline
RADIUS = 16

# The box's top left corner, and where its leader starts in the state.
CALLOUTS: dict[str, tuple[Point, Point]] = {
    "VT": ((756, 80), (846, 148)),
    "NH": ((792, 32), (869, 150)),
    "MA": ((920, 150), (880, 184)),
    "RI": ((920, 196), (877, 197)),
    "CT": ((920, 242), (860, 203)),
    "NJ": ((920, 288), (841, 252)),
    "DE": ((920, 334), (832, 279)),
    "MD": ((920, 380), (833, 289)),
    "HI": ((330, 576), (306, 595)),
}
LEADER_ENDS = {"MD": (930, 380)}


def read_states(path: Path) -> dict[str, list[Ring]]:
    topology = json.loads(path.read_text(encoding="utf-8"))
    # Each border is one arc, so both neighbours get the same simplified line.
    arcs = [simplify([_fit(p) for p in arc], SMALLEST_DETAIL) for arc in decode_arcs(topology)]
    by_name = {
        geometry["properties"]["name"]: rings_of(geometry)
        for geometry in topology["objects"]["states"]["geometries"]
    }
    (capital,) = by_name["District of Columbia"]
    by_name["Maryland"] = [merge_rings(ring, capital) for ring in by_name["Maryland"]]
    return {
        code: [ring for r in by_name[name] if _is_kept(ring := join_arcs(arcs, r))]
        for code, name in NAMES.items()
    }


def _fit(point: Point) -> Point:
    return round(point[0] * SCALE + SHIFT[0], 1), round(point[1] * SCALE + SHIFT[1], 1)


def _is_kept(ring: Ring) -> bool:
    if len(ring) < 3 or min(x for x, _ in ring) < MARGIN:
        return False
    length = sum(dist(*edge) for edge in pairwise(ring)) / 2
    return area(ring) >= max(SMALLEST_ISLAND, THINNEST_ISLAND * length)


def label_state(code: str, rings: list[Ring]) -> Shape:
    if code not in CALLOUTS:
        return Shape(rings, *place_label(rings, RADIUS))
    shape = called_out(rings, *CALLOUTS[code])
    if shape.callout and code in LEADER_ENDS:
        leader = (CALLOUTS[code][1], LEADER_ENDS[code])
        return shape._replace(callout=shape.callout._replace(leader=leader))
    return shape


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topojson", type=Path, help="states-albers-10m.json of us-atlas 3.0.1")
    states = read_states(parser.parse_args().topojson)
    shapes = {code: label_state(code, rings) for code, rings in states.items()}
    geometry = Geometry(shapes, **ORNAMENTS)
    board = make_board("Atlas", AREAS, drawn_borders(geometry), geometry, "state")
    description = "The real map. Three borders differ: MD–WV touch; CT–NJ and PA–VA don't."
    ship(2, board, Shipping("atlas", "Atlas board", description, 1), CREDIT)


if __name__ == "__main__":
    main()
