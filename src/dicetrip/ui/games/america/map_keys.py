"""The map by keyboard and screen reader: a real button for each state."""

from collections.abc import Sequence

from PySide6.QtCore import QElapsedTimer, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from dicetrip.present.america.cursor import DOWN, LEFT, RIGHT, UP

ARROWS = {
    Qt.Key.Key_Left.value: LEFT,
    Qt.Key.Key_Right.value: RIGHT,
    Qt.Key.Key_Up.value: UP,
    Qt.Key.Key_Down.value: DOWN,
}
_TYPING_PAUSE_MS = 3000


class StateButton(QAbstractButton):
    """An invisible button for a state. The mouse passes through it: the map hit-tests outlines."""

    focused = Signal(str, bool)
    """The state's code, and whether the Tab key brought the focus."""

    def __init__(self, parent: QWidget, code: str) -> None:
        super().__init__(parent)
        self.code = code
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # Or each repaint of the map would call fifty empty paint events.
        self.setUpdatesEnabled(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Space belongs to the main button, and the other keys to the map.
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabs = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.focused.emit(self.code, event.reason() in tabs)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.focused.emit("", False)


class CodeTyper:
    """Recognizes a state's code in the letters typed. One code may begin another: AB and ABC."""

    def __init__(self, codes: Sequence[str]) -> None:
        self._codes = codes
        self._typed = ""
        self._since = QElapsedTimer()

    def add_letter(self, letter: str) -> str | None:
        if self._typed and self._since.hasExpired(_TYPING_PAUSE_MS):
            self._typed = ""
        typed = self._typed + letter.upper()
        if not any(code.startswith(typed) for code in self._codes):
            typed = letter.upper()
        self._typed = typed
        self._since.start()
        return typed if typed in self._codes else None

    def reset(self) -> bool:
        """Forgets what was typed, and returns whether it was only part of a code."""
        typed, self._typed = self._typed, ""
        return bool(typed) and typed not in self._codes
