"""Clicks and presses keys at random, and prints a JSON report of where it went and what broke.

    python -m tests.safety.monkey SEED ACTIONS EMPTY_FOLDER

A seed fixes its choices, the dice and the bots' moves, but not their timing. So each fault
comes with the actions that led to it.
"""

import faulthandler
import json
import sys
import traceback
from collections import Counter, deque
from dataclasses import replace
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QSize, QThread, QThreadPool, QTimer, qInstallMessageHandler
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from dicetrip.match.challenges import invitation
from dicetrip.match.fork import Fork
from dicetrip.match.record import Player
from dicetrip.match.writing import write_bytes
from dicetrip.present.puzzle_sets import Puzzle
from dicetrip.rules import GAMES
from dicetrip.storage.home import Home
from dicetrip.storage.settings import Settings
from dicetrip.ui.app import make_application
from dicetrip.ui.learn import practice
from dicetrip.ui.setup.page import SetupPage
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.preferences import ANIMATIONS
from dicetrip.ui.table.page import TablePage
from dicetrip.ui.window import MainWindow
from tests.games import new_game, random_game
from tests.net import tabs, windows
from tests.safety import antics
from tests.safety.cage import Cage, confine_environment
from tests.safety.markup import NAMES, leaks
from tests.safety.playing import play_on
from tests.ui import driver
from tests.ui.coming_back import answer, daily
from tools.chance import seeded

_ANTICS = {
    antics.click_control: 24,
    antics.press_main_button: 4,
    antics.click_anywhere: 14,
    antics.press_key: 48,
    antics.enter_text: 2,
    antics.scroll: 2,
    antics.drag: 2,
    antics.press_shortcut: 1,
    antics.use_menu: 2,
    antics.resize: 0.2,
}
# What the offscreen platform says of itself.
_HARMLESS = ("This plugin does not support",)
_MOOD_LASTS = 60
_HOSTS_EVERY = 1000


class Monkey:
    def __init__(self, seed, folder):
        self.whim, self.folder = Random(seed), folder
        self.faults, self.visited, self.finished = {}, Counter(), set()
        self.lately = deque(maxlen=8)
        self._unfinished = set()
        self._open = self._guest = self._guests_host = None
        self._keen = 0
        # Animations double its cost. It also finds their switch in the menu.
        Settings(folder / "home")[ANIMATIONS] = seed % 4 == 1
        _lay_out_games(folder / "Documents", self.whim)

    def run(self, actions):
        for number in range(actions):
            if number % _MOOD_LASTS == 0:
                # Pure chance would hardly ever get to the end of a game.
                self._keen = self.whim.choice((0, 0, 0.2, 0.95))
            if number % _HOSTS_EVERY == _HOSTS_EVERY // 2:
                self._host()
            if number % _HOSTS_EVERY == _HOSTS_EVERY // 4:
                self._practice()
            if number % _HOSTS_EVERY == _HOSTS_EVERY * 3 // 4:
                self._come_back()
            self._act(self._front())
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self._look_around(closely=number % 20 == 0)
        self._open.pages.close_all()
        self._open.close()
        QThreadPool.globalInstance().waitForDone()

    def fault(self, text):
        self.faults.setdefault(text, list(self.lately))

    def _window(self):
        """Quitting is a move like any other, after which the program starts again."""
        if not (self._open and self._open.isVisible()):
            if self._open:
                self._open.deleteLater()
            self._open = MainWindow(Home.at(self.folder / "home"), QSize(960, 500))
            self._open.shell.show_start()
            self._open.show()
        return self._open

    def _front(self):
        window = self._window()
        if top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            return top
        self._invite_a_guest(window)
        tops = [window, *window.findChildren(QDialog)]
        tops = [top for top in tops if top.isVisible()]
        active = QApplication.activeWindow()
        if active in tops and self.whim.random() < 0.8:
            return active
        top = self.whim.choice(tops)
        if isinstance(top, QDialog) and self.whim.random() < 0.2:
            top.close()
            top = window
        top.activateWindow()
        QApplication.processEvents()
        return top

    def _host(self):
        """A shared game under way is too many lucky clicks from the start screen."""
        if QApplication.activePopupWidget() or QApplication.activeModalWidget():
            return
        window = self._window()
        if window.pages.leave_warning:  # It is hosting already, and would be asked first.
            return
        driver.host(window, new_game(self.whim.choice(list(GAMES)), ["Host"], None))
        if (lobby := _lobby_of(window)) and not QApplication.activeModalWidget():
            self._invite_a_guest(window)
            lobby.start_button.click()

    def _come_back(self):
        """So are a finished daily map, and a challenge."""
        if not (QApplication.activePopupWidget() or QApplication.activeModalWidget()):
            theirs, name = daily(self.whim.choice(NAMES)), self.whim.choice(NAMES)
            records = (theirs, invitation(theirs, 0, name), answer(theirs, name))
            self._window().shell.play(self.whim.choice(records))

    def _practice(self):
        """It seldom waits for a review, where practice begins."""
        if not (QApplication.activePopupWidget() or QApplication.activeModalWidget()):
            record = random_game(self.whim.choice(list(GAMES)), NAMES[:2], self.whim.randrange(99))
            shell = self._window().shell
            fork = Fork(record, 0, int(record.game.simultaneous))
            practice.play_on(shell, fork)
            practice.start_puzzles(shell, [[Puzzle(fork)] * 2] * 2)

    def _invite_a_guest(self, window):
        """A browser sits in while the window hosts, and taps now and then."""
        hosting = getattr(window.pages.owner, "hosting", None)
        if self._guest and hosting is not self._guests_host:
            self._guest.vanish()
            self._guest = None
        if self._guest is None and _lobby_of(window):
            self._guest, self._guests_host = windows.visit(window), hosting
            self._guest.intend("join", self.whim.choice(NAMES))
        elif self._guest and self.whim.random() < max(self._keen, 0.1):
            tabs.step(self._guest, self.whim)

    def _act(self, top):
        self.lately.append(f"{type(top).__name__}: ")
        tables = [table for table in top.findChildren(TablePage) if table.isVisible()]
        if isinstance(top, QFileDialog):
            done = self._choose_file(top)
        elif isinstance(top, QPrintDialog):
            done = top.reject()
        elif tables and self.whim.random() < self._keen and play_on(tables[0], self.whim):
            done = "a legal move"
        else:
            (antic,) = self.whim.choices(list(_ANTICS), list(_ANTICS.values()))
            self.lately[-1] += f"{antic.__name__} "
            done = antic(top, self.whim)
        self.lately[-1] += str(done)
        # For a crash, which leaves no report.
        print(self.lately[-1], file=sys.stderr)

    def _choose_file(self, dialog):
        """Qt's own dialog can roam and delete, so it is only ever given a name in our folder."""
        documents, whim = self.folder / "Documents", self.whim
        if whim.random() < 0.2:
            return dialog.reject()
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = documents / f"saved ü {whim.getrandbits(40)}"
        else:
            path = whim.choice(sorted(documents.iterdir()))
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        return path.name

    def _look_around(self, closely):
        window = self._open
        screens = [*window.findChildren(Page), *window.findChildren(QDialog)]
        screens = [screen for screen in screens if screen.isVisible()]
        names = {type(screen).__name__ for screen in screens}
        if closely or names - set(self.visited):
            for leak in leaks(window):
                self.fault(leak)
        self.visited.update(names)
        for table in screens:
            if isinstance(table, TablePage):
                record = table.view.record
                if not table.view.finished:
                    self._unfinished.add(record.id)
                elif record.id in self._unfinished:
                    self.finished.add((record.game.id, record.id))


def _lobby_of(window):
    return next(
        (lobby for lobby in window.findChildren(SetupPage) if lobby.isVisible() and lobby.phones),
        None,
    )


def _lay_out_games(folder, whim):
    """Games to open, at every stage."""
    for number in range(12):
        game_id = ("rolling-america", "dodge-dice")[number % 2]
        names = whim.sample(NAMES, whim.choice((2, 2, 3, 6)))
        players = [Player(names[0])]
        players += [Player(n, whim.choice((None, None, None, "easy", "expert"))) for n in names[1:]]
        options = {}
        if game_id == "rolling-america":
            options["board"] = whim.choice(("classic", "atlas"))
            options["checking"] = whim.choice(("strict", "strict", "pencil"))
        whole = random_game(game_id, players, whim.randrange(10**6), **options)
        events = whole.events[: -whim.choice((1, 3, 8, 20, 60))]
        record = replace(whole, events=events, finished=None, real_dice=number == 4)
        (folder / f"{number}.dicetrip").write_bytes(write_bytes(record))


def _escape_nested_loops():
    """A few of Qt's own menus wait in a loop of their own, where the monkey can't reach them."""
    if QThread.currentThread().loopLevel() and (popup := QApplication.activePopupWidget()):
        popup.close()


def main(seed, actions, folder):
    faulthandler.enable()
    confine_environment(folder)
    app = make_application()
    app.cage, monkey = Cage(), Monkey(seed, folder)
    sys.excepthook = lambda _, error, __: monkey.fault("".join(traceback.format_exception(error)))
    sys.unraisablehook = lambda what: sys.excepthook(None, what.exc_value, None)
    qInstallMessageHandler(lambda _, __, text: text.startswith(_HARMLESS) or monkey.fault(text))
    escape = QTimer(interval=200, timeout=_escape_nested_loops)
    escape.start()
    try:
        monkey.run(actions)
    except Exception:
        monkey.fault(traceback.format_exc())
    finished = Counter(game_id for game_id, _ in monkey.finished)
    report = {"faults": monkey.faults, "visited": monkey.visited, "finished": finished}
    print(json.dumps(report, indent=1), flush=True)
    qInstallMessageHandler(None)


if __name__ == "__main__":
    with seeded(sys.argv[1]):
        main(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]).absolute())
