"""One gesture is one move, for every control of every window.

The guard watches the system's windows, where input arrives before Qt picks a widget for it. A
filter on the whole application would send every paint and timer through Python.
"""

from collections.abc import Callable, Hashable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

_LEAST_MS = 500
# How far a hand strays between the two halves of a double click.
_SAME_SPOT = 24
_REPEATS = "repeats"
_Type, _Key = QEvent.Type, Qt.Key
_PRESSES = (_Type.MouseButtonPress, _Type.MouseButtonDblClick)
_KEYS = (_Type.KeyPress, _Type.ShortcutOverride)
_NAVIGATION = (
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
    *(_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Tab, _Key.Key_Backtab),
)
_MODIFIERS = (_Key.Key_Control, _Key.Key_Shift, _Key.Key_Alt, _Key.Key_Meta)
_COMMAND_KEYS = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Escape)


class MultiPartWidget(QWidget):
    """One widget with many things to press, such as the map."""

    def part_at(self, point: QPoint) -> Hashable:
        raise NotImplementedError


def allow_repeats(button: QAbstractButton) -> None:
    """Lets a button take quick presses in a row, since it means the same after each."""
    button.setProperty(_REPEATS, True)


def install_repeat_guard() -> None:
    _guard()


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


class _RepeatGuard(QObject):
    """Drops a double click's second half and a held key's repeats, where they would make a move."""

    def __init__(self) -> None:
        super().__init__(QGuiApplication.instance())
        self._last: _Press | None = None
        self._dropping = False
        self.captures: dict[QObject, Callable[[], object]] = {}
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._watch_windows)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _PRESSES and isinstance(event, QMouseEvent) and isinstance(window, QWindow):
            # A double click is announced by a press.
            if kind == _Type.MouseButtonPress:
                self._dropping = not self._accept_press(window, event)
                if not self._dropping and (capture := self.captures.get(window)):
                    self._dropping = True
                    self._last = self._last and self._last._replace(spent=True)
                    capture()
            return self._dropping
        if kind == _Type.MouseButtonRelease and isinstance(event, QMouseEvent):
            if self._last and not self._dropping:
                self._last = self._last._replace(time=event.timestamp())
            dropped, self._dropping = self._dropping, False
            return dropped
        if kind in _KEYS and isinstance(event, QKeyEvent):
            self._last = None
            if event.isAutoRepeat() and not _may_repeat(event):
                event.accept()  # So that no shortcut gets it either.
                return True
            if capture := self.captures.get(window):
                event.accept()
                if kind == _Type.KeyPress and not (
                    event.isAutoRepeat() or event.key() in _MODIFIERS
                ):
                    capture()
                return True
        # Until it is let go, Ctrl may be the first half of a shortcut.
        if kind == _Type.KeyRelease and isinstance(event, QKeyEvent) and event.key() in _MODIFIERS:
            self.captures.get(window, lambda: None)()
        if kind == _Type.Leave:  # A menu never takes the focus.
            self._watch_windows()
        return False

    def _watch_windows(self) -> None:
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)

    def _accept_press(self, window: QWindow, event: QMouseEvent) -> bool:
        spot, last = event.globalPosition().toPoint(), self._last
        target = _target_at(window, event.position().toPoint())
        wait = max(_LEAST_MS, QGuiApplication.styleHints().mouseDoubleClickInterval())
        if last and target and 0 <= event.timestamp() - last.time < wait:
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


_guard = cache(_RepeatGuard)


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
