"""The catalog follows the files, and comes back from whatever is done to it."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from dicetrip.jobs import finish
from dicetrip.match.reading import read_fields
from dicetrip.match.writing import write_bytes, write_fields
from dicetrip.rules.america.events import Cross
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.games import SavedGames
from dicetrip.storage.status import status_of
from tests.games import random_game
from tests.storage.helpers import refreshed
from tools.benchmark.history import fill


@pytest.fixture
def games(home):
    for seed in range(3):
        SavedGames(home).save(random_game("dodge-dice", 2, seed))
    return SavedGames(home)


def seeds(catalog):
    return sorted(entry.seed for entry in catalog.answer(catalog.entries))


def files_read_by(catalog):
    return max(steps for _, steps in catalog.refresh())


def test_an_entry_tells_what_the_rules_do(home):
    games, record = SavedGames(home), random_game("rolling-america", 2, 4, board="atlas")
    games.save(replace(record, hinted=True))
    (entry,) = refreshed(games).entries()
    state = record.state_after()
    assert (entry.game, entry.board, entry.names) == ("rolling-america", "atlas", ("Ada", "Bo"))
    assert (entry.scores, entry.winners, entry.flags) == (state.scores, state.winners, "hinted")
    assert entry.when == record.finished.timestamp()


def test_an_entry_counts_no_secret_move(home):
    whole = random_game("rolling-america", 2, 4)
    crosses = [n for n, e in enumerate(whole.events, 1) if isinstance(e, Cross) and e.player == 0]
    record = replace(whole, events=whole.events[: crosses[0]], finished=None)
    (games := SavedGames(home)).save(record)
    (entry,) = refreshed(games).entries()
    assert record.state_after().scores[0] == 1
    assert entry.scores[0] == 0 and not entry.finished


def test_a_last_move_that_can_be_undone_leaves_the_game_unfinished(home):
    (games := SavedGames(home)).save(replace(random_game("rolling-america", 1, 4), drafting=(0,)))
    (entry,) = refreshed(games).entries()
    assert not entry.finished


def test_it_opens_as_it_was_left_and_reads_nothing_again(games):
    stored = refreshed(games).entries()
    assert Catalog(games).entries() == stored and len(stored) == 3
    assert files_read_by(Catalog(games)) == 0


def test_saving_a_game_leaves_it_alone_until_it_is_asked(games):
    catalog = refreshed(games)
    before = catalog.database.path.read_bytes()
    games.save(random_game("dodge-dice", 2, 9))
    assert catalog.database.path.read_bytes() == before
    catalog.catch_up()
    assert catalog.count() == 4


def test_it_notices_files_that_changed_behind_its_back(games):
    catalog = refreshed(games)
    by_seed = {entry.seed: games.folder / entry.file for entry in catalog.entries()}
    by_seed[0].unlink()
    was = status_of(str(by_seed[1]))
    by_seed[1].write_bytes(by_seed[1].read_bytes().replace(b'"seed": 1', b'"seed": 7'))
    os.utime(by_seed[1], ns=(was.st_mtime_ns, was.st_mtime_ns))
    while status_of(str(by_seed[1])).st_ctime_ns == was.st_ctime_ns:  # The disk's clock is coarse.
        os.utime(by_seed[1], ns=(was.st_mtime_ns, was.st_mtime_ns))
    (games.folder / "by hand.dicetrip").write_bytes(write_bytes(random_game("dodge-dice", 2, 5)))
    assert seeds(catalog) == [2, 5, 7]
    shutil.rmtree(games.folder)
    assert seeds(catalog) == []


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, names are valid text.")
def test_a_files_name_need_not_be_text(games):
    (games.folder / games.names()[0]).rename(games.folder / os.fsdecode(b"caf\xe9.dicetrip"))
    assert sorted(refreshed(games).files()) == sorted(games.names())


def rewritten(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def altered(sql):
    def alter(path):
        with closing(sqlite3.connect(path)) as other, other:
            # As another Dicetrip does. Windows wouldn't let it delete the open journal.
            other.execute("PRAGMA journal_mode = TRUNCATE")
            other.execute(sql)

    return alter


HARMS = {
    "emptied": rewritten(lambda data: b""),
    "cut short": rewritten(lambda data: data[: len(data) // 2]),
    "no database": rewritten(lambda data: b"?" * len(data)),
    "pages wiped": rewritten(lambda data: data[:4096].ljust(len(data), b"\0")),
    "a letter changed": rewritten(lambda data: data.replace(b"Ada", b"Eve")),
    "a row lost": altered("DELETE FROM games WHERE rowid = 1"),
    "a row hidden": altered("UPDATE games SET listed = 0 WHERE rowid = 1"),
    "another version": altered("PRAGMA user_version = 99"),
}
if sys.platform != "win32":  # Windows lets nobody delete a file that is open.
    HARMS["deleted"] = lambda path: shutil.rmtree(path.parent)


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("moment", ["closed", "open", "refreshing", "querying"])
def test_a_harmed_catalog_comes_back_and_its_answer_is_whole(games, harm, moment):
    catalog, harms = refreshed(games), [HARMS[harm]]
    whole, path = catalog.entries(), catalog.database.path

    def harm_once(when):
        if when == moment and harms:
            os.utime(path, (1, 1))  # The disk's clock is coarse.
            harms.pop()(path)
            if path.exists():
                os.utime(path, (2, 2))

    def query():
        first = catalog.entries()[:1]
        harm_once("querying")
        return first + catalog.entries()[1:]

    if moment == "closed":
        catalog.close()
        harm_once("closed")
        catalog = Catalog(games)
    harm_once("open")
    assert catalog.answer(query, lambda *_: harm_once("refreshing")) == whole
    catalog.close()
    assert not harms and Catalog(games).entries() == whole


@pytest.mark.parametrize("index", ["by_file", "by_moment", "by_heading", "by_origin", "by_deal"])
def test_a_changed_letter_in_an_index_is_noticed(games, index):
    (catalog := refreshed(games)).close()
    path = catalog.database.path
    with closing(sqlite3.connect(path)) as db:
        ((page,),) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (index,))
        ((size,),) = db.execute("PRAGMA page_size")
    data = bytearray(path.read_bytes())
    data[page * size - 1] ^= 1  # The end of the first row's entry.
    path.write_bytes(data)

    def verdict():
        with closing(sqlite3.connect(path)) as db:
            return db.execute("PRAGMA integrity_check").fetchone()[0]

    assert verdict() != "ok"
    refreshed(games).close()
    assert verdict() == "ok"


def test_a_query_that_finds_it_lost_says_that_it_is_incomplete(games):
    catalog = refreshed(games)
    assert catalog.complete
    HARMS["no database"](catalog.database.path)
    os.utime(catalog.database.path, (2, 2))
    assert catalog.entries() == [] and not catalog.complete


def test_a_locked_catalog_stops_nothing_and_is_written_when_it_is_free(games):
    catalog = refreshed(games)
    with closing(sqlite3.connect(catalog.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        games.save(random_game("dodge-dice", 2, 9))
        assert seeds(catalog) == seeds(catalog) == [0, 1, 2, 9]
    catalog.close()
    assert Catalog(games).count() == 4


@pytest.mark.parametrize("obstacle", ["query_only = 1", "max_page_count = 1"])
def test_one_that_is_read_only_or_full_keeps_what_it_knew(games, obstacle):
    catalog = refreshed(games)
    catalog.execute(f"PRAGMA {obstacle}")
    for number in range(30):
        games.store(replace(random_game("dodge-dice", 2, 9), id=f"{number:08}"))
    assert [steps for _, steps in catalog.refresh() if steps] == [30] * 30
    assert catalog.count() == 33 and Catalog(games).count() < 33
    finish(catalog.refresh())
    assert Catalog(games).count() == 33


def test_one_that_cannot_be_made_stops_nothing(games):
    Catalog(games).database.path.mkdir(parents=True)
    assert seeds(Catalog(games)) == [0, 1, 2]


def test_a_faulty_query_is_not_taken_for_endless_damage(games):
    catalog = Catalog(games)
    with pytest.raises(sqlite3.OperationalError, match="no such column"):
        catalog.answer(lambda: catalog.entries("nonsense"))


def test_a_rebuild_that_is_canceled_or_killed_keeps_what_it_had_read(games):
    job = (catalog := Catalog(games)).refresh()
    assert next(step for step in job if step[1]) == (0, 3)
    job.close()
    catalog.close()
    script = """if True:
        import os, pathlib, sys
        from dicetrip.storage.catalog import Catalog
        from dicetrip.storage.games import SavedGames
        catalog = Catalog(SavedGames(pathlib.Path(sys.argv[1])))
        catalog.execute("PRAGMA cache_size = 1")
        catalog.database.run(lambda db: (db.execute("DELETE FROM games"), os._exit(9)))
    """
    assert subprocess.run([sys.executable, "-c", script, games.data]).returncode == 9
    assert files_read_by(Catalog(games)) == 2


def test_damaged_files_are_named_and_left_alone_until_they_are_mended(games):
    (bad := games.folder / "bad.dicetrip").write_text("{")
    (games.folder / "folder.dicetrip").mkdir()
    (games.folder / "notes.txt").write_text("not a game")
    catalog = refreshed(games)
    assert catalog.damaged() == ["bad.dicetrip", "folder.dicetrip"]
    assert "not valid JSON" in str(catalog.fault_of("bad.dicetrip"))
    assert catalog.count() == 3 and bad.read_text() == "{"
    bad.write_bytes(write_bytes(random_game("dodge-dice", 2, 5)))
    assert seeds(catalog) == [0, 1, 2, 5] and catalog.damaged() == ["folder.dicetrip"]


def test_a_copy_is_listed_only_while_no_other_contains_it(home):
    games, whole = SavedGames(home), random_game("dodge-dice", 2, 1)
    games.save(replace(whole, events=whole.events[:4], finished=None, hinted=True))
    catalog, (proper,) = refreshed(games), games.names()
    (copy := games.folder / "copy.dicetrip").write_bytes(write_bytes(whole))
    (entry,) = catalog.answer(catalog.entries)
    assert (entry.file, entry.finished, entry.aids) == (copy.name, True, ("hinted",) * 2)
    assert entry.hides == (proper,)

    other = replace(random_game("dodge-dice", 2, 2), id=whole.id)
    (games.folder / "other.dicetrip").write_bytes(write_bytes(other))
    assert sorted(catalog.answer(catalog.files)) == [copy.name, "other.dicetrip"]
    copy.unlink()
    assert sorted(catalog.answer(catalog.files)) == sorted([proper, "other.dicetrip"])


@pytest.mark.parametrize(
    "moment",
    [
        "1969-12-31T23:30:00-08:00",
        "1969-07-20T20:17:00",
        "0001-01-01T00:00:00+14:00",
        "9999-12-31T23:59:59",
        "2026-03-04T23:50:00-08:00",
    ],
)
def test_a_game_of_any_year_is_listed_under_the_time_in_its_record(home, moment):
    fields = write_fields(random_game("dodge-dice", 2, 1)) | {"finished": moment}
    (games := SavedGames(home)).store(read_fields(fields).record)
    (entry,) = refreshed(games).entries()
    assert entry.date.isoformat() == moment[:19]


def test_the_benchmarks_shortcut_makes_the_catalog_that_reading_would(home):
    fill(home, 30)
    catalog = Catalog(SavedGames(home))
    filled = catalog.rows("ORDER BY file")
    catalog.close()
    catalog.database.path.unlink()
    assert refreshed(catalog.games).rows("ORDER BY file") == filled and len(filled) == 30
