"""The window follows the games' files, whatever becomes of the catalog."""

import os
import shutil
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QProgressBar

from dicetrip.match.writing import write_bytes
from dicetrip.storage.games import SavedGames
from dicetrip.ui.history import show_history
from dicetrip.ui.night import show_night
from tests.games import america_on_paper, ended_ago, random_game
from tests.storage.helpers import refreshed
from tests.ui.driver import Key, notice_of, press, recent_games, tab_to, wait_until
from tests.ui.history.helpers import CONTROL, at_rest, keep, listed, open_history, words_on
from tools.benchmark.history import fill

# Enough for queries to go to a thread, and for rows to be fetched in several parts.
MANY = 260


def copy_in(home, record, name="synced"):
    (home / "games").mkdir(parents=True, exist_ok=True)
    (home / "games" / f"{name}.dicetrip").write_bytes(write_bytes(record))


def damage_catalog(home):
    (path := home / "cache" / "catalog.sqlite3").write_bytes(b"?" * 9000)
    os.utime(path, (1, 1))  # The disk's clock is coarse.


def shows_progress(page):
    return any(bar.isVisible() for bar in page.findChildren(QProgressBar))


@pytest.fixture
def many(home, launch):
    fill(home, MANY)
    return open_history(launch())


def test_the_history_notices_files_that_come_and_go(home, window):
    page = open_history(window)
    copy_in(home, random_game("dodge-dice", ["Cy", "Dee"], 1))
    wait_until(lambda: listed(page) == ["Cy, Dee"])
    at_rest(window)
    shutil.rmtree(home / "games")
    wait_until(lambda: "No games yet" in words_on(page))


def test_the_start_screen_notices_a_synced_game_and_tab_reaches_it_in_place(home, launch):
    keep(home, random_game("dodge-dice", 2, 1))
    page = launch().page
    wait_until(lambda: page.recent.watcher and page.recent.watcher.catalog.complete)
    copy_in(home, ended_ago(random_game("dodge-dice", ["Cy", "Dee"], 2), 0))
    wait_until(lambda: len(recent_games(page)) == 2)
    assert recent_games(page)[0].record.names == ("Cy", "Dee")
    tab_to("Puzzles")
    press(Key.Key_Backtab)
    assert recent_games(page)[1].print.hasFocus()


def test_nothing_says_that_there_are_no_games_while_many_are_read(home, launch):
    fill(home, 600)
    shutil.rmtree(home / "cache")
    page = (window := launch()).page
    assert "Every game is saved" not in words_on(page)
    wait_until(lambda: shows_progress(page))
    wait_until(lambda: not shows_progress(page))
    assert len(recent_games(page)) == 6
    damage_catalog(home)
    show_history(window.shell)
    assert not listed(window.page) and "No game" not in words_on(window.page)
    wait_until(lambda: listed(window.page))


def test_search_and_sort_among_many_agree_with_what_the_rows_show(many):
    rows = [*zip(*(listed(many, title) for title in ("When", "Players", "Result")), strict=True)]
    assert len(rows) == MANY
    press("3")
    page = at_rest(many.window())
    assert [*zip(listed(page, "When"), listed(page), strict=True)] == [
        row[:2] for row in sorted(rows, key=lambda row: row[1].casefold())
    ]
    for text in ("nov 17:00 grandma", "29 2026, bo"):
        press("f", modifier=CONTROL)
        press(text)
        at_rest(many.window())
        found = {w for w, p, _ in rows if all(s in f"{w} {p}".lower() for s in text.split())}
        # A number may also be part of a deal's.
        assert found and found <= {*listed(page, "When")}
        assert ":" not in text or len(found) == len(listed(page))


def test_the_best_scores_come_first_within_each_game(many):
    press("5")
    page = at_rest(many.window())
    model = page.games.table.games
    keys = [(e.game, min(e.scores)) for e in map(model.entry_at, range(MANY))]
    assert keys == sorted(keys) and len({*keys}) > 4


@pytest.mark.parametrize("key", [Key.Key_End, "3"], ids=["scrolling", "sorting"])
def test_a_catalog_that_is_damaged_in_use_comes_back_with_progress(home, many, key):
    whole = refreshed(SavedGames(home)).count()
    damage_catalog(home)
    press(key)
    wait_until(lambda: shows_progress(many))
    page = at_rest(many.window())
    assert len(listed(page)) == whole == MANY and all(listed(page))
    assert f"{MANY} games" in words_on(page) and not shows_progress(page)


def test_a_history_of_only_damaged_files_is_empty(home, launch):
    (home / "games").mkdir(parents=True)
    (home / "games" / "bad.dicetrip").write_text("{")
    assert "No games yet" in words_on(open_history(launch()))


def test_the_first_rows_are_shown_before_the_rest_are_listed(home, launch):
    fill(home, MANY)
    show_history((window := launch()).shell)
    assert 20 < len(listed(window.page)) < MANY
    assert len(listed(at_rest(window))) == MANY


def test_a_night_counts_every_game_that_arrives_and_survives_a_lost_catalog(home, window):
    game = ended_ago(america_on_paper(("Ada", "Bo"), (1, 2)), 10)
    copy_in(home, ended_ago(america_on_paper(("Cy", "Dee"), (1, 2)), 2000), "earlier")
    copy_in(home, game)
    show_night(window.shell)
    page = window.page
    wait_until(lambda: page.night)
    for number in range(120):
        copy_in(home, replace(game, id=f"{number:08}"), str(number))
    wait_until(lambda: page.night.tally.games == 121 and not page.busy)
    damage_catalog(home)
    tab_to("Earlier night")
    press(Key.Key_Space)
    assert page.night.tally.games == 121
    wait_until(lambda: page.night.games[0].names == ("Cy", "Dee"))


def test_the_results_say_that_their_tally_waits_for_games_to_be_read(home, window):
    fill(home, 100)
    damage_catalog(home)
    window.shell.play(ended_ago(america_on_paper(("Ada", "Bo"), (1, 2)), 0))
    counting = window.pages.owner.night_counter
    told = set()
    while counting.busy:
        QApplication.processEvents()
        told.add(notice_of(window))
    assert any(text.startswith("Reading games for the night's standings: ") for text in told)
    assert counting.tally and not notice_of(window)
