"""Listens to Qt's accessibility interface, as a screen reader does."""

import ctypes
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from shiboken6 import Shiboken

_Handler = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


@contextmanager
def announcements():
    """Collects what is announced. PySide doesn't wrap QAccessible::installUpdateHandler."""
    if sys.platform != "linux":
        pytest.skip("The handler is found by its name in the Linux library.")
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath))
    gui = ctypes.CDLL(str(folder / "libQt6Gui.so.6"))
    install = gui._ZN11QAccessible20installUpdateHandlerEPFvP16QAccessibleEventE
    heard = []

    @_Handler
    def listen(address):
        if (
            Shiboken.wrapInstance(address, QAccessibleEvent).type()
            == QAccessible.Event.Announcement
        ):
            heard.append(Shiboken.wrapInstance(address, QAccessibleAnnouncementEvent).message())

    install(listen)
    try:
        yield heard
    finally:
        install(None)


def spoken_name(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
