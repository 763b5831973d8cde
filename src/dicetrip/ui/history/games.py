"""The list of games, with its filters and the chosen game beside it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dicetrip.match.record import Player
from dicetrip.ui.history import words
from dicetrip.ui.history.details import DetailsPanel
from dicetrip.ui.history.empty_state import EmptyState
from dicetrip.ui.history.filters import FilterBar
from dicetrip.ui.history.table import GamesTable
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Panel, card, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.catalog_watcher import CatalogQuery, CatalogWatcher
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr, trn


class GamesTab(QWidget):
    def __init__(
        self,
        shell: Shell,
        watcher: CatalogWatcher,
        import_games: Callable[[], object],
    ) -> None:
        super().__init__()
        self._watcher = watcher
        self.filters = FilterBar(shell.services.people)
        self.table = GamesTable(watcher)
        self.details = DetailsPanel(shell)
        self._filtered = False
        self.count = Label(role="strong")
        self._no_match = EmptyState(
            tr("No game matches"),
            tr("Try fewer words, or other choices."),
            Button(tr("Show all games"), self._show_all),
            role="",
        )
        self._no_games = EmptyState(
            tr("No games yet"),
            tr("Every game that you play is kept here, to review, print and count."),
            Button(tr("Play a game"), shell.show_start, "primary"),
            Button(tr("Import a history…"), import_games),
        )
        below = row(self.count, (ElidedLabel(GamesTable.keys(), "quiet"), 1), gap=14, margin=4)
        listing = card((self.table, 1), (self._no_match, 1), below, gap=0, margin=6)
        self._listed = Panel(row((column(self.filters, (listing, 1), gap=8), 1), self.details))
        self.setLayout(column(self._listed, self._no_games))

        self.players_query = CatalogQuery(self, watcher, self._take_players)
        first_rows = len(self.table.games.files)
        self._show_parts(first_rows, first_rows)
        self.table.choose(())
        # The first rows are painted first, and the rest, their count and the chosen game later.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self.table.games.find)
        self._soon.start(0)
        self.table.games.found.connect(self._found)
        self.table.chosen_changed.connect(self._show_chosen)
        self.table.opened.connect(self.details.open)
        self.filters.changed.connect(self._filter)
        self.filters.search.returnPressed.connect(self.table.setFocus)
        watcher.changed.connect(self.table.games.find)
        watcher.checked.connect(self._found)
        watcher.checked.connect(self._find_players)
        watcher.people_changed.connect(self._find_players)

    def take_focus(self) -> None:
        if self._listed.isHidden():
            self._no_games.findChildren(Button)[0].setFocus()
        else:
            (self.filters.search if self.table.isHidden() else self.table).setFocus()

    def _show_chosen(self) -> None:
        model, files = self.table.games, self.table.chosen
        only = model.entry_at(model.files.index(files[0])) if len(files) == 1 else None
        self.details.show_games(only, len(files))

    def _find_players(self) -> None:
        self.players_query.run(self._watcher.catalog.players)

    def _take_players(self, players: list[Player]) -> None:
        if self._watcher.catalog.complete:
            people = self._watcher.people
            before = people.changes
            people.note_history(players)
            self.filters.offer_players(players)
            if people.changes != before:  # Newcomers have their outfits and labels only now.
                self._watcher.changed.emit()

    def _filter(self) -> None:
        self._filtered = True
        self.table.games.set_filter(self.filters.wanted)

    def _found(self) -> None:
        if self.table.games.query.busy:
            return
        self._show_count(len(self.table.games.files), self._watcher.catalog.count())
        if self._filtered:
            self._filtered = False
            announce(self, self.count.text())

    def _show_all(self) -> None:
        self.filters.clear()
        self.take_focus()

    def _show_count(self, listed: int, games: int) -> None:
        some = trn(
            "{listed:,} of {count:,} game", "{listed:,} of {count:,} games", games, listed=listed
        )
        self.count.setText(words.games(games) if listed == games else some)
        self._show_parts(listed, games)

    def _show_parts(self, listed: int, games: int) -> None:
        catalog = self._watcher.catalog
        # Games that are still to be read are not missing.
        empty = not games and (catalog.complete or not any(catalog.games.scan()))
        no_match = games > 0 and not listed
        for part, hidden in (
            (self._listed, empty),
            (self._no_games, not empty),
            (self.table, no_match),
            (self._no_match, not no_match),
        ):
            # Showing a part styles and lays out all of it, even before the page is up.
            if part.isHidden() != hidden:
                part.setHidden(hidden)
