"""Asks for a person's name: one that is known, or a new one."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from dicetrip.match.reading import tidy_name
from dicetrip.match.record import LONGEST_NAME
from dicetrip.rules.game import Illegal
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import NameBox
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr

Way = tuple[str, Callable[[str], object]]
"""A button, and what it does with the name. That may raise `Illegal`."""


class NameDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        words: str,
        known: Sequence[str],
        *ways: Way,
        suggests: bool = False,
    ) -> None:
        """One that `suggests` starts with the first known name, and any other empty."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.name = NameBox(title, known)
        self.name.setCurrentIndex(0 if suggests else -1)
        self.name.setAccessibleDescription(words)
        self.problem = Label(role="error", wrap=True)
        buttons = [self._button(*way) for way in ways]
        cancel = Button(tr("Cancel"), self.reject, "plain")
        heading = column(Label(title, "title"), Label(words, wrap=True), gap=4)
        form = column(heading, self.name, self.problem, row(cancel, STRETCH, *buttons[::-1], gap=6))
        self.setLayout(column(Panel(form, width=560), margin=18))
        for button in (cancel, *buttons):
            button.setAutoDefault(False)
        buttons[0].setDefault(True)
        self.name.setFocus()

    def _button(self, caption: str, use: Callable[[str], object]) -> Button:
        return Button(caption, lambda: self._try(use), "plain")

    def _try(self, use: Callable[[str], object]) -> None:
        name = tidy_name(self.name.currentText())
        problem = tr("Type a name of 1 to {most} characters.", most=LONGEST_NAME)
        if 0 < len(name) <= LONGEST_NAME:
            try:
                use(name)
            except Illegal as refusal:
                problem = str(refusal)
            else:
                self.accept()
                return
        self.problem.setText(problem)
        announce(self, problem)
