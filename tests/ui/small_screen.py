"""Opens the window and its dialogs, and prints where they lie. A process has one size of screen."""

import json

from PySide6.QtTest import QTest

from dicetrip.storage.home import Home
from dicetrip.ui.app import make_application
from dicetrip.ui.shell.preferences import command_title
from dicetrip.ui.window import MainWindow
from tests.games import random_game
from tests.ui.driver import activate, choose, dialogs, dispose, open_record, settle
from tests.ui.fitting import assert_unclipped
from tests.ui.positions import AMERICA, LONG_NAMES

PREFERENCES = command_title().replace("&", "")
COMMANDS = ("Manual", "About Dicetrip", "Open…", "Save a Copy…", "Print…", PREFERENCES)


def main():
    make_application()
    window = MainWindow(Home.find())
    window.shell.show_start()
    window.show()
    activate(window)
    open_record(window, random_game(AMERICA, LONG_NAMES, 5, 35))
    assert_unclipped(window, window.size().toTuple())
    places = {"window": window.frameGeometry().getCoords()}
    for command in COMMANDS:
        choose(window, command)
        settle()
        (dialog,) = dialogs()
        assert QTest.qWaitForWindowExposed(dialog)
        places[command] = dialog.frameGeometry().getCoords()
        dialog.reject()
        settle()
    dispose(window)
    print(json.dumps(places))


if __name__ == "__main__":
    main()
