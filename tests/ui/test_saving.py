"""Saving the open game, also while another computer shares its folder."""

import os
import sys
import threading
from dataclasses import replace

import pytest

from dicetrip.match.reading import read_file
from dicetrip.match.writing import write_bytes
from dicetrip.rules import GAMES
from dicetrip.storage.games import SavedGames
from dicetrip.storage.journal import Journal
from tests.games import random_game
from tests.ui.driver import (
    click,
    click_state,
    go_back,
    notice_of,
    open_record,
    prefer,
    settle,
)
from tests.ui.history.helpers import listed, open_history
from tests.ui.positions import america, roll, write

BEGUN = replace(america(roll("blue 3", "wild 6")), id="shared-game")
FURTHER = replace(BEGUN, events=(*BEGUN.events, write("blue", "MT"), write("wild", "TX")))


def journal(home):
    return Journal(SavedGames(home))


def saved(home):
    records = (read_file(path).record for path in (home / "games").glob("*.dicetrip"))
    return sorted((record.events for record in records), key=len)


@pytest.fixture
def stale(window, home):
    """A window that still shows a game's beginning."""
    open_record(window, BEGUN)
    window.games.path_of(BEGUN.id).write_bytes(write_bytes(FURTHER))
    return window


def test_a_preference_saves_nothing(stale, home):
    prefer(stale, "Dark")
    go_back(stale)
    assert stale.games.path_of(BEGUN.id).read_bytes() == write_bytes(FURTHER)
    assert not notice_of(stale)


def test_the_same_move_takes_up_the_longer_game(stale, home):
    click_state(stale.page, "MT")
    assert "played further somewhere else" in notice_of(stale)
    assert saved(home) == [FURTHER.events] == [stale.page.whole_record().events]


def test_another_move_keeps_both_games(stale, home):
    click_state(stale.page, "ND")
    assert "Both versions" in notice_of(stale)
    settle()
    click(stale.page, "Undo")
    assert saved(home) == [BEGUN.events, FURTHER.events]
    click_state(stale.page, "ND")
    assert len(listed(open_history(stale))) == 2


def test_continue_goes_on_from_the_latest(stale, home):
    stale.games.path_of(BEGUN.id).write_bytes(write_bytes(BEGUN))
    go_back(stale)
    SavedGames(home).save(FURTHER)
    click(stale.page, "Continue")
    assert stale.page.whole_record().events == FURTHER.events


def test_an_undo_before_the_first_save_is_no_clash(home, launch):
    SavedGames(home).save(FURTHER)
    window = launch()
    window.autosave.keep(FURTHER)
    window.autosave.keep(BEGUN)
    settle()
    assert saved(home) == [BEGUN.events] and not notice_of(window)


@pytest.mark.skipif(sys.platform == "darwin", reason="there, F_FULLFSYNC takes the place of fsync")
def test_the_window_does_not_wait_for_the_disk(window, home, monkeypatch, qtbot):
    open_record(window, BEGUN)
    waiting, done = threading.Event(), threading.Event()

    def slow_disk(descriptor):
        waiting.set()
        done.wait(30)

    monkeypatch.setattr(os, "fsync", slow_disk)
    window.autosave.keep(FURTHER)
    qtbot.waitUntil(waiting.is_set, timeout=30_000)
    assert saved(home) == [BEGUN.events] and journal(home).records()[-1].events == FURTHER.events
    done.set()
    qtbot.waitUntil(lambda: not window.autosave.busy, timeout=30_000)
    assert saved(home) == [FURTHER.events] and not journal(home).records()


@pytest.mark.parametrize("last", [BEGUN, FURTHER], ids=["an undo", "a move"])
def test_what_a_crash_left_unsaved_is_saved_at_the_next_start(home, launch, last):
    before = FURTHER if last is BEGUN else BEGUN
    SavedGames(home).save(before)
    for record in (before, last):
        journal(home).add(record)
    assert not notice_of(launch())
    assert saved(home) == [last.events] and not journal(home).records()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_that_was_never_rolled_is_not_kept(window, home, game):
    window.shell.play(replace(random_game(game.id, 2, 1, events=0), id=None))
    settle()
    assert listed(open_history(window)) == [] == saved(home)
