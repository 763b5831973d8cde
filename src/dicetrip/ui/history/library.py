"""Keeps the index of saved games up to date for the history's tabs."""

import time

from PySide6.QtCore import QObject, Signal

from dicetrip.storage.deletion import Trash
from dicetrip.storage.entries import Entry, as_known
from dicetrip.storage.games import SavedGames
from dicetrip.storage.index import Index
from dicetrip.storage.jobs import Job
from dicetrip.storage.people import People
from dicetrip.ui.kit.background import BackgroundTask

# Time for the rows to be painted, before they are checked against the files.
_PAUSE_MS = 50
_SECONDS_BETWEEN_NEWS = 1.0
_FEW = 20


class Library(QObject):
    changed = Signal()
    """The index holds other games than it did, or someone has been edited."""
    checked = Signal()
    """Every file has been looked at."""

    def __init__(self, parent: QObject, games: SavedGames, people: People) -> None:
        super().__init__(parent)
        self.index = Index(games)
        self.people = people
        self._listed: tuple[tuple[int, int], list[Entry]] | None = None
        self.trash = Trash(games)
        self.index.look_at_recent()
        self.checking: BackgroundTask[None] = BackgroundTask(self, lambda _: self._checked())
        self.checking.progressed.connect(self._progressed)
        self._told = self._at_check = self.index.changes
        self._told_at = 0.0
        self._stop_watching = people.watch(self.changed.emit)

    @property
    def changes(self) -> tuple[int, int]:
        return self.index.changes, self.people.changes

    def listed(self) -> list[Entry]:
        """An entry for each game, with its players' names of today."""
        if not self._listed or self._listed[0] != self.changes:
            self._listed = self.changes, as_known(self.index.listed(), self.people)
        return self._listed[1]

    def meet_players(self) -> None:
        """Adds any unknown players of the saved games to the people."""
        self.people.note_players(*self.index.lineups())

    @property
    def reading(self) -> bool:
        """Whether the check has found enough new games to take a while."""
        return self.index.changes > self._at_check + _FEW

    def check(self) -> None:
        """Signals what has changed so far, and starts to compare the index with the files."""
        self._tell()
        self._at_check, self._told_at = self.index.changes, 0.0
        self.checking.start_in_slices(self._check_files(), _PAUSE_MS)

    def close(self) -> None:
        self._stop_watching()
        self.checking.cancel()
        self.index.store()
        self.index.top_up_recent()

    def _check_files(self) -> Job[None]:
        yield from self.index.refresh()
        yield from self.trash.erase_old()

    def _progressed(self) -> None:
        if time.monotonic() > self._told_at + _SECONDS_BETWEEN_NEWS:
            self._tell()

    def _checked(self) -> None:
        self.meet_players()
        self._tell()
        self.checked.emit()

    def _tell(self) -> None:
        if self._told != self.index.changes:
            self._told = self.index.changes
            self.changed.emit()
            self._told_at = time.monotonic()
