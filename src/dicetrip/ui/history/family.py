"""Everyone side by side, and how one of them fares against each of the others."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTabBar, QTableWidget, QTableWidgetItem, QWidget

from dicetrip.drawing.shapes import CENTRE, KEEP_END, LEFT
from dicetrip.match.record import Player
from dicetrip.present.scene import Badge
from dicetrip.present.words import board_titles, name_with_level, signed
from dicetrip.storage.family import Duel, FamilyRow, boards_played, duels, standings
from dicetrip.storage.statistics import BoardKey
from dicetrip.ui.history.empty_state import EmptyState
from dicetrip.ui.kit.badges import paint_avatar
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import blank_pixmap
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import ElidedLabel, Label, tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, card, column, row
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.shell.catalog_watcher import CatalogQuery, CatalogWatcher
from dicetrip.words import series, tr
from dicetrip.words.direction import left_to_right

_NONE = "–"
_STYLE = """
QTableView::item {{ padding: 0 {gap}px; border: none; }}
QTableView::item:selected {{ color: {theme.text}; background: {theme.chosen}; }}
QHeaderView::section {{ padding-left: {gap}px; padding-right: {gap}px; }}
"""


class FamilyTab(QWidget):
    def __init__(self, watcher: CatalogWatcher, delete_class: Callable[[str], object]) -> None:
        super().__init__()
        self._watcher = watcher
        self._counted: object = None
        self._boards: list[BoardKey | None] = [None]
        self._everyone: list[FamilyRow] = []
        self._standings: list[FamilyRow] = []
        """Those of the family, or of the class that is chosen."""
        self._classes = [""]

        self.boards = QTabBar(drawBase=False, expanding=False)
        self.boards.setAccessibleName(tr("Game and board"))
        self.table, self.duels = _Table(tr("Family table")), _Table(tr("Head to head"))
        self.classes = ComboBox(tr("Family or class"), shrinks=True)
        self.delete_class = Button(
            tr("Delete this class…"), lambda: delete_class(self._class_name), "small"
        )
        self.controls = (self.boards, self.classes, self.delete_class, self.table, self.duels)
        self._title = Label(tr("Family table"), "heading")
        self._versus = ElidedLabel(role="heading")
        head = row(self._title, (self.classes, 1), self.delete_class)
        family = card(head, self.table, gap=2, margin=12)
        rivals = card(self._versus, self.duels, gap=2, margin=12)
        rule = tr(
            "Only finished games count. Solo games and those with a stand-in are neither won nor "
            "lost. Bests and means leave out games that were assisted or ended early, and Dodge "
            "Dice with another length or a head start."
        )
        self._full = Panel(
            column(
                row(self.boards, STRETCH),
                (row((family, 3), (rivals, 2), gap=8), 1),
                Label(rule, "quiet", wrap=True),
                gap=8,
            )
        )
        self._empty = EmptyState(
            tr("Nothing to count yet"), tr("Finish a game, and everyone is compared here.")
        )
        self.setLayout(column(self._full, self._empty))
        self._empty.hide()
        self._full.hide()
        self._boards_query = CatalogQuery(self, watcher, self._show_boards)
        self._standings_query = CatalogQuery(self, watcher, self._show_standings)
        self._duels_query = CatalogQuery(self, watcher, self._show_duels)
        self.boards.currentChanged.connect(self._find_standings)
        self.classes.activated.connect(self._show_chosen_class)
        self.table.currentCellChanged.connect(self._find_duels)
        watcher.changed.connect(self._count)

    @property
    def chosen(self) -> Player | None:
        at = self.table.currentRow()
        return self._standings[at].player if 0 <= at < len(self._standings) else None

    def showEvent(self, event: QShowEvent) -> None:
        self._count()

    def _count(self) -> None:
        if not self.isHidden() and self._counted != self._watcher.changes:
            self._counted = self._watcher.changes
            self._boards_query.run(partial(boards_played, self._watcher.catalog))

    @property
    def _board(self) -> BoardKey | None:
        return self._boards[self.boards.currentIndex()]

    def _show_boards(self, boards: list[BoardKey]) -> None:
        shown, self._boards = self._board, [None, *boards]
        with QSignalBlocker(self.boards):
            while self.boards.count():
                self.boards.removeTab(0)
            for title in (tr("All games"), *board_titles(boards)):
                self.boards.addTab(title.replace("&", "&&"))
            self.boards.setCurrentIndex(self._boards.index(shown) if shown in self._boards else 0)
        self._find_standings()

    def _find_standings(self) -> None:
        watcher = self._watcher
        self._standings_query.run(partial(standings, watcher.catalog, watcher.people, self._board))

    def _show_standings(self, found: list[FamilyRow]) -> None:
        shown, self._everyone = self._class_name, found
        self._classes = sorted({each.class_name for each in found}) or [""]
        self.classes.set_items([name or tr("Family table") for name in self._classes])
        self.classes.setCurrentIndex(self._classes.index(shown) if shown in self._classes else 0)
        self.classes.setVisible(any(self._classes))
        self._title.setVisible(not any(self._classes))
        self._show_chosen_class()

    @property
    def _class_name(self) -> str:
        return self._classes[max(self.classes.currentIndex(), 0)]

    def _show_chosen_class(self) -> None:
        who = self.chosen and self._watcher.people.who(self.chosen)
        self._standings = found = [e for e in self._everyone if e.class_name == self._class_name]
        self.delete_class.setVisible(bool(self._class_name))
        self._full.setVisible(len(self._boards) > 1)
        self._empty.setVisible(len(self._boards) == 1)
        # Scores of different games can't be compared.
        titles = [tr("Games"), tr("Wins"), tr("Win rate"), tr("Best"), tr("Mean")]
        titles = titles if self._board else titles[:3]
        with QSignalBlocker(self.table):
            self.table.show_rows(titles, [(each.player, _cells(each)) for each in found])
            self.table.setCurrentCell(next((n for n, s in enumerate(found) if s.who == who), 0), 0)
        self._find_duels()

    def _find_duels(self) -> None:
        if self.chosen:
            catalog, people = self._watcher.catalog, self._watcher.people
            who = self._standings[self.table.currentRow()].who
            self._duels_query.run(partial(duels, catalog, people, who, self._board))

    def _show_duels(self, found: list[Duel]) -> None:
        if player := self.chosen:
            self._versus.setText(tr("{name}, head to head", name=player.name))
            class_of = self._watcher.people.class_of_player
            found = [duel for duel in found if class_of(duel.rival) in ("", self._class_name)]
            rows = [(duel.rival, [f"{n:,}" for n in duel[1:]]) for duel in found]
            self.duels.show_rows([tr("Ahead"), tr("Level"), tr("Behind")], rows)


def _cells(figures: FamilyRow) -> list[str]:
    contests, best, mean = figures.contests, figures.best, figures.mean
    return [
        f"{figures.games:,}",
        f"{figures.wins:,}" if contests else _NONE,
        tr("{percent}%", percent=round(100 * figures.wins / contests)) if contests else _NONE,
        _NONE if best is None else signed(best),
        _NONE if mean is None else f"{mean:.1f}".replace("-", "−"),
    ]


class _Table(QTableWidget):
    """A row for each player."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._players: list[Player] = []
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTextElideMode(KEEP_END)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        look.changed.connect(self._rescale)

    def show_rows(self, titles: list[str], rows: Sequence[tuple[Player, list[str]]]) -> None:
        self._players = [player for player, _ in rows]
        self.setRowCount(len(rows))
        self.setColumnCount(1 + len(titles))
        for at, title in enumerate([tr("Player"), *titles]):
            self.setHorizontalHeaderItem(at, _item(title, at))
        for number, (player, cells) in enumerate(rows):
            name, shown = (
                name_with_level(player.name, player.bot),
                [*zip(titles, cells, strict=False)],
            )
            items = [_item(text, at) for at, text in enumerate([name, *cells[: len(titles)]])]
            said = [tr("{title}: {value}", title=title, value=cell) for title, cell in shown]
            # Up and Down move along this column.
            items[0].setData(Qt.ItemDataRole.AccessibleTextRole, series([name, *said]))
            items[0].setToolTip(tooltip(name))
            for at, item in enumerate(items):
                self.setItem(number, at, item)
        self._rescale()

    def _rescale(self) -> None:
        header, modes, side = self.horizontalHeader(), QHeaderView.ResizeMode, px((30, 22))
        self.setStyleSheet(_STYLE.format(gap=px((10, 5)), theme=look.theme))
        self.setIconSize(QSize(side, side))
        self.verticalHeader().setDefaultSectionSize(px((40, 30)))
        for at in range(self.columnCount()):
            header.setSectionResizeMode(at, modes.ResizeToContents if at else modes.Stretch)
        for number, player in enumerate(self._players):
            picture = blank_pixmap(self.iconSize(), self.devicePixelRatio())
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_avatar(painter, QRectF(0, 0, side, side), Badge.of(number, player))
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)  # Or it would be tinted.
            if item := self.item(number, 0):
                item.setIcon(icon)


def _item(text: str, at: int) -> QTableWidgetItem:
    item = QTableWidgetItem(left_to_right(text))
    item.setTextAlignment(CENTRE if at else LEFT)
    return item
