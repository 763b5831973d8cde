"""The real program, from its real entry point, with strings attached.

    python -m tests.safety.puppet SEED [THE PROGRAM'S ARGUMENTS]

Each line of input is a JSON list: a method of `Strings`, and its arguments. Each is answered by a
line that says what the window then shows.

With `PUPPET_DIES_AT=N`, it ends without any warning, just before its Nth change to the data folder.
"""

import json
import os
import sys
import threading
from itertools import count
from random import Random

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtNetwork import QLocalSocket
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMainWindow, QMessageBox

from dicetrip.cli import main
from dicetrip.match.writing import write_bytes
from tests.orders import take_standard_input
from tests.safety.playing import play_on
from tests.ui.driver import menu_item, notice_of
from tools.chance import seeded


class Strings(QObject):
    _pulled = Signal(str)

    def __init__(self):
        super().__init__()
        (self.window,) = [w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow)]
        self._whim, self._playing = Random(1), False
        self._pulled.connect(self._obey, Qt.ConnectionType.QueuedConnection)
        threading.Thread(target=self._listen, args=[take_standard_input()], daemon=True).start()

    def look(self):
        pass

    def move(self):
        """Clicks until the record has changed."""
        before = self._record()
        while self._record() == before:
            assert play_on(self.window.page, self._whim)

    def click(self, *names):
        """The first button that has one of these names."""
        within = QApplication.activeModalWidget() or self.window
        buttons = within.findChildren(QAbstractButton)
        button = next(b for b in buttons if b.isVisible() and b.text() in names)
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    def choose(self, title):
        menu_item(self.window, title).trigger()

    def close(self):
        self.window.close()

    def play_for_ever(self, diary):
        """Notes each move in the diary as soon as it is made, and so before it is saved."""
        self._playing = True
        with open(diary, "a") as file:  # noqa: PTH123
            print(json.dumps(self._record()), file=file)
        QTimer.singleShot(1, self, lambda: (self.move(), self.play_for_ever(diary)))

    def break_the_table(self):
        self.window.page.show_board = lambda *_: 1 / 0

    def break_again(self):
        self.window.page.refresh()

    def _listen(self, pipe):
        for line in pipe:
            self._pulled.emit(line.decode())

    def _obey(self, line):
        method, *arguments = json.loads(line)
        try:
            getattr(self, method)(*arguments)
        finally:
            # After the program's own timers, such as the one that saves.
            QTimer.singleShot(1, self, self._answer)

    def _record(self):
        record = self.window.page.whole_record()
        return record and write_bytes(record).decode()

    def _answer(self):
        window = self.window
        if window.autosave.busy and not self._playing:
            QTimer.singleShot(1, self, self._answer)
            return
        boxes = [w for w in QApplication.topLevelWidgets() if isinstance(w, QMessageBox)]
        sight = {
            "page": type(window.page).__name__,
            "record": self._record(),
            "notice": notice_of(window),
            "messages": [box.text() for box in boxes if box.isVisible()],
            "labels": [w.text() for w in window.page.findChildren(QLabel) if w.isVisible()],
        }
        print(json.dumps(sight), flush=True)


def _exec_with_strings(app, run=QApplication.exec):
    app.strings = Strings()
    return run()


def _tell_of_knocking(socket, patience, wait=QLocalSocket.waitForReadyRead):
    print("Waiting for the first window.", flush=True)
    return wait(socket, patience)


def _die_at(change, home):
    changes = count(1)

    def watch(event, arguments):
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        changing = writes or event in ("os.remove", "os.rename", "sqlite3.connect")
        if changing and str(arguments[0]).startswith(home) and next(changes) == change:
            os._exit(9)

    sys.addaudithook(watch)


if __name__ == "__main__":
    if change := os.environ.get("PUPPET_DIES_AT"):
        _die_at(int(change), os.environ["DICETRIP_HOME"])
    QApplication.exec = _exec_with_strings
    QLocalSocket.waitForReadyRead = _tell_of_knocking
    with seeded(sys.argv.pop(1)):
        sys.exit(main())
