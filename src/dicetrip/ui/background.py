"""Runs slow work off the window's thread."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal

T = TypeVar("T")


class Errand(QObject, Generic[T]):
    """One piece of work at a time. A result that a later `start` or `drop` outdated is lost."""

    _ended = Signal(object, object)

    def __init__(self, parent: QObject, deliver: Callable[[T], None]) -> None:
        super().__init__(parent)
        self._deliver = deliver
        self._ticket: object | None = None
        self._ended.connect(self._collect, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._ticket is not None

    def start(self, work: Callable[[], T]) -> None:
        ticket = self._ticket = object()

        def run() -> None:
            outcome = _Outcome(work)
            # The errand may have been deleted with its page in the meantime.
            with suppress(RuntimeError):
                self._ended.emit(ticket, outcome)

        QThreadPool.globalInstance().start(run)

    def drop(self) -> None:
        self._ticket = None

    def _collect(self, ticket: object, outcome: "_Outcome[T]") -> None:
        if ticket is self._ticket:
            self._ticket = None
            if outcome.error:
                raise outcome.error
            self._deliver(outcome.result)


class _Outcome(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self.error: Exception | None = None
        try:
            self.result = work()
        except Exception as error:
            self.error = error
