"""Keeps tonight's tally for a session. It reads the games only when asked, and never waits."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from dicetrip.match.night import NightTally
from dicetrip.match.record import Record
from dicetrip.storage.entries import Entry
from dicetrip.storage.games import file_name_of
from dicetrip.storage.nights import games_of, latest_games, night_of, tonight
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.notices import notice_on, show_notice, withdraw_notice
from dicetrip.ui.shell.catalog_watcher import FEW_FILES
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr

_TOPIC = "counting the night"


class NightCounter(QObject):
    changed = Signal(object)

    def __init__(
        self, parent: QObject, services: Services, window: QWidget, class_name: Callable[[], str]
    ) -> None:
        """`class_name` gives the class that is at the table, if any."""
        super().__init__(parent)
        self._services, self._window = services, window
        self._class_name = class_name
        self._told_of_wait = False
        self.tally: NightTally | None = None
        self._entries: list[Entry] = []
        self._ended: Record | None = None
        self._reading: BackgroundTask[list[Entry]] = BackgroundTask(self, self._games_read)
        self._reading.progressed.connect(self._show_progress)
        self._reading.ended.connect(self._withdraw_progress)
        # Only after the repaint, which a thread that reads would slow down.
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._begin)
        self._stop_watching = services.people.watch(self.count)

    @property
    def busy(self) -> bool:
        return self._due.isActive() or self._reading.busy

    def read(self, ended: Record | None = None) -> None:
        """Reads tonight's games in the background, with the one that has just `ended`."""
        self._reading.cancel()
        self._withdraw_progress()
        self._ended = ended
        self._due.start(0)

    def stop(self) -> None:
        self._due.stop()
        self._reading.cancel()
        self._withdraw_progress()
        self._stop_watching()

    def count(self) -> None:
        """Adds up the games that were read, as after a rename or the end of the night."""
        own = games_of(self._class_name(), self._entries, self._services.people)
        games = tonight(own, self._services.settings, time.time())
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

    def _show_progress(self, done: int, steps: int) -> None:
        """Says why the results have no tally yet."""
        if steps <= FEW_FILES or not self._ended:
            return
        text = tr(
            "Reading games for the night's standings: {done:,} of {all:,}", done=done, all=steps
        )
        if not self._told_of_wait:
            self._told_of_wait = True
            show_notice(self._window, text, topic=_TOPIC)
        elif notice := notice_on(self._window, _TOPIC):
            notice.label.setText(text)

    def _withdraw_progress(self) -> None:
        if self._told_of_wait:
            self._told_of_wait = False
            withdraw_notice(self._window, _TOPIC)

    def _games_read(self, entries: list[Entry]) -> None:
        self._entries = entries
        self.count()
