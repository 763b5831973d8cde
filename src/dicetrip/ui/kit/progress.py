"""Background work that the player has asked for and waits for. If it takes a while, it shows."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget
from shiboken6 import isValid

from dicetrip.ui.kit.background import BackgroundTask, Progress
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, column, row
from dicetrip.ui.kit.look import px
from dicetrip.words import tr

T = TypeVar("T")

# Work that is over as soon as this shows no dialog.
PATIENCE_MS = 300


def run_with_progress(
    source: QWidget,
    title: str,
    work: Callable[[Progress], T],
    then: Callable[[T, QWidget], object],
    *,
    for_source_only: bool = False,
) -> None:
    """Does nothing if `source` already waits for work of this title.

    `then` gets the result, and where to speak of it: `source`, or if that has gone, the main
    window. Work that is `for_source_only` is given up instead. Once work reports that all its
    steps are done, it can't be canceled: what follows, such as printing, can't be taken back.
    """
    window = source
    while parent := window.parentWidget():
        window = parent
    if not any((old.source, old.title) == (source, title) for old in running_tasks(window)):
        ProgressTask(window, source, title, then, for_source_only).task.start_in_steps(work)


def running_tasks(window: QWidget) -> list["ProgressTask"]:
    return [
        child for child in window.children() if isinstance(child, ProgressTask) and child.task.busy
    ]


class ProgressTask(QObject):
    def __init__(
        self,
        window: QWidget,
        source: QWidget,
        title: str,
        then: Callable[[Any, QWidget], object],
        for_source_only: bool,
    ) -> None:
        super().__init__(window)
        self.source, self.title = source, title
        self._window, self._then, self._for_source_only = window, then, for_source_only
        self._dialog: _Dialog | None = None
        self.task: BackgroundTask[Any] = BackgroundTask(self, self._deliver)
        self.task.ended.connect(self._end)
        self._steps = (0, 0)
        self.task.progressed.connect(self._follow)
        QTimer.singleShot(PATIENCE_MS, self, self._show)

    def _place(self) -> QWidget | None:
        if isValid(self.source) and self.source.isVisible():
            return self.source
        return None if self._for_source_only else self._window

    def _show(self) -> None:
        if (place := self._place()) is None:
            self._cancel()
        elif self.task.busy and place.isVisible():
            self._dialog = _Dialog(place, self.title)
            self._dialog.rejected.connect(self._cancel)
            self._dialog.show_progress(*self._steps)
            self._dialog.open()

    def _follow(self, done: int, steps: int) -> None:
        self._steps = done, steps
        if self._dialog and isValid(self._dialog):
            self._dialog.show_progress(done, steps)

    def _cancel(self) -> None:
        if not _too_late(*self._steps):
            self.task.drop()
            self.deleteLater()

    def _end(self) -> None:
        if self._dialog and isValid(self._dialog):
            self._dialog.accept()
        self.deleteLater()

    def _deliver(self, result: object) -> None:
        if place := self._place():
            self._then(result, place)


def _too_late(done: int, steps: int) -> bool:
    return done == steps > 0


class _Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Dicetrip")
        self.setMinimumWidth(px(420))
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setAccessibleName(title)
        self._cancel = cancel = Button(tr("Cancel"), self.reject, "plain")
        # The key that began the work may be pressed again, and must not cancel it.
        cancel.setAutoDefault(False)
        self._bar.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setLayout(column(Label(title, "heading"), self._bar, row(STRETCH, cancel), margin=18))
        self._bar.setFocus()

    def show_progress(self, done: int, steps: int) -> None:
        self._cancel.setEnabled(not _too_late(done, steps))
        self._bar.setRange(0, steps)
        self._bar.setValue(done)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Quitting closes every window, which is no wish to give up a file."""
        if event.spontaneous():
            super().closeEvent(event)
