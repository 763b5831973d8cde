from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from dicetrip.match.reading import read_file
from dicetrip.match.writing import write_bytes
from dicetrip.ui.history import show_history
from tests.games import random_game
from tests.storage.helpers import recent
from tests.ui.driver import (
    Key,
    button,
    choose,
    click,
    dialogs,
    menu_item,
    pick_file,
    press,
    read_message,
    settle,
    tab_to,
    wait_until,
)
from tests.ui.history.helpers import CONTROL, at_rest, keep, listed, open_history, words_on
from tools.benchmark.history import fill

GAMES = (
    random_game("rolling-america", ["Zoe"], 111),
    random_game("dodge-dice", ["Ada", "<b>Bo</b>"], 222),
    random_game("rolling-america", ["Ada", "陽菜"], 333, events=9, board="atlas"),
)
ALL = ["Ada, 陽菜", "Ada, <b>Bo</b>", "Zoe"]


@pytest.fixture
def records(home):
    return keep(home, *GAMES)


@pytest.fixture
def page(records, launch):
    return open_history(launch())


def test_it_lists_every_game_latest_first(page):
    assert listed(page) == ALL
    winner = GAMES[1].names[GAMES[1].state_after().winners[0]]
    assert listed(page, "Result") == ["Still in round 1", f"Won by {winner}", "Solo"]
    assert listed(page, "Game")[0] == "Rolling America · Atlas"
    assert listed(page, "Best score")[2] == f"{GAMES[0].state_after().scores[0]} Xs"
    assert listed(page, "When")[2] == "1 Mar 2026, 12:00"


def test_an_empty_history_offers_a_game(window):
    page = open_history(window)
    assert "No games yet" in words_on(page) and not button(page, "Export all…").isEnabled()
    click(page.tabs)
    press(Key.Key_Right)
    assert "Nothing to count yet" in words_on(page)
    press(Key.Key_Escape)
    assert window.page.title == ""


def test_sorting_by_header_and_by_key(page):
    header = page.games.table.horizontalHeader()
    spot = header.rect().center()
    spot.setX(header.sectionViewportPosition(2) + 30)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert listed(page) == [ALL[1], ALL[0], ALL[2]]
    press("3")
    assert listed(page) == [ALL[2], ALL[0], ALL[1]]
    press("1")
    assert listed(page) == ALL[::-1]


@pytest.mark.parametrize(
    ("name", "steps", "rows"),
    [
        ("Game", 2, [1]),
        ("Player", 2, [0, 1]),
        ("Finished or not", 1, [1, 2]),
        ("Finished or not", 2, [0]),
    ],
)
def test_filters(page, name, steps, rows):
    tab_to(name)
    press(*[Key.Key_Down] * steps)
    assert listed(page) == [ALL[row] for row in rows]
    assert f"{len(rows)} of 3 games" in words_on(page)


def test_search_finds_names_boards_dates_and_finished_deals(page):
    for text, rows in {
        "ADA": [0, 1],
        "atlas ada": [0],
        "mar zo": [2],
        "222": [1],
        "333": [],
    }.items():
        press("f", modifier=CONTROL)
        press(text)
        assert listed(page) == [ALL[row] for row in rows]
    click(page, "Show all games")
    assert listed(page) == ALL


def test_enter_continues_an_unfinished_game(page, records):
    window = page.window()
    press(Key.Key_Return)
    assert window.page.whole_record() == window.services.people.with_current_names(records[2])


def test_continuing_a_file_that_was_added_by_hand_makes_no_duplicate(home, launch):
    (home / "games").mkdir(parents=True)
    (home / "games" / "from Ada.dicetrip").write_bytes(write_bytes(GAMES[2]))
    click(open_history(window := launch()), "Continue")
    assert listed(open_history(window)) == ALL[:1]


def test_play_these_dice_again(page):
    window = page.window()
    press(Key.Key_End)
    assert "Deal 111" in words_on(page)
    click(page, "Play these dice again")
    record = window.page.whole_record()
    assert (record.seed, record.replayed, record.events) == (111, True, ())


def test_dice_that_a_seed_does_not_give_cannot_be_played_again(home, launch):
    keep(home, replace(GAMES[0], seed=5))
    assert "Deal" not in words_on(open_history(launch()))


def test_export_and_print_of_one_game(page, records, tmp_path):
    press(Key.Key_Down)
    click(page, "Print…")
    (preview,) = dialogs()
    preview.reject()
    click(page, "Export…")
    pick_file(tmp_path / "copy.dicetrip")
    copy = read_file(tmp_path / "copy.dicetrip").record
    assert (
        copy.names == records[1].names and replace(copy, players=records[1].players) == records[1]
    )


def test_printing_keeps_secret_moves_secret(page):
    record, _ = page.shown_record()
    assert record.events == GAMES[2].events[:6]


def test_review_opens_over_the_history(page, records):
    window = page.window()
    choose(window, "Review the Game")
    assert not window.page.shown_record()[0].is_over and not window.page.scene.waiting
    window.shell.back()
    press(Key.Key_Down)
    click(page, "Review")
    assert window.page is not page and window.page.shown_record()[0].id == records[1].id
    window.shell.back()
    assert window.page is page


def test_delete_and_undo(page, home):
    press(Key.Key_Down, Key.Key_Delete)
    assert listed(page) == [ALL[0], ALL[2]] and "Deleted 1 game." in words_on(page)
    assert [record.seed for record in recent(home)] == [333, 111]
    press("a", modifier=CONTROL)
    click(page, "Delete")
    assert "No games yet" in words_on(page)
    press("z", modifier=CONTROL)
    assert listed(page) == [ALL[0], ALL[2]] and len(page.games.table.chosen) == 2
    click(page, "Undo delete")
    assert listed(page) == ALL and not menu_item(page.window(), "Undo").isEnabled()


def test_a_deletion_can_be_undone_at_the_next_launch(page, launch):
    press(Key.Key_Delete)
    page.window().close()
    again = open_history(launch())
    click(again, "Undo delete")
    assert listed(again) == ALL


def test_a_deletion_that_fails_says_so(page, home):
    (home / "deleted").write_text("in the way")
    press(Key.Key_Delete)
    assert "Not everything could be deleted" in read_message()
    assert listed(page) == ALL


def test_damaged_files_are_counted_and_explained(records, home, launch):
    (home / "games" / "bad.dicetrip").write_text("[]")
    page = open_history(launch())
    click(page, "1 file can't be read…")
    assert "bad.dicetrip\nIt is not a Dicetrip game" in read_message()
    assert listed(page) == ALL


def test_a_game_whose_file_has_gone_says_so(page, records):
    page.window().games.path_of(records[1].id).unlink()
    press(Key.Key_Down, Key.Key_Return)
    assert "This game can't be opened" in words_on(page)


def test_a_lost_index_is_rebuilt_behind_the_first_rows(home, launch):
    fill(home, 40)
    (home / "cache" / "catalog.sqlite3").unlink()
    window = launch()
    show_history(window.shell)
    first = listed(window.page, "When")
    press(Key.Key_Down)
    chosen = window.page.games.table.chosen
    page = at_rest(window)
    assert 0 < len(first) < 40 == len(listed(page))
    assert listed(page, "When")[: len(first)] == first and page.games.table.chosen == chosen
    assert (home / "cache" / "catalog.sqlite3").exists()


def test_every_control_has_a_name_and_tab_reaches_it(page):
    for tab in (0, 1):
        page.tabs.setCurrentIndex(tab)
        reached = set()
        for _ in range(30):
            press(Key.Key_Tab)
            reached.add(QApplication.focusWidget())
        for control in reached:
            face = QAccessible.queryAccessibleInterface(control)
            assert face.text(QAccessible.Text.Name) or control.accessibleName()
        buttons = {b for b in page.findChildren(QAbstractButton) if b.isVisible()}
        assert {b for b in buttons if not b.isCheckable()} <= reached


def test_nothing_is_clipped_with_eight_long_names(home, launch):
    names = [f"{'W' * 39}{seat}" for seat in range(8)]
    keep(home, replace(random_game("rolling-america", names, 1), hinted=True, replayed=True))
    page = open_history(window := launch(size=(960, 500)))
    wait_until(lambda: not page.games.details.thumbnail.picture.isNull())
    for show in (lambda: None, page.games.details.open, window.shell.back, page.tabs.setFocus):
        show()
        press(Key.Key_Right)
        settle()
        assert window.minimumSizeHint().boundedTo(window.size()) == window.minimumSizeHint()
        for part in window.page.findChildren(QWidget):
            if part.isVisible() and part.layout():
                assert part.height() >= part.layout().minimumSize().height()


def test_the_smallest_window_says_who_won(window):
    window.resize(960, 500)
    window.games.save(random_game("dodge-dice", ["Maximiliane", "Christopher"], 4))
    table = open_history(window).games.table
    for column in range(5):
        index = table.games.index(0, column)
        cell = table.visualRect(index).adjusted(9, 0, -9, 0)
        wrapping = Qt.TextFlag.TextWordWrap if table.wordWrap() else 0
        needed = table.fontMetrics().boundingRect(cell, wrapping, index.data())
        assert needed.width() <= cell.width() and needed.height() <= cell.height(), index.data()
