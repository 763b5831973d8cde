"""Asks who plays with the real box, before the computer keeps their score."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dicetrip.match.record import Player, Record
from dicetrip.rules import ON_PAPER
from dicetrip.rules.game import Game
from dicetrip.storage import last_setup
from dicetrip.ui.kit.buttons import ENTER_KEYS, Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import card, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.people import show_people
from dicetrip.ui.setup.roster import Roster
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import tr


class PadSetupPage(Page):
    def __init__(self, shell: Shell, game: Game[Any], players: Sequence[Player]) -> None:
        super().__init__()
        settings, self._people = shell.services.settings, shell.services.people
        self._shell, self._settings, self._game = shell, settings, ON_PAPER[game.id]
        ui = game_ui(game.id)
        self.title = tr("Score pad for {game}", game=game.title)
        people = [p for p in players or last_setup.last_players(settings, game) if not p.bot]
        self.roster = Roster(
            self._game, people, last_setup.known_people(settings), shell.services.people
        )
        self._options: dict[str, ComboBox] = {}
        choices = column()
        for option in ui.words.options:
            if option.key in self._game.options:
                combo = self._options[option.key] = ComboBox(option.title)
                for choice in option.choices:
                    combo.addItem(choice.title, choice.value)
                combo.setCurrentIndex(
                    combo.findData(last_setup.last_choice(settings, game, option.key))
                )
                choices.addLayout(row(Label(option.title, "strong"), (combo, 1)))
        about = tr("You play at a real table. Dicetrip keeps the score, and names the winner.")
        side = card(
            Label(self.title, "heading", wrap=True),
            Label(about, wrap=True),
            (Canvas(0, 0, ui.art), 1),
            choices,
        )
        self.problem = ElidedLabel(role="error")
        self.start_button = Button(tr("Open the score pad"), self._start, "main")
        foot = row((self.problem, 1), self.start_button)
        self.setLayout(column((row((self.roster, 1), (side, 1), gap=12), 1), foot, gap=8))
        self.roster.changed.connect(self._check)
        self.roster.badge_pressed.connect(partial(show_people, shell))
        self._check()

    def restore_from(self, before: Self) -> None:
        self.roster.show_players(before.roster.players)
        for key, combo in self._options.items():
            combo.setCurrentIndex(before._options[key].currentIndex())

    def activate(self) -> None:
        (self.start_button if self.start_button.isEnabled() else self.roster.add_person).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._shell.back()
        elif event.key() in ENTER_KEYS:
            self.start_button.click()

    def _check(self) -> None:
        problem = self.roster.problem
        if problem and problem != self.problem.text():
            announce(self, problem)
        self.problem.setText(problem)
        self.start_button.setEnabled(not problem)

    def _start(self) -> None:
        players = self._people.seated(self.roster.players)
        options = {key: combo.currentData() for key, combo in self._options.items()}
        last_setup.remember(self._settings, self._game, players, options)
        self._shell.play(Record(self._game, tuple(players), options))
