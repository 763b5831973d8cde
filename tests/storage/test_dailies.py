from dataclasses import replace
from datetime import date, time, timedelta, timezone

import pytest

from dicetrip.match.catching_up import with_latecomer
from dicetrip.match.lineups import is_daily
from dicetrip.match.record import Aid, Player
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.dailies import diaries, find_dailies
from dicetrip.storage.games import SavedGames
from dicetrip.storage.people import People
from tests.games import random_game
from tests.ui.coming_back import daily, made_up
from tests.ui.positions import AMERICA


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
    typed = replace(daily("Ada", 1), started=daily("Ada").started)
    diary = diary_of(games, daily("Ada", 2), typed)
    assert (diary.streak(date.today()), len(diary.days)) == (0, 1)


def test_a_missed_day_that_is_played_late_is_done_but_mends_no_streak(games):
    diary = diary_of(games, daily("Ada", 3), daily("Ada", 2), made_up("Ada", 1), daily("Ada"))
    assert diary.done(date.today() - timedelta(days=1))
    assert (diary.streak(date.today()), diary.longest_streak) == (1, 2)


def test_a_map_from_another_computer_that_was_on_time_beats_a_late_one(games):
    on_time = daily("Ada", 1).aided(Aid.REPLAYED, 0)
    assert diary_of(games, made_up("Ada", 1), on_time).streak(date.today()) == 1


@pytest.mark.parametrize("hours", [-12, 14])
@pytest.mark.parametrize("at", [time(0, 1), time(23, 55)])
def test_on_time_is_by_the_clock_where_it_was_played(games, hours, at):
    record = daily("Ada", 1, at=at)
    abroad = record.started.replace(tzinfo=timezone(timedelta(hours=hours)))
    record = replace(record, started=abroad, finished=abroad + timedelta(hours=30), daily=True)
    assert diary_of(games, record).streak(date.today()) == 1


@pytest.mark.parametrize("seed", [daily("Ada", -1).seed, 20261301, 19991231, 5, 2026010100, None])
def test_no_day_to_come_and_no_other_number_is_a_daily_map(seed):
    assert not is_daily(replace(daily("Ada"), seed=seed, daily=True))


def test_two_who_type_todays_number_play_no_daily_map_but_a_late_comer_spoils_none(games):
    alone = daily("Ada", 0, 9)
    together = replace(random_game(AMERICA, ["Bo", "Ada"], alone.seed), started=alone.started)
    diary = diary_of(games, together, with_latecomer(alone, Player("Cy")))
    assert (diary.player.name, diary.days[date.today()].names) == ("Ada", ("Ada", "Cy"))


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
