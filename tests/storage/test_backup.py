"""Export all, and import into an empty folder."""

import json
import os
from dataclasses import replace
from datetime import date, timedelta
from zipfile import ZipFile

import pytest

from dicetrip.jobs import finish
from dicetrip.match.fork import Fork
from dicetrip.match.record import Player
from dicetrip.rules import GAMES
from dicetrip.storage import last_setup, nights
from dicetrip.storage.archive import BadArchive
from dicetrip.storage.boards import OwnBoards
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.deals import past_of
from dicetrip.storage.deletion import Trash
from dicetrip.storage.erased_deals import ErasedDeals, deals_of
from dicetrip.storage.exporting import export_games
from dicetrip.storage.importing import PartlyImported, import_file
from dicetrip.storage.puzzles import PuzzleBook
from dicetrip.storage.recent import last_played
from tests.games import ended_ago, random_game
from tests.storage.folders import archive_of, user_at
from tests.storage.helpers import refreshed
from tools.maps.generated import random_board

AMERICA = GAMES["rolling-america"]
DAY = date(2026, 3, 1)


def lived_in(folder, names, first):
    """Has games with the deals from `first` on: three kept, one deleted and one erased."""
    user = user_at(folder)
    players = user.people.resolve_players([Player(name) for name in names])
    games = [
        replace(ended_ago(random_game(AMERICA.id, 2, first + n), first + n), players=players)
        for n in range(5)
    ]
    for game in games[:4]:
        user.games.save(game)
    finish(Trash(user.games).delete([user.games.path_of(games[3].id).name]))
    ErasedDeals(folder).add(deals_of(games[4]))
    nights.set_ended(refreshed(user.games).entries()[:1], user.settings, True)
    for seat in (1, 0):
        PuzzleBook(folder).note(Fork(games[0], seat, 1).as_puzzle(), DAY, solved=False)
    last_setup.remember_lineup(user.settings, user.people, [*players, Player("Robin", "expert")])
    last_setup.remember_people(user.settings, players)
    last_setup.remember_options(
        user.settings, AMERICA, {"board": "atlas"}, OwnBoards(user.games.data)
    )
    OwnBoards(folder).add(random_board(first, 12))
    user.people.rename(user.people.find(names[0]), names[0] + " Lee")
    return user


def backup_of(user, recent=None):
    path = user.games.data.with_suffix(".zip")
    path.write_bytes(finish(export_games(user, None, recent or {})).data)
    return path


def restored(folder, *archives):
    for archive in archives:
        finish(import_file(user_at(folder), archive))
    return user_at(folder)


def everything(user):
    catalog, people = refreshed(user.games), user.people
    tables = {n: past_of(catalog, AMERICA.id, n).tables for n in range(30)}
    puzzles = PuzzleBook(user.games.data).due(DAY + timedelta(1))
    return {
        "games": [(e.when, e.scores, people.current(e.players)) for e in catalog.entries()],
        "nights": nights.find_nights(catalog, user.settings, people),
        "deals": {n: {people.labeled(p).name for t in of for p in t} for n, of in tables.items()},
        "puzzles": [(people.labeled(p.player).name, p.record.events) for p in puzzles],
        "line-up": last_setup.last_players(user.settings, people, AMERICA),
        "boards": OwnBoards(user.games.data).all(),
        "known": last_setup.known_people(user.settings, people),
        "options": last_setup.last_options(user.settings, AMERICA, OwnBoards(user.games.data)),
    }


def files_of(folder):
    return {path: path.read_bytes() for path in [*folder.glob("*.json"), *folder.glob("*s/*")]}


def test_everything_comes_back_and_a_second_import_changes_nothing(tmp_path):
    source = lived_in(tmp_path / "source", ["Ada", "Bo"], 10)
    archive, before = backup_of(source), everything(source)
    assert len(before["nights"]) == len(before["puzzles"]) == 2 and before["boards"]
    assert before["deals"][13] == before["deals"][14] == {"Ada Lee", "Bo"}
    new = tmp_path / "new"
    assert everything(restored(new, archive)) == before
    for folder in (new, source.games.data):
        files = files_of(folder)
        assert everything(restored(folder, archive)) == before
        assert folder != new or files_of(folder) == files


def test_the_order_of_two_backups_does_not_matter_and_ones_own_line_up_stays(tmp_path):
    ours, theirs = lived_in(tmp_path / "a", ["Ada", "Bo"], 10), lived_in(tmp_path / "b", "CD", 20)
    one, two = backup_of(ours), backup_of(theirs)
    both = everything(restored(tmp_path / "one first", one, two))
    assert both == everything(restored(tmp_path / "two first", two, one, two))
    assert (len(both["games"]), len(both["puzzles"]), both["line-up"][0].name) == (6, 4, "C Lee")
    assert everything(restored(ours.games.data, two))["line-up"][0].name == "Ada Lee"


def test_the_start_screens_order_comes_back(tmp_path):
    source = lived_in(tmp_path / "source", ["Ada", "Bo"], 10)
    by_date = [entry.file for entry in refreshed(source.games).entries()]
    order = [by_date[1], by_date[2], by_date[0]]
    for name in reversed(order):
        source.games.note_played(name)
    archive = backup_of(source, last_played(refreshed(source.games)))
    finish(import_file(new := user_at(tmp_path / "new"), archive))
    assert [*last_played(refreshed(new.games))] == order


def test_the_recent_games_of_a_backup_are_read_one_to_a_step(tmp_path):
    source = lived_in(tmp_path / "source", ["Ada", "Bo"], 10)
    archive = backup_of(source, last_played(refreshed(source.games)))
    finish(import_file(new := user_at(tmp_path / "new"), archive))
    catalog = Catalog(new.games)
    assert {catalog.count() for _ in catalog.refresh()} >= {1, 2, 3}


def test_a_nights_end_and_taking_it_back_both_outlast_an_earlier_backup(tmp_path):
    source = lived_in(tmp_path / "source", ["Ada", "Bo"], 10)
    night = refreshed(source.games).entries()[:1]
    for ended in (False, True, False):
        earlier = backup_of(source).replace(tmp_path / "earlier.zip")
        there = restored(tmp_path / "there", earlier)
        nights.set_ended(night, source.settings, ended)
        for folder in (source.games.data, there.games.data):
            after = restored(folder, backup_of(source), earlier)
            assert nights.was_ended(night, after.settings) == ended


def test_a_record_without_id_or_dates_keeps_its_day_and_is_not_doubled_by_a_rename(tmp_path):
    source = user_at(tmp_path / "source")
    bare = replace(random_game(AMERICA.id, 2, 1), id=None, started=None, finished=None)
    source.games.store(bare, "mailed.dicetrip")
    os.utime(source.games.folder / "mailed.dicetrip", (1e9, 1e9))
    source.people.note_players(bare.players)
    source.people.rename(source.people.find("Ada"), "Ada Lee")
    archive, before = backup_of(source), everything(source)["games"]
    for folder in (tmp_path / "new", source.games.data):
        assert everything(restored(folder, archive))["games"] == before


@pytest.mark.parametrize("file", ["settings", "puzzles", "deals", "people"])
def test_an_import_that_cannot_store_everything_says_so_and_can_be_repeated(tmp_path, file):
    source = lived_in(tmp_path / "source", ["Ada", "Bo"], 10)
    (obstacle := tmp_path / "new" / f".{file}.json.part").mkdir(parents=True)
    with pytest.raises(PartlyImported, match=r"directory|denied"):
        restored(obstacle.parent, archive := backup_of(source))
    obstacle.rmdir()
    assert everything(restored(obstacle.parent, archive)) == everything(source)


@pytest.mark.parametrize(
    "damage",
    [{"night_ends": ["x"]}, {"puzzles": [7]}, {"deals": [{"game": "players"}]}, {"lineup": []}],
    ids=str,
)
def test_a_damaged_backup_is_refused_whole(tmp_path, damage):
    with ZipFile(backup_of(lived_in(tmp_path / "source", ["Ada", "Bo"], 10))) as archive:
        backup = json.loads(archive.read("history.json"))["backup"] | damage
    (path := tmp_path / "bad.zip").write_bytes(
        archive_of(random_game(AMERICA.id, 2, 1), backup=backup)
    )
    with pytest.raises(BadArchive, match="backup's part"):
        restored(tmp_path / "new", path)
    assert not (tmp_path / "new").exists()
