"""Has the coach review a game in the background, and stop as soon as nobody waits for it."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from dicetrip.match.record import Record
from dicetrip.present.study import Study, study
from dicetrip.ui.kit.background import BackgroundTask


class Reviewer(QObject):
    progressed = Signal(int, int)
    """Steps done, and steps in all."""
    finished = Signal(object)
    """With the `Study`."""

    def __init__(self, parent: QObject, record: Record) -> None:
        super().__init__(parent)
        self._record = record
        self._studies: dict[int, Study] = {}
        self._task: BackgroundTask[Study] = BackgroundTask(self, self._deliver)
        self._task.progressed.connect(self.progressed)

    def review(self, seat: int) -> None:
        self.cancel()
        if seat in self._studies:
            self.finished.emit(self._studies[seat])
            return
        self.progressed.emit(0, 1)
        self._task.start_in_steps(partial(study, self._record, seat))

    def cancel(self) -> None:
        self._task.cancel()

    def _deliver(self, found: Study) -> None:
        self._studies[found.seat] = found
        self.finished.emit(found)
