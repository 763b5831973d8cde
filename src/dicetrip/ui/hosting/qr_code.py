"""A link, for a phone's camera."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicetrip.drawing.shapes import paint_box
from dicetrip.words import tr

# The standard asks for four blank modules on every side.
_MARGIN = 4


class QrCode(QWidget):
    """Black on white in both themes, since some cameras can't read the reverse."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("QR code"))
        self._modules = QImage()

    def show_link(self, link: str) -> None:
        import segno  # A guest has no use for it.

        rows = segno.make_qr(link, error="m").matrix
        grays = bytes(0 if dark else 255 for row in rows for dark in row)
        side = len(rows)
        self._modules = QImage(grays, side, side, side, QImage.Format.Format_Grayscale8).copy()
        self.setAccessibleDescription(link)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # A module is a whole number of the screen's pixels, so all are alike and sharp.
        ratio, count = self.devicePixelRatioF(), self._modules.width() + 2 * _MARGIN
        module = max(1, int(min(self.width(), self.height()) * ratio / count)) / ratio
        paper = QRectF(0, 0, module * count, module * count)
        paper.moveCenter(QRectF(self.rect()).center())
        paper.moveTopLeft(QPointF((paper.topLeft() * ratio).toPoint()) / ratio)
        margin = module * _MARGIN
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_box(painter, paper, module * 1.5, "white")
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawImage(paper.adjusted(margin, margin, -margin, -margin), self._modules)
