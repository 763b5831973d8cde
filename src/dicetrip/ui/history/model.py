"""The games as a table, filtered and sorted."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor

from dicetrip.drawing.dates import day_and_month
from dicetrip.drawing.shapes import LEFT
from dicetrip.match.names import name_key
from dicetrip.present.words import board_title, on_paper
from dicetrip.rules import GAMES
from dicetrip.storage.entries import Entry, as_known
from dicetrip.storage.listing import Filter, Order, SearchWords, find_games
from dicetrip.ui.history import words
from dicetrip.ui.kit.labels import tooltip
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.rows_model import NO_PARENT, Index
from dicetrip.ui.shell.catalog_watcher import CatalogQuery, CatalogWatcher
from dicetrip.words import tr
from dicetrip.words.direction import left_to_right

# Views ask for every role of every cell, and plain numbers are far quicker to compare.
_SHOWN, _SPOKEN, _TIP, _INK, _ALIGNMENT = (
    Qt.ItemDataRole.DisplayRole.value,
    Qt.ItemDataRole.AccessibleTextRole.value,
    Qt.ItemDataRole.ToolTipRole.value,
    Qt.ItemDataRole.ForegroundRole.value,
    Qt.ItemDataRole.TextAlignmentRole.value,
)
_HORIZONTAL = Qt.Orientation.Horizontal
# About as many as a window shows.
_ROWS_A_FETCH = 24
_MOST_KEPT = 2000
_FIRST_ROWS = 3 * _ROWS_A_FETCH


class Column(NamedTuple):
    title: str
    widths: tuple[int, int]
    """For one line and for two. With 0, it shares what is left."""
    text: Callable[[Entry], str]
    order: Order


def _columns() -> tuple[Column, ...]:
    def board(entry: Entry) -> str:
        if entry.on_paper:
            return on_paper(GAMES[entry.game].title)
        return words.occasion(entry) or board_title(entry.game, entry.board)

    def players_key(entry: Entry) -> str:
        return name_key(words.players(entry))

    def result_key(entry: Entry) -> tuple[object, ...]:
        winners = [name_key(entry.names[seat]) for seat in entry.winners if entry.names[1:]]
        return entry.finished, not winners, *winners

    def score_key(entry: Entry) -> tuple[bool, str]:
        return not entry.finished, entry.game

    return (
        Column(tr("When"), (164, 118), words.when, Order()),
        Column(tr("Game"), (200, 134), board, Order(board, None)),
        Column(tr("Players"), (0, 0), words.players, Order(players_key, None)),
        Column(tr("Result"), (0, 0), words.result, Order(result_key, None)),
        Column(tr("Best score"), (104, 98), words.best_score, Order(score_key, "best")),
    )


def _game_words(entry: Entry) -> str:
    board = board_title(entry.game, entry.board)
    return " ".join((*entry.names, board, words.occasion(entry), words.marks(entry)))


def _day_words() -> dict[str, str]:
    leap_year = (datetime(2000, 1, 1) + timedelta(days=day) for day in range(366))
    return {f"{day:%m-%d}": day_and_month(day) for day in leap_year}


class GamesModel(QAbstractTableModel):
    """It holds only the names of the listed files, and fetches the rows that are looked at."""

    found = Signal(bool)
    """The list has been found, and whether that was for a new filter or order."""

    def __init__(self, parent: QObject, watcher: CatalogWatcher) -> None:
        super().__init__(parent)
        self.columns = _columns()
        self._watcher, self._catalog = watcher, watcher.catalog
        self.files = self._catalog.files(_FIRST_ROWS)
        """Until `find` has run, only the first rows'."""
        self._entries: dict[str, Entry | None] = {}
        self._filter = Filter()
        self._column, self._descending = 0, True
        self._rearranged = False
        self.query = CatalogQuery(self, watcher, self._show_files)

    def find(self) -> None:
        """Asks the catalog for the list anew."""
        order = self.columns[self._column].order._replace(descending=self._descending)
        catalog, people = self._catalog, self._watcher.people
        search = SearchWords(_game_words, _day_words)
        self.query.run(partial(find_games, catalog, people, self._filter, order, search))

    def set_filter(self, wanted: Filter) -> None:
        self._filter, self._rearranged = wanted, True
        self.find()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        wanted = column, order == Qt.SortOrder.DescendingOrder
        if wanted != (self._column, self._descending):
            (self._column, self._descending), self._rearranged = wanted, True
            self.find()

    def entry_at(self, row: int) -> Entry | None:
        """With its players' names of today. None if the catalog has lost it since it was listed."""
        if self.files[row] not in self._entries:
            if len(self._entries) > _MOST_KEPT:
                self._entries.clear()
            start = row - row % _ROWS_A_FETCH
            files = self.files[start : start + _ROWS_A_FETCH]
            found = as_known(self._catalog.entries_of(files).values(), self._watcher.people)
            self._entries |= dict.fromkeys(files) | {entry.file: entry for entry in found}
            self._watcher.check_if_lost()
        return self._entries[self.files[row]]

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.files)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _SHOWN) -> Any:
        if role in (_SHOWN, _SPOKEN) and orientation is _HORIZONTAL:
            arrow = " ↓" if self._descending else " ↑"
            return self.columns[section].title + arrow * (
                role == _SHOWN and section == self._column
            )
        return LEFT if role == _ALIGNMENT else None

    def data(self, index: Index, role: int = _SHOWN) -> Any:
        if role not in (_SHOWN, _SPOKEN, _TIP, _INK) or not index.isValid():
            return None
        entry, column = self.entry_at(index.row()), index.column()
        if entry is None:
            return None
        if role == _INK:
            return None if column else QColor(look.theme.quiet)
        if role == _SPOKEN and column == 0:  # Up and Down move along this column.
            return ". ".join(filter(None, (each.text(entry) for each in self.columns)))
        text = self.columns[column].text(entry)
        if role == _SHOWN:
            return left_to_right(text)
        return tooltip(text) if role == _TIP and text else text

    def _show_files(self, files: list[str]) -> None:
        self.beginResetModel()
        self.files = files
        self._entries.clear()
        self.endResetModel()
        rearranged, self._rearranged = self._rearranged, False
        self.found.emit(rearranged)
