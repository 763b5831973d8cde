"""What a screen shows when it has nothing to list."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.dice import paint_die
from dicetrip.drawing.shapes import square
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row


class EmptyState(Panel):
    def __init__(self, title: str, words: str, *buttons: QWidget, role: str = "card") -> None:
        super().__init__(role=role)
        labels = (Label(title, "heading"), Label(words, "quiet", wrap=True))
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        below = row(STRETCH, *buttons, STRETCH)
        self.setLayout(column(STRETCH, Canvas(0, 96, _paint), *labels, below, STRETCH, margin=18))


def _paint(painter: QPainter, rect: QRectF) -> None:
    painter.translate(rect.center())
    for step, color in enumerate(("green", "yellow", "red"), -1):
        painter.save()
        painter.translate(step * 62, abs(step) * 10 - 4)
        painter.rotate(step * 16)
        paint_die(painter, square(QPointF(), 54), color, step + 2)
        painter.restore()
