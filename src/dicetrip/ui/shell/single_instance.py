"""One window to a home, so that two copies never overwrite each other's saves."""

import os
import sys
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDir, QLockFile, Qt
from PySide6.QtWidgets import QWidget

from dicetrip.storage.home import Home
from dicetrip.words import tr

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalSocket

_PATIENCE_S = 10
_END = b"\0"
_LONGEST_PATH = 64 * 1024


class SingleInstance:
    """QtNetwork is imported late, since the first picture doesn't need it."""

    def __init__(self, home: Home) -> None:
        self._name = f"dicetrip-{zlib.crc32(os.fsencode(home.data.resolve())):08x}"
        # Not in the home itself, which may be full or read-only.
        self._lock = QLockFile(QDir.temp().filePath(self._name + ".lock"))
        # Only a dead owner makes the lock stale, never its age.
        self._lock.setStaleLockTime(0)

    def claim(self) -> bool:
        """Whether this is the first launch. If there can be no lock at all, play matters more."""
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()

    def listen(self, window: QWidget, open_file: Callable[[Path], object]) -> None:
        from PySide6.QtNetwork import QLocalServer

        server = QLocalServer(window)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        QLocalServer.removeServer(self._name)
        server.newConnection.connect(
            lambda: _answer(server.nextPendingConnection(), window, open_file)
        )
        server.listen(self._name)

    def hand_over(self, file: Path | None) -> int | None:
        """Asks the running window to come forward and open the file.

        Returns an exit status, or None if that window has closed and this launch now has its place.
        """
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        deadline = time.monotonic() + _PATIENCE_S
        while time.monotonic() < deadline:
            socket.connectToServer(self._name)
            if socket.waitForConnected(500):
                _give_up_the_foreground()
                socket.write((os.fsencode(file.absolute()) if file else b"") + _END)
                socket.flush()
                if socket.waitForReadyRead(_PATIENCE_S * 1000):
                    return 0
                socket.abort()
            # The first window may still be starting, or be on its way out.
            if self.claim():
                return None
            time.sleep(0.05)
        print(tr("Dicetrip is already running, but doesn't answer."), file=sys.stderr)
        return 1


def _give_up_the_foreground() -> None:
    """Windows lets a program come forward only with leave from the one that was just started."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)


def _answer(socket: "QLocalSocket", window: QWidget, open_file: Callable[[Path], object]) -> None:
    def read() -> None:
        request = bytes(socket.peek(_LONGEST_PATH).data())
        if not request.endswith(_END):
            return
        socket.readAll()
        socket.write(_END)
        socket.flush()
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        if path := request.removesuffix(_END):
            open_file(Path(os.fsdecode(path)))

    socket.readyRead.connect(read)
    socket.disconnected.connect(socket.deleteLater)
    read()
