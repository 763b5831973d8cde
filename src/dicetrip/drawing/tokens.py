"""A player's token: a drawing, their initial, or a bot's face, on a disc."""

import json
import re
from functools import cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import NO_PEN, paint_box, paint_text, pen
from dicetrip.drawing.threads import per_thread
from dicetrip.resources import resource

_SIDE = 100


def paint_token(
    painter: QPainter, rect: QRectF, token: str | None, name: str, ground: str, ink: str = "white"
) -> None:
    """Paints a player's token on its disc. With no token, it is a bot's face."""
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(ground))
    painter.drawEllipse(rect)
    if token is None:
        _paint_bot(painter, rect, ground, ink)
    elif token in _drawings():
        painter.save()
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / _SIDE, rect.height() / _SIDE)
        for shape, path in zip(_drawings()[token], _paths(token), strict=True):
            color = ground if shape.get("cut") else ink
            if width := shape.get("line"):
                painter.strokePath(path, pen(color, width))
            else:
                painter.fillPath(path, QColor(color))
        painter.restore()
    elif name and (engine := painter.paintEngine()).type() == engine.Type.Pdf:
        # As text, it would be found and read out as a word.
        letter = QPainterPath()
        letter.addText(QPointF(), font(rect.width() * 0.55, bold=True), _initial(name))
        painter.fillPath(
            letter.translated(rect.center() - letter.boundingRect().center()), QColor(ink)
        )
    elif name:
        paint_text(painter, rect, _initial(name), rect.width() * 0.55, ink, bold=True)


@cache
def _drawings() -> dict[str, list[dict[str, Any]]]:
    """Each shape is an oval or an SVG path: filled or a line, in ink or cut out again."""
    return dict(json.loads(resource("icons", "tokens.json").read_bytes()))


@per_thread
def _paths(token: str) -> list[QPainterPath]:
    return [_path(shape) for shape in _drawings()[token]]


def _path(shape: dict[str, Any]) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if oval := shape.get("oval"):
        path.addEllipse(QPointF(*oval[:2]), *oval[2:])
        return path
    steps: dict[str, Any] = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo}
    steps |= {"C": path.cubicTo, "Z": path.closeSubpath}
    for step, numbers in re.findall(r"([A-Z])([^A-Z]*)", shape["path"]):
        steps[step](*map(float, numbers.split()))
    return path


def _paint_bot(painter: QPainter, rect: QRectF, ground: str, ink: str) -> None:
    side, middle = rect.width(), rect.center()
    head = QRectF(middle.x() - side * 0.28, middle.y() - side * 0.14, side * 0.56, side * 0.4)
    painter.setPen(pen(ink, side * 0.07))
    painter.drawLine(middle, middle - QPointF(0, side * 0.3))
    paint_box(painter, head, side * 0.1, ink)
    painter.setBrush(QColor(ground))
    for eye in (-1, 1):
        painter.drawEllipse(head.center() + QPointF(eye * side * 0.12, 0), side / 16, side / 16)


def _initial(name: str) -> str:
    """The first whole letter, with any accents that follow it."""
    from PySide6.QtCore import QTextBoundaryFinder  # Its enums are slow to load.

    start = next((n for n, letter in enumerate(name) if letter.isalnum()), 0)
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name[start:])
    units = name[start:].encode("utf-16-le")[: finder.toNextBoundary() * 2]
    return units.decode("utf-16-le").upper()
