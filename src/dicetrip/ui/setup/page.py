"""Sets up a new game: who plays, who starts, and with what."""

from dataclasses import replace
from functools import partial
from random import randrange
from typing import Any, Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QLayout, QRadioButton, QSizePolicy

from dicetrip.match.lineups import starting_with
from dicetrip.match.record import Record
from dicetrip.present.wording import Option
from dicetrip.rules.game import Game
from dicetrip.storage import last_setup
from dicetrip.ui.kit.buttons import ENTER_KEYS, Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Item, Panel, ShownWhen, card, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.kit.tile import Tile
from dicetrip.ui.people import show_people
from dicetrip.ui.setup.deal_field import DealField
from dicetrip.ui.setup.pad_setup import PadSetupPage
from dicetrip.ui.setup.roster import Roster
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import listed, tr


class SetupPage(Page):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__()
        self._shell, self._services, self._game = shell, shell.services, game
        self._ui = game_ui(game.id)
        self.title = tr("New game of {game}", game=game.title)
        settings = shell.services.settings

        players = last_setup.last_players(settings, game)
        self.roster = Roster(
            game, players, last_setup.known_people(settings), shell.services.people
        )
        self.tiles: dict[str, dict[str, Tile]] = {}
        sections: list[Item] = [self._option(option) for option in self._ui.words.options]
        sections = sections or [(Canvas(0, 0, self._ui.art), 1)]
        self.problem = ElidedLabel(role="error")
        self.start_button = Button(tr("Start the game"), self._start, "main")
        starter = self._who_starts()
        self.setLayout(
            column(
                ShownWhen("roomy", ElidedLabel(self.title, "title")),
                (
                    row(
                        (column((self.roster, 1), starter), 1),
                        (card(*sections, self._dice(), gap=10), 1),
                        gap=12,
                    ),
                    1,
                ),
                row(
                    Button(
                        tr("Score pad"),
                        lambda: shell.pages.open_over(
                            partial(PadSetupPage, shell, game, self.roster.players)
                        ),
                        "large",
                    ),
                    (self.problem, 1),
                    self.start_button,
                ),
                gap=8,
            )
        )
        self.roster.changed.connect(self._check)
        self.roster.badge_pressed.connect(partial(show_people, shell))
        self._check()

    def restore_from(self, before: Self) -> None:
        self.roster.show_players(before.roster.players)
        self.deal.setText(before.deal.text())
        self.starter.setCurrentIndex(before.starter.currentIndex())
        for kind in (Tile, QRadioButton):
            for ours, theirs in zip(
                self.findChildren(kind), before.findChildren(kind), strict=True
            ):
                ours.setChecked(theirs.isChecked())

    def activate(self) -> None:
        self.start_button.setFocus()
        names = listed([player.name for player in self.roster.players])
        announce(self, tr("{new_game}, for {names}.", new_game=self.title, names=names))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._shell.show_start()
        elif event.key() in ENTER_KEYS:
            self.start_button.click()

    def _who_starts(self) -> Panel:
        self.by_custom = QRadioButton(tr("{custom}:", custom=self._ui.words.custom))
        self.at_random = QRadioButton(tr("Someone at random"))
        self.starter = ComboBox(self._ui.words.custom)
        self.starter.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.starter.activated.connect(self.by_custom.click)
        chosen = self._services.settings[last_setup.STARTER]
        (self.at_random if chosen == "random" else self.by_custom).setChecked(True)
        title = Label(tr("Who starts"), "heading")
        return card(title, row(self.by_custom, (self.starter, 1)), self.at_random, gap=0, margin=12)

    def _option(self, option: Option) -> QLayout:
        group = QButtonGroup(self)
        last = last_setup.last_choice(self._services.settings, self._game, option.key)
        tiles = self.tiles[option.key] = {}
        for value, title, words in option.choices:
            art = self._ui.choice_art.get(value)
            tile = tiles[value] = Tile(
                title, words, art, (170, 120) if art else (78, 66), text_size=13
            )
            if art:
                tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
            tile.make_radio()
            tile.setChecked(value == last)
            group.addButton(tile)
        choices = row(*((tile, 1) for tile in tiles.values()), gap=8)
        return column(Label(option.title, "heading"), choices, gap=2)

    def _dice(self) -> QLayout:
        self.fresh_dice = QRadioButton(tr("The computer rolls"))
        self.numbered = QRadioButton(tr("The same dice as deal number"))
        self.real_dice = QRadioButton(tr("We roll real dice, and enter each roll"))
        self.fresh_dice.setChecked(True)
        self.deal = DealField()
        self.deal.textEdited.connect(self.numbered.click)
        self.numbered.toggled.connect(self._check)
        self.deal.textChanged.connect(self._check)
        if not self._ui.words.real_dice:
            self.real_dice.hide()
        title = Label(tr("Dice"), "heading")
        return column(title, self.fresh_dice, row(self.numbered, self.deal), self.real_dice, gap=0)

    def _check(self) -> None:
        names = [player.name for player in self.roster.players]
        chosen = self.starter.currentIndex()
        if self.starter.currentText() in names:
            chosen = names.index(self.starter.currentText()) if chosen else 0
        self.starter.clear()
        self.starter.addItems(names)
        self.starter.setCurrentIndex(chosen if 0 <= chosen < len(names) else 0)

        problem = self.roster.problem
        if not problem and self.numbered.isChecked() and not self.deal.text():
            problem = tr("Enter the deal's number.")
        if problem and problem != self.problem.text():
            announce(self, problem)
        self.problem.setText(problem)
        self.start_button.setEnabled(not problem)

    def _start(self) -> None:
        players = self._services.people.seated(self.roster.players)
        options = {
            key: next(value for value, tile in tiles.items() if tile.isChecked())
            for key, tiles in self.tiles.items()
        }
        record = Record(self._game, tuple(players), options, real_dice=self.real_dice.isChecked())
        if self.numbered.isChecked():
            from dicetrip.ui.setup.deals import deal

            deal(self, self._services, record, int(self.deal.text()), self._begin)
        else:
            self._begin(record)

    def _begin(self, record: Record) -> None:
        shell, services, players = self._shell, self._services, list(record.players)
        last_setup.remember(services.settings, self._game, players, dict(record.options))
        at_random = self.at_random.isChecked()
        services.settings[last_setup.STARTER] = "random" if at_random else "custom"
        first = randrange(len(players)) if at_random else self.starter.currentIndex()
        shell.play(replace(record, players=starting_with(players, first)))
