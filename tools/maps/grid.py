"""Blocky outlines, which are typed as corners on a grid of 125 by 80 cells."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from math import dist, isclose

from dicetrip.boards.geometry import Point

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


def _with_junctions(ring: list[Point], corners: set[Point]) -> list[Point]:
    """Adds the neighbours' corners along each edge, so that both sides list a border alike."""
    joined: list[Point] = []
    for start, end in pairwise([*ring, ring[0]]):
        on_edge = [c for c in corners if isclose(dist(start, c) + dist(c, end), dist(start, end))]
        joined += sorted(on_edge, key=partial(dist, start))[:-1]
    return joined
