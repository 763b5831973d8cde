"""Reports a fault in our own code: saves the game, writes a log, and tells the player."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from dicetrip import __version__
from dicetrip.ui.kit.dialogs import show_message
from dicetrip.ui.shell.autosave import Autosave
from dicetrip.words import tr

_LARGEST_LOG = 1_000_000


def report_crashes(window: QWidget, autosave: Autosave, logs: Path) -> None:
    sys.excepthook = _Reporter(window, autosave, logs).caught


@contextmanager
def reported() -> Iterator[None]:
    """Outside the event loop, does what PySide does inside it: reports a fault, and goes on."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


class _Reporter(QObject):
    _happened = Signal(str)

    def __init__(self, window: QWidget, autosave: Autosave, logs: Path) -> None:
        super().__init__(window)
        self._window, self._autosave = window, autosave
        self._log = logs / "dicetrip.log"
        self._telling = False
        # Queued, since the fault may be in the middle of painting, or on another thread.
        self._happened.connect(self._show_report, Qt.ConnectionType.QueuedConnection)

    def caught(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        report = "".join(traceback.format_exception(kind, error, trace))
        try:
            self._write_log(report)
            where = tr("The details are in {path}.", path=self._log)
        except OSError:
            where = report
        self._happened.emit(where)

    def _write_log(self, report: str) -> None:
        self._log.parent.mkdir(parents=True, exist_ok=True)
        if self._log.exists() and self._log.stat().st_size > _LARGEST_LOG:
            self._log.replace(self._log.with_suffix(".old.log"))
        with self._log.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now().astimezone():%c %z}, Dicetrip {__version__}\n{report}\n")

    def _show_report(self, where: str) -> None:
        # A fault that repeats must not bury the window in dialogs.
        if self._telling:
            return
        self._telling = True
        saved = tr("Your game is saved.") if self._autosave.flush() else ""
        words = tr("Something went wrong inside Dicetrip. {saved}\n\n{where}")
        show_message(self._window, words.format(saved=saved, where=where)).finished.connect(
            self._told
        )

    def _told(self) -> None:
        self._telling = False
