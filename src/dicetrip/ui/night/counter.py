"""Keeps tonight's tally for a session. It reads the games only when asked, and never waits."""

import time
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dicetrip.match.night import NightTally
from dicetrip.match.record import Record
from dicetrip.storage.entries import Entry
from dicetrip.storage.games import file_name_of
from dicetrip.storage.nights import latest_games, night_of, tonight
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.shell.services import Services


class NightCounter(QObject):
    changed = Signal(object)

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent)
        self._services = services
        self.tally: NightTally | None = None
        self._entries: list[Entry] = []
        self._ended: Record | None = None
        self._reading: BackgroundTask[list[Entry]] = BackgroundTask(self, self._games_read)
        # Only after the repaint, which a thread that reads would slow down.
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._begin)
        self._stop_watching = services.people.watch(self.count)

    @property
    def busy(self) -> bool:
        return self._due.isActive() or self._reading.busy

    def read(self, ended: Record | None = None) -> None:
        """Reads tonight's games in the background, with the one that has just `ended`."""
        self._ended = ended
        self._reading.cancel()
        self._due.start(0)

    def stop(self) -> None:
        self._due.stop()
        self._reading.cancel()
        self._stop_watching()

    def count(self) -> None:
        """Adds up the games that were read, as after a rename or the end of the night."""
        games = tonight(self._entries, self._services.settings, time.time())
        tally = night_of(games, self._services.people).tally if games else None
        after = self._ended.id if self._ended else None
        if tally and after and file_name_of(after) in {entry.file for entry in games}:
            tally = tally._replace(after=after)
        if tally != self.tally:
            self.tally = tally
            self.changed.emit(tally)

    def _begin(self) -> None:
        unsaved = [*self._services.autosave.unsaved.values(), *filter(None, [self._ended])]
        read = partial(latest_games, self._services.catalog, unsaved, time.time())
        self._reading.start_in_steps(read)

    def _games_read(self, entries: list[Entry]) -> None:
        self._entries = entries
        self.count()
