"""The window's sounds. It only names them to the speaker's process, and never waits for that."""

import os
import sys
from functools import cache
from time import monotonic, time

from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

GAINS = {"medium": 0.5, "quiet": 0.2, "loud": 1.0}
# A new page is painted first.
_PREPARE_MS = 400
# A speaker that has died is not started again sooner, in seconds.
_RETRY = 30


class Sound(QObject):
    played = Signal(str)

    def __init__(self, app: QCoreApplication) -> None:
        super().__init__(app)
        self.gain = 0.0
        self._speaker: QtCore.QProcess | None = None
        self._next_try = 0.0
        self._unsent: list[str] = []
        # A timer fires after the repaint. `QTimer.singleShot(0)` would come before it.
        self._sending = QTimer(self, singleShot=True, interval=0)
        self._sending.timeout.connect(self._send)
        app.aboutToQuit.connect(self.stop)

    def prepare(self) -> None:
        """Starts the speaker's process ahead of time, so that a page's first sound is not late."""
        QTimer.singleShot(_PREPARE_MS, self, self._start)

    def play(self, *cues: str) -> None:
        """Plays the cues, one after another."""
        if cues and self.gain:
            self._unsent.append(f"{time()} {self.gain} {' '.join(cues)}\n")
            self._sending.start()
            for cue in cues:
                self.played.emit(cue)

    def stop(self) -> None:
        speaker, self._speaker, self._next_try = self._speaker, None, 0
        if speaker:
            speaker.kill()
            speaker.waitForFinished(1000)
            speaker.deleteLater()

    def _send(self) -> None:
        lines, self._unsent = "".join(self._unsent), []
        if lines and (speaker := self._start()):
            speaker.write(lines.encode())

    def _start(self) -> "QtCore.QProcess | None":
        if not self.gain or os.environ.get("DICETRIP_SOUND") == "off":
            return None
        if self._speaker and self._speaker.state() != QtCore.QProcess.ProcessState.NotRunning:
            return self._speaker
        if monotonic() < self._next_try:
            return None
        self.stop()
        self._speaker, self._next_try = QtCore.QProcess(self), monotonic() + _RETRY
        # With no sound card, ALSA writes a page of complaints.
        self._speaker.setStandardErrorFile(QtCore.QProcess.nullDevice())
        self._speaker.setStandardOutputFile(QtCore.QProcess.nullDevice())
        bundled = getattr(sys, "frozen", False)
        arguments = ["--speaker"] if bundled else ["-P", "-m", "dicetrip.speaker.player"]
        self._speaker.start(sys.executable, arguments)
        return self._speaker


@cache
def sound() -> Sound:
    app = QCoreApplication.instance()
    assert app is not None
    return Sound(app)
