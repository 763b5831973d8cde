"""A network game's way to the disk: crashes, clashes, and a disk that takes its time."""

import json
import os
import random
import shutil
import sys
import threading
from dataclasses import replace

import pytest

from dicetrip.match.reading import read_file
from dicetrip.match.writing import write_bytes, write_fields
from dicetrip.storage.games import SavedGames
from dicetrip.storage.network_games import NetworkGames
from dicetrip.storage.recent import recent_games
from tests.games import random_game, random_step
from tests.net.lobby import open_lobby
from tests.net.tabs import play, scene
from tests.net.windows import answer, join
from tests.ui import driver
from tests.ui.driver import click, notice_of
from tests.ui.positions import america, roll, write

BEGUN = replace(america(roll("blue 3", "wild 6")), id="hosted-game")
DRAFT, OTHER = (replace(BEGUN, events=(*BEGUN.events, write("blue", s))) for s in ("MT", "ND"))
WHOLE = replace(random_game("dodge-dice", 2, 1), finished=None)
RIVAL = replace(random_game("dodge-dice", 2, 2, events=12), id=WHOLE.id)


def after(events):
    return replace(WHOLE, events=WHOLE.events[:events])


def leave_hosted(home, record):
    SavedGames(home).save(record)
    seats = [{"left": False}] * len(record.players)
    fields = {"code": "K7QM2X", "hints": False, "seats": seats, "earlier": [], "port": 0}
    NetworkGames(home).keep_hosted(record.id, fields)


def resumed(window):
    """Continues the latest game, which must be hosted."""
    (first, *_) = recent_games(window.services.catalog, 1).games
    window.shell.play(window.games.version_in(first.file).record)
    driver.settle()
    return driver.hosting(window).table


def crash(window, folder):
    return shutil.copytree(window.home.data, folder)


def put(hosted, record):
    hosted.load(replace(hosted.record, events=record.events))


def hosted_games(home):
    games, tables = SavedGames(home), NetworkGames(home)
    records = (read_file(games.folder / name).record for name in games.names())
    return [record.events for record in records if tables.hosted(record.id)]


def test_a_crash_just_after_an_undo_is_no_clash(home, launch, tmp_path):
    leave_hosted(home, DRAFT)
    hosted = resumed(host := launch())
    put(hosted, BEGUN)
    put(hosted, OTHER)
    again = launch(crash(host, tmp_path / "crashed"))
    assert resumed(again).record.events == OTHER.events
    assert "somewhere else" not in notice_of(again)
    assert len(again.games.names()) == 1 and hosted_games(again.home.data) == [OTHER.events]


@pytest.mark.parametrize(
    ("saved", "noted", "date", "expected"),
    [
        (DRAFT, [BEGUN, OTHER], 4e9, OTHER),
        (DRAFT, [BEGUN], 4e9, BEGUN),
        (after(4), [after(5), after(8)], 1000, after(8)),
        (after(20), [after(5)], 4e9, after(20)),
    ],
    ids=["another move", "an undo", "a clock set back", "outdated"],
)
def test_a_journal_of_the_first_release(home, launch, saved, noted, date, expected):
    leave_hosted(home, saved)
    path = SavedGames(home).path_of(saved.id).with_suffix(".journal")
    path.write_text("".join(json.dumps(write_fields(r)) + "\n" for r in noted) + '{"format": "di')
    os.utime(path, (date, date))
    assert resumed(host := launch()).record.events == expected.events
    assert "somewhere else" not in notice_of(host) and not path.exists()
    assert len(host.games.names()) == 1 and hosted_games(home) == [expected.events]


@pytest.mark.parametrize("crashed", [False, True], ids=["in play", "after a crash"])
def test_after_a_clash_the_table_leads_to_the_game_that_is_played(home, launch, tmp_path, crashed):
    leave_hosted(home, after(4))
    hosted = resumed(host := launch())
    host.games.path_of(WHOLE.id).write_bytes(write_bytes(RIVAL))
    put(hosted, after(5))
    if crashed:
        hosted = resumed(host := launch(crash(host, tmp_path / "first")))
    host.autosave.flush()
    assert len(host.games.names()) == 2 and hosted_games(host.home.data) == [after(5).events]
    put(hosted, after(26))
    again = launch(crash(host, tmp_path / "second"))
    assert resumed(again).record.events == after(26).events
    assert len(again.games.names()) == 2 and hosted_games(again.home.data) == [after(26).events]
    assert read_file(again.games.path_of(WHOLE.id)).record == RIVAL

    click(host, "QR code and seats…")
    answer("Stop hosting and finish here…")
    answer("Stop hosting")
    assert host.page.whole_record().id != WHOLE.id and hosted_games(host.home.data) == []


@pytest.mark.skipif(sys.platform == "darwin", reason="there, F_FULLFSYNC takes the place of fsync")
def test_no_guest_waits_for_the_disk(launch, monkeypatch, qtbot, tmp_path):
    open_lobby(host := launch(), "dodge-dice")
    guest = join(host, "Bo")
    hosted, done, gave_up = driver.hosting(host).table, threading.Event(), threading.Event()

    def slow_disk(descriptor):
        if threading.current_thread() is not threading.main_thread() and not done.wait(20):
            gave_up.set()
            done.set()

    monkeypatch.setattr(os, "fsync", slow_disk)
    try:
        hosted.start()
        qtbot.waitUntil(lambda: bool(play(guest)), timeout=30_000)
        rng = random.Random(0)
        while hosted.playing:
            random_step(hosted.match, rng)
        hosted.notify()
        left = crash(host, tmp_path / "crashed")
        qtbot.waitUntil(lambda: bool(scene(guest)["ending"]), timeout=30_000)
        assert not gave_up.is_set()
    finally:
        done.set()
    assert read_file(launch(left).games.path_of(hosted.record.id)).record == hosted.record


def test_without_a_journal_a_move_is_saved_before_it_is_told(home, launch):
    leave_hosted(home, after(4))
    (home / "unsaved.jsonl").mkdir()
    put(resumed(launch()), after(5))
    assert hosted_games(home) == [after(5).events]
