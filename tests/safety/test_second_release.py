"""What release 8adcdbe stored opens whole, also if the first start is killed.

Its own code made `tests/data/second-release/family`. The values here are the ones that it showed.
"""

import shutil
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from dicetrip.rules import GAMES
from dicetrip.storage import last_setup, nights
from dicetrip.storage.dailies import diaries, find_dailies
from dicetrip.storage.deals import past_of
from dicetrip.storage.puzzles import PuzzleBook
from dicetrip.ui.history import open_file
from tests.safety import test_first_release
from tests.ui.driver import click, dispose, notice_of, open_window, recent_games
from tests.ui.history.helpers import at_rest, listed, open_history, transfer

STORED = Path(__file__).parents[1] / "data" / "second-release" / "family"
AMERICA = GAMES["rolling-america"]
PLAYERS = [
    "Ada, Robin",
    "Ada",
    "Ada",
    "Bodo, Dee",
    "Cy, Bodo",
    "Ada, Bodo",
    "Ada, Bodo, 陽菜",
    "Ada, Bodo",
]
# Adda was merged by hand, and another computer's Bo by his name. Cy's merge was undone.
MERGED = {"Ada": ["Adda"], "Bodo": ["Bo"], "陽菜": [], "Cy": [], "Dee": []}
NIGHTS = [
    [("Ada", 1), ("Bodo", 0)],
    [("Bodo", 3), ("Ada", 1), ("陽菜", 0)],
    [("Bodo", 1), ("Cy", 0)],
    [("Dee", 1), ("Bodo", 0)],
]


def check_games_and_people(window):
    assert listed(at_rest(window)) == PLAYERS and not notice_of(window)
    people, catalog = window.services.people, window.services.catalog
    merged = {p.name: [other.name for other in people.merged_into(p)] for p in people.everyone}
    assert merged == MERGED
    assert people.find("Ada").outfit == ("green", "frog")
    (diary,) = diaries(find_dailies(catalog), people).values()
    assert (diary.player.name, diary.longest_streak) == ("Ada", 2)


def check_whole(window):
    services = window.services
    people, catalog, settings = services.people, services.catalog, services.settings
    open_history(window)
    check_games_and_people(window)
    (unfinished,) = catalog.entries("NOT finished")
    assert unfinished.progress == (9, 0), "Four of its moves were only in the journal."
    spans = nights.find_nights(catalog, settings, people)
    tallies = [
        nights.night_of(nights.games_in(catalog, span, people), people).tally for span in spans
    ]
    assert [[(row.player.name, row.points) for row in t.standings] for t in tallies] == NIGHTS
    puzzles = PuzzleBook(services.games.data).due(date(2026, 3, 6))
    assert [people.labeled(puzzle.player).name for puzzle in puzzles] == ["Ada", "Ada"]
    tables = [past_of(catalog, "dodge-dice", deal).tables for deal in (7, 8, 10)]
    seen = [{people.labeled(player).name for table in of for player in table} for of in tables]
    assert seen == [{"Ada", "Cy"}, {"Bodo", "Cy"}, set()]
    lineup = [(p.name, p.bot) for p in last_setup.last_players(settings, people, AMERICA)]
    assert lineup == [("Bodo", None), ("Ada", None), ("Robin", "expert")]
    assert last_setup.last_options(settings, AMERICA, services.boards)["board"] == "atlas"


def check_folder(window):
    recent = [", ".join(entry.record.names) for entry in recent_games(window.page)]
    assert recent.index("Ada, Robin") < 2, "Saving the journal may move it up."
    recent.remove("Ada, Robin")
    assert recent == ["Ada, Bodo, 陽菜", "Ada", "Ada", "Bodo, Dee", "Cy, Bodo"]
    check_whole(window)
    click(window.page, "Undo delete")
    assert listed(at_rest(window)) == [PLAYERS[0], "Bodo, Cy", *PLAYERS[1:]]


def test_its_folder_opens_whole(home, launch):
    shutil.copytree(STORED / "home", home)
    check_folder(launch())


def test_its_archive_is_imported_and_adds_nothing_to_its_folder(home, launch, tmp_path):
    open_file((window := launch(tmp_path / "new")).shell, STORED / "history.zip")
    check_games_and_people(window)
    shutil.copytree(STORED / "home", home)
    transfer(page := open_history(window := launch()), "Import…", STORED / "history.zip")
    assert "0 new, 0 updated, 8 already here" in page.news.text()
    check_whole(window)


def test_a_backup_of_its_folder_brings_everything_back(home, launch, tmp_path):
    shutil.copytree(STORED / "home", home)
    transfer(open_history(launch()), "Export all…", backup := tmp_path / "backup.zip")
    transfer(open_history(window := launch(tmp_path / "new")), "Import…", backup)
    check_whole(window)


RELEASES = {
    "first": (test_first_release.STORED, test_first_release.check_folder),
    "second": (STORED, check_folder),
}


@pytest.mark.parametrize("stride", [5, pytest.param(1, marks=pytest.mark.soak)])
@pytest.mark.parametrize("release", RELEASES)
def test_a_first_start_that_is_killed_loses_nothing(
    qtbot, start, tmp_path, monkeypatch, release, stride
):
    stored, check = RELEASES[release]
    for change in count(1 + stride // 2, stride):
        home = shutil.copytree(stored / "home", tmp_path / str(change))
        monkeypatch.setenv("DICETRIP_HOME", str(home))
        monkeypatch.setenv("PUPPET_DIES_AT", str(change))
        program = start()
        with suppress(AssertionError, BrokenPipeError):  # It has died.
            program.do("click", "Dodge Dice")
            program.do("choose", "History and Statistics")
            program.wait_for(lambda sight: any(" games" in label for label in sight.labels))
            program.tell("close")
        status = program.process.wait(60)
        window = open_window(home)
        try:
            check(window)
        finally:
            dispose(window)
        if status != 9:
            break
    assert status == 0 and change > 10
