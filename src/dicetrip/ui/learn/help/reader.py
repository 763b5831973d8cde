"""Shows one Markdown file, in a column that is comfortable to read."""

import re
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QImage, QImageReader, QPaintEvent, QResizeEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from dicetrip.storage.files import cause_of
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.learn.help.typesetting import blocks, pictures, typeset
from dicetrip.words import tr
from dicetrip.words.catalogs import translated

_COLUMN = 640
_MARGIN = 20


class MarkdownView(QTextBrowser):
    """A browser for one help file, which it reads when it is first shown."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._column = 0
        self._unread: list[QTextCursor] = []
        """The pictures that have not been in sight since the column got its width."""
        self.setOpenLinks(False)
        # A bar that came and went would change the pictures' size, and so the need for itself.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        look.changed.connect(self._restyle)

    def scroll_to_heading(self, anchor: str) -> None:
        """Scrolls to an anchor as on GitHub (`#the-end` for "The end"), or else to the top."""
        top = 0.0
        for block in blocks(self.document()):
            words = re.sub(r"[^\w\- ]", "", block.text().lower())
            if block.blockFormat().headingLevel() and words.replace(" ", "-") == anchor:
                top = self.document().documentLayout().blockBoundingRect(block).top()
                break
        self.verticalScrollBar().setValue(round(top))

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """A blank, or Qt would read every picture to lay the text out."""
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(Qt.GlobalColor.transparent)
        return blank

    def paintEvent(self, event: QPaintEvent) -> None:
        sight = self.viewport().rect().translated(0, self.verticalScrollBar().value()).toRectF()
        layout = self.document().documentLayout()
        for picture in [*self._unread]:
            if layout.blockBoundingRect(picture.block()).intersects(sight):
                self._unread.remove(picture)
                self._read_picture(picture.charFormat().toImageFormat().name())
        super().paintEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.document().isEmpty():
            self._read()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self.document().isEmpty():
            self._fit()

    def _restyle(self) -> None:
        if not self.document().isEmpty():
            bar = self.verticalScrollBar()
            share = bar.value() / max(bar.maximum(), 1)
            self._read()
            self.document().size()  # Finishes the layout, which sets the bar's range.
            bar.setValue(round(share * bar.maximum()))

    def _read(self) -> None:
        path = self._file(self._path.name)
        try:
            self.setMarkdown(path.read_text(encoding="utf-8"))
        except OSError as error:
            cause = cause_of(error)
            self.setPlainText(tr("{file} can't be read: {cause}.", file=path, cause=cause))
        typeset(self.document())
        self._column = 0
        self._fit()

    def _file(self, name: str) -> Path:
        return translated(name) or self._path.parent / name

    def _fit(self) -> None:
        room = self.viewport().width()
        column = min(px(_COLUMN), room - 2 * px(_MARGIN))
        frame = self.document().rootFrame()
        margins = frame.frameFormat()
        margins.setMargin((room - column) // 2)
        margins.setTopMargin(px(_MARGIN))
        margins.setBottomMargin(px(_MARGIN))
        frame.setFrameFormat(margins)
        if column != self._column:
            self._column, self._unread = column, pictures(self.document())
            for picture in self._unread:
                self._fit_picture(picture)

    def _fit_picture(self, picture: QTextCursor) -> None:
        form = picture.charFormat().toImageFormat()
        size = self._size_of(self._file(form.name()))
        form.setWidth(size.width())
        form.setHeight(size.height())
        picture.setCharFormat(form)

    def _read_picture(self, name: str) -> None:
        """Scales it to the screen's own pixels, which Qt's painting would do coarsely."""
        file, document = self._file(name), self.document()
        picture, ratio = QImage(str(file)), self.devicePixelRatioF()
        if not picture.isNull():
            width = round(self._size_of(file).width() * ratio)
            picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
            document.addResource(document.ResourceType.ImageResource.value, QUrl(name), picture)

    def _size_of(self, file: Path) -> QSize:
        size = QImageReader(str(file)).size() * look.zoom
        return size * min(1, self._column / max(size.width(), 1))
