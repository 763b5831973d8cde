"""Opens each dialog of printing, and prints where it lies. A process has one size of screen."""

import json

from PySide6.QtTest import QTest

from dicetrip.printing.printer import has_printer
from dicetrip.storage.home import Home
from dicetrip.ui.app import make_application
from dicetrip.ui.paper import print_blank
from tests.printing.paper import AMERICA
from tests.ui.driver import click, dialogs, dispose, open_window, settle
from tests.ui.test_printers import in_properties, open_preview, open_print_dialog


def main():
    places = {}

    def note(name, dialog):
        for _ in range(5):
            settle()
        assert QTest.qWaitForWindowExposed(dialog)
        assert dialog.minimumSizeHint().boundedTo(dialog.size()) == dialog.minimumSizeHint(), name
        places[name] = dialog.geometry().getCoords()

    make_application()
    window = open_window(Home.find().data)
    print_blank(window.shell)
    note("blank", blank := dialogs()[0])
    click(blank, "Close")
    note("preview", preview := open_preview(window, AMERICA, Layout="Only this player"))
    if has_printer():
        note("print", dialog := open_print_dialog(preview, "a4"))
        click(dialog, "Options >>")
        note("options", dialog)
        in_properties(dialog, lambda properties: note("properties", properties))
    dispose(window)
    print(json.dumps(places))


if __name__ == "__main__":
    main()
