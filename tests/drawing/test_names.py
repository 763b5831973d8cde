"""Full names, as the real typeface draws them where `lettering` puts them."""

from itertools import combinations
from math import dist

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainterPath

from dicetrip.boards.files import make_board
from dicetrip.boards.geometry import geometry_of
from dicetrip.boards.lettering import placed_names
from dicetrip.drawing.fonts import font
from dicetrip.drawing.language import local_language
from dicetrip.rules.boards import shipped_board, shipped_ids
from dicetrip.words import speaking
from tools.maps.generated import random_board

pytestmark = pytest.mark.usefixtures("qapp")


def inked(name):
    """The boxes around a name's lines of letters."""
    face = font(name.size, bold=True)
    for text, right, middle in name.lines:
        letters = QPainterPath()
        left = right - QFontMetricsF(face).horizontalAdvance(text)
        letters.addText(left, middle + name.size * 0.35, face, text)
        # Accents and tails may reach a little beyond the line.
        yield letters.boundingRect().adjusted(1, 1.5, -1, -1.5)


def distance(point, box):
    x, y = point
    return dist(point, (min(max(x, box.left()), box.right()), min(max(y, box.top()), box.bottom())))


def assert_clear(board, placed):
    boxes = [(code, box) for code, name in placed.items() for box in inked(name)]
    assert all(QRectF(0, 0, 1000, 640).contains(box) for _, box in boxes)
    assert [(a, b) for (a, x), (b, y) in combinations(boxes, 2) if a != b and x.intersects(y)] == []
    for other, shape in geometry_of(board).shapes.items():
        ring = shape.radius * 0.86
        assert [code for code, box in boxes if distance(shape.spot, box) < ring] == [], other


def said(name):
    return " ".join(text for text, _, _ in name.lines)


@pytest.mark.parametrize(("language", "size"), [("en", 13), ("es", 16), ("de", 13)])
@pytest.mark.parametrize("board_id", shipped_ids())
def test_every_name_is_whole_and_covers_no_number_or_other_name(board_id, language, size):
    board = shipped_board(board_id)
    with speaking(local_language(language)):
        placed = placed_names(board, size, 1.0)
        assert {code: said(placed[code]) for code in placed} == {
            code: board.name_of(code) for code in board.codes
        }
    assert_clear(board, placed)


def test_a_name_too_long_for_the_map_gives_way_to_its_code():
    board = random_board(3, 100)
    first, second, *others = board.areas
    areas = [first._replace(name="W" * 60), second._replace(name="Lower-Saxony"), *others]
    board = make_board("Long", areas, board.borders, geometry_of(board))
    placed = placed_names(board, 13, 1.0)
    assert said(placed[first.code]) == first.code
    assert said(placed[second.code]).replace(" ", "") == "Lower-Saxony"
    assert_clear(board, placed)
