"""A combo box and a line edit that tell a screen reader what they are for."""

from collections.abc import Sequence

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from dicetrip.ui.kit.labels import Label


class ComboBox(QComboBox):
    """A combo box with a hidden label for screen readers. On Linux, Qt names it by its choice."""

    def __init__(self, name: str, *, editable: bool = False, shrinks: bool = False) -> None:
        """One that `shrinks` takes the room that it is given, however long its items are."""
        super().__init__(editable=editable)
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


class NameBox(ComboBox):
    """A player's name: typed, or chosen from those that are known."""

    def __init__(self, name: str, known: Sequence[str] = ()) -> None:
        super().__init__(name, editable=True, shrinks=True)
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
