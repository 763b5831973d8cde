"""A symbol for each colour, so that colour is never the only cue."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from dicetrip.drawing.threads import per_thread

SYMBOL_OF = {
    "orange": "triangle",
    "blue": "circle",
    "green": "square",
    "yellow": "diamond",
    "red": "heart",
    "purple": "moon",
    "wild": "star",
}


def paint_symbol(
    painter: QPainter, color: str, centre: QPointF, radius: float, ink: QColor | str
) -> None:
    place = QTransform(radius, 0, 0, radius, centre.x(), centre.y())
    painter.fillPath(place.map(_outline(SYMBOL_OF[color])), QColor(ink))


@per_thread
def _outline(symbol: str) -> QPainterPath:
    """A symbol's path, about two units across, around the origin."""
    path = QPainterPath()
    match symbol:
        case "circle":
            path.addEllipse(QPointF(), 0.95, 0.95)
        case "square":
            path.addRoundedRect(-0.85, -0.85, 1.7, 1.7, 0.15, 0.15)
        case "triangle":
            path.addPolygon(_polygon([(0, -1.05), (1.1, 0.9), (-1.1, 0.9)]))
        case "diamond":
            path.addPolygon(_polygon([(0, -1.2), (0.95, 0), (0, 1.2), (-0.95, 0)]))
        case "star":
            turns = [(n * pi / 5, 0.55 if n % 2 else 1.25) for n in range(10)]
            path.addPolygon(_polygon([(r * sin(a), 0.1 - r * cos(a)) for a, r in turns]))
        case "heart":
            path.moveTo(0, 1.05)
            path.cubicTo(-1.9, -0.3, -0.75, -1.55, 0, -0.5)
            path.cubicTo(0.75, -1.55, 1.9, -0.3, 0, 1.05)
        case "moon":
            path.moveTo(0.15, -1.05)
            path.cubicTo(-1.35, -1.0, -1.35, 1.05, 0.1, 1.05)
            path.quadTo(0.75, 1.0, 1.05, 0.35)
            path.cubicTo(0.1, 0.6, -0.35, -0.3, 0.15, -1.05)
    path.closeSubpath()
    return path


def _polygon(points: list[tuple[float, float]]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])
