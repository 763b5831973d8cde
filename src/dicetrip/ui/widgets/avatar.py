"""A seat's round badge: an initial, or a robot's face."""

from PySide6.QtCore import QPointF, QRectF, QTextBoundaryFinder
from PySide6.QtGui import QColor, QPainter

from dicetrip.drawing.shapes import NO_PEN, paint_box, paint_text, pen
from dicetrip.ui.look.themes import SEAT_COLORS


def paint_avatar(painter: QPainter, rect: QRectF, seat: int, name: str, bot: bool) -> None:
    color, side, middle = QColor(SEAT_COLORS[seat]), rect.width(), rect.center()
    painter.setPen(NO_PEN)
    painter.setBrush(color)
    painter.drawEllipse(rect)
    if not bot:
        paint_text(painter, rect, _initial(name), side * 0.55, "white", bold=True)
        return
    head = QRectF(middle.x() - side * 0.28, middle.y() - side * 0.14, side * 0.56, side * 0.4)
    painter.setPen(pen("white", side * 0.07))
    painter.drawLine(middle, middle - QPointF(0, side * 0.3))
    paint_box(painter, head, side * 0.1, "white")
    painter.setBrush(color)
    for eye in (-1, 1):
        painter.drawEllipse(head.center() + QPointF(eye * side * 0.12, 0), side / 16, side / 16)


def _initial(name: str) -> str:
    """The first whole letter, with any accents that follow it."""
    start = next((n for n, letter in enumerate(name) if letter.isalnum()), 0)
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name[start:])
    units = name[start:].encode("utf-16-le")[: finder.toNextBoundary() * 2]
    return units.decode("utf-16-le").upper()
