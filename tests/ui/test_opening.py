"""Every way in takes a game or a history, and no dialog outlives its page."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from dicetrip.match.writing import write_bytes
from dicetrip.storage.games import SavedGames
from dicetrip.ui.history import open_file
from tests.games import random_game
from tests.storage.folders import export_from
from tests.ui.driver import (
    activate,
    choose,
    click,
    dialogs,
    notice_of,
    offered_folder,
    open_record,
    pick_file,
    read_message,
    settle,
)
from tests.ui.history.helpers import at_rest, listed, open_history, words_on

BEGUN = random_game("rolling-america", ["Cy"], 9, events=1)


@pytest.fixture
def history(tmp_path):
    """Two games, under a name that says otherwise."""
    there = SavedGames(tmp_path / "there")
    for seed in (1, 2):
        there.store(random_game("dodge-dice", 2, seed))
    (path := tmp_path / "all.dicetrip").write_bytes(export_from(there))
    return path


@pytest.fixture
def game(tmp_path):
    (path := tmp_path / "one.zip").write_bytes(write_bytes(BEGUN))
    return path


def drop(window, *paths):
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(path) for path in paths])
    plain = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(300, 300), Qt.DropAction.CopyAction, carried, *plain)
        QApplication.sendEvent(window.windowHandle(), event)
    settle()


def by_menu(window, path):
    choose(window, "Open…")
    pick_file(path)


@pytest.mark.parametrize("way_in", [by_menu, drop])
def test_the_content_tells_a_history_from_a_game(window, history, game, way_in):
    way_in(window, game)
    assert window.page.whole_record().events == BEGUN.events
    way_in(window, history)
    assert "Imported all.dicetrip: 2 new, 0 updated, 0 already" in words_on(at_rest(window))
    assert len(listed(window.page)) == 3
    way_in(window, history)
    assert "0 new, 0 updated, 2 already" in words_on(at_rest(window))


def test_several_dropped_files_are_all_imported(window, history, game):
    drop(window, history, game, history)
    assert "Imported 3 files: 3 new, 0 updated, 2 already" in words_on(at_rest(window))


def test_another_zip_leaves_the_game_in_hand(window, history):
    page = open_record(window, BEGUN)
    history.write_bytes(history.read_bytes().replace(b"history.json", b"content.json"))
    drop(window, history)
    assert "not a Dicetrip history" in read_message() and window.page is page


def test_a_copy_gets_its_extension_and_its_folder_is_remembered(window, tmp_path):
    open_record(window, BEGUN)
    (stick := tmp_path / "stick").mkdir()
    choose(window, "Save a Copy…")
    pick_file(stick / "copy 24.12.2026")
    assert [path.name for path in stick.iterdir()] == ["copy 24.12.2026.dicetrip"]
    choose(window, "Open…")
    assert offered_folder() == stick


@pytest.mark.parametrize("button", ["Import…", "Export all…"])
def test_a_dialog_closes_with_its_page(window, game, button):
    open_record(window, random_game("dodge-dice", 2, 1))
    click(open_history(window), button)
    open_file(window.shell, game)
    assert not dialogs()
    activate(window)


def test_a_dialog_of_the_window_outlives_the_page_that_it_was_opened_from(window, game, tmp_path):
    open_record(window, finished := random_game("dodge-dice", 2, 1))
    click(open_history(window), "Export…")
    open_file(window.shell, game)
    settle()
    pick_file(tmp_path / "copy")
    assert (tmp_path / "copy.dicetrip").read_bytes().count(finished.id.encode()) == 1


def test_an_import_that_is_cut_short_says_so(window, history, game):
    open_file(window.shell, history)
    open_file(window.shell, game)
    settle()
    assert "all.dicetrip was not imported" in notice_of(window)
