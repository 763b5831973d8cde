"""Labels and tooltips that never take their text for HTML."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.speech import describe
from dicetrip.words.direction import left_to_right

_WIDEST_WORD = 210


class Label(QLabel):
    """A plain-text label. Its role is hero, title, heading, lead, strong, quiet, dense or error."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setWordWrap(wrap)

    def setText(self, text: str) -> None:
        super().setText(left_to_right(text))


class BreakingLabel(Label):
    """Wraps its text, and also breaks a name that is too wide for a narrow column."""

    def __init__(self, role: str = "") -> None:
        super().__init__(role=role, wrap=True)

    def setText(self, text: str) -> None:
        super().setText(re.sub(r"[^\s-]{10,}", self._breakable, text))

    def _breakable(self, word: re.Match[str]) -> str:
        self.ensurePolished()
        if self.fontMetrics().horizontalAdvance(word[0]) <= px(_WIDEST_WORD):
            return word[0]
        return re.sub(r"(?=\w)", "\N{ZERO WIDTH SPACE}", word[0])


class ElidedLabel(Label):
    """One line that is shortened by an ellipsis, rather than push its neighbours aside."""

    elide = Qt.TextElideMode.ElideRight

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self.text()) + 2, metrics.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        line = " ".join(self.text().split())
        line = self.fontMetrics().elidedText(line, self.elide, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), line)


def tooltip(text: str) -> str:
    """Escapes text for an item's tooltip, since Qt guesses whether a tooltip is HTML."""
    return f"<qt>{left_to_right(text).replace('&', '&amp;').replace('<', '&lt;')}</qt>"


def set_tooltip(widget: QWidget, text: str) -> None:
    """Sets a plain-text tooltip, and the description, or a screen reader would read its tags."""
    widget.setToolTip(tooltip(text) if text else "")
    describe(widget, text)
