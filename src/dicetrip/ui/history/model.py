"""The games as a table, filtered and sorted."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor

from dicetrip.drawing.shapes import LEFT
from dicetrip.match.names import name_key
from dicetrip.match.record import Player
from dicetrip.present.words import board_title, on_paper
from dicetrip.rules import GAMES
from dicetrip.storage.directory import Who
from dicetrip.storage.entries import Entry
from dicetrip.storage.people import People
from dicetrip.ui.history import words
from dicetrip.ui.kit.labels import tooltip
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.rows_model import NO_PARENT, Index
from dicetrip.words import tr

# Views ask for every role of every cell, and plain numbers are far quicker to compare.
_SHOWN, _SPOKEN, _TIP, _INK, _ALIGNMENT = (
    Qt.ItemDataRole.DisplayRole.value,
    Qt.ItemDataRole.AccessibleTextRole.value,
    Qt.ItemDataRole.ToolTipRole.value,
    Qt.ItemDataRole.ForegroundRole.value,
    Qt.ItemDataRole.TextAlignmentRole.value,
)
_when = attrgetter("when")


class Column(NamedTuple):
    title: str
    width: int
    """0 to share what is left."""
    text: Callable[[Entry], str]
    key: Callable[[Entry], Any]


def _columns() -> tuple[Column, ...]:
    def board(entry: Entry) -> str:
        if entry.on_paper:
            return on_paper(GAMES[entry.game].title)
        return words.occasion(entry) or board_title(entry.game, entry.board)

    def result_key(entry: Entry) -> tuple[bool, bool, list[str]]:
        winners = [entry.names[seat].casefold() for seat in entry.winners if entry.names[1:]]
        return entry.finished, not winners, winners

    def score_key(entry: Entry) -> tuple[bool, str, int]:
        return not entry.finished, entry.game, min(entry.scores)

    return (
        Column(tr("When"), 164, words.when, _when),
        Column(tr("Game"), 200, board, board),
        Column(tr("Players"), 0, words.players, lambda entry: words.players(entry).casefold()),
        Column(tr("Result"), 0, words.result, result_key),
        Column(tr("Best score"), 104, words.best_score, score_key),
    )


class Filter(NamedTuple):
    """Which games to list. Whatever is left empty lets every game through."""

    text: str = ""
    game: str | None = None
    who: Who | None = None
    finished: bool | None = None
    who_is: Callable[[Player], Who] = People().who
    kind: Callable[[Entry], object] | None = None

    def among(self, entries: Iterable[Entry]) -> list[Entry]:
        if self.game:
            entries = (entry for entry in entries if entry.game == self.game)
        if self.kind:
            entries = filter(self.kind, entries)
        if self.finished is not None:
            entries = (entry for entry in entries if entry.finished == self.finished)
        if self.who:
            who_is = cache(self.who_is)
            entries = (e for e in entries if self.who in map(who_is, e.players))
        return list(entries)


class GamesModel(QAbstractTableModel):
    """The table's model. It sorts and filters itself: a proxy would call Python for every row."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns = _columns()
        self.rows: list[Entry] = []
        self._entries: list[Entry] = []
        self._filter = Filter()
        self._column, self._descending = 0, True
        self._searched: dict[str, str] = {}

    def show_entries(self, entries: Iterable[Entry]) -> None:
        self._entries = sorted(entries, key=_when, reverse=True)
        self._searched.clear()
        self._arrange()

    def set_filter(self, wanted: Filter) -> None:
        self._filter = wanted
        self._arrange()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._column, self._descending = column, order == Qt.SortOrder.DescendingOrder
        self._arrange()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _SHOWN) -> Any:
        if role in (_SHOWN, _SPOKEN) and orientation == Qt.Orientation.Horizontal:
            arrow = " ↓" if self._descending else " ↑"
            return self.columns[section].title + arrow * (
                role == _SHOWN and section == self._column
            )
        return LEFT if role == _ALIGNMENT else None

    def data(self, index: Index, role: int = _SHOWN) -> Any:
        if role not in (_SHOWN, _SPOKEN, _TIP, _INK) or not index.isValid():
            return None
        entry, column = self.rows[index.row()], index.column()
        if role == _INK:
            return None if column else QColor(look.theme.quiet)
        if role == _SPOKEN and column == 0:  # Up and Down move along this column.
            return ". ".join(filter(None, (each.text(entry) for each in self.columns)))
        text = self.columns[column].text(entry)
        return tooltip(text) if role == _TIP and text else text

    def _arrange(self) -> None:
        rows = self._filter.among(self._entries)
        for word in name_key(self._filter.text).split():
            rows = [entry for entry in rows if word in self._searchable(entry)]
        rows.sort(key=self.columns[self._column].key, reverse=self._descending)
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def _searchable(self, entry: Entry) -> str:
        if entry.file not in self._searched:
            # An unfinished game's deal would give its dice away.
            deal = entry.deal if entry.finished else None
            parts = (
                *entry.names,
                board_title(entry.game, entry.board),
                words.occasion(entry),
                words.when(entry),
                words.marks(entry),
                "" if deal is None else str(deal),
            )
            self._searched[entry.file] = " ".join(parts).casefold()
        return self._searched[entry.file]
