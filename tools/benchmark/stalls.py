"""The longest time for which the window can't answer, while its slowest work is going on."""

import os
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from time import perf_counter

from PySide6.QtCore import QEventLoop, QSize, Qt, QThreadPool, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from dicetrip.match.match import Match
from dicetrip.match.record import Player, Record
from dicetrip.rules import GAMES
from dicetrip.rules.america.events import Cross, Pass
from dicetrip.storage.home import Home
from dicetrip.ui.app import make_application
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.paper import print_page
from dicetrip.ui.start.daily import play_daily_map
from dicetrip.ui.window import MainWindow
from tools.benchmark import history
from tools.benchmark.display import x_display
from tools.benchmark.figures import Figure

_RUNS = 3
_SLICE_S = 0.007
_LIMIT_MS, _GOAL_MS = 250, 100
_PLAYERS = tuple(map(Player, ("Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")))


def stalls(folder: Path) -> list[Figure]:
    history.fill(folder, history.GAMES)
    with x_display(folder) as display:
        os.environ.update(display.environment, CUPS_SERVER=str(folder / "no printers"))
        app = make_application()
        window = MainWindow(Home.at(folder), QSize(1366, 768))
        window.show()
        idle = median(_stall(window.shell.show_start, lambda: None) for _ in range(_RUNS))
        times = {
            f"daily map, {history.GAMES:,} unread games": [
                _stall(window.shell.show_start, partial(_play_afresh, window)) for _ in range(_RUNS)
            ]
        }
        times[f"start screen, {history.GAMES:,} unread games"] = [
            _stall(window.shell.show_start, partial(_read_afresh, window)) for _ in range(_RUNS)
        ]
        window.shell.play(_careless_game())
        for title in ("preview", "PDF", "picture"):
            files = (folder / f"{title} {run}" for run in range(_RUNS))
            times[f"long sheets' {title}"] = [_paper_stall(window, title, file) for file in files]
        window.close()
        app.shutdown()
    return [
        Figure(f"Longest stall: {title}", median(ms), "ms", idle, _LIMIT_MS, _GOAL_MS)
        for title, ms in times.items()
    ]


def _read_afresh(window: MainWindow) -> None:
    history.lose_catalog(window.home.data)
    window.page.activate()


def _play_afresh(window: MainWindow) -> None:
    history.lose_catalog(window.home.data)
    play_daily_map(window.shell, Player("Ada"))


def _careless_game() -> Record:
    """Eight players cross out states that they could have filled, and every mistake is listed."""
    options = {"board": "atlas", "checking": "pencil"}
    match = Match(Record(GAMES["rolling-america"], _PLAYERS, options, seed=3))
    while not match.finished:
        match.roll()
        for seat in range(len(_PLAYERS)):
            while dice := (state := match.view(seat).state).waiting[seat]:
                color = dice[0].color
                blanks = () if color == "wild" else state.sheets[seat].blanks(color)
                match.play(seat, Cross(seat, color, blanks[0]) if blanks else Pass(seat, color))
            match.confirm(seat)
    return match.record


def _paper_stall(window: MainWindow, title: str, file: Path) -> float:
    """The preview's opening, or else from the moment at which the file has been named."""

    def ask_for_the_file() -> None:
        preview = print_page(window.shell)
        assert preview is not None
        next(b for b in preview.findChildren(Button) if title in b.caption).click()

    if title == "preview":
        took = _stall(lambda: None, partial(print_page, window.shell))
    else:
        took = _stall(ask_for_the_file, lambda: _name(file))
        assert any(file.parent.glob(f"{file.name}.*"))
    for dialog in QApplication.topLevelWidgets():
        if isinstance(dialog, QDialog):
            dialog.close()
    return took


def _name(file: Path) -> None:
    (dialog,) = [w for w in QApplication.topLevelWidgets() if isinstance(w, QFileDialog)]
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    assert field is not None
    field.setText(str(file))
    dialog.accept()


def _stall(prepare: Callable[[], object], begin: Callable[[], object]) -> float:
    """The longest gap between the beats of a timer, until no worker has been busy for a while."""
    prepare()
    _beats()
    QTimer.singleShot(10, begin)
    return max(after - before for before, after in pairwise(_beats())) * 1000


def _beats() -> list[float]:
    loop, beats, quiet = QEventLoop(), [perf_counter()], 0

    def beat() -> None:
        nonlocal quiet
        beats.append(perf_counter())
        # A slice of work on the window's thread keeps the timer waiting.
        sliced = beats[-1] - beats[-2] > _SLICE_S
        quiet = 0 if sliced or QThreadPool.globalInstance().activeThreadCount() else quiet + 1
        if quiet > 250:
            loop.quit()

    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(beat)
    timer.start()
    loop.exec()
    timer.stop()
    return beats
