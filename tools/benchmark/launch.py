"""Starts the real program, and watches it from outside: its picture, its memory and its CPU."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import NamedTuple

from dicetrip.bots.simulation import Simulation
from dicetrip.match.record import Player
from dicetrip.match.writing import write_bytes
from dicetrip.resources import resource
from tools.benchmark.display import Display, x_display
from tools.benchmark.figures import BESIDE, Figure

_ROUNDS = 9
_SAVED_GAMES = 10_000
# Long enough for all that the program puts off until after its first picture.
_STILL_S = 0.5
_IDLE_S = 4
_EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1366, 768)
window.show()
app.exec()
"""
_GAMES: dict[str, tuple[str, dict[str, str]]] = {
    "classic": ("rolling-america", {"board": "classic"}),
    "atlas": ("rolling-america", {"board": "atlas"}),
    "Dodge Dice": ("dodge-dice", {}),
}


class Program(NamedTuple):
    arguments: list[str]
    home: Path
    source: str = ""
    """The `src` folder of another checkout."""


class Launch(NamedTuple):
    ms: float
    peak_mib: float


def launch(folder: Path) -> list[Figure]:
    programs = {name: _game(folder, name) for name in _GAMES}
    earlier = {
        f"{name} before": Program(program.arguments, folder / f"{name} before", source)
        for name, program in programs.items()
        if (source := os.environ.get(BESIDE))
    }
    baselines = {"styled": _styled_window(folder), "empty": _empty_window(folder)}
    launches = _medians(folder, programs | earlier | baselines)
    games = {name: launches[name] for name in programs}
    styled, empty = launches["styled"], launches["empty"]
    compared = [
        Figure(f"{title}, beside the release: {name}", now, unit, before, 1.1, relative=True)
        for name in programs
        if earlier
        for title, unit, now, before in zip(
            ("Launch", "Memory"),
            ("ms", "MiB"),
            games[name],
            launches[f"{name} before"],
            strict=True,
        )
    ]
    return (
        [
            Figure(f"Launch to a game: {name}", game.ms, "ms", styled.ms, 1.6, 1.3, relative=True)
            for name, game in games.items()
        ]
        + [
            Figure(
                f"Peak memory: {name}", game.peak_mib, "MiB", empty.peak_mib, 2, 1.5, relative=True
            )
            for name, game in games.items()
        ]
        + sorted(compared, key=lambda figure: figure.unit, reverse=True)
    )


def many_games(folder: Path) -> list[Figure]:
    from tools.benchmark.history import fill

    programs = {name: Program(["-m", "dicetrip"], folder / name) for name in ("none", "many")}
    fill(programs["many"].home, _SAVED_GAMES)
    none, many = _medians(folder, programs).values()
    title = f"Launch with {_SAVED_GAMES:,} saved games"
    return [Figure(title, many.ms, "ms", none.ms, 1.05, relative=True)]


def idle(folder: Path) -> list[Figure]:
    programs = {name: _game(folder, name) for name in ("atlas", "Dodge Dice")}
    programs["start screen"] = Program(["-m", "dicetrip"], programs["atlas"].home)
    used = {}
    speakers: list[float] = []
    with x_display(folder) as display:
        for name, program in (programs | {"empty": _empty_window(folder)}).items():
            with _started(program, display) as (pid, _):
                time.sleep(2)
                before = _cpu_ms(pid)
                time.sleep(_IDLE_S)
                used[name] = _cpu_ms(pid) - before
                speakers += map(_peak_mib, _children(pid))
    empty = used.pop("empty")
    return [
        Figure("Peak memory: the speaker's process", max(speakers), "MiB"),
        *(Figure(f"CPU in {_IDLE_S} idle s: {n}", ms, "ms", empty, 0) for n, ms in used.items()),
    ]


def _empty_window(folder: Path) -> Program:
    return Program(["-c", _EMPTY_WINDOW], folder)


def _styled_window(folder: Path) -> Program:
    script = Path(__file__).with_name("styled_window.py")
    return Program([str(script), str(resource("fonts"))], folder)


def _game(folder: Path, name: str) -> Program:
    """Opens a game between two people, half played, with a roll on the table."""
    game_id, options = _GAMES[name]
    whole = Simulation(game_id, ("easy", "easy"), 1, 1, options).play(0)
    rolls = [
        n for n, event in enumerate(whole.events, 1) if isinstance(event, whole.game.roll_type)
    ]
    events = whole.events[: rolls[len(rolls) // 2]]
    record = replace(whole, players=(Player("Ada"), Player("Bo")), events=events, finished=None)
    path = folder / f"{name}.dicetrip"
    path.write_bytes(write_bytes(record))
    return Program(["-m", "dicetrip", str(path)], folder / name)


def _medians(folder: Path, programs: Mapping[str, Program]) -> dict[str, Launch]:
    """The programs take turns, so that the machine's moods fall on all alike."""
    launches: dict[str, list[Launch]] = {name: [] for name in programs}
    with x_display(folder) as display:
        for _ in range(1 + _ROUNDS):
            for name, program in programs.items():
                with _started(program, display) as (pid, ms):
                    launches[name].append(Launch(ms, _peak_mib(pid)))
    # The first round only fills the caches of byte code and fonts.
    return {n: Launch(*map(median, zip(*runs[1:], strict=True))) for n, runs in launches.items()}


@contextmanager
def _started(program: Program, display: Display) -> Iterator[tuple[int, float]]:
    """Gives the process's id, and the milliseconds that it took to show its picture."""
    environment = os.environ | display.environment | {"DICETRIP_HOME": str(program.home)}
    if program.source:
        environment["PYTHONPATH"] = program.source
    display.wait_until_empty()
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, *program.arguments], env=environment) as process:
        try:
            yield process.pid, (display.painted_at(process, _STILL_S) - began) * 1000
        finally:
            process.terminate()


def _peak_mib(pid: int) -> float:
    (kib,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kib) / 1024


def _cpu_ms(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    own = sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6
    return own + sum(map(_cpu_ms, _children(pid)))


def _children(pid: int) -> list[int]:
    return list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))
