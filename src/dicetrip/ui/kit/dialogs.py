"""Message boxes. Like all our dialogs they are opened, never executed, so no loop is nested."""

from __future__ import annotations

from collections.abc import Callable

from PySide6 import QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from dicetrip.ui.kit.flow import accepted, flow
from dicetrip.words.direction import left_to_right


def show_message(parent: QWidget | None, text: str) -> QtWidgets.QMessageBox:
    """Shows a message, with OK."""
    box = _message(parent, text)
    box.addButton(QtWidgets.QMessageBox.StandardButton.Ok)
    box.open()
    return box


def question_box(parent: QWidget, question: str, answer: str) -> QtWidgets.QMessageBox:
    """A box, not yet open, that offers one action beside Cancel. That action accepts it."""
    box = _message(parent, question)
    box.addButton(answer, QtWidgets.QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QtWidgets.QMessageBox.StandardButton.Cancel))
    return box


@flow
async def ask(parent: QWidget, question: str, answer: str, then: Callable[[], object]) -> None:
    """Calls `then` if the player agrees."""
    await accepted(question_box(parent, question, answer))
    then()


def main_window(widget: QWidget) -> QWidget:
    """The window to which a widget, or its dialog, belongs."""
    while parent := widget.parentWidget():
        widget = parent
    return widget


def is_shown(widget: QWidget) -> bool:
    """Whether a widget, which may have been deleted, is on screen."""
    return isValid(widget) and widget.isVisible()


def close_dialogs(page: QWidget, keep_open: QtWidgets.QDialog | None = None) -> None:
    """Closes the dialogs of a page that is leaving, so that no answer reaches it afterwards."""
    for dialog in reversed(page.findChildren(QtWidgets.QDialog)):
        if dialog.isVisible() and dialog is not keep_open:
            dialog.close()


def _message(parent: QWidget | None, text: str) -> QtWidgets.QMessageBox:
    box = QtWidgets.QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("Dicetrip")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(left_to_right(text))
    return box
