"""Flows: steps such as a dialog, a worker and a report, written as one `async def`.

    @flow
    async def export(page):
        path = await choose_target(page, ...)
        await in_background(page, tr("Exporting…"), partial(write, path))
        report_saved(page, path)

Each `await` returns to Qt's event loop, and a signal resumes the flow, so no loop is nested and
asyncio is not loaded. If the player cancels a step, or its page goes away, the `await` raises
`Canceled`, which ends the flow quietly.
"""

from collections.abc import Callable, Coroutine, Generator
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar

from PySide6 import QtWidgets

P = ParamSpec("P")
T = TypeVar("T")


class Canceled(Exception):
    """The step that a flow waited for was given up. Its page may no longer exist."""


class Future(Generic[T]):
    """A result that one flow can await. Only the first outcome counts."""

    def __init__(self) -> None:
        self._done = False
        self._result: T
        self._error: Exception | None = None
        self._waiting: Coroutine[Any, None, object] | None = None

    def set_result(self, result: T) -> None:
        if not self._done:
            self._result = result
            self._finish()

    def set_error(self, error: Exception) -> None:
        if not self._done:
            self._error = error
            self._finish()

    def cancel(self) -> None:
        self.set_error(Canceled())

    def __await__(self) -> Generator["Future[T]", None, T]:
        if not self._done:
            yield self
        try:
            if self._error:
                raise self._error
            return self._result
        finally:
            # Or its traceback would hold the flow's widgets in a cycle, for any thread to collect.
            self._error = None

    def _finish(self) -> None:
        self._done = True
        waiting, self._waiting = self._waiting, None
        if waiting:
            _resume(waiting)


def flow(steps: Callable[P, Coroutine[Any, None, object]]) -> Callable[P, None]:
    """Makes a plain function of an `async def`. It returns at the first step that must wait."""

    @wraps(steps)
    def start(*args: P.args, **kwargs: P.kwargs) -> None:
        _resume(steps(*args, **kwargs))

    return start


def accepted(dialog: "QtWidgets.QDialog") -> Future[None]:
    """Opens a dialog, and waits for it to be accepted. Any other way out cancels the flow."""
    future: Future[None] = Future()
    dialog.accepted.connect(lambda: future.set_result(None))
    dialog.rejected.connect(lambda: future.cancel())
    dialog.destroyed.connect(lambda: future.cancel())
    # For QPrintDialog, PySide offers only the overload that takes a slot's name.
    QtWidgets.QDialog.open(dialog)
    return future


def _resume(coroutine: Coroutine[Any, None, object]) -> None:
    try:
        future: Future[object] = coroutine.send(None)
    except (StopIteration, Canceled):
        return
    future._waiting = coroutine
