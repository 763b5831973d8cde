import time
from dataclasses import replace
from shutil import copy

import pytest

from dicetrip.match.record import Player
from dicetrip.match.writing import write_bytes
from dicetrip.storage import nights
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.entries import with_unsaved
from dicetrip.storage.games import SavedGames
from dicetrip.storage.people import People
from dicetrip.storage.settings import Settings
from tests.games import america_on_paper, dodge_on_paper, ended_ago, random_game
from tests.storage.helpers import refreshed


def counted(names, *xs, ago=0, powers=None):
    return ended_ago(america_on_paper(names, xs, powers), ago)


def tally(*records, people=None):
    night = nights.night_of(with_unsaved([], records), people or People())
    return [(s.player.name, s.place, s.points, s.wins) for s in night.tally.standings]


def test_a_point_for_each_player_beaten_in_either_game():
    dodge = dodge_on_paper(("Cy", "Bo", "Ada"), "1 blue", "2 red triple")
    tie_break = counted(("Ada", "Bo", "Dee"), 7, 7, 9, powers={0: 1, 1: 2})
    dead_heat = counted(("Bo", "Dee"), 5, 5, powers={0: 1, 1: 1})
    assert tally(dodge, tie_break, dead_heat) == [
        ("Cy", 1, 2, 1),
        ("Bo", 1, 2, 1),
        ("Ada", 1, 2, 1),
        ("Dee", 4, 0, 1),
    ]


def test_merged_people_are_one_and_a_bot_is_not_its_namesake():
    people, bot = People(), Player("Ada", "easy")
    games = (
        counted(("Adda", "Bo"), 1, 2),
        counted(("Ada", "Adda"), 1, 2),
        counted((bot, "Bo"), 1, 2),
    )
    assert len(tally(*games, people=people)) == 4
    people.merge(people.find("Adda"), people.find("Ada"))
    assert tally(*games, people=people) == [("Ada", 1, 2, 2), ("Ada", 2, 1, 1), ("Bo", 3, 0, 0)]


def test_a_pause_or_the_players_end_a_night(home):
    settings, now = Settings(home), time.time()
    games = [counted(2, 1, 2, ago=ago) for ago in (800, 500, 265, 30)]
    unfinished = random_game("dodge-dice", 2, 1, 4)
    saved = SavedGames(home)
    for record in (*games, counted(1, 5, ago=650), unfinished):
        saved.save(record)
    catalog = refreshed(saved)
    entries = catalog.entries()

    def sizes(*unsaved):
        found = nights.find_nights(catalog, settings, People(), unsaved)
        return [len(nights.games_in(catalog, night, People(), unsaved)) for night in found]

    assert sizes() == sizes(games[0]) == [1, 3]
    assert not nights.tonight(entries, settings, now + 4 * 3600)

    night = nights.tonight(entries, settings, now)
    nights.set_ended(night, settings, True)
    assert not nights.tonight(entries, Settings(home), now)
    entries = with_unsaved(entries, [latest := counted(2, 1, 2, ago=5)])
    assert sizes(latest) == [1, 3, 1]
    nights.set_ended(night, settings, False)
    assert len(nights.tonight(entries, settings, now)) == 4


@pytest.mark.parametrize("imported", [0, 150])
def test_tonight_is_found_among_copies_damage_and_old_games(home, imported):
    games = SavedGames(home)
    played = [counted(2, 1, 2, ago=ago) for ago in range(30)]
    for record in played:
        games.save(record)
    old = counted(2, 1, 2, ago=10**5)
    for number in range(imported):
        games.store(replace(old, id=f"{number:032}"))
    copy(games.path_of(played[0].id), games.folder / "conflict.dicetrip")
    (games.folder / "broken.dicetrip").write_text("{")
    games.path_of(played[1].id).unlink()
    found = nights.latest_games(Catalog(games), [played[2], counted(2, 3, 4)], time.time())
    assert len(nights.tonight(found, Settings(home), time.time())) == 30


def test_a_tally_is_whole_after_an_import_of_hundreds(home):
    catalog, record = refreshed(SavedGames(home)), counted(("Ada", "Bo"), 1, 2, ago=10)
    catalog.games.folder.mkdir()
    for number in range(700):
        catalog.games.path_of(f"{number:08}").write_bytes(
            write_bytes(replace(record, id=f"{number:08}"))
        )
    games = nights.tonight(
        nights.latest_games(catalog, [], time.time()), Settings(home), time.time()
    )
    assert [s.points for s in nights.night_of(games, People()).tally.standings] == [700, 0]
