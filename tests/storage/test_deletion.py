import time
from dataclasses import replace

import pytest

from dicetrip.jobs import finish
from dicetrip.match.reading import read_file
from dicetrip.match.writing import write_bytes
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.deals import past_of
from dicetrip.storage.deletion import DAYS_KEPT, Trash
from dicetrip.storage.games import SavedGames
from tests.games import random_game
from tests.storage.helpers import recent, refreshed


@pytest.fixture
def games(home):
    return SavedGames(home)


def saved(games, seed, **how):
    games.save(record := random_game("dodge-dice", 2, seed, **how))
    return games.path_of(record.id).name


def recent_seeds(home):
    return [record.seed for record in recent(home)]


@pytest.fixture
def clock(monkeypatch):
    """`clock(days)` sets the system's clock that far from now."""
    now = time.time()

    def set_clock(days):
        monkeypatch.setattr(time, "time", lambda: now + days * 86400)
        monkeypatch.setattr(time, "time_ns", lambda: int(time.time() * 10**9))

    return set_clock


def open_history_on(days, games, clock):
    for day in days:
        clock(day)
        finish(Trash(games).erase_old())


def test_deletions_are_undone_latest_first_even_after_a_restart(games, home):
    one, two, three = (saved(games, seed) for seed in (1, 2, 3))
    before = (games.folder / two).read_bytes()
    finish(Trash(games).delete([two]))
    finish(Trash(games).delete([one, three]))
    assert recent_seeds(home) == []
    assert sorted(finish(Trash(SavedGames(home)).undo())) == sorted([one, three])
    assert recent_seeds(home) == [3, 1]
    assert finish(Trash(games).undo()) == [two]
    assert recent_seeds(home) == [3, 2, 1] and (games.folder / two).read_bytes() == before
    assert not Trash(games).can_undo


def test_a_deletion_that_was_cut_short_loses_nothing(games, home):
    job = Trash(games).delete([saved(games, seed) for seed in (1, 2, 3)])
    next(job)
    assert recent_seeds(home) == [3, 2]
    finish(Trash(games).undo())
    assert recent_seeds(home) == [3, 2, 1]


def test_undoing_never_overwrites_a_longer_game(games):
    whole = random_game("dodge-dice", 2, 1)
    games.save(replace(whole, events=whole.events[:4], finished=None))
    path = games.path_of(whole.id)
    finish(Trash(games).delete([path.name]))
    games.save(whole)
    (back,) = finish(Trash(games).undo())
    assert read_file(path).record == games.version_in(back).record == whole


def test_a_deal_is_remembered_when_its_game_is_deleted_and_when_it_is_erased(games, home, clock):
    name = saved(games, 42)
    assert past_of(Catalog(games), "dodge-dice", 42).played
    finish(Trash(games).delete([name]))
    assert past_of(Catalog(games), "dodge-dice", 42).played

    open_history_on(range(DAYS_KEPT), games, clock)
    assert Trash(games).can_undo
    open_history_on([DAYS_KEPT + 1], games, clock)
    assert not list(home.rglob("*.dicetrip"))
    assert past_of(Catalog(games), "dodge-dice", 42).played
    assert not past_of(Catalog(games), "dodge-dice", 4).played
    assert not past_of(Catalog(games), "rolling-america", 42).played


def test_nothing_is_erased_while_its_deal_cannot_be_noted(games, home, clock):
    finish(Trash(games).delete([saved(games, 42)]))
    (home / "deals.json").write_text('{"version": 99}')
    open_history_on(range(DAYS_KEPT + 2), games, clock)
    assert Trash(games).can_undo


@pytest.mark.parametrize(
    "days",
    [
        [-9000, 0, 1],
        [0, 9000, 1],
        [9000, 0, 1],
        [0, -9000, 1, 2],
        [0, 900, 0, 900, 0, 900, 0, 900, 0, 900, 0, 900],
    ],
)
def test_a_wrong_clock_erases_no_recent_deletion(games, clock, days):
    clock(days[0])
    finish(Trash(games).delete([saved(games, 42)]))
    open_history_on(days, games, clock)
    assert Trash(games).can_undo
    open_history_on(range(3, 3 + 6 * 7, 7), games, clock)
    assert not Trash(games).can_undo


@pytest.mark.parametrize("indexed", [False, True])
def test_deals_are_found_with_or_without_an_index(games, indexed):
    saved(games, 420)
    games.save(replace(random_game("rolling-america", 1, 7, events=1), real_dice=True))
    text = write_bytes(random_game("dodge-dice", 2, 5)).decode().replace('"seed": ', '"SEED" :\r\n')
    (games.folder / "mailed.dicetrip").write_text(text, encoding="utf-16")
    if indexed:
        refreshed(games)
    assert [past_of(Catalog(games), "dodge-dice", n).played for n in (420, 42, 5)] == [
        True,
        False,
        True,
    ]
    assert not past_of(Catalog(games), "rolling-america", 7).played
