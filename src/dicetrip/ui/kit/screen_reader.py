"""Whether someone plays by ear, and what their screen reader understands."""

import sys
from functools import lru_cache
from time import monotonic

from PySide6 import QtCore
from PySide6.QtGui import QAccessible, QGuiApplication

_ASK_EVERY_SECONDS = 3
_TIMEOUT_MS = 200
_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000


if sys.platform == "win32":

    def _windows_has_one() -> bool:
        """NVDA and JAWS set the system's flag. Narrator never does, but holds a named mutex."""
        import ctypes

        flag, kernel = ctypes.c_int(), ctypes.windll.kernel32
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
        return bool(flag.value or narrator)


def screen_reader_running() -> bool:
    """Whether a screen reader is running.

    Touch keyboards and most X11 desktops wake Qt's accessibility too, so the system is asked.
    """
    if not QAccessible.isActive():
        return False
    if sys.platform == "win32":
        return _windows_has_one()
    if sys.platform == "darwin":
        return bool(QtCore.QSettings("apple.com", "universalaccess").value("voiceOverOnOffKey"))
    events = _registered_events()
    return events is None or "AccessibleDescription" in events


def knows_announcements() -> bool:
    """Whether the screen reader speaks Qt's announcements. Orca 43, as in Debian 12, doesn't."""
    return sys.platform != "linux" or "Object:Announcement" in (_registered_events() or "")


def _registered_events() -> str | None:
    """The events that Linux's assistive programs have asked for, or None if there is no telling."""
    if not QGuiApplication.platformName().startswith(("xcb", "wayland")):
        return None
    return _ask_the_registry(monotonic() // _ASK_EVERY_SECONDS)


@lru_cache(maxsize=1)
def _ask_the_registry(moment: float) -> str | None:
    from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage

    registry, path = "org.a11y.atspi.Registry", "/org/a11y/atspi/registry"
    question = QDBusMessage.createMethodCall(registry, path, registry, "GetRegisteredEvents")
    # "a11y" is Qt's own connection to the accessibility bus.
    answer = QDBusConnection("a11y").call(question, QDBus.CallMode.Block, _TIMEOUT_MS)
    # PySide can't unpack an array of structures, but it can print one.
    return repr(answer) if answer.type() == QDBusMessage.MessageType.ReplyMessage else None
