import os
import shutil
from dataclasses import replace

import pytest

from dicetrip.match.reading import read_fields
from dicetrip.match.writing import write_bytes, write_fields
from dicetrip.rules.america.events import Cross
from dicetrip.storage.games import SavedGames
from dicetrip.storage.index import Index
from dicetrip.storage.jobs import finish
from dicetrip.storage.status import status_of
from tests.games import random_game


@pytest.fixture
def games(home):
    games = SavedGames(home)
    for seed in range(3):
        games.save(random_game("dodge-dice", 2, seed))
    return games


def refreshed(games):
    index = Index(games)
    finish(index.refresh())
    return index


def seeds(index):
    return sorted(entry.seed for entry in index.entries.values())


def test_an_entry_tells_what_the_rules_do(home):
    games, record = SavedGames(home), random_game("rolling-america", 2, 4, board="atlas")
    games.save(replace(record, hinted=True))
    (entry,) = refreshed(games).entries.values()
    state = record.state_after()
    assert (entry.game, entry.board, entry.names) == ("rolling-america", "atlas", ("Ada", "Bo"))
    assert (entry.scores, entry.winners, entry.flags) == (state.scores, state.winners, "hinted")
    assert entry.when == record.finished.timestamp()


def test_an_entry_counts_no_secret_move(home):
    whole = random_game("rolling-america", 2, 4)
    crosses = [n for n, e in enumerate(whole.events, 1) if isinstance(e, Cross) and e.player == 0]
    record = replace(whole, events=whole.events[: crosses[0]], finished=None)
    (games := SavedGames(home)).save(record)
    (entry,) = refreshed(games).entries.values()
    assert record.state_after().scores[0] == 1
    assert entry.scores[0] == 0 and not entry.finished


def test_a_last_move_that_can_be_undone_leaves_the_game_unfinished(home):
    (games := SavedGames(home)).save(replace(random_game("rolling-america", 1, 4), drafting=(0,)))
    (entry,) = refreshed(games).entries.values()
    assert not entry.finished


def test_it_opens_as_it_was_stored_and_reads_nothing_again(games):
    stored = refreshed(games).entries
    assert Index(games).entries == stored and len(stored) == 3
    assert refreshed(games).changes == 0


def test_saving_a_game_leaves_the_index_alone(games):
    path = refreshed(games).path
    before = path.read_bytes()
    games.save(random_game("dodge-dice", 2, 9))
    assert path.read_bytes() == before
    (index := Index(games)).look_at_recent()
    assert seeds(index) == [0, 1, 2, 9]


def test_it_notices_files_that_changed_behind_its_back(games):
    by_seed = {entry.seed: games.folder / entry.file for entry in refreshed(games).entries.values()}
    by_seed[0].unlink()
    was = status_of(by_seed[1])
    by_seed[1].write_bytes(by_seed[1].read_bytes().replace(b'"seed": 1', b'"seed": 7'))
    os.utime(by_seed[1], ns=(was.st_atime_ns, was.st_mtime_ns))
    while status_of(by_seed[1]).st_ctime_ns == was.st_ctime_ns:  # The disk's clock is coarse.
        os.utime(by_seed[1], ns=(was.st_atime_ns, was.st_mtime_ns))
    (games.folder / "by hand.dicetrip").write_bytes(write_bytes(random_game("dodge-dice", 2, 5)))
    assert seeds(refreshed(games)) == [2, 5, 7]
    shutil.rmtree(games.folder)
    assert seeds(refreshed(games)) == []


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"Ada", b"Eve"),
        lambda data: data.replace(b"dicetrip-index ", b"dicetrip-index 99"),
    ],
)
def test_a_damaged_index_is_rebuilt(games, spoil):
    good = refreshed(games)
    good.path.write_bytes(spoil(good.path.read_bytes()))
    assert Index(games).entries == {}
    assert refreshed(games).entries == good.entries == Index(games).entries


def test_an_index_that_cannot_be_written_stops_nothing(games):
    Index(games).path.mkdir()
    assert seeds(refreshed(games)) == [0, 1, 2]


def test_a_cancelled_rebuild_keeps_what_it_had_read(games):
    job = Index(games).refresh()
    assert next(job) == (1, 3)
    job.close()
    assert len(Index(games).entries) == 1


def test_damaged_files_are_counted_and_left_alone(games):
    (bad := games.folder / "bad.dicetrip").write_text("{")
    (games.folder / "folder.dicetrip").mkdir()
    (games.folder / "notes.txt").write_text("not a game")
    index = refreshed(games)
    assert sorted(index.damaged) == ["bad.dicetrip", "folder.dicetrip"]
    assert "not valid JSON" in str(index.damaged["bad.dicetrip"])
    assert len(index.entries) == 3 and bad.read_text() == "{"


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
    (entry,) = refreshed(games).listed()
    assert entry.date.isoformat() == moment[:19]
