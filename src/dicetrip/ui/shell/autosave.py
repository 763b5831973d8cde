"""Saves every change, just after it has been painted, and waits for the disk on another thread."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from dicetrip.match.record import Record
from dicetrip.storage.files import cause_of
from dicetrip.storage.games import SaveConflict, SavedGames
from dicetrip.storage.journal import Journal
from dicetrip.storage.network_games import NetworkGames

_RETRY_MS = 3000
_POLL_MS = 10
_GATHER_MS = 1000


class Autosave(QObject):
    failed = Signal(str)
    """Sent once, with the cause, however often saving goes on to fail."""
    recovered = Signal()
    conflicted = Signal(object)
    """With a `SaveConflict`."""

    def __init__(self, parent: QObject, games: SavedGames, network_games: NetworkGames) -> None:
        super().__init__(parent)
        self._games, self._network_games = games, network_games
        self.failing = False
        self.unsaved: dict[str | None, Record] = {}
        """The latest of each game, until the disk has it."""
        self._batch: _SaveBatch | None = None
        self._journal = Journal(games)
        self._to_journal: list[Record] = []
        self._skipped: list[Record] = []
        self._latest: Record | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self._advance)
        for record in self._journal.records(network_games.hosted_ids):  # What a crash left.
            games.note_shown(record)
            self.unsaved[record.id] = record

    def keep(self, record: Record) -> None:
        """Saves this position soon, without waiting."""
        self._note(record)
        # Timers fire after posted events, and a repaint is one.
        self._timer.start(0)

    def secure(self, record: Record, *, gather: bool = False) -> None:
        """Journals this position at once, so that no crash can lose it, and saves it soon.

        With `gather`, the next second's changes share its save.
        """
        self._note(record)
        if not self._add_to_journal():
            self.flush()
        elif not gather:
            self._timer.start(0)
        elif not self._gathering.isActive():
            self._gathering.start()

    def put_off(self, milliseconds: int) -> None:
        """Delays a save that is due, unless another change comes first."""
        if self._timer.isActive():
            self._timer.start(milliseconds)

    def flush(self) -> bool:
        """Saves now, and waits. Returns whether everything is on disk."""
        self._end_batch()
        self._begin_batch()
        return self._end_batch()

    @property
    def busy(self) -> bool:
        """Whether a save is due or under way, other than a retry or one that gathers changes."""
        put_off = self.failing or (self._gathering.isActive() and not self._timer.isActive())
        return bool(self._batch or self._to_journal or (self.unsaved and not put_off))

    def _note(self, record: Record) -> None:
        before, self._latest = self._latest, record
        if passed := self.unsaved.get(record.id):
            self._skipped.append(passed)
        elif before and before.id == record.id:
            # After a crash, only the position before can tell an undo from another computer's move.
            self._to_journal.append(before)
        self._to_journal.append(record)
        self.unsaved[record.id] = record

    def _advance(self) -> None:
        self._add_to_journal()
        if self._batch and self._batch.is_alive():
            # Asking, so that the thread never touches an object that may be gone.
            self._timer.start(_POLL_MS)
        elif self._end_batch():
            self._begin_batch()

    def _add_to_journal(self) -> bool:
        added = [self._journal.add(record) for record in self._to_journal]
        self._to_journal.clear()
        return all(added)

    def _begin_batch(self) -> None:
        if self.unsaved and not self._batch:
            self._gathering.stop()
            # Positions that were never saved have been seen all the same, and may be undone.
            while self._skipped:
                self._games.note_shown(self._skipped.pop(0))
            self._batch = _SaveBatch((self._writer_for(r), r) for r in self.unsaved.values())
            self._batch.start()
            self._timer.start(_POLL_MS)

    def _writer_for(self, record: Record) -> Callable[[Record], SaveConflict | None]:
        """Returns `save`, or `discard` for a game that has neither a roll nor guests."""
        worth_keeping = record.events or self._network_games.hosted(record.id)
        return self._games.save if worth_keeping else self._games.discard

    def _end_batch(self) -> bool:
        """Returns whether it went well, if there was one."""
        ended, self._batch = self._batch, None
        if ended:
            ended.join()
            for record in ended.saved:
                if self.unsaved.get(record.id) is record:
                    del self.unsaved[record.id]
            for conflict in ended.conflicts:
                self._move_table(conflict)
        if not self.unsaved:
            self._to_journal.clear()
            self._journal.clear()
        if ended:
            self._report(ended)
        return not (ended and ended.error)

    def _move_table(self, conflict: SaveConflict) -> None:
        """After a conflict, moves a hosted game's table and later moves to our copy's new id."""
        if conflict.ours and self._network_games.follow(conflict.game_id, conflict.ours.id):
            self._latest = conflict.ours
            if later := self.unsaved.pop(conflict.game_id, None):
                self.keep(replace(later, id=conflict.ours.id))
                self._add_to_journal()

    def _report(self, ended: "_SaveBatch") -> None:
        was_failing, self.failing = self.failing, ended.error is not None
        if isinstance(ended.error, OSError):
            self._add_to_journal()
            self._timer.start(_RETRY_MS)
            if not was_failing:
                self.failed.emit(cause_of(ended.error))
        elif ended.error:
            if not was_failing:  # Or reporting the fault, which saves first, would never end.
                raise ended.error
        elif was_failing:
            self.recovered.emit()
        for conflict in ended.conflicts:
            self.conflicted.emit(conflict)


class _SaveBatch(Thread):
    """One save of each changed game. Batches never overlap, so saves stay in order."""

    def __init__(
        self, saves: Iterable[tuple[Callable[[Record], SaveConflict | None], Record]]
    ) -> None:
        super().__init__(name="autosave")
        self._saves = list(saves)
        self.saved: list[Record] = []
        self.conflicts: list[SaveConflict] = []
        self.error: Exception | None = None

    def run(self) -> None:
        for save, record in self._saves:
            try:
                conflict = save(record)
            except Exception as error:
                self.error = error
            else:
                self.saved.append(record)
                self.conflicts += [conflict] if conflict else []
