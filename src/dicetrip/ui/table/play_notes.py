"""The two kinds of note that tell plays apart, on the map and in its key, even without color."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import faded, paint_box, pen, square
from dicetrip.ui.kit.look.themes import LIGHT

_CHECK = ((-0.24, 0.02), (-0.06, 0.2), (0.25, -0.18))


def paint_note(painter: QPainter, note: QRectF, *, advised: bool) -> None:
    """An advised play's is solid and has a check mark. The other play's is dashed."""
    side = note.height()
    if not advised:
        paint_dashed(painter, note, side * 0.2)
        return
    paint_box(painter, note, side * 0.2, "white", pen(LIGHT.primary, max(side * 0.1, 2)))
    size = max(side * 0.46, 11)
    badge = square(note.topRight() + QPointF(-0.1, 0.1) * size, size)
    paint_box(painter, badge, size / 2, LIGHT.primary)
    painter.setPen(pen("white", size * 0.15))
    painter.drawPolyline([badge.center() + QPointF(*point) * size for point in _CHECK])


def paint_dashed(painter: QPainter, box: QRectF, radius: float) -> None:
    width = max(box.height() * 0.07, 2)
    dashes = pen(LIGHT.text, width)
    dashes.setCapStyle(Qt.PenCapStyle.FlatCap)
    dashes.setDashPattern([2, 1.4])
    paint_box(painter, box, radius, LIGHT.sunken, pen(faded("white", 0.9), width))
    paint_box(painter, box, radius, None, dashes)
