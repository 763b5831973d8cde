"""How long the history takes to open, and how its queries grow with the number of games.

    python -m tools.benchmark history scale

Each figure is the median of several fresh processes, which run this module.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from dicetrip.ui.history import show_history
from tools.benchmark.display import x_display
from tools.benchmark.figures import Figure

if TYPE_CHECKING:
    from dicetrip.ui.window import MainWindow

GAMES = 10_000
_MANY_MORE = 100_000
_RUNS = 9
_SCALE_RUNS = 3
_PLAYED = 25
_PEOPLE = ("Ada", "Bo", "Grandma Jo", "陽菜", "Eli", "Flo", "Gus", "Hal")
_TABLES: tuple[tuple[str, int, dict[str, str]], ...] = (
    ("rolling-america", 1, {"board": "classic"}),
    ("dodge-dice", 3, {}),
    ("rolling-america", 2, {"board": "classic"}),
    ("rolling-america", 4, {"board": "atlas"}),
    ("dodge-dice", 4, {}),
)


def fill(home: Path, games: int) -> None:
    """Saves so many finished games, with their catalog.

    Bots play the first few. The rest repeat their moves, under other names, times and ids.
    """
    from dicetrip.bots.simulation import Simulation
    from dicetrip.jobs import finish
    from dicetrip.match.reading import read_bytes
    from dicetrip.match.record import Player
    from dicetrip.match.writing import write_bytes
    from dicetrip.storage.catalog import Catalog
    from dicetrip.storage.catalog_rows import PUT, Row
    from dicetrip.storage.entries import entry_of, stamp_of
    from dicetrip.storage.games import SavedGames

    played = []
    for number in range(min(games, _PLAYED)):
        game_id, seats, options = _TABLES[number % len(_TABLES)]
        data = write_bytes(Simulation(game_id, ("easy",) * seats, 1, 1, options).play(number))
        loaded = read_bytes(data)
        played.append((loaded.record, entry_of("", None, loaded), data.partition(b'"events"')[2]))

    saved, rng = SavedGames(home), Random(1)
    rows = []
    saved.folder.mkdir(parents=True, exist_ok=True)
    for number in range(games):
        model, summary, events = played[number % len(played)]
        players = [Player(name) for name in rng.sample(_PEOPLE, len(model.players))]
        if len(players) > 2:
            players[-1] = Player("Robin", "easy")
        ended = datetime(2026, 12, 1, 20).astimezone() - timedelta(hours=3 * (games - number))
        record = replace(
            model,
            players=tuple(players),
            id=(game_id := rng.randbytes(16).hex()),
            started=ended - timedelta(minutes=20),
            finished=ended,
        )
        head = write_bytes(replace(record, events=())).partition(b'"events"')[0]
        path = saved.path_of(game_id)
        path.write_bytes(head + b'"events"' + events)
        # Reading so many files would take minutes. A test shows that it comes to the same.
        status = path.stat()
        entry = summary._replace(
            file=path.name,
            stamp=stamp_of(status),
            when=int(ended.timestamp()),
            offset=int((ended.utcoffset() or timedelta()).total_seconds()),
            names=record.names,
            bots=tuple(player.bot for player in players),
            id=game_id,
            origin=game_id,
        )
        last_played = min(entry.when * 10**9, status.st_mtime_ns)
        row = Row(path.name.encode(), entry.stamp, last_played, status.st_mtime_ns)
        rows.append(row.describing(entry).with_checksum)
    catalog = Catalog(saved)
    catalog.database.run(lambda db: db.executemany(PUT, rows))
    finish(catalog.refresh())
    catalog.close()


def lose_catalog(home: Path) -> None:
    (home / "cache" / "catalog.sqlite3").unlink(missing_ok=True)


def history(folder: Path) -> list[Figure]:
    fill(full := folder / "full", GAMES)
    with x_display(folder) as display:
        os.environ.update(display.environment)
        ms = _medians("open", _RUNS, full, folder / "empty")
        lost = []
        for _ in range(_SCALE_RUNS):
            lose_catalog(full)
            lost.append(_in_a_fresh_process("open early", full)["first rows"])
    many, none = (each["first rows"] for each in ms)
    return [
        Figure(f"History's first rows, {GAMES:,} games", many, "ms", none, 1.25, relative=True),
        Figure("– with its catalog lost", statistics.median(lost), "ms", none, relative=True),
    ]


def scale(folder: Path) -> list[Figure]:
    homes = {games: folder / str(games) for games in (_MANY_MORE, GAMES)}
    for games, home in homes.items():
        fill(home, games)
    with x_display(folder) as display:
        os.environ.update(display.environment)
        more, fewer = _medians("query", _SCALE_RUNS, *homes.values())
    return [
        Figure(f"{title}, {_MANY_MORE:,} games", ms, "ms", fewer[title], 12, relative=True)
        for title, ms in more.items()
    ]


def _medians(task: str, runs: int, *homes: Path) -> list[dict[str, float]]:
    """For each folder. They take turns, and the first round only fills the caches."""
    rounds = [[_in_a_fresh_process(task, home) for home in homes] for _ in range(1 + runs)]
    return [
        {title: statistics.median(run[title] for run in own) for title in own[0]}
        for own in zip(*rounds[1:], strict=True)
    ]


def _in_a_fresh_process(task: str, home: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "tools.benchmark.history", task]
    env = {**os.environ, "DICETRIP_HOME": str(home)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed Dicetrip has its byte code.
    times: dict[str, float] = json.loads(
        subprocess.check_output(command, env=env, cwd=Path(__file__).parents[2])
    )
    return times


def _start(settled: bool) -> "MainWindow":
    """Shows the start screen. With `settled`, it also waits for that to check every file."""
    from PySide6.QtCore import QSize
    from PySide6.QtTest import QTest

    from dicetrip.storage.home import Home
    from dicetrip.ui.app import make_application
    from dicetrip.ui.window import MainWindow

    make_application()
    window = MainWindow(Home.find(), QSize(1366, 768))
    window.shell.show_start()
    window.show()
    QTest.qWait(300)
    if settled:
        _until_idle(window)
    return window


def _open(window: "MainWindow") -> dict[str, float]:
    """From the menu's command, before the history is imported, until its rows are painted."""
    from PySide6.QtCore import QEvent, QObject
    from PySide6.QtWidgets import QApplication

    class Watcher(QObject):
        painted = False

        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            self.painted |= event.type() == QEvent.Type.Paint
            return False

    has_games = any(window.games.scan())
    # The window is painted in one go with all that is in it.
    window.installEventFilter(watcher := Watcher())
    began = time.perf_counter()
    show_history(window.shell)
    QApplication.sendPostedEvents()
    while not watcher.painted:
        QApplication.processEvents()
    page: Any = window.page
    while has_games and not page.games.table.games.files:  # The catalog is being rebuilt.
        QApplication.processEvents()
    QApplication.sendPostedEvents()
    took = time.perf_counter() - began
    assert page.games.table.isVisible() == has_games
    return {"first rows": took * 1000}


def _query(window: "MainWindow") -> dict[str, float]:
    """From each command until its result is painted, with nothing remembered of an earlier one."""
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QDialog

    from dicetrip.ui.history.page import HistoryPage
    from dicetrip.ui.night import show_night
    from dicetrip.ui.night.page import NightPage
    from dicetrip.ui.people import show_people

    show_history(window.shell)
    page, catalog = window.page, window.services.catalog
    assert isinstance(page, HistoryPage)
    table = page.games.table

    def timed(command: Callable[[], object]) -> float:
        _until_idle(window)
        # As after a game, when the catalog has changed.
        catalog.games.note_played(catalog.files(1)[0])
        catalog.catch_up()
        began = time.perf_counter()
        command()
        _until_idle(window)
        return (time.perf_counter() - began) * 1000

    times = {"Search": timed(lambda: page.games.filters.search.setText("ada mar 20"))}
    assert 0 < table.model().rowCount() < catalog.count()
    page.games.filters.clear()
    times["Sort"] = timed(lambda: table.sortByColumn(2, Qt.SortOrder.AscendingOrder))
    times["People"] = timed(lambda: show_people(window.shell))
    (dialog,) = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
    dialog.reject()
    times["Family"] = timed(lambda: page.tabs.setCurrentIndex(2))
    assert page.family and page.family.duels.rowCount()
    times["A night"] = timed(lambda: show_night(window.shell))
    assert isinstance(night := window.page, NightPage) and night.night
    return times


def _until_idle(window: "MainWindow") -> None:
    """Until no task is left, and all that they changed is painted."""
    from PySide6.QtCore import QEventLoop
    from PySide6.QtWidgets import QApplication

    from dicetrip.ui.kit.background import BackgroundTask

    QApplication.processEvents()
    while tasks := [task for task in window.findChildren(BackgroundTask) if task.busy]:
        loop = QEventLoop()
        tasks[0].ended.connect(loop.quit)
        loop.exec()
    QApplication.processEvents()


if __name__ == "__main__":
    from PySide6.QtCore import QThreadPool

    main_window = _start(settled=sys.argv[1] != "open early")
    print(json.dumps((_query if sys.argv[1] == "query" else _open)(main_window)))
    main_window.close()
    QThreadPool.globalInstance().waitForDone()
