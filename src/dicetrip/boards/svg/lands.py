"""A map's shapes while it is not yet known which of them are areas."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from dicetrip.boards.making.polygons import Outline, polygonal
from dicetrip.boards.svg.figures import SvgGroup
from dicetrip.boards.svg.names import ElementName
from dicetrip.rules.boards import SIZES

NEAR = 3.0
"""Shapes that are no farther apart than this may be neighbors."""


class Land(NamedTuple):
    """One or more shapes that go together."""

    outline: Outline
    label: ElementName
    fill: str
    tag: str
    groups: tuple[SvgGroup, ...]


def outlines_of(lands: Iterable[Land]) -> Outline:
    return np.array([land.outline for land in lands], object)


def typical_size(lands: Sequence[Land]) -> float:
    """The median of the shapes that make up most of the land, however many specks there are."""
    sizes = np.sort(shapely.area(outlines_of(lands)))[::-1]
    count = np.searchsorted(np.cumsum(sizes), 0.95 * sizes.sum()) + 1
    return float(np.median(sizes[: max(count, SIZES[0])]))


def merged(lands: list[Land]) -> Land:
    largest = max(lands, key=lambda land: land.outline.area)
    if len(lands) == 1:
        return largest
    return largest._replace(outline=polygonal(shapely.union_all(outlines_of(lands))))
