"""Animation. It only decorates: the game has always moved on already, and input never waits."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QObject, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from dicetrip.ui.kit.look import look

TUMBLE_MS = 420


class Animation(QVariantAnimation):
    """Runs `progress` from 0 to 1. It rests at 1, and stays there if animations are off."""

    def __init__(self, parent: QObject, milliseconds: int, repaint: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.valueChanged.connect(repaint)

    @property
    def progress(self) -> float:
        running = self.state() == QAbstractAnimation.State.Running
        return float(self.currentValue()) if running else 1.0

    def play(self) -> None:
        self.stop()
        if look.animated:
            self.start()


def tumble(painter: QPainter, die: QRectF, progress: float, spin: int = 1) -> None:
    """Turns and shrinks the painter around a die that is still rolling."""
    if progress < 1:
        left = (1 - progress) ** 3
        size = 1 - 0.45 * left**0.5
        painter.translate(die.center())
        painter.rotate(-330 * left * spin)
        painter.scale(size, size)
        painter.translate(-die.center())
