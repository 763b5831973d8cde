"""Buttons that work alike by mouse, by keyboard and by screen reader."""

import re
from collections.abc import Callable, Hashable, Iterable

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QFont,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QButtonGroup,
    QMenu,
    QPushButton,
    QSizePolicy,
)

from dicetrip.drawing.shapes import inset, paint_box, pen
from dicetrip.ui.kit.canvas import paint_cached
from dicetrip.ui.kit.gestures import allow_repeats, is_hasty_key, note_change
from dicetrip.ui.kit.layouts import restyle
from dicetrip.ui.kit.look import Length, look, px
from dicetrip.words.direction import left_to_right

Command = tuple[str, Callable[[], object]]
"""A caption, and what choosing it does."""

_MOST_LINES = 5
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ARROWS = {
    Qt.Key.Key_Left.value: False,
    Qt.Key.Key_Up.value: False,
    Qt.Key.Key_Right.value: True,
    Qt.Key.Key_Down.value: True,
}


def _set_up(button: QAbstractButton) -> None:
    # A click leaves the focus on the board, where the keys are.
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setCursor(Qt.CursorShape.PointingHandCursor)


def _handle_event(button: QAbstractButton, event: QEvent) -> bool:
    """Lets Enter and Space press the focused button, once it is seen, whatever they are for."""
    if event.type() == QEvent.Type.Show and not event.spontaneous():
        note_change(button)
    elif event.type() == QEvent.Type.MouseButtonPress and _typing():
        from dicetrip.ui.kit.inputs import finish_composing  # A game's page has no fields.

        finish_composing()
    if isinstance(event, QKeyEvent):
        if event.type() == QEvent.Type.ShortcutOverride and event.key() == Qt.Key.Key_Space:
            event.accept()
            return True
        if event.type() == QEvent.Type.KeyPress and event.key() in ENTER_KEYS:
            if not (event.isAutoRepeat() or is_hasty_key(button)):
                button.click()
            return True
        if event.type() == QEvent.Type.KeyRelease and is_hasty_key(button):
            button.setDown(False)
    return False


def _typing() -> bool:
    focus = QApplication.focusWidget()
    return bool(focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled))


class Button(QPushButton):
    """A push button with a plain-text caption. Its role is main, large, primary, plain or small.

    One whose caption may hold a name `elides`: it takes the room that it is given. One that
    `repeats` takes quick presses one by one.
    """

    def __init__(
        self,
        caption: str,
        action: Callable[[], object] | None = None,
        role: str = "",
        *,
        elides: bool = False,
        repeats: bool = False,
    ) -> None:
        super().__init__()
        self._elides = elides
        if repeats:
            allow_repeats(self)
        if elides:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        _set_up(self)
        self.setProperty("role", role)
        self.caption = ""
        self.set_caption(caption)
        if action:
            self.clicked.connect(lambda: action())

    def set_caption(self, caption: str) -> None:
        if caption != self.caption:
            self.caption = caption
            note_change(self)
            self.setAccessibleName(caption)
            self._show_caption()

    def event(self, event: QEvent) -> bool:
        return _handle_event(self, event) or super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._elides:
            self._show_caption()

    def _show_caption(self) -> None:
        text = self._fitted(" ".join(self.caption.split())) if self._elides else self.caption
        self.setText(left_to_right(text).replace("&", "&&"))

    def _fitted(self, caption: str) -> str:
        """What is too wide takes smaller letters and more lines, best before a name or a reason."""
        restyle(self, "wrapped", False)
        self.ensurePolished()
        if self.fontMetrics().horizontalAdvance(caption) <= self.width() - px(30):
            return caption
        restyle(self, "wrapped", True)
        metrics, room = self.fontMetrics(), self.width() - px(10)
        lines = re.split(r" (?=\()" if " (" in caption else r"(?<=:) ", caption, maxsplit=1)
        if max(map(metrics.horizontalAdvance, lines)) > room:
            lines = _wrap(caption, self.font(), room)
        lines[_MOST_LINES - 1 :] = filter(None, [" ".join(lines[_MOST_LINES - 1 :])])
        middle = Qt.TextElideMode.ElideMiddle
        return "\n".join(metrics.elidedText(line, middle, room + 1) for line in lines)


def _wrap(text: str, font: QFont, width: int) -> list[str]:
    layout, option = QtGui.QTextLayout(text, font), QtGui.QTextOption()
    option.setWrapMode(QtGui.QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    # Qt counts in UTF-16.
    units, lines = text.encode("utf-16-le"), []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        part = units[2 * line.textStart() : 2 * (line.textStart() + line.textLength())]
        lines.append(part.decode("utf-16-le").strip())
    layout.endLayout()
    return lines


class MenuButton(Button):
    """Opens a menu, whose choices are asked for each time."""

    def __init__(
        self, caption: str, choices: Callable[[], Iterable[Command]], role: str = ""
    ) -> None:
        super().__init__(caption, role=role)
        menu = QMenu(self)
        menu.aboutToShow.connect(lambda: fill_menu(menu, choices()))
        self.setMenu(menu)

    def _show_caption(self) -> None:
        super()._show_caption()
        self.setText(f"{self.text()} ▾")


def fill_menu(menu: QMenu, choices: Iterable[Command]) -> None:
    """Replaces a menu's items. Their captions stay plain text, whatever names they hold."""
    menu.clear()
    for caption, command in choices:
        action = menu.addAction(" ".join(left_to_right(caption).split()).replace("&", "&&"))
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(lambda _=False, command=command: command())


class PaintedButton(QAbstractButton):
    """A button that paints its own face, in the design's units."""

    def __init__(self, width: Length, height: Length) -> None:
        super().__init__()
        _set_up(self)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._size = (width, height)

    def make_radio(self) -> None:
        """Makes it one of several choices, which a screen reader calls a radio button."""
        self.setCheckable(True)
        self.setAutoExclusive(True)
        # In a group of its own, Qt leaves its siblings alone.
        alone = QButtonGroup(self)
        alone.setExclusive(False)
        alone.addButton(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        group, onward = self.group(), _ARROWS.get(event.key())
        if onward is not None and group and not group.exclusive():
            self.focusNextPrevChild(onward)  # As from a button in no group.
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(*map(px, self._size))

    def event(self, event: QEvent) -> bool:
        return _handle_event(self, event) or super().event(event)

    def cache_key(self) -> Hashable:
        """A key for caching its face: all that `paint` depends on. With None it is painted anew."""
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(0, 0, self.width() / look.zoom, self.height() / look.zoom)
        with QPainter(self) as painter:
            painter.scale(look.zoom, look.zoom)
            if (shown := self.cache_key()) is None:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint(painter, rect)
            else:
                state = (self.isEnabled(), self.isChecked(), self.hasFocus(), self.underMouse())
                paint_cached(painter, rect, (shown, state), self.paint)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paint_ground(
        self, painter: QPainter, rect: QRectF, radius: float, fill: str | None = None
    ) -> None:
        """Shows whether the button is chosen, focused or under the pointer."""
        theme = look.theme
        edge = pen(theme.edge, 1) if fill else None
        if self.hasFocus():
            edge = pen(theme.focus, 3)
        elif self.isChecked():
            edge = pen(theme.accent, 3)
        elif self.underMouse() and self.isEnabled():
            edge = pen(theme.outline, 2)
        fill = theme.chosen if self.isChecked() else fill
        paint_box(painter, inset(rect, 1.5), radius, fill, edge)
