"""Finds the places where Qt would take a player's name for markup."""

from PySide6.QtGui import QAction, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QLabel,
    QPushButton,
    QRadioButton,
    QTabBar,
    QToolButton,
    QWidget,
)

HTML, MNEMONIC = "<b>Bo</b>", "A&B"
NAMES = (HTML, MNEMONIC, "陽菜", "%1 %s", "{x} {0}", "$&\\1", "../a/b", "'\"; --")
_ROWS = 12


def leaks(window):
    """Each text that would not be shown as the name is written."""
    for thing, text, shown_as in _texts(window):
        if shown_as == "guessed":
            shown_as = "html" if Qt.mightBeRichText(text) else "plain"
        wrong = {"html": [HTML], "plain": ["&lt;", "&amp;", "A&&B"], "caption": [MNEMONIC, "&lt;"]}
        if any(part in text for part in wrong[shown_as]):
            yield f"{type(thing).__name__} shows {text!r} as {shown_as}"


def _texts(window):
    formats = {Qt.TextFormat.PlainText: "plain", Qt.TextFormat.AutoText: "guessed"}
    for action in window.findChildren(QAction):
        yield action, action.text(), "caption"
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        yield widget, widget.toolTip(), "guessed"
        if isinstance(widget, QLabel):
            shown_as = "caption" if widget.buddy() else formats.get(widget.textFormat(), "html")
            yield widget, widget.text(), shown_as
        elif isinstance(widget, QPushButton | QCheckBox | QRadioButton | QToolButton):
            yield widget, widget.text(), "caption"
        elif isinstance(widget, QTabBar):
            yield from ((widget, widget.tabText(tab), "caption") for tab in range(widget.count()))
        elif isinstance(widget, QAbstractItemView) and widget.model():
            yield from ((widget, tip, "guessed") for tip in _tooltips(widget.model()) if tip)


def _tooltips(model):
    role = Qt.ItemDataRole.ToolTipRole
    for column in range(_ROWS):
        if model.hasIndex(0, column):
            yield model.headerData(column, Qt.Orientation.Horizontal, role)
            yield from (model.index(row, column).data(role) for row in range(_ROWS))
