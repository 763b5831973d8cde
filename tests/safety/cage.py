"""Keeps the monkey away from the user's files, printers, browser and network."""

import json
import os

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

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

    @Slot(QUrl)
    def swallow(self, url):
        pass
