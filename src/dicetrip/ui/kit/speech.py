"""What a screen reader says: one utterance for each change."""

from functools import cache
from time import monotonic
from typing import NamedTuple

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget
from shiboken6 import isValid

from dicetrip.ui.kit.screen_reader import knows_announcements
from dicetrip.words import stopped

# A screen reader gets this long to look at a new focus. Then it won't cut off or repeat the words.
_FOCUS_MS = 300
_BREATH_SECONDS = 0.6


class Utterance(NamedTuple):
    words: str
    begun: float
    """By the monotonic clock."""


def announce(source: QWidget, message: str, *, last: bool = False) -> None:
    """Has a screen reader say something, with all else that is announced in this change."""
    if message:
        announcer().add(source, " ".join(message.split()), last=last)


def describe(widget: QWidget, description: str) -> None:
    """Changes a description without having it read out, as it would be under the focus."""
    if description and widget.hasFocus() and QAccessible.isActive():
        announcer().descriptions[widget] = description
    else:
        announcer().descriptions.pop(widget, None)
        widget.setAccessibleDescription(description)


class Announcer(QObject):
    """Gathers all that is announced during one change, and has it spoken as one utterance."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self.latest = Utterance("", 0)
        self.unheard = ""
        """The last words, if nobody could hear them. They wait for the focus to arrive."""
        self.descriptions: dict[QWidget, str] = {}
        """The true ones, for when the focus has left their widgets."""
        self._tooltips: dict[QWidget, str] = {}
        self._renamed: QWidget | None = None
        self._parts: dict[str, bool] = {}
        """Each, and whether it is for the end."""
        self._window: QWidget | None = None
        self._gathering = QTimer(self, singleShot=True, interval=0)
        self._gathering.timeout.connect(self._speak)
        self._settling = QTimer(self, singleShot=True, interval=_FOCUS_MS)
        self._settling.timeout.connect(self._speak)
        app.focusChanged.connect(self._focus_moved)
        self._settling.start()

    @property
    def about_to_speak(self) -> bool:
        return bool(self._parts)

    def seconds_left(self, words_a_minute: int) -> float:
        """Guesses how long the speech will go on, since no screen reader tells when it is done."""
        if self.about_to_speak:
            return _FOCUS_MS / 1000
        words, begun = self.latest
        return begun + _BREATH_SECONDS + 60 * len(words.split()) / words_a_minute - monotonic()

    def add(self, source: QWidget, message: str, *, last: bool) -> None:
        self._window = source.window()
        self._parts[message] = last
        self._gathering.start()

    def _focus_moved(self) -> None:
        self._settling.start()
        if self.descriptions or self._tooltips or self._renamed:
            # Qt has yet to tell the screen reader, which would read out what is put back.
            QTimer.singleShot(0, self, self._restore_widgets)

    def _speak(self) -> None:
        if QAccessible.isActive() and self._settling.isActive():
            return
        parts, self._parts = sorted(self._parts, key=self._parts.__getitem__), {}
        words = " ".join([*map(stopped, parts[:-1]), *parts[-1:]]) or self.unheard
        if words and QAccessible.isActive() and self._deliver(words):
            self.latest, words = Utterance(words, monotonic()), ""
        self.unheard = words

    def _deliver(self, words: str) -> bool:
        focus = QApplication.focusWidget()
        window = focus.window() if focus else self._window
        if knows_announcements() and window and isValid(window):
            # Orca drops quick announcements from anything but a window or the focus.
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, words))
        elif focus:
            self._speak_by_description(focus, words)
        else:
            return False
        return True

    def _speak_by_description(self, focus: QWidget, words: str) -> None:
        """Speaks through the focus's description or the window's name, which an old Orca reads."""
        window = focus.window()
        # In a list or a menu, Orca's focus is on an item, whose description we can't change.
        on_item = isinstance(focus, QAbstractItemView) or QApplication.activePopupWidget()
        if on_item and not isinstance(window, QtWidgets.QDialog):
            self._renamed = window
            window.setAccessibleName(_changed_from(window.accessibleName(), words))
        else:
            self.descriptions.setdefault(focus, focus.accessibleDescription())
            # Qt gives the tooltip, with its tags, in place of an empty description.
            if focus.toolTip():
                self._tooltips[focus] = focus.toolTip()
                focus.setToolTip("")
            # The event holds the words. If they stayed, a slow Orca would read them twice.
            for description in ("", words, ""):
                focus.setAccessibleDescription(description)

    def _restore_widgets(self) -> None:
        for widget in list(self.descriptions):
            if not isValid(widget):
                del self.descriptions[widget]
            elif not widget.hasFocus():
                widget.setAccessibleDescription(self.descriptions.pop(widget))
        for widget in list(self._tooltips):
            if not isValid(widget):
                del self._tooltips[widget]
            elif not widget.hasFocus():
                tooltip = self._tooltips.pop(widget)
                widget.setToolTip(widget.toolTip() or tooltip)
        window, self._renamed = self._renamed, None
        if window and isValid(window):
            window.setAccessibleName("")


@cache
def announcer() -> Announcer:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return Announcer(app)


def _changed_from(before: str, words: str) -> str:
    """The words, with a space added if they are the same as before: only a change is read out."""
    return words + " " if words == before else words
