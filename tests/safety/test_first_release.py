"""What the first release stored opens whole, and it reads what this one stores.

Its own window made `tests/data/first-release`, by playing, deleting, exporting and hosting.
"""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from dicetrip.match.challenges import invitation
from dicetrip.match.reading import read_file
from dicetrip.match.record import Aid
from dicetrip.match.writing import write_bytes
from dicetrip.storage.deals import past_of
from tests.games import dodge_on_paper, random_game
from tests.releases import CHECKOUT, first_release
from tests.ui.driver import (
    choose,
    click,
    hosting,
    listed_players,
    open_record,
    pick_file,
    recent_games,
)
from tests.ui.history.helpers import at_rest, listed, open_history, words_on
from tests.ui.people import edit

STORED = CHECKOUT / "tests" / "data" / "first-release"
# As that release listed them.
EXPORTED = [
    ("Ada, Robin", "Still in round 2", ""),
    ("Ada", "Solo", "22 Xs"),
    ("Adda, Bo", "Shared by Adda, Bo", "18 Xs"),
    ("Ada, Bo, 陽菜", "Won by Ada", "0 points"),
    ("Ada, Bo, 陽菜", "Won by Ada", "0 points"),
]
_IMPORT = """
import sys, pathlib
from dicetrip.storage import archive, games, jobs
print(jobs.finish(archive.unpack(games.SavedGames(pathlib.Path("in")), pathlib.Path(sys.argv[1]))))
"""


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


def test_its_history_opens_whole_and_gives_its_people(upgraded, home):
    assert len(recent_games(upgraded.page)) == 6 and upgraded.notice.isHidden()
    page = open_history(upgraded)
    assert sorted(rows(page)) == sorted([*EXPORTED, ("Ada, Cy", "Still in round 1", "")])
    assert not page.library.index.damaged
    people = upgraded.services.people.everyone
    assert {person.name for person in people} == {"Ada", "Adda", "Bo", "Cy", "陽菜"}
    assert len({person.outfit.color for person in people}) == 5
    # It didn't note whose hint it was, so the mark is on both.
    marked = sorted(entry.aids for entry in page.library.listed() if any(entry.aids))
    assert marked == [("hinted",) * 2, ("replayed",) * 3]

    click(page, "Undo delete")
    assert "Brought back 1 game." in words_on(at_rest(upgraded))
    assert [past_of(upgraded.games, "dodge-dice", n).played for n in (7, 8, 9)] == [
        True,
        True,
        False,
    ]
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
    window.commands.open_file(STORED / "history.zip")
    assert rows(at_rest(window)) == EXPORTED


def test_it_reads_our_ordinary_games_and_history_and_refuses_the_rest_cleanly(window, tmp_path):
    def released(*arguments):
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(old / "src")},
            capture_output=True,
            encoding="utf-8",
        )

    old = first_release(tmp_path)
    for game_id, aid in (("dodge-dice", Aid.HINTED), ("rolling-america", Aid.REPLAYED)):
        record = random_game(game_id, 2, 1).aided(aid, 0).aided(Aid.STAND_IN, 1)
        open_record(window, window.services.people.dressed(record))
    choose(window, "People…")
    edit(window, "Zoe", "Pink")
    click(open_history(window), "Export all…")
    pick_file(archive := tmp_path / "ours.zip")
    at_rest(window)

    ours = sorted(window.games.folder.glob("*.dicetrip"))
    paper = replace(dodge_on_paper(["Ada", "Bo"]), id="paper")
    (newer := tmp_path / "paper.dicetrip").write_bytes(write_bytes(paper))
    challenge = invitation(random_game("rolling-america", 1, 1), 0, "Friend")
    (dare := tmp_path / "dare.dicetrip").write_bytes(write_bytes(challenge))
    said = released("-m", "dicetrip", "verify", "--json", *ours, dare, newer).stdout.splitlines()
    *read, unplayed, refused = map(json.loads, said)
    assert (unplayed["valid"], unplayed["finished"], unplayed["scores"]) == (True, False, [0])
    assert [tuple(each["scores"]) for each in read] == [read_file(p).state.scores for p in ours]
    assert not refused["valid"] and "newer" in refused["error"]

    assert "new=2" in released("-c", _IMPORT, archive).stdout
    imported = [read_file(path).record for path in (tmp_path / "in" / "games").iterdir()]
    assert sorted((r.hinted, r.replayed) for r in imported) == [(False, True), (True, False)]
