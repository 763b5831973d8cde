"""Statistics: choose a player and a board."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QTabBar,
    QWidget,
)

from dicetrip.bots.brain import Idea
from dicetrip.match.record import Player
from dicetrip.present.scene import Badge
from dicetrip.present.words import board_titles, level_name
from dicetrip.storage.statistics import (
    BoardKey,
    Career,
    SeatResult,
    careers,
    in_order,
    recent_seats,
    seats_of,
)
from dicetrip.ui.history import words
from dicetrip.ui.history.career import CareerView, Results
from dicetrip.ui.history.empty_state import EmptyState
from dicetrip.ui.history.ideas import IdeasView
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.layouts import STRETCH, Panel, ShownWhen, column, row
from dicetrip.ui.kit.player_list import PlayerList, PlayerListRow
from dicetrip.ui.learn.practice import practice
from dicetrip.ui.shell.catalog_watcher import CatalogQuery, CatalogWatcher
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import series, tr


def _listed(number: int, career: Career) -> PlayerListRow:
    """Finished games, as in the family table. Beside a bot's level, there is less room."""
    bot, count = career.who.bot, career.finished.total()
    note = series([level_name(bot), words.games(count)]) if bot else words.finished_games(count)
    return PlayerListRow(Badge.of(number, career.player), note)


class StatisticsTab(QWidget):
    def __init__(self, shell: Shell, watcher: CatalogWatcher, first: Player) -> None:
        """Opens at that player, if they have played."""
        super().__init__()
        self._shell, self._watcher, self._first = shell, watcher, first
        self._counted: object = None
        self._careers: list[Career] = []
        self._boards: list[BoardKey] = []

        self.players = PlayerList()
        self.boards = QTabBar(drawBase=False, expanding=False)
        self.boards.setAccessibleName(tr("Game and board"))
        self.career = CareerView(watcher.catalog)
        self.ideas_button = Button(tr("Ideas"), self._show_view, "plain")
        self.ideas_button.setCheckable(True)
        self.ideas = IdeasView(watcher.catalog, self._practice, self.ideas_button)
        self.ideas.hide()
        self.controls = (self.players, self.boards, self.career.dice_button, self.ideas_button)
        side = Panel(column(self.players, margin=4), "card", width=(250, 200))
        top = row(
            self.boards, STRETCH, ShownWhen("compact", self.career.dice_button), self.ideas_button
        )
        self._full = Panel(row(side, (column(top, (self.career, 1), (self.ideas, 1), gap=8), 1)))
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
        self._recent_query = CatalogQuery(self, watcher, self._show_recent)
        self.career.dice_button.clicked.connect(self._leave_ideas)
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
        if self.ideas_button.isChecked():
            self._recent_query.run(lambda: (board[0], recent_seats(catalog, people, who, board[0])))

    def _show_view(self) -> None:
        """The ideas take the place of the figures."""
        wanted = self.ideas_button.isChecked()
        self.career.setVisible(not wanted)
        if wanted:
            self.career.dice_button.setChecked(False)
            self._show_board()
        else:
            self.ideas.hide()
            self.career.share_room()

    def _show_recent(self, found: tuple[str, list[SeatResult]]) -> None:
        self.ideas.show_seats(*found)
        self.ideas.setVisible(self.ideas_button.isChecked())

    def _leave_ideas(self) -> None:
        self.ideas_button.setChecked(False)
        self._show_view()

    def _practice(self, idea: Idea) -> None:
        """Whoever looks at a bot's ideas gets puzzles of their own."""
        player = self.chosen
        learner = player if player and not player.bot else self._first
        practice(self._shell, self, learner, self._boards[self.boards.currentIndex()][0], idea)
