"""One gesture is one move, on what its user saw, for every control of every window.

The guard watches the system's windows, where input arrives before Qt picks a widget for it. A
filter on the whole application would send every paint and timer through Python.
"""

from collections.abc import Callable, Hashable
from functools import cache
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import (
    QGuiApplication,
    QInputDevice,
    QInputEvent,
    QKeyEvent,
    QMouseEvent,
    QWindow,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

if TYPE_CHECKING:
    from dicetrip.ui.kit.finger_scrolling import FingerScrolling

_LEAST_MS = 500
# How far a hand strays between the two halves of a double click.
_SAME_SPOT = 24
# X11 repeats a key by a release and a press at one instant, which Qt marks only if it gets both.
_SAME_INSTANT_MS = 2
# The events' clock can jump, as when a laptop sleeps, so an older change is seen whatever it says.
_SURELY_SEEN_MS = 1500
_REPEATS = "repeats"
_Type, _Key = QEvent.Type, Qt.Key
_CLICKS = (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseButtonRelease)
_TOUCH_SCREEN = QInputDevice.DeviceType.TouchScreen
_KEYS = (_Type.KeyPress, _Type.ShortcutOverride)
_NAVIGATION = (
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
    *(_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Tab, _Key.Key_Backtab),
)
_MODIFIERS = (_Key.Key_Control, _Key.Key_Shift, _Key.Key_Alt, _Key.Key_Meta)
_COMMAND_KEYS = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Escape)


class MultiPartWidget(QWidget):
    """One widget with many things to press, such as the map. Each acts as a button does."""

    pressed_part: Hashable = None

    def part_at(self, point: QPoint) -> Hashable:
        raise NotImplementedError

    def click_part(self, part: Hashable) -> None:
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        self.pressed_part = self.part_at(event.position().toPoint()) if left else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        part, self.pressed_part = self.pressed_part, None
        if part is not None and part == self.part_at(event.position().toPoint()):
            self.click_part(part)


def allow_repeats(button: QAbstractButton) -> None:
    """Lets a button take quick presses in a row, since it means the same after each."""
    button.setProperty(_REPEATS, True)


def install_press_guard() -> None:
    _guard()


def note_change(widget: QWidget) -> None:
    """Says that a press on the widget, or inside it, has just come to mean something else."""
    _guard().note_change(widget)


def is_hasty_key(widget: QWidget) -> bool:
    """Whether a key is being handled that was pressed before its user could see the widget."""
    return _guard().is_hasty_key(widget)


def capture_presses(window: QWidget, action: Callable[[], object]) -> Callable[[], None]:
    """Makes every click or key in a window call only `action`. Returns a function to undo that."""
    guard, handle = _guard(), window.windowHandle()
    handle.installEventFilter(guard)
    guard.captures[handle] = action

    def release() -> None:
        guard.captures.pop(handle, None)

    return release


class _Target(NamedTuple):
    widget: QWidget
    part: Hashable


class _Press(NamedTuple):
    target: _Target
    spot: QPoint
    time: int
    spent: bool
    """Whether the same target means something else afterwards: Skip is the next player's."""


class _Input(NamedTuple):
    """A click or a key, while Qt is handling it."""

    time: int
    key: int | None
    streak: int
    """The same for presses of one key in a row."""


class _Change(NamedTuple):
    noted: float
    """By our clock."""
    lead: float
    """How far the events' clock was ahead of ours."""
    cause: _Input | None
    """None if it was someone else's doing, so that the user could not expect it."""


class _PressGuard(QObject):
    """Drops a double click's second half, a held key's repeats, and presses on unseen changes."""

    def __init__(self) -> None:
        super().__init__(QGuiApplication.instance())
        self._last: _Press | None = None
        self._dropping = False
        self.captures: dict[QObject, Callable[[], object]] = {}
        self._changes: WeakKeyDictionary[QWidget, _Change] = WeakKeyDictionary()
        self._lead = -inf
        self._input = _Input(0, None, 0)
        self._released = (0, 0)
        """The scan code of the last key that was let go, and when."""
        self._handling = QTimer(self, singleShot=True, interval=0)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._watch_windows)

    def note_change(self, widget: QWidget) -> None:
        cause = self._input if self._handling.isActive() else None
        self._changes[widget] = _Change(_now(), self._lead, cause)

    def is_hasty_key(self, widget: QWidget) -> bool:
        key, change = self._input, self._changes.get(widget)
        if not (change and self._handling.isActive()) or key.key is None or change.cause is key:
            return False
        # A typist knows what their last key has done, unless it was the same one.
        expected = change.cause is not None and change.cause.streak != key.streak
        return not expected and self._is_unseen(change, key.time)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent) and isinstance(window, QWindow):
            if event.deviceType() == _TOUCH_SCREEN and _fingers().takes(window, event):
                return True
            return kind in _CLICKS and self._filter_click(window, event)
        if kind in _KEYS and isinstance(event, QKeyEvent):
            return self._filter_key(window, event)
        if kind == _Type.KeyRelease and isinstance(event, QKeyEvent):
            self._released = (event.nativeScanCode(), event.timestamp())
            self._handling.start()  # Space presses a button only now.
            # Until it is let go, Ctrl may be the first half of a shortcut.
            if event.key() in _MODIFIERS:
                self.captures.get(window, lambda: None)()
        if kind == _Type.Leave:  # A menu never takes the focus.
            self._watch_windows()
        return False

    def _filter_click(self, window: QWindow, event: QMouseEvent) -> bool:
        if event.type() == _Type.MouseButtonPress:
            self._begin(event, None)
            self._dropping = not self._accept_press(window, event)
            if not self._dropping and (capture := self.captures.get(window)):
                self._dropping = True
                self._last = self._last and self._last._replace(spent=True)
                capture()
        if event.type() != _Type.MouseButtonRelease:  # A double click is announced by a press.
            return self._dropping
        self._handling.start()
        if self._last and not self._dropping:
            self._last = self._last._replace(time=event.timestamp())
            if self._surprises(widget := self._last.target.widget):
                _let_go_of(widget)
        dropped, self._dropping = self._dropping, False
        return dropped

    def _filter_key(self, window: QObject, event: QKeyEvent) -> bool:
        self._last = None
        code, released = self._released
        unmarked = code and code == event.nativeScanCode()
        repeated = event.isAutoRepeat() or (
            unmarked and 0 <= event.timestamp() - released <= _SAME_INSTANT_MS
        )
        if repeated and not _may_repeat(event):
            event.accept()  # So that no shortcut gets it either.
            return True
        self._begin(event, event.key())
        if capture := self.captures.get(window):
            event.accept()
            if event.type() == _Type.KeyPress and not (repeated or event.key() in _MODIFIERS):
                capture()
        return capture is not None

    def _begin(self, event: QInputEvent, key: int | None) -> None:
        streak = self._input.streak + (key is None or key != self._input.key)
        self._input = _Input(event.timestamp(), key, streak)
        self._lead = event.timestamp() - _now()
        self._handling.start()

    def _is_unseen(self, change: _Change, pressed: int) -> bool:
        """Goes by when the press was made, since a busy machine gets to it late."""
        recent = _now() - change.noted < _SURELY_SEEN_MS
        return recent and pressed - (change.noted + change.lead) < _moment()

    def _surprises(self, widget: QWidget | None) -> bool:
        """Whether someone else changed the widget just before the click began, or since."""
        while widget and isValid(widget):
            change = self._changes.get(widget)
            if change and not change.cause and self._is_unseen(change, self._input.time):
                return True
            widget = widget.parentWidget()
        return False

    def _watch_windows(self) -> None:
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)

    def _accept_press(self, window: QWindow, event: QMouseEvent) -> bool:
        spot, last = event.globalPosition().toPoint(), self._last
        target = _target_at(window, event.position().toPoint())
        if target and window not in self.captures and self._surprises(target.widget):
            return False
        if last and target and 0 <= event.timestamp() - last.time < _moment():
            if target == last.target:
                if last.spent:
                    return False
            elif (spot - last.spot).manhattanLength() <= _SAME_SPOT and _replaced(last, window):
                return False
        acts = target and target.widget.isEnabled() and event.button() == Qt.MouseButton.LeftButton
        self._last = None
        if target and acts:
            self._last = _Press(target, spot, event.timestamp(), _is_spent_by_a_press(target))
        return True


@cache
def _guard() -> _PressGuard:
    return _PressGuard()


@cache
def _fingers() -> "FingerScrolling":
    from dicetrip.ui.kit.finger_scrolling import FingerScrolling

    return FingerScrolling()


def _now() -> float:
    return monotonic() * 1000


def _moment() -> int:
    """The milliseconds that it takes to notice something."""
    return max(_LEAST_MS, QGuiApplication.styleHints().mouseDoubleClickInterval())


def _let_go_of(widget: QWidget) -> None:
    """Makes the release of a press that has begun do nothing."""
    if isinstance(widget, QAbstractButton):
        widget.setDown(False)
    elif isinstance(widget, MultiPartWidget):
        widget.pressed_part = None


def _target_at(window: QWindow, point: QPoint) -> _Target | None:
    if (top := QWidget.find(window.winId())) is None:
        return None
    widget = top.childAt(point) or top
    part = (
        widget.part_at(widget.mapFrom(top, point)) if isinstance(widget, MultiPartWidget) else None
    )
    return _Target(widget, part)


def _replaced(last: _Press, window: QWindow) -> bool:
    """Whether another widget is now where the last press was, as after a change of page."""
    return _target_at(window, window.mapFromGlobal(last.spot)) != last.target


def _is_spent_by_a_press(target: _Target) -> bool:
    if isinstance(target.widget, QAbstractButton):
        return not target.widget.property(_REPEATS)
    return target.part is not None


def _may_repeat(event: QKeyEvent) -> bool:
    focus = QApplication.focusWidget()
    typing = focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    commands = (
        event.key() in _COMMAND_KEYS or event.modifiers() & Qt.KeyboardModifier.ControlModifier
    )
    return event.key() in _NAVIGATION or bool(typing and not commands)
