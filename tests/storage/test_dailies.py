from dataclasses import replace
from datetime import date, time

import pytest

from dicetrip.match.record import Aid
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.dailies import diaries, find_dailies
from dicetrip.storage.games import SavedGames
from dicetrip.storage.people import People
from tests.ui.coming_back import daily


@pytest.fixture
def games(home):
    return SavedGames(home)


def diary_of(games, *records):
    for record in records:
        games.save(record)
    (diary,) = diaries(find_dailies(Catalog(games)), People()).values()
    return diary


@pytest.mark.parametrize(
    ("days_ago", "streak", "longest"),
    [((0, 1, 2), 3, 3), ((1, 2), 2, 2), ((2, 3), 0, 2), ((0, 2, 3, 4), 1, 3)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(games, days_ago, streak, longest):
    diary = diary_of(games, *(daily("Ada", days) for days in days_ago))
    assert (diary.streak(date.today()), diary.longest_streak) == (streak, longest)


def test_a_map_counts_once_it_is_finished_for_the_day_on_which_it_was_begun(games):
    late = daily("Ada", 1, at=time(23, 55))
    diary = diary_of(games, late, daily("Ada", 2, 30), daily("Ada", 3))
    assert late.finished.date() == date.today() and not diary.done(date.today())
    assert diary.streak(date.today()) == 1


def test_a_missed_day_is_not_made_up_by_playing_its_number_later(games):
    made_up = replace(daily("Ada", 1), started=daily("Ada").started)
    assert diary_of(games, daily("Ada", 2), made_up).streak(date.today()) == 0


def test_the_first_go_counts_even_if_a_replay_is_finished_first(games):
    replay = daily("Ada", at=time(9)).aided(Aid.REPLAYED, 0)
    assert diary_of(games, replay).done(date.today())
    assert not diary_of(games, daily("Ada", 0, 30)).done(date.today())


def test_a_streak_follows_the_files(games, home):
    games.folder.mkdir(parents=True)
    (games.folder / "broken.dicetrip").write_text('{"seed": 20261225')
    begun = daily("Ada", 0, 30)
    assert not diary_of(games, daily("Ada", 1), begun).done(date.today())

    assert diary_of(games, replace(daily("Ada"), id=begun.id)).streak(date.today()) == 2
    games.path_of(begun.id).unlink()
    assert diary_of(games).streak(date.today()) == 1
