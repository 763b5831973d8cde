"""Blocky outlines, which are typed as corners on a grid of 125 by 80 cells."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from math import dist, isclose

from dicetrip.boards.geometry import Point, Shape
from dicetrip.boards.making.labels import Label, place_label
from dicetrip.boards.making.polygons import outline_of

CELL = 8

Outlines = Mapping[str, list[list[Point]]]
"""Each area's rings, by its code."""


def read_line(corners: str) -> list[Point]:
    pairs = (corner.split(",") for corner in corners.split())
    return [(float(x) * CELL, float(y) * CELL) for x, y in pairs]


def read_outlines(typed: Mapping[str, str]) -> Outlines:
    """A bar separates an area's islands."""
    outlines = {code: [*map(read_line, text.split("|"))] for code, text in typed.items()}
    corners = {corner for rings in outlines.values() for ring in rings for corner in ring}
    return {
        code: [_with_junctions(ring, corners) for ring in rings] for code, rings in outlines.items()
    }


def labeled(outlines: Outlines, radius: int) -> dict[str, Shape]:
    """Places a number of this radius in each area, as far from its borders as it has room for."""
    return {code: Shape(rings, *_label(rings, radius)) for code, rings in outlines.items()}


def _label(rings: list[list[Point]], radius: int) -> Label:
    land = outline_of(rings)
    found = [place_label(land.buffer(-margin), radius) for margin in (7, 5, 3.5, 2)]
    return max(filter(None, found), key=lambda label: (label.radius, label.tag[1] < label.spot[1]))


def _with_junctions(ring: list[Point], corners: set[Point]) -> list[Point]:
    """Adds the neighbours' corners along each edge, so that both sides list a border alike."""
    joined: list[Point] = []
    for start, end in pairwise([*ring, ring[0]]):
        on_edge = [c for c in corners if isclose(dist(start, c) + dist(c, end), dist(start, end))]
        joined += sorted(on_edge, key=partial(dist, start))[:-1]
    return joined
