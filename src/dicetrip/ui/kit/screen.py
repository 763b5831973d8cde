"""Keeps a window inside the screen, frame included."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

# A window has no frame to measure before it is shown. Few are thicker than this.
_FRAME = QMargins(4, 36, 4, 4)


def area_for(window: QWidget) -> QRect:
    """The part of its screen that a window may fill, leaving room for its frame."""
    return window.screen().availableGeometry().marginsRemoved(_FRAME)


def room_for(window: QWidget) -> QSize:
    return area_for(window).size()


def keep_on_screen(dialog: QWidget) -> None:
    room = area_for(dialog)
    place = dialog.geometry()
    place.setSize(place.size().boundedTo(room.size()))
    place.moveRight(min(place.right(), room.right()))
    place.moveBottom(min(place.bottom(), room.bottom()))
    place.moveTo(max(place.left(), room.left()), max(place.top(), room.top()))
    if place != dialog.geometry():
        dialog.setGeometry(place)


def toggle_full_screen(window: QWidget) -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
