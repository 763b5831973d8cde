"""A ring and an arrow that show where to press."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.shapes import inset, paint_box, pen
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.look.animation import Animation
from dicetrip.ui.learn.guide.lesson import Instruction

# Nothing at either table has this colour, and its white edge sets it off in both themes.
_INK = "#e0148c"
# It points down at the origin.
_ARROW = ((0, 0), (-16, -18), (-7, -18), (-7, -38), (7, -38), (7, -18), (16, -18))
_MOVES = (QEvent.Type.Move, QEvent.Type.Resize)


class Spotlight(Canvas):
    """An overlay that points at a widget. It covers its parent, and lets every click through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(0, 0)
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.instruction: Instruction | None = None
        self._arriving = Animation(self, 380, self._repaint)
        parent.installEventFilter(self)

    def point_at(self, instruction: Instruction | None) -> None:
        if instruction != self.instruction:
            self.instruction = instruction
            widget = instruction.target if instruction else None
            while widget and widget is not self.parentWidget():
                widget.installEventFilter(self)
                widget = widget.parentWidget()
            self.raise_()
            self.flash()

    def flash(self) -> None:
        self._arriving.play()
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVES:
            if isinstance(watched, QWidget) and watched is self.parentWidget():
                self.setGeometry(watched.rect())
            self.update()
        return False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.instruction is None:
            return
        target, zoom = self.instruction.target, look.zoom
        box = QRect(self.mapFromGlobal(target.mapToGlobal(QPoint())), target.size())
        away = (1 - self._arriving.progress) ** 2
        ring = QRectF(QPointF(box.topLeft()) / zoom, box.size().toSizeF() / zoom)
        ring = inset(ring, -2 - 22 * away).intersected(inset(rect, 3.5))
        paint_box(painter, ring, 15, None, pen("white", 7))
        paint_box(painter, ring, 15, None, pen(_INK, 4))

        if self.instruction.beside:
            painter.translate(ring.right() + 7, ring.center().y())
            painter.rotate(90)
        else:
            painter.translate(ring.center().x(), ring.top() - 7)
        painter.setPen(pen("white", 2.5))
        painter.setBrush(QColor(_INK))
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _ARROW]))

    def _repaint(self) -> None:
        self.update()
