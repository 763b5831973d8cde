"""Pictures of Rolling America for the start screens."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.dice import paint_die
from dicetrip.drawing.geometry import map_shape
from dicetrip.drawing.map_painter import fitted, paint_land, paint_mark
from dicetrip.drawing.shapes import inset, paint_box, square
from dicetrip.rules.america.state import Mark
from dicetrip.ui.kit.look import look

_COVER_MARKS = {"MT": 3, "WY": 4, "CO": 5, "ID": 3, "TX": 6, "CA": 1, "MO": 2, "NY": 4, "GA": None}


def paint_board(board_id: str, painter: QPainter, rect: QRectF) -> None:
    paint_box(painter, rect, 10, look.theme.sea)
    shape = map_shape(board_id)
    painter.setTransform(fitted(shape.size, inset(rect, rect.height() / 22)), True)
    paint_land(
        painter,
        shape,
        look.theme.lit_map._replace(border=look.theme.sea, border_width=4, frontier_width=0),
    )


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    paint_board("classic", painter, rect)
    states = map_shape("classic").states
    for code, number in _COVER_MARKS.items():
        painter.save()
        painter.translate(states[code].spot - QPointF(0, 6))
        painter.scale(1.7, 1.7)
        painter.translate(-states[code].spot)
        paint_mark(painter, states[code], Mark(number), look.theme.lit_map)
        painter.restore()
    for color, value, x, y, turn in (("blue", 3, 930, 440, 14), ("red", 5, 905, 580, -12)):
        painter.save()
        painter.translate(x, y)
        painter.rotate(turn)
        paint_die(painter, square(QPointF(), 116), color, value)
        painter.restore()
