"""The host's choice of what the table plays next."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QRadioButton

from dicetrip.match.record import Record
from dicetrip.match.table import Table
from dicetrip.present.wording import Option, wording_of
from dicetrip.rules import GAMES
from dicetrip.rules.game import Game
from dicetrip.storage import last_setup
from dicetrip.storage.settings import Settings, choice
from dicetrip.ui.hosting.game_picture import GamePicture
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.setup.deal_field import DealField
from dicetrip.words import sentences, tr

_HOSTED_GAME = choice("hosted_game", *GAMES)


def usual_setup(settings: Settings) -> Record:
    game = GAMES[settings[_HOSTED_GAME]]
    return Record(game, (), last_setup.last_options(settings, game))


class NextGame(Panel):
    changed = Signal()
    """Something that the table doesn't hold has changed."""

    def __init__(self, table: Table, settings: Settings) -> None:
        super().__init__(role="card")
        self._table, self._settings = table, settings
        self._games = {game.id: QRadioButton(game.title) for game in GAMES.values()}
        for game_id, button in self._games.items():
            button.clicked.connect(partial(self._choose_game, GAMES[game_id]))
        self._options = {
            (game_id, option.key): self._option(option)
            for game_id in GAMES
            for option in wording_of(game_id).options
        }
        self._dice = _combo(tr("Dice"))
        self._dice.activated.connect(self._choose_dice)
        self._deal = DealField(example=tr("Deal number"))
        self._deal.textEdited.connect(self.changed)
        self.at_random = QCheckBox(tr("Someone at random starts"))
        self._hints = QCheckBox(tr("Allow hints for everyone"))
        self._hints.setChecked(table.hints)
        self._hints.toggled.connect(self._allow_hints)
        self._picture = GamePicture()
        self._shown: Game[Any] | None = None
        self.setLayout(
            column(
                Label(tr("Game"), "heading"),
                column(*self._games.values(), gap=0),
                (self._picture, 1),
                *self._options.values(),
                self._dice,
                self._deal,
                column(self.at_random, self._hints, gap=0),
                gap=4,
                margin=12,
            )
        )

    @property
    def deal(self) -> int | None:
        numbered = self._dice.currentData() == "deal" and self._deal.text()
        return int(self._deal.text()) if numbered else None

    @property
    def problem(self) -> str:
        lacking = self._dice.currentData() == "deal" and self.deal is None
        return tr("Enter the deal's number.") if lacking else ""

    def refresh(self) -> None:
        setup = self._table.setup
        for game_id, button in self._games.items():
            game = GAMES[game_id]
            fits = len(self._table.seats) <= game.seats[-1]
            too_many = tr("{game} (up to {most})", game=game.title, most=game.seats[-1])
            button.setText(game.title if fits else too_many)
            button.setEnabled(fits)
            button.setChecked(game is setup.game)
        for (game_id, key), combo in self._options.items():
            combo.setVisible(game_id == setup.game.id)
            combo.setCurrentIndex(max(combo.findData(setup.options.get(key)), 0))
        if setup.game is not self._shown:
            self._show_game(setup)
        self._deal.setVisible(self._dice.currentData() == "deal")
        self._picture.show_game(setup.game.id, setup.options)

    def _show_game(self, setup: Record) -> None:
        self._shown, words = setup.game, wording_of(setup.game.id)
        self._dice.clear()
        self._dice.addItem(tr("The computer rolls"), "fresh")
        self._dice.addItem(tr("The dice of a deal number"), "deal")
        if words.real_dice:
            self._dice.addItem(tr("We roll real dice"), "real")
        self._dice.setCurrentIndex(self._dice.findData("real" if setup.real_dice else "fresh"))
        otherwise = tr("Otherwise the first in the list starts.")
        set_tooltip(self.at_random, sentences(otherwise, words.custom_in_full))

    def _option(self, option: Option) -> QComboBox:
        combo = _combo(option.title)
        for value, title, _ in option.choices:
            combo.addItem(tr("{option}: {choice}", option=option.title, choice=title), value)
        set_tooltip(combo, "\n".join(f"{c.title}: {c.words}" for c in option.choices))
        combo.activated.connect(lambda: self._choose_option(option.key, combo.currentData()))
        return combo

    def _choose_game(self, game: Game[Any]) -> None:
        if game is not self._table.setup.game:
            self._set_up(Record(game, (), last_setup.last_options(self._settings, game)))

    def _choose_option(self, key: str, value: str) -> None:
        setup = self._table.setup
        self._set_up(replace(setup, options={**setup.options, key: value}))

    def _choose_dice(self) -> None:
        self._set_up(replace(self._table.setup, real_dice=self._dice.currentData() == "real"))

    def _set_up(self, setup: Record) -> None:
        self._table.setup = setup
        self._settings[_HOSTED_GAME] = setup.game.id
        last_setup.remember_options(self._settings, setup.game, setup.options)
        self._table.announce()

    def _allow_hints(self, allowed: bool) -> None:
        self._table.hints = allowed
        self._table.announce()


def _combo(name: str) -> QComboBox:
    combo = ComboBox(name)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return combo
