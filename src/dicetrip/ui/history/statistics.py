"""Statistics: choose a player and a board."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QTabBar,
    QWidget,
)

from dicetrip.match.record import Player
from dicetrip.present.scene import Badge
from dicetrip.present.words import board_title, level_name
from dicetrip.storage.statistics import Career, SeatResult, careers
from dicetrip.ui.history import words
from dicetrip.ui.history.career import CareerView
from dicetrip.ui.history.empty_state import EmptyState
from dicetrip.ui.history.library import Library
from dicetrip.ui.kit.layouts import STRETCH, Panel, ShownWhen, column, row
from dicetrip.ui.kit.player_list import PlayerList, PlayerListRow
from dicetrip.words import series, tr


def _listed(number: int, career: Career) -> PlayerListRow:
    bot, games = career.who.bot, words.games(len(career.seats))
    return PlayerListRow(
        Badge.of(number, career.player), series([level_name(bot), games]) if bot else games
    )


class StatisticsTab(QWidget):
    def __init__(self, library: Library, first: Player) -> None:
        """Opens at that player, if they have played."""
        super().__init__()
        self._library, self._first = library, first
        self._counted: object = None
        self._careers: list[Career] = []
        self._boards: dict[tuple[str, str], list[SeatResult]] = {}

        self.players = PlayerList()
        self.boards = QTabBar(drawBase=False, expanding=False)
        self.boards.setAccessibleName(tr("Game and board"))
        self.career = CareerView(library.index.games)
        self.controls = (self.players, self.boards, self.career.dice_button)
        side = Panel(column(self.players, margin=4), "card", width=(250, 200))
        top = row(self.boards, STRETCH, ShownWhen("compact", self.career.dice_button))
        self._full = Panel(row(side, (column(top, (self.career, 1), gap=8), 1)))
        self._empty = EmptyState(
            tr("Nothing to count yet"), tr("Play a game, and each player's figures appear here.")
        )
        self.setLayout(column(self._full, self._empty))
        self._empty.hide()

        self.players.selectionModel().currentChanged.connect(self._show_player)
        self.boards.currentChanged.connect(self._show_board)
        library.changed.connect(self._count)

    @property
    def chosen(self) -> Player | None:
        at = self.players.currentIndex().row()
        return self._careers[at].player if 0 <= at < len(self._careers) else None

    def showEvent(self, event: QShowEvent) -> None:
        self._count()

    def _count(self) -> None:
        library, people = self._library, self._library.people
        if self.isHidden() or self._counted == library.changes:
            return
        library.meet_players()
        self._counted = library.changes
        who = people.who(self.chosen or self._first)
        found = careers(library.listed(), people)
        self._careers = found
        self.players.listed.set_rows([_listed(*each) for each in enumerate(found)])
        self._full.setVisible(bool(found))
        self._empty.setVisible(not found)
        if found:
            chosen = next((number for number, each in enumerate(found) if each.who == who), 0)
            self.players.setCurrentIndex(self.players.listed.index(chosen))
            self._show_player()

    def _show_player(self) -> None:
        shown = [*self._boards][self.boards.currentIndex()] if self._boards else None
        boards = self._careers[self.players.currentIndex().row()].by_board()
        self._boards = dict(sorted(boards.items(), reverse=True))
        if shown not in boards:
            shown = max(self._boards, key=lambda board: len(boards[board]))
        with QSignalBlocker(self.boards):
            while self.boards.count():
                self.boards.removeTab(0)
            for board in self._boards:
                self.boards.addTab(board_title(*board))
            self.boards.setCurrentIndex([*self._boards].index(shown))
        self._show_board()

    def _show_board(self) -> None:
        (game_id, _), seats = [*self._boards.items()][self.boards.currentIndex()]
        self.career.show_seats(game_id, seats)
