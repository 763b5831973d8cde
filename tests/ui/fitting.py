"""Whether a page fits its window."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from tests.ui.driver import settle


def assert_unclipped(window, size):
    settle()
    assert window.size().toTuple() == size
    needed = window.centralWidget().minimumSizeHint()
    assert needed.boundedTo(window.centralWidget().size()) == needed
    for widget in window.page.findChildren(QWidget):
        if widget.isVisible() and isinstance(widget, QLabel | QAbstractButton):
            assert window.rect().contains(QRect(widget.mapTo(window, QPoint()), widget.size()))
            if isinstance(widget, QLabel) and widget.wordWrap() and widget.text():
                assert widget.heightForWidth(widget.width()) <= widget.height(), widget.text()
                assert widget.minimumSizeHint().width() <= widget.width(), widget.text()
