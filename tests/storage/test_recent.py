"""The order of recent games, and the one that an old recent.json had."""

import gc
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from dicetrip.storage.catalog import Catalog
from dicetrip.storage.games import SavedGames
from dicetrip.storage.recent import recent_games
from tests.games import random_game
from tests.storage.helpers import recent, refreshed

GAME = random_game("dodge-dice", 2, 1)


def numbered(number, events=4):
    return replace(GAME, id=f"{number:08}", events=GAME.events[:events], finished=None)


def numbers(home, most=9):
    return [int(record.id) for record in recent(home, most)]


def play(home, *records):
    """As one run of the program."""
    catalog = Catalog(SavedGames(home))
    for record in records:
        catalog.games.save(record)
    catalog.close()


def test_the_game_that_was_opened_last_comes_first_and_an_import_does_not(home):
    assert numbers(home) == []
    play(home, *map(numbered, (1, 2, 3, 1)))
    games = refreshed(SavedGames(home)).games
    games.store(numbered(4))
    assert numbers(home) == [1, 3, 2, 4] and numbers(home, most=2) == [1, 3]


@pytest.mark.parametrize("lost", [False, True])
def test_after_a_crash_the_files_tell_what_was_played(home, lost):
    play(home, *map(numbered, (1, 2, 3)))
    SavedGames(home).save(numbered(2, events=6))
    if lost:
        shutil.rmtree(home / "cache")
    assert numbers(home) == [2, 3, 1]


def test_restoring_the_folder_from_a_copy_keeps_the_order(home):
    play(home, *map(numbered, (2, 3, 1)))
    for name in sorted(SavedGames(home).names()):
        os.utime(home / "games" / name)
    assert numbers(home) == [1, 3, 2]


def test_a_damaged_game_is_reported_and_kept_and_a_deleted_one_forgotten(home):
    play(home, *map(numbered, (1, 2, 3)))
    games = SavedGames(home)
    (damaged := games.path_of(numbered(3).id)).write_bytes(b"{")
    games.path_of(numbered(2).id).unlink()
    found = recent_games(Catalog(games), 9)
    assert [entry.id for entry in found.games] == [numbered(1).id]
    assert found.damaged == [damaged.name]
    assert damaged.read_bytes() == b"{"


@pytest.fixture
def old(home):
    """An earlier release's folder, whose list has another order than its files' times."""
    for number in (1, 2, 3, 4):
        SavedGames(home).save(numbered(number))
    names = [f"{number:08}.dicetrip" for number in (2, 9, 3, 1)]
    (home / "recent.json").write_text(json.dumps({"version": 1, "games": names}))
    (home / "cache").mkdir()
    for name in ("index.cache", "dailies.cache", "cache/dodge-dice.skill"):
        (home / name).write_text("old")
    return home


def test_an_old_order_is_kept_even_if_the_catalog_is_deleted_and_the_old_files_go(old):
    assert numbers(old) == [2, 3, 1, 4]
    assert not [*old.glob("*.cache"), *old.rglob("*.skill"), *old.glob("recent*")]
    play(old, numbered(1, events=6))
    assert numbers(old) == [1, 2, 3, 4]
    gc.collect()  # Closes the catalogs, since Windows lets nobody delete a file that is open.
    shutil.rmtree(old / "cache")
    assert numbers(old) == [1, 2, 3, 4]


def test_an_old_order_is_shown_at_once_among_many_games(old):
    for number in range(600):
        (old / "games" / f"many {number}.dicetrip").touch()
    assert numbers(old) == [2, 3, 1]


def test_an_old_list_stays_while_its_order_cannot_be_kept(old):
    (old / "old-order.json").mkdir()
    assert numbers(old) == [2, 3, 1, 4] and (old / "recent.json").exists()


_KILLED = """if True:
    import os, pathlib, sys
    from dicetrip.storage.catalog import Catalog
    from dicetrip.storage.games import SavedGames
    from dicetrip.storage.recent import recent_games
    home, left = sys.argv[1], [int(sys.argv[2])]

    def die_in_time(event, arguments):
        writes = event == "open" and "w" in str(arguments[1])
        if writes or event in ("os.remove", "os.rename", "sqlite3.connect"):
            left[0] -= str(arguments[0]).startswith(home)
            if not left[0]:
                os._exit(9)

    sys.addaudithook(die_in_time)
    recent_games(Catalog(SavedGames(pathlib.Path(home))), 6)
"""


def test_a_kill_before_any_step_of_the_migration_loses_nothing(old, tmp_path):
    for step in range(1, 20):
        home = shutil.copytree(old, tmp_path / f"killed {step}")
        status = subprocess.run([sys.executable, "-c", _KILLED, home, str(step)]).returncode
        assert numbers(home) == [2, 3, 1, 4]
        if status != 9:
            break
    assert status == 0 and step > 6


@pytest.mark.parametrize(
    "damage",
    ["{", '{"version": 2}', *(f'{{"version": 1, "games": [{n}]}}' for n in ('"../x"', '""', "3"))],
)
def test_a_useless_old_list_is_passed_over(old, damage):
    (old / "recent.json").write_text(damage)
    assert numbers(old) == [4, 3, 2, 1]
