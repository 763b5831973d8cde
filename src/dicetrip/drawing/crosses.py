"""A number of Xs, laid out to be compared at a glance."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import pen, square

_IN_A_ROW = 25
_IN_A_GROUP = 5
_GAP = 0.5


def paint_crosses(painter: QPainter, rect: QRectF, count: int, color: str) -> None:
    """Paints a number of Xs in groups of five, on as many rows as they need."""
    across = _IN_A_ROW + _GAP * (_IN_A_ROW // _IN_A_GROUP - 1)
    rows = ceil(count / _IN_A_ROW)
    step = min(rect.width() / across, rect.height() / max(rows, 2))
    top = rect.center().y() - step * rows / 2
    painter.setPen(pen(color, step * 0.15))
    for number in range(count):
        line, at = divmod(number, _IN_A_ROW)
        left = rect.left() + step * (at + _GAP * (at // _IN_A_GROUP))
        box = square(QPointF(left + step / 2, top + step * (line + 0.5)), step * 0.56)
        painter.drawLine(box.topLeft(), box.bottomRight())
        painter.drawLine(box.bottomLeft(), box.topRight())
