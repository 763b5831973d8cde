import json
import os
import pkgutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

import pytest
from PySide6.QtWidgets import QDialog

from dicetrip import ui
from dicetrip.rules import GAMES
from dicetrip.ui.shell.page import Page
from tests.games import run_dicetrip

pytestmark = [
    # It races real timers and threads, so no two runs are alike.
    pytest.mark.soak,
    pytest.mark.usefixtures("processes"),
    pytest.mark.skipif(sys.platform != "linux", reason="its cage is built for Linux's folders"),
]


def let_loose(seed, actions, folder):
    """Returns how many actions it spent on each screen, and how many games it finished."""
    command = [sys.executable, "-m", "tests.safety.monkey", str(seed), str(actions), folder]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, f"Seed {seed}: {done.stderr[-4000:]}"
    report = json.loads(done.stdout)
    faults = ["\n".join([text, "after:", *lately]) for text, lately in report["faults"].items()]
    assert not faults, f"Seed {seed}: " + "\n\n".join(faults)

    records = list(folder.rglob("*.dicetrip"))
    assert any(path.parent.name == "games" for path in records)
    verified = run_dicetrip("verify", *records)
    assert verified.returncode == 0, verified.stderr
    return Counter(report["visited"]), Counter(report["finished"])


def screens(kind):
    """The names of our own classes that are nobody's base."""
    for below in kind.__subclasses__():
        if below.__module__.startswith("dicetrip."):
            yield from list(screens(below)) or [below.__name__]


def test_a_short_run(tmp_path):
    visited, finished = let_loose(2, 1500, tmp_path)
    print(visited, finished)
    assert len(visited) >= 5


def test_a_hundred_thousand_actions_reach_every_screen_and_break_nothing(tmp_path):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [pool.submit(let_loose, n, 5000, tmp_path / str(n)) for n in range(100, 120)]
    faults = [str(run.exception()) for run in runs if run.exception()]
    assert not faults, "\n\n".join(faults)
    shards = [run.result() for run in runs]
    visited, finished = (sum(counts, Counter()) for counts in zip(*shards, strict=True))
    print(visited, finished)

    for module in pkgutil.walk_packages(ui.__path__, "dicetrip.ui."):
        import_module(module.name)
    # A private dialog, such as a chore's progress, may be gone before the monkey looks.
    public = {name for kind in (Page, QDialog) for name in screens(kind) if name[0] != "_"}
    assert public - set(visited) == set()
    assert all(finished[game_id] >= 10 for game_id in GAMES)
