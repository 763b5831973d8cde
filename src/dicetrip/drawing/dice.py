"""Dice and chips."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from dicetrip.drawing.shapes import NO_BRUSH, NO_PEN, inset, paint_box, paint_text, pen, square
from dicetrip.drawing.symbols import paint_symbol


class DieColors(NamedTuple):
    """The colors of a die: its body, and its pips."""

    body: str
    ink: str


_DARK_INK = "#1d2740"
PLASTICS = {
    "orange": DieColors("#ff9a3c", _DARK_INK),
    "blue": DieColors("#1f6bd6", "#ffffff"),
    "green": DieColors("#3fc380", _DARK_INK),
    "yellow": DieColors("#ffd93d", _DARK_INK),
    "red": DieColors("#cf2f3c", "#ffffff"),
    "purple": DieColors("#8447cf", "#ffffff"),
    "wild": DieColors("#fbf8f1", _DARK_INK),
}
GOLD = "#ffc83d"

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[2:],
    3: [*_CORNERS[2:], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}


def paint_cube(painter: QPainter, rect: QRectF, color: str) -> QRectF:
    """Paints a blank die, seen a little from the front, and returns its top face."""
    side = rect.width()
    body = QColor(PLASTICS[color].body)
    paint_box(painter, rect, side * 0.21, body.darker(140))
    face = rect.adjusted(side * 0.012, side * 0.012, -side * 0.012, -side * 0.075)
    shine = QLinearGradient(face.topLeft(), face.bottomRight())
    shine.setColorAt(0, body.lighter(107))
    shine.setColorAt(0.5, body)
    painter.setBrush(shine)
    painter.drawRoundedRect(face, side * 0.2, side * 0.2)
    return face


def paint_die(painter: QPainter, rect: QRectF, color: str, value: int) -> None:
    """A numbered die, whose pips have the shape of its colour's symbol."""
    face = paint_cube(painter, rect, color)
    side = rect.width()
    radius = side * (0.17 if value == 1 else 0.095)
    for x, y in _PIPS[value]:
        pip = face.center() + QPointF(x * side * 0.245, y * side * 0.245)
        paint_symbol(painter, color, pip, radius, PLASTICS[color].ink)


def paint_plain_die(painter: QPainter, rect: QRectF, color: str, number: int | None = None) -> None:
    """A die that shows its colour's symbol, above a number if it has one."""
    face = paint_cube(painter, rect, color)
    side, ink = rect.width(), PLASTICS[color].ink
    if number is None:
        paint_symbol(painter, color, face.center(), side * 0.23, ink)
        return
    paint_symbol(painter, color, face.center() - QPointF(0, side * 0.25), side * 0.125, ink)
    paint_text(painter, face.translated(0, side * 0.17), str(number), side * 0.5, ink, bold=True)


def paint_chip(painter: QPainter, centre: QPointF, radius: float) -> None:
    gold = QColor(GOLD)
    painter.setPen(NO_PEN)
    painter.setBrush(gold.darker(190))
    painter.drawEllipse(centre + QPointF(0, radius * 0.14), radius, radius)
    painter.setPen(pen(gold.darker(170), radius * 0.08))
    painter.setBrush(gold)
    painter.drawEllipse(centre, radius, radius)
    notches = QPen(QColor("#fffaf0"), radius * 0.24, c=Qt.PenCapStyle.FlatCap)
    notches.setDashPattern([1.45, 1.95])
    painter.setPen(notches)
    painter.setBrush(NO_BRUSH)
    painter.drawEllipse(inset(square(centre, radius * 2), radius * 0.22))
    painter.setPen(pen(gold.darker(135), radius * 0.1))
    painter.drawEllipse(centre, radius * 0.42, radius * 0.42)
