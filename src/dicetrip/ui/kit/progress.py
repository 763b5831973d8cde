"""Long work that a flow awaits. If it takes a while, a dialog shows its progress."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget
from shiboken6 import isValid

from dicetrip.jobs import Job, Progress
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.dialogs import is_shown, main_window
from dicetrip.ui.kit.flow import Canceled, Future
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, column, row
from dicetrip.ui.kit.look import px
from dicetrip.words import tr

T = TypeVar("T")

DIALOG_DELAY_MS = 300
"""Work on a thread that is over as soon as this shows no dialog."""
_FIRST_SLICE_SECONDS = 0.1


async def in_background(
    source: QWidget, title: str, work: Callable[[Progress], T], *, outlives_source: bool = False
) -> T:
    """Runs `work` on a thread, and returns its result or raises its error.

    The flow is canceled if `source` already waits for work of this title, or is no longer shown,
    unless the work `outlives_source`. Work that has reported all its steps as done can't be
    canceled: what follows, such as printing, can't be taken back.
    """
    if any(task.title == title for task in tasks_of(source)):
        raise Canceled
    progress: ProgressTask[T] = ProgressTask(source, title, outlives_source=outlives_source)
    progress.task.start_in_steps(work)
    QTimer.singleShot(DIALOG_DELAY_MS, progress, progress.show_dialog)
    result = await progress.future
    if not (outlives_source or is_shown(source)):
        raise Canceled
    return result


async def in_slices(
    source: QWidget,
    title: str,
    job: Job[T],
    count_text: Callable[[int, int], str],
    *,
    cancelable: bool = True,
) -> T:
    """Runs one of storage's jobs between the window's events, and returns its result.

    It changes what the page shows, so it is either over at once or behind a modal dialog.
    `count_text` words its progress. A page that is leaving must call `cancel_tasks`.
    """
    progress: ProgressTask[T] = ProgressTask(source, title, count_text, cancelable=cancelable)
    progress.task.start_in_slices(job)
    progress.task.run_slice(_FIRST_SLICE_SECONDS)
    progress.show_dialog()
    return await progress.future


def running_tasks(window: QWidget) -> list["ProgressTask[object]"]:
    return [
        child for child in window.children() if isinstance(child, ProgressTask) and child.task.busy
    ]


def tasks_of(source: QWidget) -> list["ProgressTask[object]"]:
    return [task for task in running_tasks(main_window(source)) if task.source is source]


def cancel_tasks(source: QWidget) -> None:
    """Cancels the work that `source` waits for, except that which outlives it."""
    for task in tasks_of(source):
        if not task.outlives_source:
            task.cancel()


class ProgressTask(QObject, Generic[T]):
    """Ties a background task to its progress dialog, and to the future that a flow awaits."""

    def __init__(
        self,
        source: QWidget,
        title: str,
        count_text: Callable[[int, int], str] | None = None,
        *,
        cancelable: bool = True,
        outlives_source: bool = False,
    ) -> None:
        self._window = main_window(source)
        super().__init__(self._window)
        self.source, self.title, self.outlives_source = source, title, outlives_source
        self._count_text, self._cancelable = count_text, cancelable
        self._dialog: _ProgressDialog | None = None
        self._done = self._steps = 0
        self.future: Future[T] = Future()
        self.task = BackgroundTask[T](self, self.future.set_result, self.future.set_error)
        self.task.progressed.connect(self._show_progress)
        self.task.ended.connect(self._close)

    def show_dialog(self) -> None:
        """Opens over the source, or if that has gone, over the main window."""
        parent = self.source if is_shown(self.source) else self._window
        if not self.task.busy or not parent.isVisible():
            return
        if parent is not self.source and not self.outlives_source:
            self.cancel()
            return
        self._dialog = _ProgressDialog(parent, self.title, self.cancel)
        self._show_progress(self._done, self._steps)
        self._dialog.open()

    def cancel(self) -> None:
        self.task.cancel()
        self._close()
        self.future.cancel()

    def _show_progress(self, done: int, steps: int) -> None:
        self._done, self._steps = done, steps
        if self._dialog and isValid(self._dialog):
            count = self._count_text(done, steps) if self._count_text else ""
            too_late = self.task.on_thread and done == steps > 0
            self._dialog.show_progress(done, steps, count, self._cancelable and not too_late)

    def _close(self) -> None:
        if self._dialog and isValid(self._dialog):
            self._dialog.accept()
        self.deleteLater()


class _ProgressDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, cancel: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Dicetrip")
        self.setMinimumWidth(px(420))
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setAccessibleName(title)
        self._count = Label(role="quiet")
        self._cancel = Button(tr("Cancel"), cancel, "plain")
        # The key that began the work may be pressed again, and must not cancel it.
        self._cancel.setAutoDefault(False)
        self._bar.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        below = row(self._count, STRETCH, self._cancel)
        self.setLayout(column(Label(title, "heading"), self._bar, below, margin=18))
        self._bar.setFocus()

    def show_progress(self, done: int, steps: int, count: str, cancelable: bool) -> None:
        self._bar.setRange(0, steps)
        self._bar.setValue(done)
        self._count.setText(count)
        self._cancel.setEnabled(cancelable)

    def reject(self) -> None:
        """Escape and the title bar's button do what Cancel does: nothing, while it is disabled."""
        self._cancel.click()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Quitting closes every window, which is no wish to give up a file."""
        if event.spontaneous():
            super().closeEvent(event)
