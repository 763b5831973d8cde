"""Starts the application."""

import gc
import signal
from functools import partial
from pathlib import Path

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QEvent, QObject, QThreadPool, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from dicetrip import __version__
from dicetrip.drawing.language import local_language
from dicetrip.resources import resource
from dicetrip.storage.home import Home
from dicetrip.ui.history import open_file
from dicetrip.ui.kit.background import collect_garbage_when_safe
from dicetrip.ui.shell.crash_reports import report_crashes, reported
from dicetrip.ui.shell.language import install_language
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.single_instance import SingleInstance
from dicetrip.ui.window import MainWindow

# What the first picture doesn't need waits this long.
_SETTLE_MS = 150


def make_application() -> QApplication:
    # Not setStyle(), for which PySide would build all of QStyle's enums.
    app = QApplication(["dicetrip", "-style", "Fusion"])
    app.setApplicationName("Dicetrip")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("dicetrip")
    # X11 has the icon drawn at every size, and takes it as well a moment later.
    if app.platformName() == "xcb":
        QTimer.singleShot(_SETTLE_MS, app, _set_icon)
    else:
        _set_icon()
    return app


def run(file: Path | None) -> int:
    app = make_application()
    install_language(local_language())
    home = Home.find()
    single_instance = SingleInstance(home)
    if not single_instance.claim() and (status := single_instance.hand_over(file)) is not None:
        return status

    # Python can't see Ctrl-C while Qt waits, and every move is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(home)
    report_crashes(window, window.autosave, home.logs)
    _show_first_page(window, file)
    window.autosave.put_off(_SETTLE_MS)
    window.show()

    def settle() -> None:
        # What start-up made needn't be searched for garbage again, in the middle of a move.
        gc.freeze()
        collect_garbage_when_safe()
        if app.platformName().startswith("wayland"):
            _lift_dialogs(window)
        single_instance.listen(window, partial(open_file, window.shell))

    QTimer.singleShot(_SETTLE_MS, window, settle)
    if app.platformName() == "cocoa":
        app.installEventFilter(_FinderFiles(window))
    status = app.exec()
    QThreadPool.globalInstance().waitForDone()
    single_instance.release()
    return status


def _set_icon() -> None:
    QApplication.setWindowIcon(QtGui.QIcon(str(resource("icons", "dicetrip.svg"))))


def _show_first_page(window: MainWindow, file: Path | None) -> None:
    """A fault here is reported as any other is, so that a double click never does nothing."""
    with reported():
        if file and open_file(window.shell, file):
            return
    with reported():
        window.shell.show_start()
        return
    window.pages.show_only(Page)


def _lift_dialogs(window: MainWindow) -> None:
    """On Wayland, one that opened before its window lies under it, and blocks it unseen."""
    for dialog in window.findChildren(QtWidgets.QDialog):
        if dialog.isVisible():
            dialog.hide()
            dialog.show()


class _FinderFiles(QObject):
    """macOS passes a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            open_file(self._window.shell, Path(event.file()))
            return True
        return False
