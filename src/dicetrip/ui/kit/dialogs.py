"""Dialogs that leave the event loop alone: each is opened, never executed."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget


def tell(parent: QWidget | None, text: str) -> QMessageBox:
    box = _message(parent, text)
    box.addButton(QMessageBox.StandardButton.Ok)
    box.open()
    return box


def ask(parent: QWidget, question: str, answer: str, then: Callable[[], object]) -> QMessageBox:
    """Offers one action beside Cancel."""
    box = _message(parent, question)
    box.addButton(answer, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()
    return box


def close_dialogs(page: QWidget) -> None:
    """Closes those of a page that is leaving, so that no answer reaches it afterwards."""
    for dialog in reversed(page.findChildren(QDialog)):
        if dialog.isVisible():
            dialog.close()


def _message(parent: QWidget | None, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("Dicetrip")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
