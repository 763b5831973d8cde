"""Works the dialog of people."""

from tests.ui.driver import activate, click, dialogs, press, settle


def editor():
    settle()  # The games are read first, behind a progress dialog if that takes long.
    (dialog,) = dialogs()
    activate(dialog)
    return dialog


def edit(window, name, *choices):
    """In the dialog that has just opened."""
    dialog = editor()
    press(name)
    for choice in (*choices, "Done"):
        click(dialog, choice)
    activate(window)


def looks(window):
    return {player.name: player.badge.outfit for player in window.page.scene.players}
