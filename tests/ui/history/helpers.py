"""Fills and opens the history."""

from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from dicetrip.storage.games import SavedGames
from dicetrip.ui.shell.catalog_watcher import CatalogQuery
from tests.ui.driver import activate, choose, click, pick_file, wait_until

CONTROL = Qt.KeyboardModifier.ControlModifier
COPIES = Path(__file__).parents[2] / "data" / "copies"


def keep(home, *records):
    """Saves games as if played on successive days of March 2026. Returns them as saved."""
    games, kept = SavedGames(home), []
    for number, record in enumerate(records):
        day = datetime(2026, 3, 1, 12).astimezone() + timedelta(days=number)
        kept.append(replace(record, started=day, finished=record.finished and day))
        games.save(kept[-1])
    return kept


def open_history(window):
    choose(window, "History and Statistics")
    return at_rest(window)


def at_rest(window):
    page = window.page
    tasks = [page.history_actions, page.watcher.checking, page.erasing]
    wait_until(lambda: not any(task.busy for task in [*tasks, *page.findChildren(CatalogQuery)]))
    activate(window)
    return page


def transfer(page, command, path):
    click(page, command)
    pick_file(path)
    at_rest(page.window())


def listed(page, title="Players"):
    """One column of the table, as it is shown."""
    model = page.games.table.model()
    titles = [column.title for column in model.columns]
    return [model.index(row, titles.index(title)).data() for row in range(model.rowCount())]


def words_on(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def open_ideas(window):
    """Those of the player whom the statistics open at, once their games are analyzed."""
    page = open_history(window)
    page.tabs.setCurrentIndex(1)
    page.statistics.ideas_button.click()
    wait_until(lambda: page.statistics.ideas.shown)
    return page.statistics.ideas
