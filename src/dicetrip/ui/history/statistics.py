"""Statistics: choose a player and a board."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QTabBar,
    QWidget,
)

from dicetrip.match.record import Player
from dicetrip.present.scene import Badge
from dicetrip.present.words import board_titles, level_name
from dicetrip.storage.statistics import BoardKey, Career, careers, in_order, seats_of
from dicetrip.ui.history import words
from dicetrip.ui.history.career import CareerView, Results
from dicetrip.ui.history.empty_state import EmptyState
from dicetrip.ui.kit.layouts import STRETCH, Panel, ShownWhen, column, row
from dicetrip.ui.kit.player_list import PlayerList, PlayerListRow
from dicetrip.ui.shell.catalog_watcher import CatalogQuery, CatalogWatcher
from dicetrip.words import series, tr


def _listed(number: int, career: Career) -> PlayerListRow:
    bot, games = career.who.bot, words.games(career.boards.total())
    return PlayerListRow(
        Badge.of(number, career.player), series([level_name(bot), games]) if bot else games
    )


class StatisticsTab(QWidget):
    def __init__(self, watcher: CatalogWatcher, first: Player) -> None:
        """Opens at that player, if they have played."""
        super().__init__()
        self._watcher, self._first = watcher, first
        self._counted: object = None
        self._careers: list[Career] = []
        self._boards: list[BoardKey] = []

        self.players = PlayerList()
        self.boards = QTabBar(drawBase=False, expanding=False)
        self.boards.setAccessibleName(tr("Game and board"))
        self.career = CareerView(watcher.catalog)
        self.controls = (self.players, self.boards, self.career.dice_button)
        side = Panel(column(self.players, margin=4), "card", width=(250, 200))
        top = row(self.boards, STRETCH, ShownWhen("compact", self.career.dice_button))
        self._full = Panel(row(side, (column(top, (self.career, 1), gap=8), 1)))
        self._empty = EmptyState(
            tr("Nothing to count yet"), tr("Play a game, and each player's figures appear here.")
        )
        self.setLayout(column(self._full, self._empty))
        self._empty.hide()
        self._full.hide()

        self.players.selectionModel().currentChanged.connect(self._show_player)
        self.boards.currentChanged.connect(self._show_board)
        self._careers_query = CatalogQuery(self, watcher, self._show_careers)
        self._results_query = CatalogQuery(self, watcher, self.career.show_results)
        watcher.changed.connect(self._count)

    @property
    def chosen(self) -> Player | None:
        at = self.players.currentIndex().row()
        return self._careers[at].player if 0 <= at < len(self._careers) else None

    def showEvent(self, event: QShowEvent) -> None:
        self._count()

    def _count(self) -> None:
        watcher = self._watcher
        if not self.isHidden() and self._counted != watcher.changes:
            self._counted = watcher.changes
            self._careers_query.run(partial(careers, watcher.catalog, watcher.people))

    def _show_careers(self, found: list[Career]) -> None:
        who = self._watcher.people.who(self.chosen or self._first)
        self._careers = found
        self.players.listed.set_rows([_listed(*each) for each in enumerate(found)])
        self._full.setVisible(bool(found))
        self._empty.setVisible(not found)
        if found:
            chosen = next((number for number, each in enumerate(found) if each.who == who), 0)
            self.players.setCurrentIndex(self.players.listed.index(chosen))
            self._show_player()

    def _show_player(self) -> None:
        shown = self._boards[self.boards.currentIndex()] if self._boards else None
        boards = self._careers[self.players.currentIndex().row()].boards
        self._boards = in_order(boards)
        if shown is None or shown not in boards:
            shown = max(self._boards, key=boards.__getitem__)
        with QSignalBlocker(self.boards):
            while self.boards.count():
                self.boards.removeTab(0)
            for title in board_titles(self._boards):
                self.boards.addTab(title.replace("&", "&&"))
            self.boards.setCurrentIndex(self._boards.index(shown))
        self._show_board()

    def _show_board(self) -> None:
        catalog, people = self._watcher.catalog, self._watcher.people
        who = self._careers[self.players.currentIndex().row()].who
        board = self._boards[self.boards.currentIndex()]
        self._results_query.run(lambda: Results.of(board[0], seats_of(catalog, people, who, board)))
