"""Small tools for painting."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dicetrip.drawing.fonts import font
from dicetrip.words.direction import left_to_right

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
KEEP_END = Qt.TextElideMode.ElideMiddle
"""How a name is shortened, since classmates' names may differ only at their end."""
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush


def pen(color: QColor | str, width: float, *, dashed: bool = False) -> QPen:
    line = Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(color), width, line, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def faded(color: QColor | str, opacity: float) -> QColor:
    made = QColor(color)
    made.setAlphaF(opacity)
    return made


def paint_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | str | None,
    edge: QPen | None = None,
) -> None:
    painter.setPen(edge or NO_PEN)
    painter.setBrush(NO_BRUSH if fill is None else QColor(fill))
    painter.drawRoundedRect(rect, radius, radius)


def paint_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    color: QColor | str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
    elide: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
) -> None:
    """Paints one line of plain text, shortened with an ellipsis if it is too wide."""
    painter.setFont(font(size, bold=bold))
    painter.setPen(QColor(color))
    line = left_to_right(" ".join(text.split()))
    line = painter.fontMetrics().elidedText(line, elide, round(rect.width()))
    painter.drawText(rect, _unclipped(align), line)


@cache
def _unclipped(align: Qt.AlignmentFlag) -> int:
    return int(align | Qt.TextFlag.TextDontClip)
