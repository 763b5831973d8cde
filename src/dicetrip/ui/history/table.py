"""The table of games."""

from collections.abc import Collection
from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from dicetrip.ui.history.model import GamesModel
from dicetrip.ui.kit.buttons import ENTER_KEYS
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.catalog_watcher import CatalogWatcher
from dicetrip.words import tr

_Select = QItemSelectionModel.SelectionFlag
_UP, _DOWN = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
_STYLE = """
QTableView::item {{ padding-left: {indent}px; border: none; }}
QTableView::item:selected {{ color: {theme.text}; background: {theme.chosen}; }}
QHeaderView::section {{ padding-left: {title}px; }}
"""


# In a narrower table, rows take two lines, or the names would be cut off.
_ONE_LINE_WIDTH = 820


class GamesTable(QTableView):
    """A table of games, whose selection stays with the same games however the rows change."""

    chosen_changed = Signal()
    opened = Signal()
    deleted = Signal()

    def __init__(self, watcher: CatalogWatcher) -> None:
        super().__init__()
        self.games = GamesModel(self, watcher)
        self.setModel(self.games)
        self.setAccessibleName(tr("Games"))
        self.setAccessibleDescription(self.keys())
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        # With the table's selection, it would ask about every chosen row at every repaint.
        header.setSelectionModel(QItemSelectionModel(self.games, header))
        header.setSortIndicator(0, _DOWN)
        self.setSortingEnabled(True)
        # The style's arrow doesn't grow with the window, so the model's titles carry one.
        header.setSortIndicatorShown(False)
        self._restyle()
        look.changed.connect(self._restyle)

        self._awaited: Collection[str] = ()
        self._before: tuple[set[str], int] = (set(), 0)
        self.games.modelAboutToBeReset.connect(self._note_chosen)
        self.games.modelReset.connect(lambda: self.choose(*self._before))
        self.games.found.connect(self._found)
        self.selectionModel().selectionChanged.connect(self.chosen_changed)
        header.sortIndicatorChanged.connect(self._sorted)
        self.doubleClicked.connect(self.opened)

    @staticmethod
    def keys() -> str:
        return tr("Enter opens a game, Delete deletes it, and 1 to 5 sort by a column.")

    @property
    def chosen(self) -> list[str]:
        """The chosen games' files."""
        selection = self.selectionModel().selection()
        spans = (selection.at(number) for number in range(selection.count()))
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.games.files[row] for row in sorted(rows)]

    def choose(self, files: Collection[str], otherwise: int = 0) -> None:
        """Chooses these games, or if none of them is listed, the row `otherwise`."""
        games, selection = self.games, QItemSelection()
        rows = [row for row, file in enumerate(games.files) if file in files] if files else []
        if games.files:
            rows = rows or [min(otherwise, len(games.files) - 1)]
            for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
                span = [row for _, row in run]
                selection.select(games.index(span[0], 0), games.index(span[-1], 0))
            self.setAutoScroll(False)
            self.selectionModel().setCurrentIndex(games.index(rows[0], 0), _Select.NoUpdate)
            self.setAutoScroll(True)
            self.selectionModel().select(selection, _Select.ClearAndSelect | _Select.Rows)
        else:
            self.chosen_changed.emit()

    def reveal(self, files: Collection[str]) -> None:
        """Chooses these games and scrolls to them, once the list that is being found is in."""
        self._awaited = files
        if not self.games.query.busy:
            self._found(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        column, header = event.key() - Qt.Key.Key_1.value, self.horizontalHeader()
        if event.key() in ENTER_KEYS:
            self.opened.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if not event.isAutoRepeat():
                self.deleted.emit()
        elif 0 <= column < header.count():
            again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, _UP)
            self.sortByColumn(column, _DOWN if again else _UP)
        elif event.key() == Qt.Key.Key_Home:
            self.selectRow(0)
        elif event.key() == Qt.Key.Key_End:
            self.selectRow(len(self.games.files) - 1)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._wraps != (self.width() < px(_ONE_LINE_WIDTH)):
            self._fit_columns()

    def keyboardSearch(self, search: str) -> None:
        """Turns off Qt's type-to-search, which reads every row. The search field does that job."""

    def _found(self, rearranged: bool) -> None:
        if rearranged:
            self.choose(())
            self.scrollToTop()
        if files := self._awaited:
            self._awaited = ()
            self.choose(files)
            self.scrollTo(self.currentIndex())

    def _note_chosen(self) -> None:
        self._before = (set(self.chosen), max(self.currentIndex().row(), 0))

    def _sorted(self, column: int, order: Qt.SortOrder) -> None:
        title = self.games.columns[column].title
        if order == _UP:
            announce(self, tr("Sorted by {column}", column=title))
        else:
            announce(self, tr("Sorted by {column}, in reverse", column=title))

    def _restyle(self) -> None:
        self.setStyleSheet(_STYLE.format(indent=px(6), title=px(8), theme=look.theme))
        self._fit_columns()

    def _fit_columns(self) -> None:
        header, modes = self.horizontalHeader(), QHeaderView.ResizeMode
        self._wraps = self.width() < px(_ONE_LINE_WIDTH)
        self.setWordWrap(self._wraps)
        self.verticalHeader().setDefaultSectionSize(px(46 if self._wraps else 32))
        for number, column in enumerate(self.games.columns):
            width = column.widths[self._wraps]
            header.setSectionResizeMode(number, modes.Fixed if width else modes.Stretch)
            if width:
                header.resizeSection(number, px(width))
