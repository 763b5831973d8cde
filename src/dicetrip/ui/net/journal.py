"""Keeps a hosted game safe from a crash, without making guests wait for the disk.

A proper save waits until the disk has it, which on a busy one takes a tenth of a second. So each
change is first appended to a journal, which outlives the process, and saved properly soon after.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from dicetrip.match.reading import BadRecord, read_bytes, read_file
from dicetrip.match.record import Record
from dicetrip.match.writing import write_fields

if TYPE_CHECKING:
    from dicetrip.ui.window import MainWindow

_SAVE_WITHIN_MS = 1000


class Journal(QObject):
    def __init__(self, parent: QObject, window: "MainWindow") -> None:
        super().__init__(parent)
        self._window = window
        self.latest: Record | None = None
        self._due = QTimer(self, singleShot=True, interval=_SAVE_WITHIN_MS)
        self._due.timeout.connect(self._save)

    def keep(self, record: Record) -> None:
        before, self.latest = self.latest, record
        if record == before:
            return
        in_mid_game = before is not None and before.id == record.id and not record.finished
        if not (in_mid_game and self._append(record)):
            self._save()
        elif not self._due.isActive():
            self._due.start()

    def close(self) -> None:
        if self._due.isActive():
            self._save()

    def _append(self, record: Record) -> bool:
        try:
            with _journal_of(self._window, record.id).open("ab") as file:
                file.write(json.dumps(write_fields(record)).encode() + b"\n")
        except OSError:
            return False
        return True

    def _save(self) -> None:
        assert self.latest is not None
        self._due.stop()
        self._window.autosave.keep(self.latest)
        if self._window.autosave.flush():
            with suppress(OSError):
                _journal_of(self._window, self.latest.id).unlink()


def saved_game(window: "MainWindow", game_id: str | None) -> Record | None:
    """The latest that this computer has of a game."""
    if game_id in window.autosave.unsaved:
        return window.autosave.unsaved[game_id]
    path, journal = window.games.path_of(game_id or ""), _journal_of(window, game_id)
    with suppress(OSError):
        # An older journal is one that was saved, but not yet deleted.
        if journal.stat().st_mtime_ns >= path.stat().st_mtime_ns:
            for line in reversed(journal.read_bytes().splitlines()):
                with suppress(BadRecord):  # A crash may cut the last line short.
                    return read_bytes(line).record
    try:
        return read_file(path).record
    except BadRecord:
        return None


def _journal_of(window: "MainWindow", game_id: str | None) -> Path:
    return window.games.path_of(game_id or "").with_suffix(".journal")
