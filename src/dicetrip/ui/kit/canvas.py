"""A widget that only shows something, and pictures that are painted once."""

from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicetrip.ui.kit.look import Length, look, px

PaintFunction = Callable[[QPainter, QRectF], None]


class Canvas(QWidget):
    """Paints in the design's units, with `art` or by overriding `paint`."""

    def __init__(self, width: Length, height: Length, art: PaintFunction | None = None) -> None:
        super().__init__()
        self._size = (width, height)
        self._art = art
        across = QSizePolicy.Policy.Fixed if width else QSizePolicy.Policy.Expanding
        down = QSizePolicy.Policy.Fixed if height else QSizePolicy.Policy.Expanding
        self.setSizePolicy(across, down)

    def sizeHint(self) -> QSize:
        return QSize(*map(px, self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(look.zoom, look.zoom)
            self.paint(painter, QRectF(0, 0, self.width() / look.zoom, self.height() / look.zoom))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self._art:
            self._art(painter, rect)


def blank_pixmap(size: QSize, ratio: float, color: str = "transparent") -> QPixmap:
    """A pixmap with a pixel for each of the screen's. It has at least one, or painting fails."""
    pixmap = QPixmap((size * ratio).expandedTo(QSize(1, 1)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(color)
    return pixmap


def paint_cached(painter: QPainter, rect: QRectF, key: Hashable, art: PaintFunction) -> None:
    """Paints `art` once, and after that copies it. `key` must tell all that it depends on."""
    if rect.isEmpty():
        return
    world = painter.worldTransform()
    scale, density = world.m11(), painter.deviceTransform().m11()
    name = repr((key, rect.width(), rect.height(), scale, density, look.theme.window))
    if not QPixmapCache.find(name, kept := QPixmap()):
        size = QSize(ceil(rect.width() * scale), ceil(rect.height() * scale))
        kept = blank_pixmap(size, density / scale)
        with QPainter(kept) as maker:
            maker.setRenderHint(QPainter.RenderHint.Antialiasing)
            maker.scale(scale, scale)
            art(maker, QRectF(QPointF(), rect.size()))
        QPixmapCache.insert(name, kept)
    # Unscaled, it is a plain copy.
    painter.setWorldMatrixEnabled(False)
    painter.drawPixmap(world.map(rect.topLeft()).toPoint(), kept)
    painter.setWorldMatrixEnabled(True)
