"""The one way to work off the window's thread.

A page may be deleted at any moment, and a signal that is emitted on an object in mid-deletion
crashes the program. So a worker knows only its job and the relay, which is never deleted.
The work that it is given must not touch a widget, or anything else that a page owns.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal
from shiboken6 import isValid

T = TypeVar("T")

Progress = Callable[[int, int], None]
"""Takes the steps done and the steps in all. It ends the work if that has been dropped."""


class BackgroundTask(QObject, Generic[T]):
    """One piece of work at a time. A result that a later `start` or `drop` outdated is lost.

    So is that of a deleted task. Its work goes on, and the program waits for it before it ends,
    so no file is left half written.
    """

    progressed = Signal(int, int)
    """Steps done, and steps in all."""
    ended = Signal()
    """Just before the result is delivered, or the work's fault is raised."""

    def __init__(self, parent: QObject, deliver: Callable[[T], object]) -> None:
        super().__init__(parent)
        self._deliver = deliver
        self._job: _Job | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[], T]) -> None:
        self.start_in_steps(lambda progress: work())

    def start_in_steps(self, work: Callable[[Progress], T]) -> None:
        """For work that tells how far it has got, and so can be stopped halfway."""
        self.drop()
        self._job = _Job(work)
        _relay().send(self._job, self)

    def drop(self) -> None:
        if self._job:
            self._job.dropped = True
            self._job = None

    def _collect(self, job: "_Job") -> None:
        self._job = None
        self.ended.emit()
        if job.error:
            raise job.error
        self._deliver(job.result)


class _Dropped(Exception):
    pass


class _Job:
    def __init__(self, work: Callable[[Progress], Any]) -> None:
        self.work = work
        self.dropped = False
        self.result: Any = None
        self.error: Exception | None = None


class _Relay(QObject):
    """Only numbers cross between the threads, so all that work holds is freed on the window's."""

    _stepped = Signal(int, int, int)
    _ended = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._sent = 0
        self._jobs: dict[int, _Job] = {}
        self._tasks: dict[int, BackgroundTask[Any]] = {}
        self._stepped.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._hand_over, Qt.ConnectionType.QueuedConnection)

    def send(self, job: _Job, task: BackgroundTask[Any]) -> None:
        number = self._sent = self._sent + 1
        self._jobs[number], self._tasks[number] = job, task
        QThreadPool.globalInstance().start(lambda: self._run(number))

    def _run(self, number: int) -> None:
        self._work(number, self._jobs[number])
        self._ended.emit(number)

    def _work(self, number: int, job: _Job) -> None:
        try:
            job.result = job.work(partial(self._step, number))
        except _Dropped:
            pass
        except Exception as error:
            job.error = error

    def _step(self, number: int, done: int, steps: int) -> None:
        if self._jobs[number].dropped:
            raise _Dropped
        self._stepped.emit(number, done, steps)

    def _pass_on(self, number: int, done: int, steps: int) -> None:
        task = self._tasks[number]
        if isValid(task) and not self._jobs[number].dropped:
            task.progressed.emit(done, steps)

    def _hand_over(self, number: int) -> None:
        job, task = self._jobs.pop(number), self._tasks.pop(number)
        if isValid(task) and not job.dropped:
            task._collect(job)


_relay = cache(_Relay)
