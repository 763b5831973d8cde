"""Copies, corrections and backups in the window, with files that release 8adcdbe got wrong."""

import json
import shutil
from zipfile import ZipFile

import pytest

from dicetrip.match.reading import read_bytes, read_file
from dicetrip.match.writing import write_bytes
from tests.games import dodge_on_paper, random_game
from tests.ui.driver import choose, click, dialogs, notice_of, pick_file
from tests.ui.history.helpers import COPIES, at_rest, keep, listed, open_history, transfer

FILES = ("settings", "puzzles")


@pytest.fixture
def history_of(home, launch):
    def history_of(case):
        shutil.copytree(COPIES / case / "home", home)
        return open_history(launch())

    return history_of


def games_in(path):
    with ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name.startswith("games/")]
        return [read_bytes(archive.read(name)).record for name in names]


def counted_games(page):
    return sum(entry.is_contest for entry in page.window().services.catalog.entries())


@pytest.mark.parametrize(("case", "finished"), [("two-endings", 2), ("finished-hidden", 1)])
def test_copies_that_diverge_are_both_listed_and_exported(history_of, tmp_path, case, finished):
    page = history_of(case)
    assert len(listed(page)) == 2
    transfer(page, "Export all…", path := tmp_path / "all.zip")
    assert sorted(bool(game.finished) for game in games_in(path)) == [finished == 2, True]


@pytest.mark.parametrize(
    ("answer", "results"),
    [
        ("Keep version 1", ["Won by Ada"]),
        ("Keep version 2", ["Won by Bo"]),
        ("They are different games", ["Won by Ada", "Won by Bo"]),
    ],
)
def test_a_correction_without_a_note_is_asked_about_and_counts_once(history_of, answer, results):
    page = history_of("mended")
    transfer(page, "Import…", COPIES / "mended" / "backup.zip")
    assert "Which is right?" in notice_of(page.window()) and not dialogs()
    assert (len(listed(page)), counted_games(page)) == (2, 1)
    click(page.window(), "Choose…")
    click(*dialogs(), answer)
    at_rest(page.window())
    assert sorted(listed(page, "Result")) == results
    transfer(page, "Import…", COPIES / "mended" / "backup.zip")
    assert sorted(listed(page, "Result")) == results and counted_games(page) == len(results)
    assert not notice_of(page.window())


def test_opening_such_a_version_points_to_the_history(history_of, tmp_path):
    window = history_of("mended").window()
    (path := tmp_path / "old").write_bytes(write_bytes(*games_in(COPIES / "mended" / "backup.zip")))
    choose(window, "Open…")
    pick_file(path)
    assert "another version" in notice_of(window)
    click(window, "Choose…")
    at_rest(window)
    assert "Which is right?" in notice_of(window)
    click(window, "Choose…")
    click(*dialogs(), "Cancel")
    assert "Which is right?" in notice_of(window)
    window.shell.back()
    assert not notice_of(window)


def test_a_correction_on_the_pad_outlasts_an_earlier_backup(home, launch, tmp_path):
    (pad,) = keep(home, dodge_on_paper(2, "0 red", "1 red", "0 red", "1 red", "0 red"))
    page = open_history(window := launch())
    transfer(page, "Export all…", path := tmp_path / "before.zip")
    window.shell.play(pad)
    click(window.page, "Undo")
    transfer(page := open_history(window), "Import…", path)
    assert listed(page, "Result") == ["Still in round 5"] and not notice_of(window)


def test_nights_and_puzzles_come_back_from_a_backup(history_of, home, launch, tmp_path):
    transfer(page := history_of("backup"), "Export all…", path := tmp_path / "all.zip")
    there = open_history(launch(new := tmp_path / "new"))
    transfer(there, "Import…", path)
    assert listed(there) == listed(page)

    def stored(folder):
        settings, book = (json.loads((folder / f"{n}.json").read_text()) for n in FILES)
        return settings["night_ends"], [(puzzle["id"], puzzle["due"]) for puzzle in book["puzzles"]]

    assert stored(new) == stored(home) and all(stored(new))


def test_the_second_releases_archive_imports(launch):
    transfer(page := open_history(launch()), "Import…", COPIES / "backup" / "export.zip")
    assert len(listed(page)) == 3


def test_save_a_copy_keeps_a_hosts_secrets(launch, tmp_path):
    real = random_game("rolling-america", 2, (1 << 62) + 5, events=8)
    (window := launch()).shell.play(real)
    choose(window, "Save a Copy…")
    pick_file(path := tmp_path / "copy.dicetrip")
    copy = read_file(path).record
    assert (copy.seed, copy.events) == (None, real.events[:6])


def test_each_file_that_was_set_aside_is_named(home, launch):
    home.mkdir()
    for name in ("settings", "people", "network", "puzzles", "deals"):
        (home / f"{name}.json").write_text("{")
    transfer(open_history(window := launch()), "Import…", COPIES / "backup" / "export.zip")
    transfer(window.page, "Export all…", home / "all.zip")
    kept = [*home.glob("*.damaged-*.json")]
    assert len(kept) == 5 and all(str(path) in notice_of(window) for path in kept)
