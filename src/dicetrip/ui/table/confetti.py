"""Celebrates the winner, over the whole page, without taking a click."""

from math import sin
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.dice import PLASTICS
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.look.animation import Animation

_PIECES = 130


class Confetti(QWidget):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._page, self._pieces = page, _PIECES
        self._fall = Animation(self, 3200, self._repaint)
        self._fall.finished.connect(self.hide)
        self.hide()

    def throw(self, share: float = 1) -> None:
        """A lesser feat gets a `share` of it."""
        if look.animated:
            self._pieces = round(_PIECES * share)
            self.setGeometry(self._page.rect())
            self.raise_()
            self.show()
            self._fall.play()

    def _repaint(self) -> None:
        self.setGeometry(self._page.rect())  # A page that has only just opened has no size yet.
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, scatter = self._fall.progress, Random(0)
        colors = [QColor(plastic.body) for plastic in PLASTICS.values()]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for piece in range(self._pieces):
                across, delay, speed, phase = (scatter.random() for _ in range(4))
                swing = sin(time * 14 + phase * 6)
                painter.resetTransform()
                painter.translate(
                    across * self.width() + swing * px(24),
                    (time * (1.8 + speed) - delay * 0.7 - 0.03) * self.height(),
                )
                painter.rotate(time * 900 * (phase - 0.5))
                flake = QRectF(-px(6), -px(4) * swing, px(12), px(8) * swing)
                painter.fillRect(flake.normalized(), colors[piece % len(colors)])
