"""The Preferences dialog. Each change applies at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QWidget

from dicetrip.present.scene import Cue
from dicetrip.storage.person import Person
from dicetrip.storage.settings import Setting
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, card, column, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.screen import keep_on_screen
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.shell import preferences
from dicetrip.ui.shell.aid_switches import AidSwitches
from dicetrip.ui.shell.language import install_chosen_language
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import language, tr
from dicetrip.words.catalogs import own_names


class PreferencesDialog(QDialog):
    def __init__(self, shell: Shell, helped: Person | None = None) -> None:
        """With `helped`, it opens at that person's help."""
        super().__init__(shell.window, modal=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shell, self._settings = shell, shell.services.settings
        self._helped = helped or _chooser_on_screen(shell)
        self._column = column(margin=14)
        self.setLayout(self._column)
        self._fill()
        if helped:
            self.aids.who.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        keep_on_screen(self)

    def _fill(self) -> None:
        self.setWindowTitle(preferences.command_title().replace("&", "").rstrip("…"))
        cards = row((self._look_and_sound(), 1), (self._while_playing(), 1), gap=12)
        note = Label(tr("Changes apply at once."), "quiet")
        close = Button(tr("Close"), self.accept, "primary")
        self._form = Panel(column(cards, self.aids.terms, row(note, STRETCH, close)))
        self._column.addWidget(self._form)
        self._form.show()
        self._language.setFocus()

    def _look_and_sound(self) -> QWidget:
        system = tr("As the system")
        self._language = self._choice(preferences.LANGUAGE, {"": system, **own_names()})
        themes = {"system": system, "light": tr("Light"), "dark": tr("Dark")}
        volumes = {"quiet": tr("Quiet"), "medium": tr("Medium"), "loud": tr("Loud")}
        key = QKeySequence(preferences.MUTE_KEY).toString(QKeySequence.SequenceFormat.NativeText)
        rows = _labeled(
            # Translators: add "(Language)", so that anyone finds the way back.
            (tr("Lan&guage"), self._language),
            (tr("&Theme"), self._choice(preferences.THEME, themes)),
            (tr("&Volume"), self._choice(preferences.VOLUME, volumes)),
        )
        return card(
            Label(tr("Look and sound"), "heading"),
            rows,
            self._switch(preferences.MUTED, tr("M&ute ({key})", key=key)),
            self._switch(preferences.ANIMATIONS, tr("&Animations")),
            self._switch(preferences.SHOW_NAMES, tr("&Full names on the map")),
            STRETCH,
        )

    def _while_playing(self) -> QWidget:
        paces = {
            "fast": tr("Fast"),
            "normal": tr("Normal"),
            "slow": tr("Slow"),
            "step": tr("Wait for my press"),
        }
        self.aids = AidSwitches(self._shell, self._helped)
        rows = _labeled(
            (tr("&Bots' pace"), self._choice(preferences.BOT_PACE, paces)),
            (tr("&Help for"), self.aids.who),
        )
        return card(Label(tr("While you play"), "heading"), rows, self.aids, STRETCH)

    def _choice(self, setting: Setting[str], titles: Mapping[str, str]) -> ComboBox:
        box = ComboBox("")
        for value, title in titles.items():
            box.addItem(title, value)
        box.setCurrentIndex(max(box.findData(self._settings[setting]), 0))
        box.currentIndexChanged.connect(lambda: self._change(setting, box.currentData()))
        return box

    def _switch(self, setting: Setting[bool], title: str) -> QCheckBox:
        box = QCheckBox(title)
        box.setChecked(self._settings[setting])
        box.toggled.connect(partial(self._change, setting))
        return box

    def _change(self, setting: Setting[Any], value: Any) -> None:
        preferences.change(self._shell, setting, value)
        if setting is preferences.LANGUAGE:
            self._speak(value)
        elif setting in (preferences.VOLUME, preferences.MUTED):
            sound().play(Cue.DICE)

    def _speak(self, code: str) -> None:
        before = language()
        install_chosen_language(code)
        if language() is not before:
            self._shell.pages.retranslate(keep_open=self)
            old, self._helped = self._form, self.aids.person
            self._fill()
            old.hide()
            old.deleteLater()
            self._column.activate()
            self.adjustSize()
            keep_on_screen(self)


def _chooser_on_screen(shell: Shell) -> Person | None:
    """Whoever is playing, if they have their own help, since no other switch would show."""
    people, player = shell.services.people, shell.pages.front.chosen_player()
    person = player and people.person_of(player)
    return person if person and people.own_aids(person) else None


def _labeled(*rows: tuple[str, ComboBox]) -> QFormLayout:
    form = QFormLayout()
    form.setSpacing(px(8))
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for label, box in rows:
        box.setAccessibleName(label.replace("&", ""))
        form.addRow(label, box)
    return form
