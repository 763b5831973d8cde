"""What the monkey can do to a window. It finds its targets by Qt's types, so it fits any screen."""

from collections import Counter

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QLineEdit,
    QMainWindow,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from tests.safety.markup import NAMES

_Key, _Held, _Button = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton
_CONTROLS = (QAbstractButton, QAbstractScrollArea, QAbstractSlider, QComboBox, QLineEdit, QTabBar)
_MOVING_KEYS = [
    _Key[f"Key_{name}"]
    for names in (
        ("Tab", "Tab", "Tab", "Backtab", "Return", "Return", "Space", "Space", "Escape"),
        ("Left", "Right", "Up", "Down", "Home", "End", "PageUp", "PageDown"),
        ("Backspace", "Delete", "F2"),
    )
    for name in names
]
_LETTERS = "0123456789012345abcdefghiiijklmnopqrssstuvwxyz+-"
_SHORTCUTS = "zzzzyyaaclnoprsf"
_SIZES = ((960, 500), (1120, 640), (1366, 768), (1200, 900), (1700, 660), (1920, 1080), (99, 99))
_tried = Counter()


def click_control(top, whim):
    controls = [w for w in top.findChildren(QWidget) if _is_control(w, top)]
    if not controls:
        return click_anywhere(top, whim)
    # It is curious: the less it has tried a control, the likelier. A map's states count as one.
    kinds = [(type(w), type(w.parent()), getattr(w, "caption", "")) for w in controls]
    alike = Counter(kinds)
    weights = [1 / alike[kind] / (1 + _tried[kind]) for kind in kinds]
    ((control, kind),) = whim.choices(list(zip(controls, kinds, strict=True)), weights)
    _tried[kind] += 1
    return _click(top, control, whim)


def press_main_button(top, whim):
    buttons = [w for w in top.findChildren(QAbstractButton) if w.property("role") == "main"]
    buttons = [button for button in buttons if _is_control(button, top)]
    return _click(top, buttons[0], whim) if buttons else press_key(top, whim)


def click_anywhere(top, whim):
    return _click(top, top, whim)


def drag(top, whim):
    handle, here, there = top.windowHandle(), _spot(top, top, whim), _spot(top, top, whim)
    QTest.mousePress(handle, _Button.LeftButton, pos=here)
    if _still_there(top):
        QTest.mouseMove(handle, there)
        QTest.mouseRelease(handle, _Button.LeftButton, pos=there)
    return f"{here.toTuple()} to {there.toTuple()}"


def scroll(top, whim):
    spot = _spot(top, top, whim)
    QTest.wheelEvent(top.windowHandle(), QPointF(spot), QPoint(0, whim.choice((-360, -120, 120))))
    return spot.toTuple()


def press_key(top, whim):
    key, held = whim.choice(_MOVING_KEYS), _Held.NoModifier
    if whim.random() < 0.4:
        key = whim.choice(_LETTERS)
    elif whim.random() < 0.1:
        held = whim.choice((_Held.ShiftModifier, _Held.ControlModifier))
    _strike(top, key, held)
    return key, held


def press_shortcut(top, whim):
    key = _Key[f"Key_{whim.choice(_SHORTCUTS).upper()}"]
    _strike(top, key, _Held.ControlModifier)
    return key


def enter_text(top, whim):
    """As an input method does."""
    fields = [f for f in top.findChildren(QLineEdit) if f.isVisible() and f.isEnabled()]
    if fields:
        field, text = whim.choice(fields), whim.choice((*NAMES, "", " ", "7", "9" * 45, "🎲\u202e"))
        field.setFocus()
        field.selectAll()
        field.insert(text)
        return text
    return press_key(top, whim)


def use_menu(top, whim):
    """Opens a menu by its title, and clicks an item."""
    if not isinstance(top, QMainWindow):
        return click_control(top, whim)
    menu, path = top.menuBar(), []
    while menu and (items := [a for a in menu.actions() if a.isEnabled() and a.text()]):
        # The first menu has the most to offer.
        item = whim.choice(items + items[:1] * 2 * (not path))
        path.append(item.text())
        below = item.menu()
        QTest.mouseClick(menu, _Button.LeftButton, pos=menu.actionGeometry(item).center())
        menu = below if below and below.isVisible() else None
    return path


def resize(top, whim):
    if top is QApplication.activePopupWidget() or top.isFullScreen() or top.isMaximized():
        return press_key(top, whim)
    top.resize(*(size := whim.choice(_SIZES)))
    return size


def _click(top, widget, whim):
    handle, spot, how = top.windowHandle(), _spot(top, widget, whim), whim.random()
    name = f"{type(widget).__name__} {widget.accessibleName()!r} at {spot.toTuple()}"
    if how < 0.06:
        QTest.mouseClick(handle, _Button.RightButton, pos=spot)
        return f"right, {name}"
    QTest.mouseMove(handle, spot)
    if how < 0.14 and not QApplication.activePopupWidget():
        # Not mouseDClick, whose second half would reach a dialog that the first has closed.
        for delay in (1, -1):
            # The first may have ended full screen, and left the spot to another program.
            if _still_there(top) and top.rect().contains(spot):
                QTest.mouseClick(handle, _Button.LeftButton, pos=spot, delay=delay)
        return f"double, {name}"
    QTest.mouseClick(handle, _Button.LeftButton, pos=spot)
    return name


def _strike(top, key, held):
    """Not to the QWindow: QTest runs events between a modifier and its key, and then uses that
    window even if it is gone. And keyClick would release the key in a widget that is gone."""
    target = top.focusWidget() or top
    QTest.keyPress(target, key, held)
    if _still_there(target):
        QTest.keyRelease(target, key, held)


def _spot(top, widget, whim):
    across, down = (whim.randrange(max(side, 1)) for side in widget.size().toTuple())
    x, y = widget.mapTo(top, QPoint(across, down)).toTuple()
    # It may be scrolled out of the window. And QTest takes (0, 0) for the centre.
    return QPoint(min(max(x, 1), top.width() - 1), min(max(y, 0), top.height() - 1))


def _is_control(widget, top):
    usable = isinstance(widget, _CONTROLS) and widget.isVisible() and widget.isEnabled()
    return usable and widget.window() is top


def _still_there(top):
    return isValid(top) and top.isVisible()
