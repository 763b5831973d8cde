"""The manual and the games' rules, in a window beside the game."""

from dicetrip.ui.shell.shell import Shell
from dicetrip.words import language


def show_help(shell: Shell, topic: str) -> None:
    """Opens the help at a topic: "manual", "strategy" or a game's id."""
    from dicetrip.ui.learn.help.dialog import HelpDialog

    dialog = shell.window.findChild(HelpDialog)
    if dialog and dialog.language is not language():
        dialog.setParent(None)
        dialog.deleteLater()
        dialog = None
    dialog = dialog or HelpDialog(shell.window)
    dialog.show_topic(topic)
