"""The little of TopoJSON that the Atlas board needs.

A ring is a list of arc numbers; `~n` is arc `n` backwards.
"""

from itertools import accumulate, groupby
from math import atan2, cos
from typing import Any

from tools.maps.labels import Point, Ring, area


def decode_arcs(topology: dict[str, Any]) -> list[list[Point]]:
    (sx, sy), (dx, dy) = topology["transform"]["scale"], topology["transform"]["translate"]
    return [
        [
            (x * sx + dx, y * sy + dy)
            for x, y in accumulate(steps, lambda at, step: (at[0] + step[0], at[1] + step[1]))
        ]
        for steps in topology["arcs"]
    ]


def rings_of(geometry: dict[str, Any]) -> list[list[int]]:
    """The outer ring of each island."""
    polygons = geometry["arcs"] if geometry["type"] == "MultiPolygon" else [geometry["arcs"]]
    return [polygon[0] for polygon in polygons]


def merge_rings(ring: list[int], other: list[int]) -> list[int]:
    """`ring`, grown to take in `other` if they share an arc."""
    for place, arc in enumerate(ring):
        if ~arc in other:
            start = other.index(~arc)
            return ring[:place] + other[start + 1 :] + other[:start] + ring[place + 1 :]
    return ring


def join_arcs(arcs: list[list[Point]], ring: list[int]) -> Ring:
    points = [point for n in ring for point in (arcs[n] if n >= 0 else arcs[~n][::-1])]
    return [point for point, _ in groupby(points)][:-1]


def simplify(arc: list[Point], smallest: float) -> list[Point]:
    """Visvalingam's method: drops corners, least first, until all weigh `smallest` or more."""
    points = list(arc)
    weights = [_weight(*points[i : i + 3]) for i in range(len(points) - 2)]
    while weights and min(weights) < smallest:
        least = weights.index(min(weights))
        del points[least + 1], weights[least]
        for i in range(max(least - 1, 0), min(least + 1, len(weights))):
            weights[i] = _weight(*points[i : i + 3])
    return points


def _weight(before: Point, corner: Point, after: Point) -> float:
    """The area that a corner adds. Sharp ones count for less: spikes would print as blots."""
    back, on = (atan2(y - corner[1], x - corner[0]) for x, y in (before, after))
    return area([before, corner, after]) * (1 - 0.8 * cos(on - back))
