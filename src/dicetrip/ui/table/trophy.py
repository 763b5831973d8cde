"""The cup, or a medal."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from dicetrip.drawing.dice import GOLD
from dicetrip.drawing.shapes import NO_BRUSH, NO_PEN, paint_box, pen, square
from dicetrip.drawing.symbols import paint_symbol
from dicetrip.present.par import Award
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.look import look

# Each medal's metal, and its size beside the cup's.
_MEDALS = {Award.SILVER: ("#b4bdca", 0.85), Award.BRONZE: ("#c98a52", 0.65)}


class Trophy(Canvas):
    def __init__(self, award: Award) -> None:
        super().__init__(0, 0)
        self.award = award

    def show_award(self, award: Award) -> None:
        self.award = award
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        size = min(rect.height(), 170) / 110
        if size < 0.35:
            return
        painter.translate(rect.center())
        painter.scale(size, size)
        if self.award is Award.CUP:
            _paint_cup(painter)
        elif self.award in _MEDALS:
            _paint_medal(painter, *_MEDALS[self.award])


def _paint_cup(painter: QPainter) -> None:
    gold = QColor(GOLD)
    painter.setPen(pen(gold.darker(118), 6))
    painter.setBrush(NO_BRUSH)
    painter.drawRoundedRect(QRectF(-44, -36, 88, 32), 15, 18)
    paint_box(painter, QRectF(-6, 8, 12, 26), 2, gold.darker(118))
    paint_box(painter, QRectF(-25, 31, 50, 15), 5, look.theme.primary)
    bowl = QPainterPath(QPointF(-31, -46))
    bowl.lineTo(31, -46)
    bowl.cubicTo(33, 0, 16, 15, 0, 15)
    bowl.cubicTo(-16, 15, -33, 0, -31, -46)
    painter.fillPath(bowl, gold)
    paint_symbol(painter, "wild", QPointF(0, -20), 12, "white")


def _paint_medal(painter: QPainter, metal: str, size: float) -> None:
    painter.scale(size, size)
    painter.setPen(NO_PEN)
    for side, shade in ((-1, 125), (1, 100)):
        corners = ((32, -50), (10, -50), (-11, -4), (11, -4))
        painter.setBrush(QColor(look.theme.primary).darker(shade))
        painter.drawPolygon(QPolygonF([QPointF(side * x, y) for x, y in corners]))
    centre = QPointF(0, 17)
    paint_box(painter, square(centre, 58), 29, metal, pen(QColor(metal).darker(125), 5))
    paint_symbol(painter, "wild", centre, 14, "white")
