"""What the first release stored opens whole.

Its own window made `tests/data/first-release`, by playing, deleting, exporting and hosting.
"""

import shutil
from pathlib import Path

import pytest

from dicetrip.storage.deals import past_of
from dicetrip.ui.history import open_file
from tests.ui.driver import (
    choose,
    click,
    hosting,
    listed_players,
    notice_of,
    recent_games,
)
from tests.ui.history.helpers import at_rest, listed, open_history, words_on
from tests.ui.people import edit

STORED = Path(__file__).parents[1] / "data" / "first-release"
# As that release listed them.
EXPORTED = [
    ("Ada, Robin", "Still in round 2", ""),
    ("Ada", "Solo", "22 Xs"),
    ("Adda, Bo", "Shared by Adda, Bo", "18 Xs"),
    ("Ada, Bo, 陽菜", "Won by Ada", "0 points"),
    ("Ada, Bo, 陽菜", "Won by Ada", "0 points"),
]


def rows(page):
    return [
        *zip(*(listed(page, title) for title in ("Players", "Result", "Best score")), strict=True)
    ]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("**/*.dicetrip")}


@pytest.fixture
def upgraded(home, launch):
    shutil.copytree(STORED / "home", home)
    return launch()


def check_folder(upgraded):
    assert len(recent_games(upgraded.page)) == 6 and not notice_of(upgraded)
    page = open_history(upgraded)
    assert sorted(rows(page)) == sorted([*EXPORTED, ("Ada, Cy", "Still in round 1", "")])
    assert not page.watcher.catalog.damaged()
    people = upgraded.services.people.everyone
    assert {person.name for person in people} == {"Ada", "Adda", "Bo", "Cy", "陽菜"}
    assert len({person.outfit.color for person in people}) == 5
    # It didn't note whose hint it was, so the mark is on both.
    marked = sorted(entry.aids for entry in page.watcher.catalog.entries() if any(entry.aids))
    assert marked == [("hinted",) * 2, ("replayed",) * 3]

    click(page, "Undo delete")
    assert "Brought back 1 game." in words_on(at_rest(upgraded))
    assert [past_of(upgraded.services.catalog, "dodge-dice", n).played for n in (7, 8, 9)] == [
        True,
        True,
        False,
    ]


def test_its_history_opens_whole_and_gives_its_people(upgraded, home):
    check_folder(upgraded)
    choose(upgraded, "People…")
    edit(upgraded, "Zoe")
    assert contents(home) == contents(STORED / "home")


def test_its_line_ups_and_unfinished_games_go_on(upgraded):
    click(upgraded.page, "Dodge Dice")
    assert [player.name for player in listed_players(upgraded.page)] == ["Ada", "Bo", "陽菜"]
    for _ in range(2):  # Continuing the second makes it the first.
        choose(upgraded, "New Game…")
        entry = recent_games(upgraded.page)[1]
        click(entry.resume)
        record = upgraded.page.whole_record()
        assert (record.id, record.names) == (entry.record.id, entry.record.names)
        assert record.events[: len(entry.record.events)] == entry.record.events != ()
    table = hosting(upgraded).table
    assert (table.code, [bool(seat.token) for seat in table.seats]) == ("EDZWAK", [False, True])


def test_its_exported_history_is_imported(window):
    open_file(window.shell, STORED / "history.zip")
    assert rows(at_rest(window)) == EXPORTED
