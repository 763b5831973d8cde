"""A combo box and a line edit that tell a screen reader what they are for."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit

from dicetrip.ui.kit.labels import Label


class ComboBox(QComboBox):
    """On Linux, Qt gives a combo box its choice for a name. Only a label can say more."""

    def __init__(self, name: str, *, editable: bool = False) -> None:
        super().__init__(editable=editable)
        self.setAccessibleName(name)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        parent = self.parentWidget()
        if parent and not any(label.buddy() is self for label in parent.findChildren(QLabel)):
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
