"""The one way to do slow work without blocking the window.

A page may be deleted at any moment, and a signal that is emitted on an object in mid-deletion
crashes the program. So a worker thread knows only its work and the relay, which is never deleted.
The work that it is given must not touch a widget, or anything else that a page owns.
"""

import gc
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QThreadPool, QTimerEvent, Signal
from shiboken6 import isValid

from dicetrip.jobs import Job, Progress

T = TypeVar("T")

_SLICE_SECONDS = 0.008


def _raise(error: Exception) -> None:
    raise error


class BackgroundTask(QObject, Generic[T]):
    """Runs one piece of work at a time, and calls back on the window's thread.

    A result that a later `start` or `cancel` outdated is lost, and so is that of a deleted task.
    Its thread goes on, and the program waits for it before it ends, so no file is half written.
    """

    progressed = Signal(int, int)
    """Steps done, and steps in all."""
    ended = Signal()
    """Just before the result or the error is delivered."""

    def __init__(
        self,
        parent: QObject,
        on_result: Callable[[T], object],
        on_error: Callable[[Exception], object] = _raise,
    ) -> None:
        super().__init__(parent)
        self._on_result, self._on_error = on_result, on_error
        self._work: _Work | None = None
        self._job: Job[T] | None = None
        self._timer_id = 0

    @property
    def busy(self) -> bool:
        return self.on_thread or self._job is not None

    @property
    def on_thread(self) -> bool:
        return self._work is not None

    def start(self, work: Callable[[], T]) -> None:
        """Runs `work` on a thread."""
        self.start_in_steps(lambda progress: work())

    def start_in_steps(self, work: Callable[[Progress], T]) -> None:
        """Runs `work` on a thread. It reports its progress, and so can be stopped halfway."""
        self.cancel()
        self._work = _Work(work)
        _relay().submit(self._work, self)

    def start_in_slices(self, job: Job[T], delay_ms: int = 0) -> None:
        """Runs one of storage's jobs on the window's thread, half a frame at a time.

        These jobs share the people with the window. They are also pure Python, so
        on a thread, every cell that the window paints would wait for the interpreter's lock.
        """
        self.cancel()
        self._job = job
        self._schedule_slice(delay_ms)

    def run_slice(self, seconds: float = _SLICE_SECONDS) -> None:
        assert self._job is not None
        until = time.perf_counter() + seconds
        try:
            progress = next(self._job)
            while time.perf_counter() < until:
                progress = next(self._job)
        except StopIteration as end:
            self._finish(end.value, None)
        except Exception as error:
            self._finish(None, error)
        else:
            self._schedule_slice(0)
            self.progressed.emit(*progress)

    def cancel(self) -> None:
        if self._work:
            self._work.canceled = True
        if self._job:
            self._job.close()
        self._clear()

    def timerEvent(self, event: QTimerEvent) -> None:
        self.run_slice()

    def _schedule_slice(self, delay_ms: int) -> None:
        self._stop_timer()
        self._timer_id = self.startTimer(delay_ms)

    def _stop_timer(self) -> None:
        if self._timer_id:
            self.killTimer(self._timer_id)
            self._timer_id = 0

    def _clear(self) -> None:
        self._work = self._job = None
        self._stop_timer()

    def _finish(self, result: Any, error: Exception | None) -> None:
        self._clear()
        self.ended.emit()
        if error:
            self._on_error(error)
        else:
            self._on_result(result)


class _Stopped(Exception):
    """Unwinds canceled work, from its next report of progress."""


class _Work:
    def __init__(self, function: Callable[[Progress], Any]) -> None:
        self.function = function
        self.canceled = False
        self.result: Any = None
        self.error: Exception | None = None


class _Relay(QObject):
    """Carries progress and results from the workers to the window's thread.

    Only numbers cross, so all that the work holds is freed on the window's thread. The garbage
    collector rests meanwhile: it runs on any thread, and would delete Qt's objects there.
    """

    _stepped = Signal(int, int, int)
    _ended = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._submitted = 0
        self._works: dict[int, _Work] = {}
        self._tasks: dict[int, BackgroundTask[Any]] = {}
        self._stepped.connect(self._forward_progress, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._forward_result, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._works

    def submit(self, work: _Work, task: BackgroundTask[Any]) -> None:
        number = self._submitted = self._submitted + 1
        self._works[number], self._tasks[number] = work, task
        gc.disable()
        QThreadPool.globalInstance().start(lambda: self._run(number))

    def _run(self, number: int) -> None:
        self._call(number, self._works[number])
        self._ended.emit(number)

    def _call(self, number: int, work: _Work) -> None:
        try:
            work.result = work.function(partial(self._step, number))
        except _Stopped:
            pass
        except Exception as error:
            work.error = error

    def _step(self, number: int, done: int, steps: int) -> None:
        if self._works[number].canceled:
            raise _Stopped
        self._stepped.emit(number, done, steps)

    def _forward_progress(self, number: int, done: int, steps: int) -> None:
        task = self._tasks[number]
        if isValid(task) and not self._works[number].canceled:
            task.progressed.emit(done, steps)

    def _forward_result(self, number: int) -> None:
        work, task = self._works.pop(number), self._tasks.pop(number)
        collect_garbage_when_safe()
        if isValid(task) and not work.canceled:
            task._finish(work.result, work.error)


@cache
def _relay() -> _Relay:
    return _Relay()


def collect_garbage_when_safe() -> None:
    """Turns the garbage collector on: now, or when the last worker has ended."""
    if _relay().idle:
        gc.enable()
