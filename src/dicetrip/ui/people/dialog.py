"""Everyone who plays here. A change holds at once, in every game."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from dicetrip.match.outfits import shown_outfit
from dicetrip.match.record import LONGEST_NAME, Outfit
from dicetrip.present.scene import Badge
from dicetrip.storage.people import People
from dicetrip.storage.person import Person
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, card, column, restyle, row
from dicetrip.ui.kit.player_list import PlayerList, PlayerListRow
from dicetrip.ui.kit.screen import keep_on_screen
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.people.outfit_picker import OutfitPicker
from dicetrip.words import listed, tr


class PeopleDialog(QDialog):
    def __init__(self, parent: QWidget, people: People, first: Person) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("People"))
        self._people, self._person = people, first
        self._everyone: list[Person] = []

        self.list = PlayerList()
        self.name = QLineEdit()
        self.name.setAccessibleName(tr("Name"))
        self.note = Label(wrap=True)
        self.outfits = OutfitPicker()
        self.other = self._combo(tr("Is the same person as"))
        self._merge = Button(tr("Merge"), self._merge_chosen, "plain")
        self.merged = self._combo(tr("Was merged with"))
        separate = Button(tr("Undo merge"), self._separate, "plain")
        self._merging = self._line(self.other, self._merge)
        self._separating = self._line(self.merged, separate)
        self._done = Button(tr("Done"), self.accept, "primary")
        name = row(Label(tr("Name"), "strong"), (self.name, 1))
        form = card(name, self.note, self.outfits, self._merging, self._separating, STRETCH, gap=6)
        side = Panel(column(self.list, margin=4), "card", width=(230, 190))
        self.setLayout(row(side, (column((form, 1), row(STRETCH, self._done)), 1), margin=12))
        for button in self.findChildren(Button):
            button.setAutoDefault(False)

        self.list.selectionModel().currentChanged.connect(self._turn_to_chosen)
        self.name.editingFinished.connect(self._rename)
        self.outfits.chosen.connect(self._wear)
        self.other.currentIndexChanged.connect(self._offer_merge)
        # A phone may change its player's name meanwhile.
        stop_watching = people.watch(self._refresh)
        self.finished.connect(lambda: stop_watching())
        self._show(first)
        self.name.setFocus()
        self.name.selectAll()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        keep_on_screen(self)

    def accept(self) -> None:
        """Saves the name and closes. If the name is refused, it stays open and says why."""
        if self._rename():
            super().accept()

    def reject(self) -> None:
        self.name.setText(self._person.name)
        super().reject()

    def _combo(self, title: str) -> ComboBox:
        combo = ComboBox(title)
        combo.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        combo.setMinimumContentsLength(8)
        return combo

    def _line(self, combo: ComboBox, button: Button) -> Panel:
        return Panel(row(Label(combo.accessibleName(), "strong"), (combo, 1), button, gap=8))

    def _show(self, person: Person, news: str = "") -> None:
        self._person = person
        self.name.setText(person.name)
        self._refresh()
        self._tell(news)

    def _refresh(self) -> None:
        people, untouched = self._people, self.name.text() == self._person.name
        self._person = person = people.head_of(self._person)
        if untouched:
            self.name.setText(person.name)
        self._everyone = sorted(people.everyone, key=lambda other: other.name.casefold())
        with QSignalBlocker(self.list.selectionModel()):
            self.list.listed.set_rows([*map(self._listed, self._everyone)])
            self.list.setCurrentIndex(self.list.listed.index(self._everyone.index(person)))
        self.list.scrollTo(self.list.currentIndex())
        self.list.viewport().update()
        others = [other for other in self._everyone if other != person]
        outfit = shown_outfit(person.outfit, 0)
        self.outfits.show_outfit(outfit, person.name, [other.outfit for other in others])
        merged = people.merged_into(person)
        for combo, choices in ((self.other, others), (self.merged, merged)):
            chosen = combo.currentData()
            combo.clear()
            if combo is self.other:
                combo.addItem(tr("Nobody else"), None)
            for choice in choices:
                combo.addItem(choice.name, choice.id)
            combo.setCurrentIndex(max(combo.findData(chosen), 0))
        self._merging.setVisible(bool(others))
        self._separating.setVisible(bool(merged))

    def _listed(self, person: Person) -> PlayerListRow:
        names = [other.name for other in self._people.merged_into(person)]
        summary = tr("Also {names}", names=listed(names)) if names else ""
        return PlayerListRow(Badge(0, person.name, False, shown_outfit(person.outfit, 0)), summary)

    def _tell(self, news: str, *, wrong: bool = False) -> None:
        self.note.setText(news or tr("Changes hold in every game, also in earlier ones."))
        restyle(self.note, "role", "error" if wrong else "quiet")
        if news:
            announce(self, news)

    def _turn_to_chosen(self) -> None:
        self.other.setCurrentIndex(0)
        self._show(self._everyone[self.list.currentIndex().row()])

    def _rename(self) -> bool:
        """Gives the person the name in the field, and returns whether it is now theirs."""
        person, name = self._person, " ".join(self.name.text().split())
        holder = self._people.find(name)
        if person.name in (name, self.name.text()):
            return True
        if not 0 < len(name) <= LONGEST_NAME:
            self._tell(tr("Type a name of 1 to {most} characters.", most=LONGEST_NAME), wrong=True)
        elif holder and holder.id != person.id:
            self.other.setCurrentIndex(self.other.findData(holder.id))
            taken = tr("{name} has that name. If they are one person, merge them.")
            self._tell(taken.format(name=holder.name), wrong=True)
        else:
            self._people.rename(person, name)
            self._show(self._person, tr("{old} is now {new}.", old=person.name, new=name))
            return True
        return False

    def _wear(self, outfit: Outfit) -> None:
        self._rename()
        self._people.set_outfit(self._person, outfit)

    def _offer_merge(self) -> None:
        self._merge.setEnabled(bool(self.other.currentData()))

    def _merge_chosen(self) -> None:
        person, into = self._person, self._people.with_id(self.other.currentData() or "")
        if into:
            self._people.merge(person, into)
            news = tr("{old}'s games are now {new}'s.", old=person.name, new=into.name)
            self._show(into, news)
            self._done.setFocus()

    def _separate(self) -> None:
        if person := self._people.with_id(self.merged.currentData() or ""):
            self._people.undo_merge(person)
            self._tell(tr("{name} has their own games again.", name=person.name))
            self._done.setFocus()
