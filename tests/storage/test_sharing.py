"""A `games/` folder that is shared with another computer, or lies on another disk."""

import os
import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from dicetrip.jobs import finish
from dicetrip.match.catching_up import with_latecomer
from dicetrip.match.reading import MOST_BYTES, MOST_EVENTS, read_file
from dicetrip.match.record import Player
from dicetrip.match.writing import TooLarge, write_bytes
from dicetrip.storage.deletion import Trash
from dicetrip.storage.games import SaveConflict, SavedGames
from dicetrip.storage.importing import Imported
from tests.games import random_game
from tests.storage.folders import export_from, import_into
from tests.storage.helpers import recent, refreshed

WHOLE = random_game("rolling-america", 2, 1)
RIVAL = replace(random_game("rolling-america", 2, 2), id=WHOLE.id)


def after(events, game=WHOLE):
    return replace(game, events=game.events[:events], finished=None)


@pytest.fixture
def games(home):
    return SavedGames(home)


def lengths(games):
    return sorted(len(read_file(games.folder / name).record.events) for name in games.names())


def copy_in(games, record, ending=" (conflicted copy)"):
    path = games.path_of(record.id)
    path = path.with_stem(path.stem + ending)
    path.write_bytes(write_bytes(record))
    return path.name


@pytest.mark.parametrize("events", [8, 9, 10])
def test_a_stale_save_leaves_a_longer_game_alone(games, home, events):
    games.save(after(9))
    SavedGames(home).save(WHOLE)
    assert games.save(after(events)) == SaveConflict(WHOLE.id, WHOLE, None)
    assert lengths(games) == [len(WHOLE.events)]


def test_diverging_games_are_both_kept_however_long_the_stale_one_goes_on(games, home):
    games.save(after(0, RIVAL))
    SavedGames(home).save(WHOLE)
    conflict = games.save(after(5, RIVAL))
    assert conflict.theirs == WHOLE and replace(conflict.ours, id=WHOLE.id) == after(5, RIVAL)
    assert [games.save(after(events, RIVAL)) for events in (6, 8, 7)] == [None] * 3
    assert lengths(games) == [7, len(WHOLE.events)]


def test_what_the_player_has_seen_may_be_taken_back(games, home):
    SavedGames(home).save(after(9))
    assert [games.save(after(events)) for events in (9, 8, 5)] == [None] * 3
    assert games.save(after(3, RIVAL)) is None
    assert lengths(games) == [3]


def test_an_unchanged_game_is_not_written_again(games, home):
    games.save(WHOLE)
    os.utime(path := games.path_of(WHOLE.id), (1e9, 1e9))
    games.save(WHOLE)
    SavedGames(home).save(WHOLE)
    assert path.stat().st_mtime == 1e9


def test_a_hint_taken_elsewhere_stays_marked(games, home):
    games.save(after(5))
    SavedGames(home).save(replace(after(5), hinted=True))
    games.save(after(6))
    games.save(after(7))
    assert read_file(games.path_of(WHOLE.id)).record == replace(after(7), hinted=True)


def test_a_save_never_overwrites_a_file_that_it_cannot_read(games):
    games.save(after(5))
    (path := games.path_of(WHOLE.id)).write_bytes(newer := b'{"format": "dicetrip", "version": 4}')
    conflict = games.save(after(6))
    assert path.read_bytes() == newer and conflict.theirs is None
    assert read_file(games.path_of(conflict.ours.id)).record.events == after(6).events


def test_a_game_is_discarded_only_as_far_as_it_was_seen(games, home):
    games.save(after(1))
    assert games.discard(after(0)) is None and lengths(games) == []
    SavedGames(home).save(WHOLE)
    assert games.discard(after(0)).theirs == WHOLE and lengths(games) == [len(WHOLE.events)]


def test_renamed_players_play_the_same_game(games):
    games.save(after(9))
    renamed = replace(WHOLE, players=(Player("Ada L."), Player("Robin")))
    assert games.open(renamed) == renamed
    assert games.open(replace(renamed, events=WHOLE.events[:3])) == after(9)


@pytest.mark.parametrize(
    "record",
    [
        replace(WHOLE, events=WHOLE.events[:1] * (MOST_EVENTS + 1)),
        replace(WHOLE, id="x" * MOST_BYTES),
    ],
    ids=["events", "bytes"],
)
def test_what_would_be_refused_is_never_written(games, record):
    with pytest.raises(TooLarge, match="at most"):
        games.save(record)
    assert games.names() == []


def test_conflict_copies_are_one_game_and_the_furthest_goes_on(games, home):
    further = after(20)
    games.save(after(9))
    names = [copy_in(games, after(5), ".sync-conflict-1"), copy_in(games, further)]
    index = refreshed(games)
    assert [entry.file for entry in index.entries()] == [names[1]]
    assert recent(games.data) == [further]

    assert games.open(further) == further
    assert [games.save(after(events, further)) for events in (20, 19)] == [None] * 2
    (entry,) = refreshed(games).entries()
    assert entry.progress == (19, 0)
    assert lengths(games) == [5, 19]


@pytest.mark.parametrize("in_the_copy", [True, False])
@pytest.mark.parametrize("earlier", [1, 9])
def test_a_latecomer_makes_no_second_game_of_a_copy(games, home, in_the_copy, earlier):
    joined = with_latecomer(after(9), Player("Cy"))
    games.save(after(earlier) if in_the_copy else joined)
    copy_in(games, joined if in_the_copy else after(earlier))
    games, index = SavedGames(home), refreshed(games)
    assert [entry.names for entry in index.entries()] == [joined.names]
    assert recent(games.data) == [joined]
    assert games.open(after(earlier)) == joined == read_file(games.path_of(WHOLE.id)).record


def test_importing_beside_a_conflict_copy_adds_no_game(games, tmp_path):
    games.folder.mkdir(parents=True)
    copy_in(games, after(9))
    for record, outcome in ((after(5), Imported(known=1)), (WHOLE, Imported(updated=1))):
        (path := tmp_path / "game.zip").write_bytes(write_bytes(record))
        assert import_into(games, path) == outcome
    assert len(refreshed(games).entries()) == 1


@pytest.fixture
def far(games, home):
    """`games/` links to another file system."""
    home.mkdir()
    if not Path("/dev/shm").is_dir() or Path("/dev/shm").stat().st_dev == home.stat().st_dev:
        pytest.skip("needs a second file system")
    with TemporaryDirectory(dir="/dev/shm") as folder:
        games.folder.symlink_to(folder)
        yield games


def test_delete_undo_and_import_cross_file_systems(far, tmp_path):
    far.save(WHOLE)
    names = far.names()
    (archive := tmp_path / "all.zip").write_bytes(export_from(far))
    finish(Trash(far).delete(names))
    assert not any(far.folder.iterdir())
    assert finish(Trash(far).undo()) == names and lengths(far) == [len(WHOLE.events)]
    finish(Trash(far).delete(names))
    assert import_into(far, archive) == Imported(new=1)
    assert [path.name for path in far.folder.iterdir()] == names


def test_an_import_that_the_other_disk_refuses_adds_nothing(far, tmp_path):
    there = SavedGames(tmp_path / "there")
    for seed in range(3):
        there.store(random_game("dodge-dice", 2, seed))
    (archive := tmp_path / "all.zip").write_bytes(export_from(there))
    (obstacle := far.folder / f".{max(there.names())}.new").mkdir()
    with pytest.raises(OSError):
        import_into(far, archive)
    shutil.rmtree(obstacle)
    assert not any(far.folder.iterdir())
