"""Listens to Qt's accessibility interface, as a screen reader does."""

import ctypes
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication
from shiboken6 import Shiboken

from dicetrip.ui.kit.sound import sound
from dicetrip.ui.kit.speech import announcer
from tests.ui.driver import settle

_Handler = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


@contextmanager
def announcements():
    """Wakes Qt's accessibility, and collects the news that Orca 43 would read out.

    PySide wraps neither QAccessible::installUpdateHandler nor QPlatformAccessibility.
    """
    if sys.platform != "linux":
        pytest.skip("Qt's functions are found by their names in the Linux library.")
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath))
    gui = ctypes.CDLL(str(folder / "libQt6Gui.so.6"))
    install = gui._ZN11QAccessible20installUpdateHandlerEPFvP16QAccessibleEventE
    set_active = gui._ZN22QPlatformAccessibility9setActiveEb
    find_platform = gui._ZNK20QPlatformIntegration13accessibilityEv
    find_platform.restype = ctypes.c_void_p
    platform = ctypes.c_void_p(find_platform(None))
    heard = []

    @_Handler
    def listen(address):
        if words := _news(Shiboken.wrapInstance(address, QAccessibleEvent)):
            heard.append(words.strip())

    settle()
    announcer().unheard = ""
    install(listen)
    set_active(platform, True)
    try:
        yield heard
    finally:
        set_active(platform, False)
        install(None)


def _news(event):
    focus = QApplication.focusWidget()
    if event.type() == QAccessible.Event.DescriptionChanged:
        on_focus = focus and event.object() is focus and not isinstance(focus, QAbstractItemView)
        return on_focus and focus.accessibleDescription()
    if event.type() == QAccessible.Event.NameChanged:
        return focus and event.object() is focus.window() and focus.window().accessibleName()
    return None


def spoken_name(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


@contextmanager
def sounds():
    heard = []
    listening = sound().played.connect(lambda cue: heard.append(cue))
    try:
        yield heard
    finally:
        sound().played.disconnect(listening)
