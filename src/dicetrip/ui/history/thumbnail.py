"""A small picture of a game's board."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.map_painter import fitted
from dicetrip.match.view import View
from dicetrip.ui.kit.canvas import Canvas, blank_pixmap
from dicetrip.ui.kit.look import look
from dicetrip.ui.table.game_ui import game_ui

_BOARD = QSize(720, 470)
_SMALLEST = 60
# Rows are painted first, and those that a held arrow key passes get no picture.
_PAUSE_MS = 80


class Thumbnail(Canvas):
    def __init__(self) -> None:
        super().__init__(0, 0)
        self._view: View | None = None
        self.picture = QPixmap()
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._render)
        look.changed.connect(self._timer.start)

    def show_view(self, view: View, seat: int) -> None:
        self._view = replace(view, seat=seat)
        self._timer.start()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self.picture.isNull() and rect.height() >= _SMALLEST:
            room = fitted(_BOARD.toSizeF(), rect).mapRect(QRectF(QPoint(), _BOARD))
            pixels = (room.size() * look.zoom * self.devicePixelRatio()).toSize()
            small = self.picture.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
            painter.drawPixmap(room, small, QRectF(small.rect()))

    def _render(self) -> None:
        if self._view is None:
            return
        board = game_ui(self._view.record.game.id).make_board()
        board.resize(_BOARD * look.zoom)
        board.show_view(self._view)
        self.picture = blank_pixmap(board.size(), self.devicePixelRatio())
        board.render(self.picture, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        board.deleteLater()
        self.update()
