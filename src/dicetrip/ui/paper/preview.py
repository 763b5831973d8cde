"""Shows one page at a time, painted in the background by the code that prints it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.map_painter import fitted
from dicetrip.drawing.shapes import faded, inset, paint_box, paint_text
from dicetrip.printing.inks import GRAY
from dicetrip.printing.job import PrintJob
from dicetrip.printing.output import MM, Pages
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, column, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.progress import DIALOG_DELAY_MS
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr


class Preview(QWidget):
    def __init__(self, job: PrintJob) -> None:
        super().__init__()
        self._paper = _Paper(job)
        self._paper.turned.connect(self._show_number)
        self._back = Button(tr("Previous page"), lambda: self._turn_by(-1), "plain")
        self._back.setShortcut(Qt.Key.Key_PageUp)
        self._next = Button(tr("Next page"), lambda: self._turn_by(1), "plain")
        self._next.setShortcut(Qt.Key.Key_PageDown)
        self._number = Label(role="quiet")
        turning = row(STRETCH, self._back, self._number, self._next, STRETCH, gap=16)
        self.setLayout(column((self._paper, 1), turning))
        self._show_number()

    @property
    def ready(self) -> bool:
        """Whether it shows what was last asked for."""
        return self._paper.ready

    def show_job(self, job: PrintJob) -> None:
        self._paper.show_job(job)

    def _turn_by(self, pages: int) -> None:
        self._paper.turn_to(self._paper.index + pages)
        announce(self, self._number.text())

    def _show_number(self) -> None:
        index, count = self._paper.index, self._paper.count
        title = self._paper.job.printout.title
        if count:
            self._number.setText(tr("Page {page} of {pages}", page=index + 1, pages=count))
            title = tr("{title}, page {page} of {pages}", title=title, page=index + 1, pages=count)
        self._paper.setAccessibleName(title)
        for button, wanted in ((self._back, index > 0), (self._next, index < count - 1)):
            button.setAutoDefault(False)
            button.setEnabled(wanted)
            button.setVisible(count > 1)


class _Wish(NamedTuple):
    job: PrintJob
    page: int
    dots: QSize


class _Picture(NamedTuple):
    wish: _Wish
    pages: Pages
    image: QImage


class _Paper(QWidget):
    """It keeps its last picture until the next is ready, and asks for one at a time."""

    turned = Signal()

    def __init__(self, job: PrintJob) -> None:
        super().__init__()
        self.job = job
        self.index = self.count = 0
        self._picture: _Picture | None = None
        self._painting: BackgroundTask[_Picture] = BackgroundTask(self, self._show_picture)
        self._patience = QTimer(self, singleShot=True, interval=DIALOG_DELAY_MS)
        self._patience.timeout.connect(self.update)
        self.setMinimumSize(300, 240)

    @property
    def ready(self) -> bool:
        return self._picture is not None and self._picture.wish == self._wish()

    def show_job(self, job: PrintJob) -> None:
        self.job = job
        self.update()

    def turn_to(self, index: int) -> None:
        self.index = index
        self.turned.emit()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.ready and not self._painting.busy:
            last = self._picture
            pages = last.pages if last and last.wish.job is self.job else None
            self._painting.start(partial(_paint, self._wish(), pages))
            self._patience.start()
        paper = self._place()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_box(painter, QRectF(self.rect()), 12, faded("#7d869c", 0.25))
            for spread in (1, 3, 5):
                shadow = inset(paper, -spread).translated(0, 2)
                paint_box(painter, shadow, spread, QColor(0, 0, 0, 14))
            painter.fillRect(paper, Qt.GlobalColor.white)
            if self._painting.busy and not self._patience.isActive():
                paint_text(painter, paper, tr("Laying out the pages…"), px(18), GRAY)
            elif self._picture and self._picture.pages.layout == self.job.layout():
                painter.drawImage(paper, self._picture.image)

    def _place(self) -> QRectF:
        size = self.job.layout().fullRect(MM).size()
        place = fitted(size, inset(QRectF(self.rect()), 16))
        return QRectF(place.mapRect(QRectF(0, 0, size.width(), size.height())).toRect())

    def _wish(self) -> _Wish:
        dots: QSizeF = self._place().size() * self.devicePixelRatioF()
        return _Wish(self.job, self.index, dots.toSize())

    def _show_picture(self, picture: _Picture) -> None:
        self._picture, self.count = picture, len(picture.pages)
        self._patience.stop()
        self.turn_to(min(self.index, self.count - 1))


def _paint(wish: _Wish, pages: Pages | None) -> _Picture:
    pages = pages or wish.job.pages()
    wish = wish._replace(page=min(wish.page, len(pages) - 1))
    return _Picture(wish, pages, pages.image(wish.page, wish.dots))
