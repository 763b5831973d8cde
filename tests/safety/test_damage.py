"""Files that the program can't use, and faults of its own."""

import json
import os
from dataclasses import replace

from dicetrip.storage.games import SavedGames
from tests.games import random_game


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def from_the_future(path):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"version": 4}))
    return path


def test_damaged_files_are_kept_and_the_rest_is_intact(start, home):
    games = SavedGames(home)
    ids = ("whole-game", "damaged-game", "newer-game")
    for seed, game_id in enumerate(ids):
        games.save(replace(random_game("dodge-dice", 2, seed, events=5), id=game_id))
    whole, damaged, newer = map(games.path_of, ids)
    damaged.write_bytes(damaged.read_bytes()[:150] + bytes(100))
    from_the_future(newer)
    (home / "settings.json").write_bytes(broken := b'{"version": 1, "theme": "da\xff')
    before = files_in(games.folder)

    program = start()
    sight = program.do("look")
    (kept,) = home.glob("settings.damaged*")
    assert kept.name in sight.notice
    assert any("can't be read" in label for label in sight.labels)
    assert files_in(games.folder) == before

    assert '"whole-game"' in program.do("click", "Continue").record
    before[whole] = program.do("move").record.encode()
    program.tell("close")
    assert program.process.wait(60) == 0
    assert files_in(games.folder) == before
    assert kept.read_bytes() == broken
    assert json.loads((home / "settings.json").read_bytes())["version"] == 1


def test_what_a_newer_version_wrote_is_refused_and_left_untouched(start, game_file, home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 2, "theme": {"name": "sepia"}}')
    file = from_the_future(game_file())
    before = files_in(home.parent)

    program = start(file)
    sight = program.do("look")
    assert sight.page == "StartPage" and "newer" in sight.messages[0]
    program.do("click", "OK", "&OK")
    program.tell("close")
    assert program.process.wait(60) == 0
    assert files_in(home.parent).items() >= before.items()
    assert not (home / "games").exists()


def test_a_fault_is_shown_once_and_logged_and_the_move_is_saved(start, game_file, home):
    program = start(game_file("dodge-dice"))
    before = program.do("break_the_table").record
    program.do("move")
    program.do("break_again")
    sight = program.wait_for(lambda sight: sight.messages)
    log = home / "logs" / "dicetrip.log"
    (message,) = sight.messages
    assert "Your game is saved" in message and str(log) in message
    assert log.read_text().count("ZeroDivisionError") == 2
    (save,) = home.glob("games/*")
    assert save.read_text("utf-8") == sight.record != before


def test_a_fault_while_starting_is_shown_too(start, game_file, home, monkeypatch, tmp_path):
    missing = "dicetrip.ui.games.america.page"
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules[{missing!r}] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    sight = start(game_file()).wait_for(lambda sight: sight.messages)
    assert len(sight.messages) == 1 and "Something went wrong" in sight.messages[0]
    assert missing in (home / "logs" / "dicetrip.log").read_text()
