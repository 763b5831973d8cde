"""The People dialog's line about a pupil's class."""

from collections.abc import Callable

from dicetrip.match.reading import tidy_name
from dicetrip.match.record import LONGEST_NAME
from dicetrip.storage.people import People
from dicetrip.storage.person import Person
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import LineEdit
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, row
from dicetrip.words import tr


class ClassLine(Panel):
    def __init__(self, people: People, report: Callable[[str], object]) -> None:
        """`report` is told what has changed, in a sentence."""
        super().__init__()
        self._people, self._report = people, report
        self._pupil: Person | None = None
        self.name = LineEdit(tr("Name of the class"))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.editingFinished.connect(self._rename)
        leave = Button(tr("Take out of the class"), self._take_out, "plain")
        self.setLayout(row(Label(tr("Class"), "strong"), (self.name, 1), leave, gap=8))

    def show_person(self, person: Person) -> None:
        class_name = self._people.class_of(person)
        self._pupil = person if class_name else None
        self.name.setText(class_name)
        self.setVisible(bool(class_name))

    def _rename(self) -> None:
        people, pupil, name = self._people, self._pupil, tidy_name(self.name.text())
        if pupil is None or name == pupil.class_name:
            return
        if name in people.classes:
            self._report(tr("Another class is called {name}.", name=name))
        elif name:
            people.set_class((p for p in people.all if p.class_name == pupil.class_name), name)
            return
        self.show_person(pupil)

    def _take_out(self) -> None:
        if pupil := self._pupil:
            self._people.set_class([pupil, *self._people.merged_into(pupil)], "")
            self._report(tr("{name} now counts with the family.", name=pupil.name))
