"""Messages that don't stop the game: a toast that passes, and a strip that stays."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.dialogs import main_window
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, restyle, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr

_READING_MS = 6000


class Toast(Panel):
    """Passing news, which floats over the page so that nothing moves under the pointer."""

    def __init__(self, source: QWidget, text: str) -> None:
        """Shows the text in the main window, to which `source` or its dialog belongs."""
        self.label = Label(text, "strong", wrap=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        super().__init__(row(self.label, margin=12), "note")
        window = main_window(source)
        for older in window.findChildren(Toast):
            older.hide()
        self.setParent(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.ensurePolished()
        self._place(window.size())
        window.installEventFilter(self)
        self.show()
        announce(self, text)
        QTimer.singleShot(_READING_MS, self, self.deleteLater)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self._place(event.size())
        return False

    def _place(self, room: QSize) -> None:
        width = px(640)
        self.resize(width, self.heightForWidth(width))
        self.move((room.width() - width) // 2, room.height() - self.height() - px(80))


def report_saved(source: QWidget, path: Path) -> None:
    Toast(source, tr("Saved as {path}.", path=path))


class Notice(Panel):
    """A strip across the window, which stays until it is closed."""

    def __init__(self) -> None:
        super().__init__(role="warning")
        self.label = Label(wrap=True)
        self._close = Button(tr("Close"), self.hide, "plain")
        self.setLayout(row((self.label, 1), self._close, margin=8))
        self.hide()

    def retranslate(self) -> None:
        self._close.set_caption(tr("Close"))

    def show_text(self, text: str, *, warning: bool = True) -> None:
        restyle(self, "role", "warning" if warning else "note")
        self.label.setText(text)
        self.show()
        announce(self, text)
