"""A large button with a picture, a title and a sentence or two."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import LEFT, inset, paint_text
from dicetrip.ui.kit.buttons import PaintedButton
from dicetrip.ui.kit.canvas import PaintFunction
from dicetrip.ui.kit.look import Length, look
from dicetrip.words.direction import left_to_right

_WRAPPED = Qt.TextFlag.TextWordWrap


class Tile(PaintedButton):
    def __init__(
        self,
        title: str,
        words: str,
        art: PaintFunction | None,
        height: Length,
        *,
        text_size: int = 14,
    ) -> None:
        super().__init__(200, height)
        self._art = art
        self._text_size = text_size
        self.set_words(title, words)

    def set_words(self, title: str, words: str) -> None:
        self._title, self._words = title, words
        self.setAccessibleName(title)
        self.setAccessibleDescription(words)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, size = look.theme, self._text_size
        self.paint_ground(painter, rect, size, theme.card)
        room = inset(rect, size * 0.8)
        title_size = size * 1.1
        if self._art:
            title_size = size * 1.4
            picture = room.adjusted(0, 0, 0, -size * (5.2 if self._words else 2.2))
            painter.save()
            self._art(painter, picture)
            painter.restore()
            room = room.adjusted(size * 0.3, picture.height() + size * 0.45, -size * 0.3, 0)
        title = QRectF(room.x(), room.y(), room.width(), title_size * 1.3)
        tick = "✓ " if self.isChecked() else ""
        caption = tick + self._title
        # The tick comes from one of the system's fonts, whose widths differ.
        width = QFontMetricsF(font(title_size, bold=True)).horizontalAdvance(caption)
        if width > title.width() - 1:
            title_size = max(int(title_size * (title.width() - 1) / width), size - 2)
        paint_text(painter, title, caption, title_size, theme.text, LEFT, bold=True)
        room = room.adjusted(0, title.height(), 0, size * 0.6)
        painter.setPen(QColor(theme.quiet))
        # Long names make long sentences, which get smaller letters rather than lose their end.
        for smaller in range(4):
            painter.setFont(font(size - smaller))
            if painter.boundingRect(room, _WRAPPED, self._words).height() <= room.height():
                break
        painter.drawText(room, _WRAPPED, left_to_right(self._words))
