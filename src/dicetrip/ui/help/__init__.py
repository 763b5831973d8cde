"""The manual and the games' rules, in a window beside the game."""

from PySide6.QtWidgets import QWidget

from dicetrip.ui.help.dialog import HelpDialog


def show_help(window: QWidget, topic: str) -> None:
    """`topic` is "manual" or a game's id."""
    dialog = window.findChild(HelpDialog) or HelpDialog(window)
    dialog.show_topic(topic)
