"""Puts a printout on paper, in a PDF or in a picture."""

import errno
import os
from collections.abc import Sequence
from math import ceil, sqrt
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from dicetrip import __version__
from dicetrip.jobs import Progress, unwatched
from dicetrip.printing.printout import PagePainter, Printout, transformed
from dicetrip.printing.searchable import searchable
from dicetrip.storage.files import write_atomically
from dicetrip.words import tr

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
MM = QPageLayout.Unit.Millimeter
MARGIN = 11.0

_LETTER_COUNTRIES = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE"
# The room that A4 and Letter both have. On other paper, everything is scaled to match.
_SHORT_SIDE, _LONG_SIDE = 188.0, 257.0
_LEAST_ROOM = QSizeF(10, 10)
_MM_PER_INCH = 25.4
_PICTURE_DOTS_PER_MM = 8.0
_MOST_PICTURE_DOTS = 40e6


def local_paper(locale: QLocale | None = None) -> str:
    country = QLocale.territoryToCode((locale or _paper_locale()).territory())
    return "letter" if country in _LETTER_COUNTRIES.split() else "a4"


def _paper_locale() -> QLocale:
    # Qt doesn't read LC_PAPER, where Linux keeps this.
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    return QLocale(name) if name else QLocale.system()


def page_layout(printout: Printout, paper: str) -> QPageLayout:
    ways = QPageLayout.Orientation
    way = ways.Landscape if printout.landscape else ways.Portrait
    return QPageLayout(QPageSize(PAPERS[paper]), way, QMarginsF() + MARGIN, MM)


class Pages:
    """A printout, laid out on one kind of paper. Any thread may make it and paint it."""

    def __init__(
        self, printout: Printout, layout: QPageLayout, within: QRectF | None = None
    ) -> None:
        """Lays the printout out. If it must lie `within` less room, it is shrunk to fit."""
        self.title = printout.title
        self.layout = layout
        self.paper = layout.fullRect(MM).size()
        room = layout.paintRect(MM).size()
        short, long = sorted((room.width(), room.height()))
        scale = min(short / _SHORT_SIDE, long / _LONG_SIDE)
        self._pages: list[PagePainter] = printout.lay_out(room / scale)
        within = layout.paintRect(MM) if within is None else within
        # A print dialog allows margins that leave no room at all.
        most = within.size().expandedTo(_LEAST_ROOM)
        shrunk = room.scaled(most, Qt.AspectRatioMode.KeepAspectRatio)
        self._scale = scale * shrunk.width() / room.width()
        self._origin = within.center() - QPointF(shrunk.width(), shrunk.height()) / 2

    def __len__(self) -> int:
        return len(self._pages)

    def paint(self, painter: QPainter, index: int, corner: QPointF, dots_per_mm: float) -> None:
        """Paints a page whose paper has its top left at `corner`."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        origin = corner + self._origin * dots_per_mm
        with transformed(painter, origin, dots_per_mm * self._scale):
            self._pages[index](painter)

    def print_on(
        self, device: QPagedPaintDevice, indexes: Sequence[int], progress: Progress = unwatched
    ) -> bool:
        """Paints pages on a device that has this paper, and returns whether it took them."""
        painter = QPainter()
        if not painter.begin(device):
            return False
        dots_per_mm = device.logicalDpiX() / _MM_PER_INCH
        # A device's origin is the corner of its margins.
        corner = -device.pageLayout().paintRect(MM).topLeft() * dots_per_mm
        try:
            for count, index in enumerate(indexes):
                progress(count, len(indexes))
                if count and not device.newPage():
                    return False
                self.paint(painter, index, corner, dots_per_mm)
        finally:
            ended = painter.end()
        return ended

    def pdf(self, indexes: Sequence[int] | None = None, progress: Progress = unwatched) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self.title)
        writer.setCreator(f"Dicetrip {__version__}")
        writer.setPageLayout(self.layout)
        self.print_on(writer, indexes or range(len(self)), progress)
        return searchable(bytes(buffer.data().data()))

    def image(self, index: int, dots: QSize) -> QImage:
        image = QImage(dots, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            self.paint(painter, index, QPointF(), dots.width() / self.paper.width())
        return image

    def png(self, progress: Progress = unwatched) -> bytes:
        """Every page in one picture."""
        across = max(round(sqrt(len(self) * self.paper.height() / self.paper.width())), 1)
        across = min(across, len(self))
        down = ceil(len(self) / across)
        whole = QSizeF(self.paper.width() * across, self.paper.height() * down)
        dots = min(_PICTURE_DOTS_PER_MM, sqrt(_MOST_PICTURE_DOTS / whole.width() / whole.height()))
        image = QImage((whole * dots).toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            page = QRectF(QPointF(), self.paper * dots)
            for index in range(len(self)):
                progress(index, len(self))
                row, column = divmod(index, across)
                corner = QPointF(column * page.width(), row * page.height())
                self.paint(painter, index, corner, dots)
        image.setDotsPerMeterX(round(dots * 1000))
        image.setDotsPerMeterY(round(dots * 1000))
        buffer = QBuffer()
        image.save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())


def save(path: Path, data: bytes) -> None:
    """Writes a file that the user named, whole or not at all. Raises `OSError`."""
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise OSError(errno.ENOENT, tr("Its folder doesn't exist"))
    if target.exists() and not target.is_file():
        raise OSError(
            errno.EINVAL, tr("It is a folder") if target.is_dir() else tr("It is not a file")
        )
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, tr("It is read-only"))
    write_atomically(target, data)
