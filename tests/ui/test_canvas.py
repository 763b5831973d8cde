import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from dicetrip.ui.kit.canvas import blank_pixmap, paint_cached


@pytest.mark.parametrize("height", [0, -4])
def test_art_that_a_layout_has_squeezed_away_is_not_painted(qapp, qtlog, height):
    def art(painter, rect):
        painter.fillRect(0, 0, 20, 20, "black")

    target = blank_pixmap(QSize(20, 20), 1, "white")
    with QPainter(target) as painter:
        paint_cached(painter, QRectF(0, 0, 20, height), "squeezed", art)
    with QPainter(blank := blank_pixmap(QSize(20, height), 1)) as painter:
        art(painter, blank.rect())
    assert target.toImage().pixelColor(0, 0).name() == "#ffffff"
    assert [record.message for record in qtlog.records] == []
