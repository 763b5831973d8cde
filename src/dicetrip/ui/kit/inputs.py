"""Boxes to choose from and to type in, which lose nothing and say what they are for."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication, QInputMethodEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QWidget

from dicetrip.ui.kit.labels import Label

_RETURNING = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


def finish_composing() -> None:
    """Keeps what an input method is still composing, for a click that leaves the focus alone."""
    focus = QApplication.focusWidget()
    field = focus.lineEdit() if isinstance(focus, QComboBox) else focus
    if not (isinstance(field, LineEdit) and field.composing):
        return
    QGuiApplication.inputMethod().commit()
    if text := field.composing:  # Not every input method obliges.
        QGuiApplication.inputMethod().reset()
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(field, event)


def leave_wheel_to_scrolling(box: QWidget) -> None:
    """Lets the wheel change a box only if it has the focus, and never a text that was typed."""
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    box.installEventFilter(_WheelFilter(box))


class _WheelFilter(QObject):
    def eventFilter(self, box: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel or not isinstance(box, QWidget):
            return False
        if box.hasFocus() and not (isinstance(box, QComboBox) and box.isEditable()):
            return False
        event.ignore()  # So that whatever holds the box scrolls.
        return True


class ComboBox(QComboBox):
    """A combo box with a hidden label for screen readers. On Linux, Qt names it by its choice."""

    def __init__(self, name: str, *, shrinks: bool = False) -> None:
        """One that `shrinks` takes the room that it is given, however long its items are."""
        super().__init__()
        leave_wheel_to_scrolling(self)
        self.setAccessibleName(name)
        self._labeled_in: QWidget | None = None
        if shrinks:
            self.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )

    def set_items(self, items: Sequence[str]) -> None:
        """Replaces the items if they differ, and keeps what has been typed."""
        if list(items) != [self.itemText(number) for number in range(self.count())]:
            typed = self.currentText()
            self.clear()
            self.addItems(items)
            self.setEditText(typed)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        parent = self.parentWidget()
        if parent and parent is not self._labeled_in:
            self._labeled_in = parent
            # Qt looks for it among the siblings, and takes an ampersand for a shortcut.
            label = Label(self.accessibleName().replace("&", "&&"))
            label.setParent(parent)
            label.hide()
            label.setBuddy(self)
            self.destroyed.connect(label.deleteLater)


class LineEdit(QLineEdit):
    def __init__(self, name: str, text: str = "", *, example: str = "") -> None:
        super().__init__(text, placeholderText=example)
        self.setAccessibleName(name)
        # Or the caret would first move as the focus arrives, and Orca 43 wouldn't name the field.
        self.setCursorPosition(len(text))
        self.composing = ""
        """What an input method shows, and has not yet made part of the text."""

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composing = event.preeditString()
        super().inputMethodEvent(event)


class _NameField(LineEdit):
    """Typing replaces the name that it offers. A second click places the caret."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._untouched = True
        self.textEdited.connect(self._touch)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() not in _RETURNING:
            self._untouched = True
            self.selectAll()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._untouched and not self.hasSelectedText():
            self.selectAll()
        self._touch()

    def _touch(self) -> None:
        self._untouched = False


class NameBox(ComboBox):
    """A player's name: typed, or chosen from those that are known."""

    def __init__(self, name: str, known: Sequence[str] = ()) -> None:
        super().__init__(name, shrinks=True)
        self.setLineEdit(_NameField(name))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # Not the wheel's, as Qt has just made it.
        self.addItems(known)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        # Completion would turn a new "Al" into a remembered "Alice".
        self.setCompleter(None)  # type: ignore[arg-type]

    def show_name(self, name: str) -> None:
        self.setEditText(name)
        if field := self.lineEdit():
            field.setCursorPosition(0)

    def select_for_typing(self) -> None:
        self.setFocus()
        if field := self.lineEdit():
            field.selectAll()
