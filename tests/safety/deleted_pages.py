"""Deletes pages just as their background work ends or reports, for some seconds.

python -m tests.safety.deleted_pages task|review|preview SECONDS
"""

import faulthandler
import random
import sys
import time

from PySide6.QtCore import QThreadPool, QTimer
from PySide6.QtWidgets import QDialog, QWidget

from dicetrip.storage.home import Home
from dicetrip.ui import paper
from dicetrip.ui.app import make_application
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.window import MainWindow
from tests.games import random_game


def spin():
    end = time.perf_counter() + random.random() * 0.0006
    while time.perf_counter() < end:
        pass


def task(window):
    while True:
        page = QWidget(window)
        BackgroundTask(page, lambda result: None).start(spin)
        page.deleteLater()
        yield 2


def review(window):
    records = [random_game(game, 2, 1) for game in ("dodge-dice", "rolling-america")]
    while True:
        window.shell.review(random.choice(records), 0)
        yield random.randrange(8)
        window.shell.back()
        yield 0


def preview(window):
    """The window paints the same map, with the same typeface, all the while."""
    record = random_game("rolling-america", 4, 1, events=60)
    window.shell.play(record)
    while True:
        paper.print_page(window.shell)
        for _ in range(random.randrange(1, 6)):
            window.grab()
            yield random.randrange(20)
        for dialog in window.findChildren(QDialog):
            dialog.reject()
        yield 0


def main(kind, seconds):
    faulthandler.enable()
    app = make_application()
    window = MainWindow(Home.find())
    window.shell.show_start()
    window.show()
    steps, timer = globals()[kind](window), QTimer(singleShot=True)
    timer.timeout.connect(lambda: timer.start(next(steps)))
    timer.start()
    QTimer.singleShot(int(seconds) * 1000, lambda: app.exit(0))
    app.exec()
    QThreadPool.globalInstance().waitForDone()
    print("survived")


if __name__ == "__main__":
    main(*sys.argv[1:])
