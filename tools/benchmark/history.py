"""How long the history takes to open, with 10,000 games and with none.

    python -m tools.benchmark.history

Each figure is the median of several fresh processes. The clock runs from the menu's command,
before anything of the history is imported, until the page has been painted with its rows.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from dicetrip.ui.history import show_history

GAMES = 10_000
_RUNS = 5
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
    """Saves so many finished games, with their index and the list of recent ones.

    Bots play the first few. The rest repeat their moves, under other names, times and ids.
    """
    from dicetrip.bots.simulation import Simulation
    from dicetrip.match.reading import read_bytes
    from dicetrip.match.record import Player
    from dicetrip.match.writing import write_bytes
    from dicetrip.storage.entries import entry_of
    from dicetrip.storage.games import SavedGames
    from dicetrip.storage.index import Index

    played = []
    for number in range(min(games, _PLAYED)):
        game_id, seats, options = _TABLES[number % len(_TABLES)]
        data = write_bytes(Simulation(game_id, ("easy",) * seats, 1, 1, options).play(number))
        played.append((read_bytes(data), data.partition(b'"events"')[2]))

    saved, rng = SavedGames(home), Random(1)
    index = Index(saved)
    saved.folder.mkdir(parents=True, exist_ok=True)
    for number in range(games):
        loaded, events = played[number % len(played)]
        players = [Player(name) for name in rng.sample(_PEOPLE, len(loaded.record.players))]
        if len(players) > 2:
            players[-1] = Player("Robin", "easy")
        ended = datetime(2026, 12, 1, 20).astimezone() - timedelta(hours=3 * (games - number))
        record = replace(
            loaded.record,
            players=tuple(players),
            id=(game_id := rng.randbytes(16).hex()),
            started=ended - timedelta(minutes=20),
            finished=ended,
        )
        head = write_bytes(replace(record, events=())).partition(b'"events"')[0]
        path = saved.path_of(game_id)
        path.write_bytes(head + b'"events"' + events)
        index.put(entry_of(path.name, path.stat(), loaded._replace(record=record)))
    index.store()
    index.top_up_recent()


def measure() -> dict[str, float]:
    """Milliseconds."""
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        fill(full, GAMES)
        runs: dict[str, list[float]] = {"history": [], "empty": [], "index_lost": []}
        for _ in range(_RUNS):
            runs["history"].append(_in_a_fresh_process(full, GAMES))
            runs["empty"].append(_in_a_fresh_process(empty, 0))
        for _ in range(_RUNS):
            (full / "index.cache").unlink(missing_ok=True)
            runs["index_lost"].append(_in_a_fresh_process(full, 1))
    return {name: statistics.median(times) for name, times in runs.items()}


def _in_a_fresh_process(home: Path, least_rows: int) -> float:
    command = [sys.executable, "-m", "tools.benchmark.history", "--open", str(least_rows)]
    env = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "DICETRIP_HOME": str(home)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed Dicetrip has its byte code.
    root = Path(__file__).parents[2]
    return float(subprocess.check_output(command, env=env, cwd=root))


def _open(least_rows: int) -> float:
    from PySide6.QtCore import QEvent, QObject, QSize
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QTableView

    from dicetrip.storage.home import Home
    from dicetrip.ui.app import make_application
    from dicetrip.ui.window import MainWindow

    class Watcher(QObject):
        painted = False

        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            self.painted |= event.type() == QEvent.Type.Paint
            return False

    app, watcher = make_application(), Watcher()
    window = MainWindow(Home.find(), QSize(1366, 768))
    window.shell.show_start()
    window.show()
    QTest.qWait(300)

    began = time.perf_counter()
    show_history(window.shell)
    table = window.page.findChild(QTableView)
    assert table is not None and table.model().rowCount() >= least_rows
    (table.viewport() if least_rows else window.page).installEventFilter(watcher)
    app.sendPostedEvents()
    while not watcher.painted:
        app.processEvents()
    took = time.perf_counter() - began
    window.close()
    return took * 1000


if __name__ == "__main__":
    if sys.argv[1:2] == ["--open"]:
        print(_open(int(sys.argv[2])))
    else:
        for name, milliseconds in measure().items():
            print(f"{name}: {milliseconds:.0f} ms")
