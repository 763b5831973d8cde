"""The saved games, as the history's screens know them."""

import time

from PySide6.QtCore import QObject, Signal

from dicetrip.storage.deletion import Bin
from dicetrip.storage.games import SavedGames
from dicetrip.storage.index import Index
from dicetrip.storage.jobs import Job
from dicetrip.ui.history.runner import Runner

# Time for the rows to be painted, before they are checked against the files.
_PAUSE_MS = 50
_SECONDS_BETWEEN_NEWS = 1.0
_FEW = 20


class Library(QObject):
    changed = Signal()
    """The index holds other games than it did."""
    checked = Signal()
    """Every file has been looked at."""

    def __init__(self, parent: QObject, games: SavedGames) -> None:
        super().__init__(parent)
        self.index = Index(games)
        self.bin = Bin(games)
        self.index.look_at_recent()
        self.runner = Runner(self)
        self.runner.progressed.connect(self._progressed)
        self._told = self._at_check = self.index.changes
        self._told_at = 0.0

    @property
    def reading(self) -> bool:
        """Whether the check has found enough new games to take a while."""
        return self.index.changes > self._at_check + _FEW

    def check(self) -> None:
        """Tells what has changed, and then compares the index with the files."""
        self._tell()
        self._at_check, self._told_at = self.index.changes, 0.0
        self.runner.start(self._checking(), lambda _: self._checked(), _PAUSE_MS)

    def close(self) -> None:
        self.runner.cancel()
        self.index.store()
        self.index.top_up_recent()

    def _checking(self) -> Job[None]:
        yield from self.index.refresh()
        yield from self.bin.erase_old()

    def _progressed(self) -> None:
        if time.monotonic() > self._told_at + _SECONDS_BETWEEN_NEWS:
            self._tell()

    def _checked(self) -> None:
        self._tell()
        self.checked.emit()

    def _tell(self) -> None:
        if self._told != self.index.changes:
            self._told = self.index.changes
            self.changed.emit()
            self._told_at = time.monotonic()
