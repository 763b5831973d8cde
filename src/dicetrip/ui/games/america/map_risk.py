"""The risk map's layer: stripes that cover as much of a state as its chance, and the figure."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from dicetrip.drawing.fonts import font
from dicetrip.drawing.map_painter import MapStyle, mark_radius
from dicetrip.drawing.map_paths import MapShape, StateShape
from dicetrip.drawing.shapes import faded, inset, paint_box, pen, square
from dicetrip.present.america.risk import HIGH, STRIPED
from dicetrip.ui.kit.labels import Label

# In pixels, since a small map must stay legible.
_CLOSEST_STRIPES = 6
_SMALLEST_FIGURE = 10


def paint_stripes(
    painter: QPainter, shape: MapShape, percents: Mapping[str, int], style: MapStyle
) -> None:
    """Paints every state's stripes. The painter is in the map's units."""
    pixel = 1 / painter.worldTransform().m11()
    for code, percent in percents.items():
        if percent >= STRIPED:
            _stripe(painter, shape.states[code], percent, style, pixel)


def paint_figures(
    painter: QPainter, shape: MapShape, percents: Mapping[str, int], style: MapStyle
) -> None:
    """Paints every state's percentage."""
    pixel = 1 / painter.worldTransform().m11()
    # On a small map, a figure gives way to a higher one, and a low one also to a written mark.
    filled = (state for code, state in shape.states.items() if code not in percents)
    marks = [square(state.spot, mark_radius(state)) for state in filled]
    taken: list[QRectF] = []
    for code, percent in sorted(percents.items(), key=lambda item: -item[1]):
        figure, size = _figure(shape.states[code], percent, pixel)
        box = inset(figure.boundingRect(), -pixel)
        if not any(map(box.intersects, taken if percent >= HIGH else taken + marks)):
            taken.append(box)
            if percent >= STRIPED:
                painter.strokePath(figure, pen(faded("white", 0.9), size * 0.28))
            painter.fillPath(figure, _ink(percent, style))


def paint_pointed_risk(painter: QPainter, state: StateShape, percent: int, style: MapStyle) -> None:
    """Paints one state's percentage on top, so that a figure which gave way can still be read."""
    figure, size = _figure(state, percent, 1.2 / painter.worldTransform().m11())
    box = inset(figure.boundingRect(), -size * 0.35)
    paint_box(painter, box, box.height() / 2, "white", pen(style.tag, size * 0.1))
    painter.fillPath(figure, _ink(percent, style))


def _stripe(
    painter: QPainter, state: StateShape, percent: int, style: MapStyle, pixel: float
) -> None:
    gap, box = max(11, _CLOSEST_STRIPES * pixel), state.area.boundingRect()
    stripe = pen(faded(style.cross, 0.42), gap * percent / 100 / 2**0.5)
    stripe.setCapStyle(Qt.PenCapStyle.SquareCap)
    # Every state's lie on the same diagonals, so that neighbors can be compared.
    first, last = (int((at.x() + at.y()) / gap) for at in (box.topLeft(), box.bottomRight()))
    top, bottom = box.top(), box.bottom()
    painter.save()
    painter.setClipPath(state.area)
    painter.setPen(stripe)
    painter.drawLines(
        [QLineF(n * gap - top, top, n * gap - bottom, bottom) for n in range(first, last + 2)]
    )
    painter.restore()


def _figure(state: StateShape, percent: int, pixel: float) -> tuple[QPainterPath, float]:
    """A percentage's outline and size. It is small and has its %, so it isn't taken for a mark."""
    high = percent >= HIGH
    size = max(mark_radius(state) * (0.85 if high else 0.72), 14, _SMALLEST_FIGURE * pixel)
    figure, end = QPainterPath(), 0.0
    for text, face in ((str(percent), font(size, bold=True)), ("%", font(size * 0.68, bold=True))):
        figure.addText(QPointF(end, 0), face, text)
        end += QFontMetricsF(face).horizontalAdvance(text)
    figure.translate(state.spot - figure.boundingRect().center())
    return figure, size


def _ink(percent: int, style: MapStyle) -> QColor:
    return QColor(style.cross if percent >= HIGH else style.tag)


class RiskLegend(Label):
    def __init__(self) -> None:
        super().__init__(role="dense", wrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def show_key(self, key: str) -> None:
        self.setText(key)
        self.setVisible(bool(key))
