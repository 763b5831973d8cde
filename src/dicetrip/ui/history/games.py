"""The list of games, with its filters and the chosen game beside it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dicetrip.ui.history import words
from dicetrip.ui.history.details import DetailsPanel
from dicetrip.ui.history.empty_state import EmptyState
from dicetrip.ui.history.filters import FilterBar
from dicetrip.ui.history.library import Library
from dicetrip.ui.history.table import GamesTable
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Panel, card, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr, trn


class GamesTab(QWidget):
    def __init__(
        self,
        shell: Shell,
        library: Library,
        import_games: Callable[[], object],
    ) -> None:
        super().__init__()
        self._library = library
        self.filters = FilterBar(shell.services.people)
        self.table = GamesTable()
        self.details = DetailsPanel(shell)
        self.count = Label(role="strong")
        self._no_match = EmptyState(
            tr("No game matches"),
            tr("Try fewer words, or other choices."),
            Button(tr("Show all games"), self._show_all),
            role="",
        )
        self._no_games = EmptyState(
            tr("No games yet"),
            tr("Every game that you play is kept here, to replay, print and count."),
            Button(tr("Play a game"), shell.show_start, "primary"),
            Button(tr("Import a history…"), import_games),
        )
        below = row(self.count, (ElidedLabel(GamesTable.keys(), "quiet"), 1), gap=14, margin=4)
        listing = card((self.table, 1), (self._no_match, 1), below, gap=0, margin=6)
        self._listed = Panel(row((column(self.filters, (listing, 1), gap=8), 1), self.details))
        self.setLayout(column(self._listed, self._no_games))

        self._show_games()
        # The rows are painted first, and the chosen game a moment later.
        soon = QTimer(self, singleShot=True)
        soon.timeout.connect(self.table.chosen_changed)
        soon.start(0)
        self.table.chosen_changed.connect(lambda: self.details.show_games(self.table.chosen))
        self.table.opened.connect(self.details.open)
        self.filters.changed.connect(self._filter)
        self.filters.search.returnPressed.connect(self.table.setFocus)
        library.changed.connect(self._show_games)
        library.checked.connect(self._offer_players)

    def take_focus(self) -> None:
        if self._listed.isHidden():
            self._no_games.findChildren(Button)[0].setFocus()
        else:
            (self.filters.search if self.table.isHidden() else self.table).setFocus()

    def _show_games(self) -> None:
        self.table.games.show_entries(self._library.listed())
        self._show_count()

    def _offer_players(self) -> None:
        self.filters.offer_players(self._library.listed())

    def _filter(self) -> None:
        self.table.games.set_filter(self.filters.wanted)
        self.table.go_to_top()
        self._show_count()
        announce(self, self.count.text())

    def _show_all(self) -> None:
        self.filters.clear()
        self.take_focus()

    def _show_count(self) -> None:
        listed, games = len(self.table.games.rows), len(self._library.index.listed())
        some = trn(
            "{listed:,} of {count:,} game", "{listed:,} of {count:,} games", games, listed=listed
        )
        self.count.setText(words.games(games) if listed == games else some)
        self._listed.setVisible(games > 0)
        self._no_games.setVisible(games == 0)
        self.table.setVisible(listed > 0)
        self._no_match.setVisible(listed == 0)
