"""Generates boards that are like real maps: compact or long, with coasts, islands and hubs."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from dicetrip.bots.america.grid import Flags, Floats, Grid, Ints

_PIXELS = 48


def of_all_sizes(random: Generator) -> Iterator[Grid]:
    """12 to 100 areas. The large ones are fewer, since each of their games gives more examples."""
    while True:
        yield generated(random, int(12 * (101 / 12) ** random.uniform() ** 0.9))


def generated(random: Generator, areas: int) -> Grid:
    centers, borders = _land(random, areas)
    return Grid([f"A{area}" for area in range(areas)], _regions(random, centers), borders)


def _land(random: Generator, areas: int) -> tuple[Floats, Flags]:
    """A Voronoi diagram with cells of unequal sizes, of which some are sea."""
    sea = int(areas * random.uniform() ** 2 * 0.7)
    stretch = np.array([1 + 5 * random.uniform() ** 3, 1])
    centers = random.uniform(size=(areas + sea, 2)) * stretch
    pixels = np.mgrid[:_PIXELS, :_PIXELS].reshape(2, -1).T / _PIXELS * stretch
    sizes = random.lognormal(0, random.uniform(0, 0.35), len(centers))
    away = np.hypot(pixels[:, :1] - centers[:, 0], pixels[:, 1:] - centers[:, 1]) / sizes
    owner = away.argmin(axis=1).reshape(_PIXELS, _PIXELS)
    length = np.zeros((len(centers), len(centers)))
    np.add.at(length, (owner[1:], owner[:-1]), 1)
    np.add.at(length, (owner[:, 1:], owner[:, :-1]), 1)
    borders = (length + length.T)[:areas, :areas] >= random.integers(1, 3)
    np.fill_diagonal(borders, False)
    ashore = random.uniform(size=areas) > 0.25 * random.uniform() ** 4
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
