"""The Dodge Dice table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from dicetrip.match.table import Table
from dicetrip.present.dodge.scene import DodgeBoard
from dicetrip.present.scene import Effects, Intent
from dicetrip.ui.games.dodge.action_legend import ActionLegend
from dicetrip.ui.games.dodge.board import DodgeView
from dicetrip.ui.games.dodge.rounds_table import RoundsModel, RoundsTable
from dicetrip.ui.kit.buttons import ENTER_KEYS
from dicetrip.ui.kit.labels import ElidedLabel, Label, set_tooltip
from dicetrip.ui.kit.layouts import Panel, ShownWhen, column, row
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.offers import OfferButton
from dicetrip.ui.table.page import TableOptions, TablePage
from dicetrip.words import tr

_MOST_LARGE_COLUMNS = 3


class DodgePage(TablePage):
    def __init__(self, shell: Shell, table: Table, options: TableOptions) -> None:
        super().__init__(shell, table, options)
        board: DodgeBoard = self.scene.board
        names = [player.name for player in self.scene.players]
        self.board = DodgeView(self.players, large=self.is_display)
        self.rounds = RoundsModel(self, names, board.rounds)
        self.round_title = Label(role="title" if self.is_display else "heading")
        self.goal = Label(board.goal, "quiet", wrap=True)
        self.rounds_table = RoundsTable(self.rounds, self.players)
        if self.is_display and len(names) <= _MOST_LARGE_COLUMNS:
            self.rounds_table.setProperty("role", "lead")
        self.action_key = ActionLegend()
        self.odds = ElidedLabel(role="strong")
        self.odds.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.ignore_button = self._move_button(Qt.Key.Key_I, Intent("ignore"))
        self.skip_button = self._move_button(Qt.Key.Key_S, Intent("skip"))
        self.give_buttons = [
            self._move_button(
                Qt.Key(Qt.Key.Key_1.value + seat), Intent("give", str(seat)), "primary"
            )
            for seat in range(len(names))
        ]
        self.undo_button = OfferButton(self.take, "small", repeats=True)
        self.hint_button.setProperty("role", "small")
        # As wide as their reasons for being off, so that nothing moves when they change.
        self._undo_and_hint = Panel(column(self.undo_button, self.hint_button, gap=4), width=170)
        self.banner.add_buttons(self._undo_and_hint)
        self.bind(Qt.Key.Key_Escape, self._cancel)
        self._givers = Panel(row(*((button, 1) for button in self.give_buttons), gap=6))
        usual = ((self.ignore_button, 35), (self.skip_button, 32), (self.main_button, 30))
        self.buttons = Panel(column(self._givers, row(*usual), gap=6))

        if self.is_display:
            self.banner.add_buttons(self.main_button)
        else:
            # A row's buttons are as tall as the one with the most lines.
            for button in self.buttons.findChildren(OfferButton):
                button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

        middle = column(self.banner, (self.board, 1), self.odds, self.buttons, gap=8)
        scores = column(
            self.round_title,
            self.goal,
            self.rounds_table,
            ShownWhen("roomy", self.action_key),
            gap=4,
            margin=10,
        )
        width = (max(270, 90 + 40 * len(names)), max(250, 70 + 38 * len(names)))
        self.lay_out(None, middle, Panel(scores, "card", width=width))

    def show_board(self, board: DodgeBoard, effects: Effects) -> None:
        self.board.show_felt(board.felt)
        self.board.show_effects(effects)
        self.rounds.show_lines(board.rounds, [player.badge for player in self.scene.players])
        self.round_title.setText(board.round_name)
        self.goal.setText(board.goal)
        self.undo_button.show_offer(self.scene.undo if board.shows_undo else None)
        self._undo_and_hint.setVisible(bool(self.undo_button.offer or self.hint_button.offer))
        self.ignore_button.show_offer(board.ignore)
        self.skip_button.show_offer(board.skip)
        gives = {offer.intent.what: offer for offer in board.gives}
        for seat, button in enumerate(self.give_buttons):
            button.show_offer(gives.get(str(seat)))
        self._givers.setVisible(bool(gives))
        self.odds.setVisible(board.odds is not None)
        self.odds.setText(board.odds or "")
        self.action_key.setVisible(self.scene.ending is None)
        self.buttons.setVisible(self.scene.ending is None and not self.is_display)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handles the game's keys. The page keeps the focus, since its buttons come and go."""
        if event.key() in ENTER_KEYS and self.hasFocus():
            self.main_button.click()
        else:
            super().keyPressEvent(event)

    def _cancel(self) -> None:
        if self.scene.hints:
            self.take(self.scene.hints.close)
        if self.scene.tutor:
            self.take(self.scene.tutor.take_back)
        self.rest_focus()

    def _move_button(self, key: Qt.Key, intent: Intent, role: str = "large") -> OfferButton:
        button = OfferButton(self.take, role, elides=True)
        set_tooltip(button, tr("Key: {key}", key=chr(key.value)))
        self.bind(key, lambda: self.take(button.offer) if button.offer else self.intend(intent))
        return button
