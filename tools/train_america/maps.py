"""Generates boards that are like real maps: compact or long, with coasts, islands and hubs."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from dicetrip.bots.america.grid import Flags, Floats, Ints
from dicetrip.rules.boards import REGIONS, Area, Board

_PIXELS = 64


def of_all_sizes(random: Generator) -> Iterator[Board]:
    """12 to 100 areas. Most are small: their games are quick, and good play gains least there."""
    while True:
        least, most = (12, 100) if random.uniform() < 0.2 else (16, 34)
        yield generated(random, int(random.integers(least, most + 1)))


def generated(random: Generator, areas: int) -> Board:
    """It has no drawing, and a region may be empty."""
    centers, borders = _land(random, areas)
    regions = [REGIONS[region] for region in _regions(random, centers)]
    named = tuple(Area(f"{area:02}", "", region) for area, region in enumerate(regions))
    pairs = tuple((f"{one:02}", f"{other:02}") for one, other in np.argwhere(np.triu(borders)))
    return Board("Generated", "area", named, pairs, {})


def _land(random: Generator, areas: int) -> tuple[Floats, Flags]:
    """A Voronoi diagram with cells of unequal sizes, of which some are sea."""
    sea = int(areas * random.uniform() ** 3 * 0.6)
    stretch = np.array([1 + 5 * random.uniform() ** 5, 1])
    centers = random.uniform(size=(areas + sea, 2)) * stretch
    pixels = np.mgrid[:_PIXELS, :_PIXELS].reshape(2, -1).T / _PIXELS * stretch
    sizes = random.lognormal(0, random.uniform(0, 0.35), len(centers))
    away = np.hypot(pixels[:, :1] - centers[:, 0], pixels[:, 1:] - centers[:, 1]) / sizes
    owner = away.argmin(axis=1).reshape(_PIXELS, _PIXELS)
    length = np.zeros((len(centers), len(centers)))
    np.add.at(length, (owner[1:], owner[:-1]), 1)
    np.add.at(length, (owner[:, 1:], owner[:, :-1]), 1)
    borders = (length + length.T)[:areas, :areas] > 0
    np.fill_diagonal(borders, False)
    ashore = random.uniform(size=areas) > 0.25 * random.uniform() ** 6
    return centers[:areas].astype(np.float32), borders & ashore & ashore[:, None]


def _regions(random: Generator, centers: Floats) -> Ints:
    """Three bands, each cut in two. Most are about equal, but a user may make them lopsided."""
    shares = random.dirichlet(np.full(6, 4 if random.uniform() < 0.12 else 400))
    sizes = np.diff(np.round(np.cumsum([0, *shares]) * len(centers))).astype(int).reshape(3, 2)
    along, across = (centers + random.normal(0, 0.04, centers.shape)).T
    region = np.zeros(len(centers), np.intp)
    for band, areas in enumerate(np.split(np.argsort(along), np.cumsum(sizes.sum(axis=1))[:-1])):
        region[areas[np.argsort(across[areas])]] = np.repeat([2 * band, 2 * band + 1], sizes[band])
    return region
