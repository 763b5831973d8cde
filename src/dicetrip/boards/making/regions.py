"""Divides a map into six regions of nearly one size, each in one piece where the map allows."""

from collections.abc import Iterable
from math import exp
from random import Random

import numpy as np
import shapely

from dicetrip.boards.geometry import Geometry
from dicetrip.boards.making.polygons import largest_part, outline_of
from dicetrip.rules.boards import REGIONS

MOST_DIFFERENCE = 2
TRIES = 8
STEPS = 5000
_SPLIT = 3.0
"""What one more piece of a region costs. A region's spread costs about 1."""
_UNEVEN = 0.12


def six_regions(geometry: Geometry, borders: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each area's color. The same map always gets the same ones."""
    codes = sorted(geometry.shapes)
    lands = [largest_part(outline_of(geometry.shapes[code].rings)) for code in codes]
    middles = shapely.get_coordinates(shapely.centroid(lands))
    middles = (middles - middles.mean(axis=0)) / (middles.std(axis=0).max() or 1)
    neighbours: list[list[int]] = [[] for _ in codes]
    for one, other in borders:
        neighbours[codes.index(one)].append(codes.index(other))
        neighbours[codes.index(other)].append(codes.index(one))
    _add_ferries(neighbours, shapely.convex_hull(lands), middles)
    places = [complex(x, y) for x, y in middles.tolist()]
    best = None
    for seed in range(TRIES):
        division = _Division(places, neighbours, Random(seed))
        found = division.annealed()
        best = min(best or found, found)
        if seed and best[0] == len(REGIONS):
            break
    assert best
    homes = best[2]
    westward = sorted({*homes}, key=lambda r: middles[np.array(homes) == r, 0].mean())
    return {code: REGIONS[westward.index(home)] for code, home in zip(codes, homes, strict=True)}


def _add_ferries(neighbours: list[list[int]], hulls: object, middles: object) -> None:
    """Joins each island to the nearest land, by as few crossings as make the map one piece."""
    masks, everything = _masks(neighbours), (1 << len(neighbours)) - 1
    if _piece(1, everything, masks) == everything:
        return
    outlines, points = np.asarray(hulls), np.asarray(middles)
    distances = shapely.distance(outlines[:, None], outlines)
    distances += np.linalg.norm(points[:, None] - points, axis=2)
    while (joined := _piece(1, everything, _masks(neighbours))) != everything:
        inside = np.array([joined >> n & 1 for n in range(len(neighbours))], bool)
        across = np.where(inside[:, None] & ~inside, distances, np.inf)
        one, other = divmod(int(across.argmin()), len(neighbours))
        neighbours[one].append(other)
        neighbours[other].append(one)


def _masks(neighbours: list[list[int]]) -> list[int]:
    return [sum({1 << other for other in others}) for others in neighbours]


def _piece(start: int, within: int, masks: list[int]) -> int:
    """The areas that can be reached from `start`. A set of areas is the bits of a number."""
    reached = edge = start
    while edge:
        area = edge.bit_length() - 1
        new = masks[area] & within & ~reached
        reached |= new
        edge = (edge ^ 1 << area) | new
    return reached


class _Division:
    """Simulated annealing, among the divisions whose sizes are close enough."""

    def __init__(self, places: list[complex], neighbours: list[list[int]], chance: Random) -> None:
        self._places, self._neighbours, self._chance = places, neighbours, chance
        self._masks = _masks(neighbours)
        self._known: dict[int, tuple[int, float]] = {}
        self._homes = [0] * len(places)
        self._members = [0] * len(REGIONS)
        self._cut([*range(len(places))], range(len(REGIONS)))

    def _cut(self, areas: list[int], regions: range) -> None:
        """The first division: straight cuts, mostly across the longer side."""
        if len(regions) == 1:
            for area in areas:
                self._homes[area] = regions[0]
                self._members[regions[0]] |= 1 << area
            return
        ways = [np.exp(1j * self._chance.uniform(0, 2 * np.pi)) for _ in range(3)]
        way = max(ways, key=lambda way: np.std([(self._places[a] * way).real for a in areas]))
        areas = sorted(areas, key=lambda area: (self._places[area] * way).real)
        half = len(regions) // 2
        middle = round(len(areas) * half / len(regions))
        self._cut(areas[:middle], regions[:half])
        self._cut(areas[middle:], regions[half:])

    def annealed(self) -> tuple[int, float, list[int]]:
        """The best that it came across: the number of pieces, the cost, and each area's region."""
        best = self._standing()
        for step in range(STEPS):
            if self._try_a_change(heat=0.8 * 0.02 ** (step / STEPS)):
                best = min(best, self._standing())
        return best

    def _standing(self) -> tuple[int, float, list[int]]:
        pieces, costs = zip(*map(self._judged, self._members), strict=True)
        return sum(pieces), sum(costs), [*self._homes]

    def _try_a_change(self, heat: float) -> bool:
        """Moves an area to a neighbor's region, and more areas until the sizes are close again."""
        chance, homes, members = self._chance, self._homes, [*self._members]
        moves: dict[int, int] = {}
        areas = [*range(len(homes))]
        for _ in range(3):
            options = [
                (area, homes[other])
                for area in chance.sample(areas, min(4, len(areas)))
                for other in self._neighbours[area]
                if homes[other] != homes[area] and area not in moves
            ]
            if not options:
                return False
            area, region = chance.choice(options)
            moves[area] = region
            members[homes[area]] ^= 1 << area
            members[region] |= 1 << area
            sizes = [own.bit_count() for own in members]
            if min(sizes) and max(sizes) - min(sizes) <= MOST_DIFFERENCE:
                break
            fullest = max(range(len(sizes)), key=lambda r: (sizes[r], r == region))
            areas = [a for a, home in enumerate(homes) if home == fullest]
        else:
            return False
        worse = sum(
            self._judged(new)[1] - self._judged(old)[1]
            for new, old in zip(members, self._members, strict=True)
            if new != old
        )
        if worse > 0 and chance.random() > exp(-worse / heat):
            return False
        self._members = members
        for area, region in moves.items():
            homes[area] = region
        return True

    def _judged(self, members: int) -> tuple[int, float]:
        """A region's number of pieces, and its cost."""
        if members not in self._known:
            sizes, left = [], members
            while left:
                piece = _piece(left & -left, members, self._masks)
                sizes.append(piece.bit_count())
                left ^= piece
            places = [place for n, place in enumerate(self._places) if members >> n & 1]
            middle = sum(places) / len(places)
            spread = sum(abs(place - middle) for place in places) * 12 / len(self._places)
            uneven = (len(places) - len(self._places) / len(REGIONS)) ** 2
            strays = len(sizes) - 1 + (len(places) - max(sizes)) / 4
            self._known[members] = len(sizes), _SPLIT / 2 * strays + spread + _UNEVEN * uneven
        return self._known[members]
