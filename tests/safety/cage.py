"""Keeps the monkey away from the user's files, printers, browser and network."""

import json
import os
import socket

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtNetwork import QTcpServer
from PySide6.QtWidgets import QApplication

from dicetrip.ui.hosting import tcp, visit

LOOPBACK = "127.0.0.1"


def confine_environment(folder):
    """Call this before Qt starts."""
    for name in ("CONFIG_HOME", "DATA_HOME", "CACHE_HOME", "STATE_HOME", "RUNTIME_DIR"):
        (folder / name).mkdir(0o700, parents=True, exist_ok=True)
        os.environ[f"XDG_{name}"] = str(folder / name)
    (folder / "Documents").mkdir(exist_ok=True)
    # Qt's own is 800 pixels wide, so that a full screen would be smaller than any window of ours.
    screen = {"name": "desk", "width": 1920, "height": 1080}
    (folder / "screen.json").write_text(json.dumps({"screens": [screen]}))
    os.environ.update(
        HOME=str(folder),
        DICETRIP_HOME=str(folder / "home"),
        DICETRIP_LISTEN=LOOPBACK,
        DICETRIP_SOUND="off",
        CUPS_SERVER="/nonexistent/cups.sock",
        QT_QPA_PLATFORM="offscreen:configfile=screen.json",
        QT_QPA_PLATFORMTHEME="",
    )
    os.chdir(folder)


class Cage(QObject):
    def __init__(self):
        super().__init__()
        for scheme in ("http", "https", "mailto", "file"):
            QDesktopServices.setUrlHandler(scheme, self, "swallow")
        # Ours, and bound but not listening, so it refuses every call.
        self._dead_end = socket.socket()
        self._dead_end.bind((LOOPBACK, 0))
        assert visit.dial is tcp.dial
        visit.dial = self._dial

    def _dial(self, parent, address, port, end):
        assert address == LOOPBACK, f"The program wanted to call {address}."
        # A port that we have closed may be someone else's by now.
        port = port if port in _own_ports() else self._dead_end.getsockname()[1]
        return tcp.dial(parent, address, port, end)

    @Slot(QUrl)
    def swallow(self, url):
        pass


def _own_ports():
    windows = QApplication.topLevelWidgets()
    servers = [server for window in windows for server in window.findChildren(QTcpServer)]
    return {server.serverPort() for server in servers if server.isListening()}
