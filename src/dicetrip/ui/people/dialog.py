"""Everyone who plays here. A change holds at once, in every game."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog

from dicetrip.match.names import is_placeholder, name_key, told_apart
from dicetrip.match.outfits import shown_outfit
from dicetrip.match.reading import tidy_name
from dicetrip.match.record import LONGEST_NAME, Outfit, Player
from dicetrip.present.scene import Badge
from dicetrip.rules.game import Illegal
from dicetrip.storage.person import Person
from dicetrip.ui.kit.buttons import Button, Command, MenuButton
from dicetrip.ui.kit.inputs import ComboBox, LineEdit
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, card, column, restyle, row
from dicetrip.ui.kit.player_list import PlayerList, PlayerListRow
from dicetrip.ui.kit.screen import keep_on_screen
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.people.class_line import ClassLine
from dicetrip.ui.people.deleting import delete_class, delete_people, restore_people
from dicetrip.ui.people.outfit_picker import OutfitPicker
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import listed, tr


class PeopleDialog(QDialog):
    help_wanted = Signal(object)
    """With the `Player` whose aids are to be chosen."""

    def __init__(
        self, shell: Shell, first: Person, pass_on: Callable[[str], object] | None = None
    ) -> None:
        """`pass_on` gives the first person's seat to someone else. It may raise `Illegal`."""
        super().__init__(shell.window)
        people = shell.services.people
        self._shell, self._seated, self._pass_on = shell, first, pass_on
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("People"))
        self._people, self._person = people, first
        self._everyone: list[Person] = []

        self.list = PlayerList()
        self.name = LineEdit(tr("Name"))
        self.note = Label(wrap=True)
        self.outfits = OutfitPicker()
        self.pupil = ClassLine(people, self._show_news)
        self.other = self._combo(tr("Is the same person as"))
        self._merge = Button(tr("Merge"), self._merge_chosen, "plain")
        self.merged = self._combo(tr("Was merged with"))
        separate = Button(tr("Undo merge"), self._separate, "plain")
        self._merging = self._line(self.other, self._merge)
        self._separating = self._line(self.merged, separate)
        self.deleted = self._combo(tr("Deleted people"))
        self._restoring = self._line(self.deleted, Button(tr("Bring back"), self._restore, "plain"))
        correct = Button(tr("Correct my name"), self._rename)
        someone_else = Button(tr("Someone else is playing"), self._give_seat)
        self._seat_choice = Panel(row(STRETCH, correct, someone_else, gap=6))
        delete = Button(tr("Delete this person…"), self._delete, "plain")
        aids = Button(tr("Help while playing…"), self._choose_help, "plain")
        self.delete_class = MenuButton(tr("Delete a class"), self._classes_to_delete, "plain")
        self._done = Button(tr("Done"), self.accept, "primary")
        name = row(Label(tr("Name"), "strong"), (self.name, 1))
        lines = (self.pupil, self._merging, self._separating, self._restoring)
        form = card(name, self._seat_choice, self.note, self.outfits, *lines, STRETCH, gap=6)
        side = Panel(column(self.list, margin=4), "card", width=(230, 190))
        foot = row(delete, aids, STRETCH, self._done)
        left = column((side, 1), self.delete_class)
        self.setLayout(row(left, (column((form, 1), foot), 1), margin=12))
        for button in self.findChildren(Button):
            button.setAutoDefault(False)

        self.list.selectionModel().currentChanged.connect(self._turn_to_chosen)
        self.name.editingFinished.connect(self._keep_name)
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
        if self._keep_name():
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
        self._show_news(news)

    def _refresh(self) -> None:
        people, untouched = self._people, self.name.text() == self._person.name
        person = people.head_of(self._person)
        if not people.everyone:
            self.reject()
            return
        if person not in people.everyone:
            person, untouched = people.everyone[0], True
        self._person = person
        if untouched:
            self.name.setText(person.name)
        self._everyone = sorted(
            people.everyone, key=lambda p: (people.class_of(p), name_key(people.label(p)))
        )
        with QSignalBlocker(self.list.selectionModel()):
            self.list.listed.set_rows([*map(self._listed, self._everyone)])
            self.list.setCurrentIndex(self.list.listed.index(self._everyone.index(person)))
        self.list.scrollTo(self.list.currentIndex())
        self.list.viewport().update()
        others = [other for other in self._everyone if other != person]
        near = [other for other in others if people.class_of(other) == people.class_of(person)]
        outfit = shown_outfit(person.outfit, 0)
        self.outfits.show_outfit(outfit, person.name, [other.outfit for other in near])
        merged = people.merged_into(person)
        _fill(self.other, [(tr("Nobody else"), None), *((people.label(p), p.id) for p in others)])
        _fill(self.merged, ((people.label(p), p.id) for p in merged))
        _fill(self.deleted, ((label, group[0].id) for label, group in self._deleted))
        self._merging.setVisible(bool(others))
        self._separating.setVisible(bool(merged))
        self._restoring.setVisible(bool(people.deleted))
        self._seat_choice.setVisible(self._at_seat)
        self.pupil.show_person(person)
        self.delete_class.setVisible(any(map(people.class_of, self._everyone)))

    @property
    def _deleted(self) -> list[tuple[str, list[Person]]]:
        """What can be brought back, the latest first: a person, or a class that is all gone."""
        people, left = self._people, {"", *map(self._people.class_of, self._everyone)}
        groups: dict[tuple[str, str], list[Person]] = {}
        for person in reversed(people.deleted):
            class_name = people.class_of(person)
            key = (people.label(person), person.id) if class_name in left else (class_name, "")
            groups.setdefault(key, []).append(person)
        return [(label, group) for (label, _), group in groups.items()]

    @property
    def _at_seat(self) -> bool:
        """Whether the person who is shown is the one whose seat can be passed on."""
        return bool(self._pass_on) and self._people.head_of(self._seated).id == self._person.id

    def _listed(self, person: Person) -> PlayerListRow:
        others = {name_key(other.name): other.name for other in self._people.merged_into(person)}
        names = [name for key, name in others.items() if key != name_key(person.name)]
        summary = tr("Also {names}", names=listed(names)) if names else person.class_name
        return PlayerListRow(
            Badge(0, self._people.label(person), False, shown_outfit(person.outfit, 0)), summary
        )

    def _show_news(self, news: str, *, wrong: bool = False) -> None:
        self.note.setText(news or tr("Changes hold in every game, also in earlier ones."))
        restyle(self.note, "role", "error" if wrong else "quiet")
        if news:
            announce(self, news)

    def _turn_to_chosen(self) -> None:
        self.other.setCurrentIndex(0)
        self._show(self._everyone[self.list.currentIndex().row()])

    def _keep_name(self) -> bool:
        """Takes a new name as a correction, unless it may be the seat's next player's.

        Returns whether the name in the field is now theirs.
        """
        old = self._person.name
        if self._at_seat and not is_placeholder(old) and self.name.text().strip() not in (old, ""):
            self._show_news(
                tr("Is this {name}'s name corrected, or is someone else playing?", name=old)
            )
            return False
        return self._rename()

    def _give_seat(self) -> None:
        name = tidy_name(self.name.text())
        if not (self._pass_on and self.name.isModified() and 0 < len(name) <= LONGEST_NAME):
            self._show_news(tr("First type the name of whoever is playing now."))
            self.name.setFocus()
            self.name.selectAll()
            return
        try:
            self._pass_on(name)
        except Illegal as refusal:
            self._show_news(str(refusal), wrong=True)
        else:
            self.reject()

    def _rename(self) -> bool:
        """Gives the person the name in the field, and returns whether it is now theirs."""
        person, name = self._person, tidy_name(self.name.text())
        holder = self._people.find(name, self._people.class_of(person))
        if person.name in (name, self.name.text()):
            return True
        if name_key(name) == name_key(person.name):
            holder = None  # A namesake may change their spelling.
        if not 0 < len(name) <= LONGEST_NAME:
            self._show_news(
                tr("Type a name of 1 to {most} characters.", most=LONGEST_NAME), wrong=True
            )
        elif holder and holder.id != person.id:
            self.other.setCurrentIndex(self.other.findData(holder.id))
            taken = tr("{name} has that name. If they are one person, merge them.")
            self._show_news(taken.format(name=holder.name), wrong=True)
        else:
            self._people.rename(person, name)
            self._show(self._person, tr("{old} is now {new}.", old=person.name, new=name))
            return True
        return False

    def _wear(self, outfit: Outfit) -> None:
        self._keep_name()
        self._people.set_outfit(self._person, outfit)

    def _choose_help(self) -> None:
        if self._keep_name():
            self.accept()
            self.help_wanted.emit(Player(self._person.name, person=self._person.id))

    def _offer_merge(self) -> None:
        self._merge.setEnabled(bool(self.other.currentData()))

    def _merge_chosen(self) -> None:
        person, into = self._person, self._people.with_id(self.other.currentData() or "")
        if into:
            old = self._people.label(person)
            self._people.merge(person, into)
            news = tr("{old}'s games are now {new}'s.", old=old, new=self._people.label(into))
            self._show(into, news)
            self._done.setFocus()

    def _separate(self) -> None:
        if person := self._people.with_id(self.merged.currentData() or ""):
            self._people.undo_merge(person)
            self._show_news(
                tr("{name} has their own games again.", name=self._people.label(person))
            )
            self._done.setFocus()

    def _delete(self) -> None:
        delete_people(self, self._shell, [self._person], self._show_news)

    def _restore(self) -> None:
        name, chosen = self._deleted[self.deleted.currentIndex()]
        restore_people(self, self._shell, chosen, name, partial(self._show, chosen[0]))

    def _classes_to_delete(self) -> list[Command]:
        names = dict.fromkeys(filter(None, map(self._people.class_of, self._everyone)))
        delete = partial(delete_class, self, self._shell, report=self._show_news)
        return [(tr("Delete {name}…", name=name), partial(delete, name)) for name in names]


def _fill(combo: ComboBox, choices: Iterable[tuple[str, str | None]]) -> None:
    """Lists labels with their people's ids, and keeps the choice. One merge may hold namesakes."""
    chosen, items = combo.currentData(), [*choices]
    combo.clear()
    for label, (_, person_id) in zip(told_apart([name for name, _ in items]), items, strict=True):
        combo.addItem(label, person_id)
    combo.setCurrentIndex(max(combo.findData(chosen), 0))
