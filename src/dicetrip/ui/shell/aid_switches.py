"""The switches for the map's aids, the odds and the tutor, for one person at a time."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from dicetrip.match.names import name_key
from dicetrip.present.words import some_names
from dicetrip.storage.aids import aids_for, set_usual_aid
from dicetrip.storage.person import Person
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


class AidSwitches(Panel):
    def __init__(self, shell: Shell, first: Person | None) -> None:
        """Without `first`, it begins with the switches of those who have made no choice."""
        super().__init__()
        self._shell, self._people = shell, shell.services.people
        self.who = ComboBox(tr("Help for"), shrinks=True)
        self.who.addItem(tr("Anyone who hasn't chosen"), "")
        for person in self._players_first():
            self.who.addItem(self._people.label(person), person.id)
        self.who.setCurrentIndex(max(self.who.findData(first.id), 0) if first else 0)
        self.who.currentIndexChanged.connect(self._refresh)
        self._boxes = {
            "allowed": QCheckBox(tr("Allowed &numbers on the map")),
            "dead_ends": QCheckBox(tr("&Mark where nothing fits")),
            "preview": QCheckBox(tr("&Preview a move's effect")),
            "odds": QCheckBox(tr("&Odds in Dodge Dice")),
            "tutor": QCheckBox(tr("Tutor &warns of costly moves")),
        }
        for name, box in self._boxes.items():
            box.clicked.connect(partial(self._switch, name))
        terms = tr(
            "Where hints are allowed, the tutor stops you before a costly move. "
            "A warning counts as a hint, so that game sets no personal best."
        )
        self._boxes["tutor"].setAccessibleDescription(terms)
        self.note = ElidedLabel(role="strong")
        self._forget = Button(tr("Forget this choice"), self._forget_choice, "small")
        self._forget.setAutoDefault(False)
        self.terms = Label(terms, "quiet", wrap=True)
        """`who` and this are for the dialog to place."""
        self.setLayout(column(*self._boxes.values(), self.note, self._forget, gap=4))
        stop_watching = self._people.watch(self._refresh)  # A phone may choose meanwhile.
        self.destroyed.connect(lambda: stop_watching())
        self._refresh()

    @property
    def person(self) -> Person | None:
        return self._people.with_id(self.who.currentData())

    def _players_first(self) -> list[Person]:
        people, shown = self._people, self._shell.pages.front.shown_record()
        playing = {*map(people.person_of, shown[0].players)} if shown else set()
        return sorted(people.everyone, key=lambda p: (p not in playing, name_key(people.label(p))))

    def _aids(self) -> dict[str, bool]:
        return aids_for(self.person, self._people, self._shell.services.settings)

    def _refresh(self) -> None:
        people, person = self._people, self.person
        for name, on in self._aids().items():
            self._boxes[name].setChecked(on)
        chose = bool(person and people.own_aids(person))
        self._forget.setVisible(chose)
        self.note.setVisible(not chose)
        if person:
            self.note.setText(tr("{name} hasn't chosen yet.", name=people.label(person)))
        elif others := [people.label(p) for p in people.everyone if people.own_aids(p)]:
            self.note.setText(tr("This doesn't change it for {names}.", names=some_names(others)))
        else:
            self.note.setText(tr("Pick a name to help just that person."))

    def _switch(self, name: str) -> None:
        on = self._boxes[name].isChecked()
        if person := self.person:
            self._people.set_aids(person, self._aids() | {name: on})
        else:
            set_usual_aid(self._shell.services.settings, name, on)
            self._shell.pages.preferences_changed.emit()

    def _forget_choice(self) -> None:
        self.who.setFocus()
        if person := self.person:
            self._people.set_aids(person, {})
