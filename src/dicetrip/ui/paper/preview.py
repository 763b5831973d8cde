"""Shows one page at a time, painted by the code that prints it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.map_painter import fitted
from dicetrip.drawing.shapes import faded, inset, paint_box
from dicetrip.printing.output import Pages
from dicetrip.ui.text import announce
from dicetrip.ui.widgets.buttons import Button
from dicetrip.ui.widgets.canvas import blank_pixmap
from dicetrip.ui.widgets.labels import Label
from dicetrip.ui.widgets.layouts import STRETCH, column, row


class Preview(QWidget):
    def __init__(self, pages: Pages) -> None:
        super().__init__()
        self._paper = _Paper(pages)
        self._back = Button(self.tr("Previous page"), lambda: self._turn_by(-1), "plain")
        self._back.setShortcut(Qt.Key.Key_PageUp)
        self._next = Button(self.tr("Next page"), lambda: self._turn_by(1), "plain")
        self._next.setShortcut(Qt.Key.Key_PageDown)
        self._number = Label(role="quiet")
        turning = row(STRETCH, self._back, self._number, self._next, STRETCH, gap=16)
        self.setLayout(column((self._paper, 1), turning))
        self._turn_to(0)

    def show_pages(self, pages: Pages) -> None:
        self._paper.pages = pages
        self._turn_to(min(self._paper.index, len(pages) - 1))

    def _turn_by(self, pages: int) -> None:
        self._turn_to(self._paper.index + pages)
        announce(self, self._number.text())

    def _turn_to(self, index: int) -> None:
        count = len(self._paper.pages)
        self._paper.turn_to(index)
        number = self.tr("Page {page} of {pages}").format(page=index + 1, pages=count)
        self._number.setText(number)
        self._paper.setAccessibleName(f"{self._paper.pages.title}, {number}")
        for button, wanted in ((self._back, index > 0), (self._next, index < count - 1)):
            button.setAutoDefault(False)
            button.setEnabled(wanted)
            button.setVisible(count > 1)


class _Paper(QWidget):
    def __init__(self, pages: Pages) -> None:
        super().__init__()
        self.pages = pages
        self.index = 0
        self._picture = QPixmap()
        self.setMinimumSize(380, 320)

    def turn_to(self, index: int) -> None:
        self.index = index
        self._picture = QPixmap()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._picture.size() != self.size() * ratio:
            self._picture = blank_pixmap(self.size(), ratio)
            with QPainter(self._picture) as painter:
                self._paint(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        desk = QRectF(self.rect())
        paint_box(painter, desk, 12, faded("#7d869c", 0.25))
        place = fitted(self.pages.paper, inset(desk, 16))
        paper = place.mapRect(QRectF(0, 0, self.pages.paper.width(), self.pages.paper.height()))
        for spread in (1, 3, 5):
            paint_box(painter, inset(paper, -spread).translated(0, 2), spread, QColor(0, 0, 0, 14))
        painter.fillRect(paper, Qt.GlobalColor.white)
        self.pages.paint(painter, self.index, paper.topLeft(), place.m11())
