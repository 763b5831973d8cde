"""Photographs the window for the manual and the README: `python -m tools.screenshots [TAG]`."""

import os
import sys
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QSize, QTimer
from PySide6.QtWidgets import QTabBar

from dicetrip.boards.loading import load_board
from dicetrip.bots.simulation import Simulation
from dicetrip.match.record import Player, Record
from dicetrip.rules.america.events import Roll
from dicetrip.rules.dodge.events import Roll as DodgeRoll
from dicetrip.storage.home import Home
from dicetrip.storage.last_setup import remember_people
from dicetrip.ui.app import make_application
from dicetrip.ui.history import show_history
from dicetrip.ui.history.analyst import SkillAnalyzer
from dicetrip.ui.learn.review.page import ReviewPage
from dicetrip.ui.shell.language import install_language
from dicetrip.ui.shell.preferences import ANIMATIONS, BOT_PACE, apply_preferences
from dicetrip.ui.window import MainWindow
from dicetrip.words import ENGLISH
from dicetrip.words.catalogs import best_language, own_names

RESOURCES = Path(__file__).parents[1] / "resources"
FAMILY = (Player("Ada"), Player("Bo"), Player("Robin", "normal"), Player("Cy"))
FIRST_DAY = datetime(2026, 11, 1, 18).astimezone()


def played(game_id: str, seats: int, number: int) -> Record:
    """A game as people might play it, under the family's names."""
    record = Simulation(game_id, ("normal",) * seats, 1, seed=1).play(number)
    day = FIRST_DAY + timedelta(days=number)
    return replace(record, players=FAMILY[:seats], started=day, finished=day)


def cut(record: Record, events: int) -> Record:
    return replace(record, events=record.events[:events], finished=None)


def wait(ms: int) -> None:
    """`QTest.qWait` would keep Python's lock from the coach's thread."""
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def save_picture(window: MainWindow, folder: Path, name: str) -> None:
    wait(300)
    if not window.grab().save(str(folder / f"{name}.png"), quality=0):
        raise SystemExit(f"{name}.png can't be written in {folder}.")


def photograph(window: MainWindow, folder: Path) -> None:
    save = partial(save_picture, window, folder)
    for number in range(24):
        window.games.save(played("rolling-america", 1 + number % 3, number))

    america = played("rolling-america", 3, 30)
    rolls = [n for n, event in enumerate(america.events, 1) if isinstance(event, Roll)]
    window.shell.play(cut(america, rolls[10]))
    save("rolling-america")

    dodge = played("dodge-dice", 4, 31)
    rolls = [
        n
        for n, event in enumerate(dodge.events, 1)
        if isinstance(event, DodgeRoll) and event.player == 0 and 3 < len(event.dodge) < 7
    ]
    window.shell.play(cut(dodge, rolls[len(rolls) // 2]))
    save("dodge-dice")

    window.shell.show_start()
    save("start")

    window.shell.review(played("rolling-america", 3, 35), 0)
    while not (isinstance(window.page, ReviewPage) and window.page.scene.findings):
        wait(100)
    save("review")

    show_history(window.shell)
    wait(1000)
    for tabs in window.page.findChildren(QTabBar):
        tabs.setCurrentIndex(1)
    while any(analyst.busy for analyst in window.page.findChildren(SkillAnalyzer)):
        wait(100)
    save("statistics")


def photograph_own_map(window: MainWindow, folder: Path) -> None:
    """For the README alone."""
    board = load_board(Path(__file__).parent / "maps" / "Brazil.svg")
    game = Simulation("rolling-america", ("normal",) * 3, 1, seed=1, options={"board": board}).play(
        3
    )
    rolls = [n for n, event in enumerate(game.events, 1) if isinstance(event, Roll)]
    window.shell.play(cut(replace(game, players=FAMILY[:3]), rolls[6]))
    save_picture(window, folder, "own-map")


def photograph_in(code: str) -> None:
    install_language(best_language([code]))
    folder = RESOURCES / ("help" if code == ENGLISH.code else f"languages/{code}") / "screens"
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        window = MainWindow(Home.at(Path(home)), QSize(1366, 768))
        window.settings[ANIMATIONS], window.settings[BOT_PACE] = False, "step"
        remember_people(window.settings, [Player("Ada")])
        apply_preferences(window.settings)
        window.shell.show_start()
        window.show()
        photograph(window, folder)
        if code == ENGLISH.code:
            photograph_own_map(window, RESOURCES.parent / "docs")
        window.close()


if __name__ == "__main__":
    os.environ["DICETRIP_SOUND"] = "off"
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = make_application()
    for tag in sys.argv[1:] or own_names():
        photograph_in(tag)
