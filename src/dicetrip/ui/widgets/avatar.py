"""How a player appears: a round badge with an initial or a robot's face, and a name."""

from PySide6.QtCore import QPointF, QRectF, QTextBoundaryFinder
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import LEFT, NO_PEN, paint_box, paint_text, pen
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


def paint_name(painter: QPainter, rect: QRectF, name: str, size: float, ink: str) -> None:
    """A long name takes two lines and smaller letters before it loses any."""
    name = " ".join(name.split())
    if QFontMetricsF(font(size, bold=True)).horizontalAdvance(name) <= rect.width():
        paint_text(painter, rect, name, size, ink, LEFT, bold=True)
        return
    largest = int(min(size * 0.85, rect.height() * 0.44))
    for small in range(largest, largest - 3, -1):
        lines = _two_lines(name, QFontMetricsF(font(small, bold=True)), rect.width() - 1)
        if lines[0] == name or lines[0][-1] in " -":
            break
    for number, line in enumerate(lines):
        shift = (number - (len(lines) - 1) / 2) * small * 1.1
        paint_text(painter, rect.translated(0, shift), line, small, ink, LEFT, bold=True)


def _two_lines(name: str, metrics: QFontMetricsF, width: float) -> list[str]:
    """Broken after a space or a hyphen, if the rest then fits too."""
    fits = len(name)
    while fits > 1 and metrics.horizontalAdvance(name[:fits]) > width:
        fits -= 1
    tidy = max(name.rfind(" ", 0, fits), name.rfind("-", 0, fits)) + 1
    if fits < len(name) and metrics.horizontalAdvance(name[tidy:]) <= width:
        fits = tidy
    return [line for line in (name[:fits], name[fits:]) if line]


def _initial(name: str) -> str:
    """The first whole letter, with any accents that follow it."""
    start = next((n for n, letter in enumerate(name) if letter.isalnum()), 0)
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name[start:])
    units = name[start:].encode("utf-16-le")[: finder.toNextBoundary() * 2]
    return units.decode("utf-16-le").upper()
