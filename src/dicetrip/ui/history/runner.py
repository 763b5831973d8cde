"""Runs storage's long jobs between the window's events."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from dicetrip.storage.jobs import Job

T = TypeVar("T")

_SLICE_SECONDS = 0.008


class Runner(QObject):
    """One job at a time, in slices of half a frame.

    Not a thread: replaying games is pure Python, so a thread would hold the interpreter's lock,
    and every cell that the window paints would have to wait for it.
    """

    progressed = Signal(int, int)
    stopped = Signal()
    """The job has ended, failed or been cancelled."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job[Any] | None = None
        self._then: Callable[[Any], object] = lambda result: None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.work)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, job: Job[T], then: Callable[[T], object], delay_ms: int = 0) -> None:
        self.cancel()
        self._job, self._then = job, then
        self._timer.start(delay_ms)

    def cancel(self) -> None:
        if job := self._job:
            job.close()
            self._stop()

    def work(self, seconds: float = _SLICE_SECONDS) -> None:
        assert self._job is not None
        self._timer.start(0)
        until = time.perf_counter() + seconds
        try:
            progress = next(self._job)
            while time.perf_counter() < until:
                progress = next(self._job)
        except StopIteration as end:
            self._stop()
            self._then(end.value)
        except Exception:
            self._stop()
            raise
        else:
            self.progressed.emit(*progress)

    def _stop(self) -> None:
        self._job = None
        self._timer.stop()
        self.stopped.emit()
