"""Takes many players at once: a pasted list of names, or a class that is known."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QWidget

from dicetrip.match.reading import tidy_name
from dicetrip.match.record import LONGEST_NAME
from dicetrip.present.name_lists import names_in
from dicetrip.present.roster import NameList
from dicetrip.present.setup import SetupPresenter
from dicetrip.rules import GAMES
from dicetrip.storage.people import People
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import ComboBox, LineEdit
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr, trn
from dicetrip.words.direction import left_to_right


class NameListDialog(QDialog):
    def __init__(
        self, parent: QWidget, presenter: SetupPresenter, people: People, text: str = ""
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("A list of names"))
        self._presenter, self._people = presenter, people
        self._chosen: set[QCheckBox] = set()
        """The boxes that the user has set. The others follow the list."""

        self.classes = ComboBox(tr("Class"), shrinks=True)
        self.classes.addItems([tr("Choose a class…"), *people.classes])
        self.text = QPlainTextEdit(text, tabChangesFocus=True)
        self.text.setAccessibleName(tr("A list of names"))
        how = tr("Paste or type names: one to a line, with commas, or from a spreadsheet.")
        self.text.setPlaceholderText(how)
        self.text.setAccessibleDescription(how)
        self.count = Label(role="strong")
        self.names = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.names.setAccessibleName(tr("Players"))
        self.names.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.as_class = QCheckBox(tr("Remember them as a class:"))
        self.class_name = LineEdit(tr("Name of the class"))
        self.class_name.setMaxLength(LONGEST_NAME)
        self.keep = QCheckBox(tr("Keep the players who are listed already"))
        self.problem = Label(role="error", wrap=True)
        cancel = Button(tr("Cancel"), self.reject, "plain")
        self.add = Button("", self._add, "primary")
        apart = tr("A class is kept apart from the family. Under People, you can delete it whole.")
        found = Panel(column(self.count, (self.names, 1), gap=4), width=340)
        form = column(
            row(Label(tr("A list of names"), "title"), STRETCH, (self.classes, 1)),
            (row((self.text, 1), found), 1),
            row(self.as_class, (self.class_name, 1)),
            Label(apart, "quiet", wrap=True),
            self.keep,
            row((self.problem, 1), cancel, self.add, gap=6),
            gap=6,
        )
        self.setLayout(column(Panel(form, width=760, height=(500, 400)), margin=18))
        self.classes.setVisible(bool(people.classes))
        cancel.setAutoDefault(False)
        self.add.setDefault(True)

        self.classes.activated.connect(self._choose_class)
        self.text.textChanged.connect(self._refresh)
        for box in (self.as_class, self.keep):
            box.clicked.connect(lambda _, box=box: self._choose(box))
        self._refresh()
        self.text.setFocus()

    @property
    def _proposal(self) -> NameList:
        keep, as_class = (
            box.isChecked() if box in self._chosen else None for box in (self.keep, self.as_class)
        )
        names = names_in(self.text.toPlainText())
        return self._presenter.roster.propose(names, keep=keep, as_class=as_class)

    def _choose(self, box: QCheckBox) -> None:
        self._chosen.add(box)
        self._refresh()

    def _choose_class(self, number: int) -> None:
        if pupils := number and self._people.classes.get(self.classes.currentText()):
            self.class_name.setModified(False)
            self.text.setPlainText("\n".join(pupil.name for pupil in pupils))
            self.add.setFocus()

    def _refresh(self) -> None:
        proposal = self._proposal
        names = proposal.names
        self.count.setText(trn("{count} name", "{count} names", len(names)))
        self.names.setPlainText("\n".join(map(left_to_right, names)))
        self.as_class.setChecked(bool(proposal.class_name))
        self.class_name.setEnabled(bool(proposal.class_name))
        if not self.class_name.isModified():
            self.class_name.setText(proposal.class_name)
        self.keep.setChecked(proposal.keeps)
        if proposal.problem != self.problem.text():
            self.problem.setText(proposal.problem)
            announce(self, proposal.problem)
        other = GAMES.get(proposal.roomier_game)
        self.add.set_caption(tr("Play {game}", game=other.title) if other else tr("Add them"))
        self.add.setEnabled(bool(names) and (bool(other) or not proposal.problem))

    def _add(self) -> None:
        self._refresh()  # A guest may have taken the last seat.
        if not self.add.isEnabled():
            return
        proposal = self._proposal
        if proposal.roomier_game:
            self._presenter.choose_game(proposal.roomier_game)
        self._presenter.roster.seat(proposal, tidy_name(self.class_name.text()))
        self.accept()
