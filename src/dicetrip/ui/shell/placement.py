"""Where the main window opens, and how large."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from dicetrip.storage.settings import Setting, Settings
from dicetrip.ui.kit.look import SMALLEST
from dicetrip.ui.kit.screen import area_for

_FIRST_SIZE = QSize(1366, 768)
_PANELS = QSize(72, 56)
_SIZE: Setting[list[int]] = Setting(
    "window_size", [], lambda size: [type(n) is int and 0 < n < 10**5 for n in size] == [True] * 2
)
_MAXIMIZED = Setting("window_maximized", False)


def place(window: QWidget, settings: Settings) -> None:
    """Inside the screen, frame included. On one that is too small, everything is drawn smaller."""
    room, remembered = area_for(window), settings[_SIZE]
    least = SMALLEST.boundedTo(room.size())
    window.setMinimumSize(least)
    _center(window, (QSize(*remembered) if remembered else _FIRST_SIZE).expandedTo(least))
    if settings[_MAXIMIZED] or least != SMALLEST or _may_overhang(window.size(), room.size()):
        window.setWindowState(Qt.WindowState.WindowMaximized)


def enlarge(window: QWidget, size: QSize) -> None:
    """As far as the screen allows."""
    if not (window.isMaximized() or window.isFullScreen()):
        _center(window, size.expandedTo(window.size()))


def remember(window: QWidget, settings: Settings) -> None:
    settings[_MAXIMIZED] = window.isMaximized()
    if not window.isMaximized() and not window.isFullScreen():
        settings[_SIZE] = [window.width(), window.height()]


def _may_overhang(size: QSize, room: QSize) -> bool:
    """Wayland doesn't tell how much of a screen its panels take, except by maximizing."""
    wayland = QGuiApplication.platformName().startswith("wayland")
    return wayland and size.boundedTo(room - _PANELS) != size


def _center(window: QWidget, size: QSize) -> None:
    room = area_for(window)
    inside = QRect(room.topLeft(), size.boundedTo(room.size()))
    inside.moveCenter(room.center())
    window.setGeometry(inside)
