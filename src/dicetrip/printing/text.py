"""Plain text, sized in millimetres. It wraps or shrinks, and is never cut short."""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import LEFT
from dicetrip.drawing.threads import per_thread
from dicetrip.printing.inks import BLACK
from dicetrip.printing.printout import transformed
from dicetrip.words.direction import left_to_right

# A font's size is a whole number, so all text is set at this one and scaled.
_EM = 100
_LEADING = 1.28
_BASELINE = 0.99
_WIDEST_LETTER = 1.15
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


@per_thread
def _font(bold: bool) -> QFont:
    made = font(_EM, bold=bold)
    # A PDF can't be searched for a glyph that stands in for letters: joined ones, or the form that
    # the system's language prefers, such as a Turkish "i".
    for feature in ("liga", "calt", "locl"):
        made.setFeature(QFont.Tag(feature), 0)
    return made


class Text(NamedTuple):
    words: str
    size: float = 3.2
    color: str = BLACK
    bold: bool = False
    align: Qt.AlignmentFlag = LEFT
    smallest: float | None = None
    """The size to which it shrinks before it wraps."""

    @property
    def width(self) -> float:
        """The text's width on one line."""
        return QFontMetricsF(_font(self.bold)).horizontalAdvance(self._plain()) * self.size / _EM

    def height(self, width: float) -> float:
        return _height(self, width)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """Paints the text wrapped, in the middle of the rectangle's height."""
        text = self._sized_for(rect.width())
        layout = text._wrapped(rect.width())
        top = rect.center().y() - layout.lineCount() * text.size * _LEADING / 2
        with transformed(painter, QPointF(rect.left(), top), text.size / _EM):
            painter.setPen(QColor(self.color))
            layout.draw(painter, QPointF())

    def paint_line(self, painter: QPainter, rect: QRectF) -> None:
        """Paints the text on one line, smaller if need be."""
        self.shrunk_to(rect.width()).paint(painter, rect)

    def shrunk_to(self, width: float) -> "Text":
        # The slack is for glyphs that overhang, which would wrap.
        needed = self.width + self.size * 0.2
        return self if needed <= width else self._replace(size=self.size * width / needed)

    def _sized_for(self, width: float) -> "Text":
        if self.smallest is None:
            return self
        # A few glyphs are as wide as a word. Forty of them must not fill the page.
        floor = self._replace(size=self.smallest)
        floor = floor.shrunk_to(self.smallest * (len(self.words) + 1) * _WIDEST_LETTER)
        return self._replace(size=max(self.shrunk_to(width).size, floor.size))

    def _plain(self) -> str:
        return left_to_right(_CONTROLS.sub(" ", self.words))

    def _wrapped(self, width: float) -> QTextLayout:
        option = QTextOption(self.align | Qt.AlignmentFlag.AlignAbsolute)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout = QTextLayout(self._plain(), _font(self.bold))
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width * _EM / self.size)
            # By the baseline, since a fallback font may be taller.
            baseline = (line.lineNumber() * _LEADING + _BASELINE) * _EM
            line.setPosition(QPointF(0, baseline - line.ascent()))
        layout.endLayout()
        return layout


# Arranging a page measures the same few lines again and again.
@lru_cache(maxsize=512)
def _height(text: Text, width: float) -> float:
    text = text._sized_for(width)
    return text._wrapped(width).lineCount() * text.size * _LEADING
