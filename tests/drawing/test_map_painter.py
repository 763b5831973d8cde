from itertools import chain, pairwise

import pytest
from PySide6.QtCore import QPointF

from dicetrip.drawing.map_painter import frontiers
from dicetrip.drawing.map_paths import map_shape
from tests.fifty_states import BOARDS, REGION_OF


@pytest.mark.parametrize("board", BOARDS)
def test_frontiers_are_the_borders_between_regions(board):
    shape, lines = map_shape(BOARDS[board]), frontiers(BOARDS[board])
    parted = set()
    for start, end in chain(*(pairwise(line.toList()) for line in lines.toSubpathPolygons())):
        middle, along = (start + end) / 2, end - start
        aside = QPointF(-along.y(), along.x()) / along.manhattanLength() / 100
        sides = [
            code
            for code, state in shape.states.items()
            if state.outline.contains(middle + aside) or state.outline.contains(middle - aside)
        ]
        parted.add(frozenset(sides))
    assert parted == {
        frozenset((state, other))
        for state, others in BOARDS[board].neighbours.items()
        for other in others
        if REGION_OF[state] != REGION_OF[other]
    }
