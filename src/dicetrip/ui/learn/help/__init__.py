"""The manual and the games' rules, in a window beside the game."""

from PySide6.QtWidgets import QWidget

from dicetrip.ui.learn.help.dialog import HelpDialog
from dicetrip.words import language


def show_help(window: QWidget, topic: str) -> None:
    """`topic` is "manual", "strategy" or a game's id."""
    dialog = window.findChild(HelpDialog)
    if dialog and dialog.language is not language():
        dialog.setParent(None)
        dialog.deleteLater()
        dialog = None
    dialog = dialog or HelpDialog(window)
    dialog.show_topic(topic)
