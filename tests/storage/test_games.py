from dataclasses import replace

import pytest

from dicetrip.match.reading import read_file
from dicetrip.match.writing import write_bytes
from dicetrip.storage.games import SavedGames
from tests.games import random_game
from tests.storage.helpers import recent

GAME = random_game("rolling-america", 2, 1, events=30)
EARLIER = replace(GAME, events=GAME.events[:10])
OTHER = replace(random_game("rolling-america", 2, 2, events=30), id=GAME.id)


@pytest.fixture
def games(tmp_path):
    return SavedGames(tmp_path)


def numbered(number):
    return replace(EARLIER, id=f"{number:08}")


def test_saving_resumes_when_it_can(games, tmp_path):
    games.folder.touch()
    with pytest.raises(OSError):
        games.save(numbered(1))
    games.folder.unlink()
    games.save(numbered(1))
    assert recent(tmp_path) == [numbered(1)]


def test_a_new_game_is_kept_as_it_is_and_merging_writes_nothing(games, tmp_path):
    assert games.open(GAME) == GAME
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("saved", "outside"), [(GAME, EARLIER), (EARLIER, GAME), (GAME, GAME)])
def test_the_record_that_extends_the_other_wins(games, saved, outside):
    games.save(saved)
    assert games.open(outside) == GAME


def test_a_confirmed_move_extends_a_draft(games):
    games.save(replace(GAME, drafting=(1,)))
    assert games.open(GAME) == GAME


def test_a_longer_copy_neither_changes_the_dice_nor_unmarks_the_game(games):
    games.save(replace(EARLIER, hinted=True))
    assert games.open(replace(GAME, seed=None, started=None)) == replace(GAME, hinted=True)


@pytest.mark.parametrize(
    "outside",
    [
        OTHER,
        replace(GAME, events=(), players=GAME.players * 2),
        replace(GAME, options={"board": "classic", "checking": "pencil"}),
        replace(GAME, id=None),
    ],
    ids=["events", "players", "options", "no id"],
)
def test_another_game_is_kept_beside_the_first_and_only_once(games, outside):
    games.save(GAME)
    kept = games.open(outside)
    assert kept.id not in (GAME.id, None) and replace(kept, id=outside.id) == outside
    games.save(kept)
    assert games.open(outside) == kept
    assert recent(games.data) == [kept, GAME]


@pytest.mark.parametrize(
    "game_id", ["../../escape", "a/b", "con", "A" * 9, "x" * 999, "\0", "陽"], ids=len
)
def test_any_id_is_stored_inside_the_folder(games, game_id):
    record = games.open(replace(GAME, id=game_id))
    games.save(record)
    (path,) = games.folder.iterdir()
    assert len(path.stem) == 32 and read_file(path).record.id == game_id


@pytest.mark.parametrize(
    "in_the_way", [b"{", write_bytes(GAME).replace(b'"version": 1', b'"version": 4')], ids=len
)
def test_a_damaged_or_newer_file_is_never_overwritten(games, in_the_way):
    games.save(GAME)
    games.path_of(GAME.id).write_bytes(in_the_way)
    games.save(games.open(GAME))
    assert games.path_of(GAME.id).read_bytes() == in_the_way
    assert recent(games.data)[0].events == GAME.events
