"""What a launch may load before its first picture. docs/performance.md says why it matters."""

import json
import os
import subprocess
import sys

import pytest

from dicetrip.match.writing import write_bytes
from tests.games import random_game

LAUNCH = """
import enum, json, linecache, os, sys
from dicetrip.cli import main

def watch(frame, event, result):
    if event == "call" and frame.f_code.co_name == "paintEvent":
        sys.setprofile(None)
        from PySide6.QtCore import QTimer
        QTimer.singleShot(0, tell)

def enums(kind):
    yield kind.__qualname__.partition(".")[0]
    for below in kind.__subclasses__():
        yield from enums(below)

def tell():
    found = {"modules": [*sys.modules], "sources": [*linecache.cache]}
    print(json.dumps(found | {"enums": [*enums(enum.Enum)]}), flush=True)
    os._exit(0)

sys.setprofile(watch)
main(sys.argv[1:])
"""
LIBRARIES = """
    asyncio concurrent csv email hashlib http numpy queue secrets segno shapely socket
    sqlite3 ssl statistics subprocess svgelements uuid xml
    PySide6.QtDBus PySide6.QtNetwork PySide6.QtPrintSupport PySide6.QtSvg
"""
FEATURES = """
    bots.america bots.brain bots.dodge net printing speaker
    present.browser present.review present.setup storage.catalog storage.statistics
    ui.history.page ui.hosting ui.kit.inputs ui.learn.review ui.night.counter
    ui.people.dialog ui.setup ui.start.page ui.table.ending ui.table.pad ui.table.hints
"""
QT_CLASSES = "QComboBox QDialog QFileDialog QLineEdit QMessageBox QProcess QSettings QUrl"
GAMES = {
    # The page that must be loaded, what mustn't be, and the most modules of our own.
    "rolling-america": ("ui.games.america.page", "rules.dodge rules.america.paper", 192),
    "dodge-dice": ("ui.games.dodge.page", "present.america", 186),
}


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_is_painted_with_only_what_it_needs(game_id, tmp_path):
    page, other_game, most = GAMES[game_id]
    path = tmp_path / "game.dicetrip"
    path.write_bytes(write_bytes(random_game(game_id, 2, 1, 4)))
    environment = os.environ | {"DICETRIP_HOME": str(tmp_path / "home")}
    launch = [sys.executable, "-c", LAUNCH, path]
    loaded = json.loads(subprocess.check_output(launch, env=environment, timeout=60))

    ours = [name.partition(".")[2] for name in loaded["modules"] if name.startswith("dicetrip.")]
    assert page in ours
    advice = "Import it where its feature is first opened."
    assert not {*ours} & {*FEATURES.split(), *other_game.split()}, advice
    assert not {*loaded["modules"]} & {*LIBRARIES.split()}, advice
    assert "QPainter" in loaded["enums"]
    assert not [name for name in QT_CLASSES.split() if name in loaded["enums"]], (
        "Name it through its module."
    )
    assert len(ours) <= most, f"Does the first picture need all of these? {advice} {sorted(ours)}"
    assert not [source for source in loaded["sources"] if source.endswith("window.py")]


def test_pysides_own_modules_are_compiled_once_and_still_explain_a_wrong_call(tmp_path):
    script = """if True:
        import sys
        from dicetrip.cli.pyside import load_pyside
        compiled = []
        sys.addaudithook(lambda event, of: event == "compile" and compiled.append(str(of[1])))
        load_pyside()
        print(sum("shibokensupport" in name for name in compiled))
        sys.modules["PySide6.QtCore"].QPoint("here")
    """
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(tmp_path), "PYTHONDONTWRITEBYTECODE": ""}
    first, second = (
        subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
        for _ in range(2)
    )
    assert int(first.stdout) > int(second.stdout) == 0
    assert b"Supported signatures" in second.stderr
