"""Where people share a screen, the map is framed in the color of whoever's turn it is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import KEEP_END, LEFT, paint_box, paint_text
from dicetrip.drawing.tokens import paint_token
from dicetrip.match.outfits import COLORS
from dicetrip.present.america.scene import Frame
from dicetrip.ui.games.america.map_view import MapView
from dicetrip.ui.kit.look import look, px

_EDGE, _BAND = (8, 5), (42, 28)


class MapFrame(QWidget):
    def __init__(self, inside: MapView) -> None:
        super().__init__()
        self.frame: Frame | None = None
        self._inside = inside
        self._layout = QVBoxLayout(self)
        self._layout.addWidget(inside)
        self._rescale()
        look.changed.connect(self._rescale)

    def show_frame(self, frame: Frame | None) -> None:
        if frame != self.frame:
            self.frame = frame
            self._rescale()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # The map is repainted far more often than this, and covers its own place.
        if not self.frame or self._inside.geometry().contains(event.rect()):
            return
        caption, badge = self.frame
        ground, band = self._color or "", px(_BAND)
        size, side = band * 0.58, band * 0.8 if badge else 0
        text = QFontMetricsF(font(size, bold=True)).horizontalAdvance(caption) + 4
        width = min(side * 1.3 + text, self.width() - band)
        plate = QRectF((self.width() - width) / 2, 0, width, band)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_box(painter, QRectF(self.rect()), px(14) + px(_EDGE), ground)
            if badge:
                disc = QRectF(plate.left(), (band - side) / 2, side, side)
                paint_token(painter, disc, badge.outfit.token, badge.name, "white", ground)
            words, ink = plate.adjusted(side * 1.3, 0, 0, 0), "white" if badge else look.theme.text
            paint_text(painter, words, caption, size, ink, LEFT, bold=True, elide=KEEP_END)

    @property
    def _color(self) -> str | None:
        if self.frame is None:
            return None
        return COLORS[self.frame.badge.outfit.color] if self.frame.badge else look.theme.edge

    def _rescale(self) -> None:
        edge, band = (px(_EDGE), px(_BAND)) if self.frame else (0, 0)
        self._layout.setContentsMargins(edge, band, edge, edge)
        self._inside.set_frame_color(self._color)
