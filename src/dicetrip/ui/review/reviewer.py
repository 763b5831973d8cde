"""Has the coach review a game in the background, and stop as soon as nobody waits for it."""

from contextlib import suppress
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Qt, Signal

from dicetrip.bots import brain_for
from dicetrip.bots.brain import Review
from dicetrip.match.record import Record
from dicetrip.ui.background import Errand


class _Cancelled(Exception):
    pass


class Reviewer(QObject):
    progressed = Signal(int, int)
    """Steps done, and steps in all."""
    finished = Signal(Review)
    _stepped = Signal(object, int, int)

    def __init__(self, parent: QObject, record: Record) -> None:
        super().__init__(parent)
        self._record = record
        self._reviews: dict[int, Review] = {}
        self._cancelled = Event()
        self._errand: Errand[tuple[int, Review]] = Errand(self, self._deliver)
        self._stepped.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)

    def review(self, seat: int) -> None:
        self.cancel()
        if seat in self._reviews:
            self.finished.emit(self._reviews[seat])
            return
        self._cancelled = Event()
        self.progressed.emit(0, 1)
        self._errand.start(partial(self._work, seat, self._cancelled))

    def cancel(self) -> None:
        self._cancelled.set()
        self._errand.drop()

    def _work(self, seat: int, cancelled: Event) -> tuple[int, Review]:
        def progress(done: int, steps: int) -> None:
            if cancelled.is_set():
                raise _Cancelled
            # The page may be deleted at any moment after it has cancelled.
            with suppress(RuntimeError):
                self._stepped.emit(cancelled, done, steps)

        record = self._record
        brain = brain_for(record.game.id)
        return seat, brain.review(record.state_after(0), record.events, seat, progress)

    def _pass_on(self, cancelled: Event, done: int, steps: int) -> None:
        if not cancelled.is_set():
            self.progressed.emit(done, steps)

    def _deliver(self, outcome: tuple[int, Review]) -> None:
        seat, review = outcome
        self._reviews[seat] = review
        self.finished.emit(review)
