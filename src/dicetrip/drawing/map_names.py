"""Paints the areas' full names on a map, in place of their codes."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from dicetrip.boards.lettering import placed_names
from dicetrip.drawing.fonts import font
from dicetrip.drawing.map_painter import MapStyle
from dicetrip.drawing.shapes import pen
from dicetrip.drawing.symbols import paint_symbol
from dicetrip.rules.boards import Board
from dicetrip.words.direction import left_to_right

# Few sizes, since finding the places for each takes a moment.
_SIZES = (13, 16, 20)
_READABLE = 8.5
"""In pixels."""


def paint_names(painter: QPainter, board: Board, style: MapStyle, mark_scale: float = 1.0) -> None:
    """The painter is in the map's units. The smaller the map, the larger its names are in those."""
    pixels = painter.worldTransform().m11()
    wanted = next((size for size in _SIZES if size * pixels >= _READABLE), _SIZES[-1])
    for code, (size, lines, symbol) in placed_names(board, wanted, mark_scale).items():
        region, face, letters = board.region_of[code], font(size, bold=True), QPainterPath()
        for text, right, middle in lines:
            text = left_to_right(text)
            left = right - QFontMetricsF(face).horizontalAdvance(text)
            letters.addText(left, middle + size * 0.35, face, text)
        # A rim of its own color keeps a name readable across a border or the sea.
        rim = style.fills[region]
        painter.strokePath(letters, pen(rim, size * 0.3))
        paint_symbol(painter, region, QPointF(*symbol), size * 0.48, rim)
        painter.fillPath(letters, QColor(style.tag))
        paint_symbol(painter, region, QPointF(*symbol), size * 0.33, style.tag)
