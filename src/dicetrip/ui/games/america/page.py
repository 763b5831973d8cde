"""The Rolling America table."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent

from dicetrip.drawing.map_paths import map_shape
from dicetrip.match.table import Table
from dicetrip.present.america.narrator import next_target
from dicetrip.present.america.scene import AmericaBoard
from dicetrip.present.narrator import spoken
from dicetrip.present.scene import Effects, Intent
from dicetrip.ui.games.america.controls import DiceControls
from dicetrip.ui.games.america.frame import MapFrame
from dicetrip.ui.games.america.map_risk import RiskLegend
from dicetrip.ui.games.america.map_view import MapView, StatesModel
from dicetrip.ui.games.america.standings import Standings
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.game_page import SIDE_WIDTH
from dicetrip.ui.table.offers import OfferButton
from dicetrip.ui.table.page import TableOptions, TablePage
from dicetrip.words import tr, tr_as
from dicetrip.words.areas import tr_area

_STEPS = {Qt.Key.Key_PageDown.value: 1, Qt.Key.Key_PageUp.value: -1}


class AmericaPage(TablePage):
    def __init__(self, shell: Shell, table: Table, options: TableOptions) -> None:
        super().__init__(shell, table, options)
        board: AmericaBoard = self.scene.board
        self.controls = DiceControls(self.take)
        self.map = MapView(StatesModel(self, board.board))
        self.frame = MapFrame(self.map)
        self.risk_key = RiskLegend()
        self.standings = Standings(self.players, map_shape(board.board))
        self.cross_button = OfferButton(self.take)
        self.cross_button.setCheckable(True)
        self.pass_button = OfferButton(self.take)
        set_tooltip(self.pass_button, tr("Key: {key}", key=6))
        set_tooltip(self.cross_button, tr("Key: {key}", key=0))
        self.cancel_button = OfferButton(self.take)
        self.solo_score = Label(role="heading")
        self.banner.add_buttons(
            self.cross_button, self.pass_button, self.cancel_button, self.solo_score
        )

        self.undo_button = OfferButton(self.take, "plain", repeats=True)
        self.redo_button = OfferButton(self.take, "plain", repeats=True)
        self.undo_button.short_caption = tr_as("a small button", "Undo")
        self.hint_button.short_caption = tr("Hint")
        small = row(self.undo_button, self.redo_button, self.hint_button, gap=6)
        left = column((self.controls, 1), small, self.main_button, gap=6)
        self._left = Panel(left, width=SIDE_WIDTH)
        keyed = column((self.frame, 1), self.risk_key, gap=2)
        middle = column(self.banner, (keyed, 1))
        self.mistakes = None
        if self.view.state.pencil:
            from dicetrip.ui.games.america.pencil_check import PencilCheckPanel

            self.mistakes = PencilCheckPanel(self.take)
            middle.addWidget(self.mistakes)
        self.lay_out(self._left, middle, Panel(column(self.standings), width=(226, 180)))
        if self.scene.players[1:]:
            self.solo_score.hide()
        else:
            self.drop_side()

        if not board.tray.rolled:
            self.map.prepare_lit_layer()
        self.roll_controls += [self.map, self.controls, self.cross_button, self.pass_button]
        self.map.chosen.connect(self._choose)
        self.standings.clicked.connect(self._look_at)
        self.standings.activated.connect(self._look_at)
        self.bind(Qt.Key.Key_Escape, self._cancel)
        self._number_keys = [
            self.bind(Qt.Key(Qt.Key.Key_0.value + number), partial(self._press_number, number))
            for number in range(7)
        ]

    def cursor_at(self) -> str:
        return self.map.cursor_at

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, scene = _STEPS.get(event.key()), self.scene
        if step is None:
            super().keyPressEvent(event)
        elif code := next_target(scene.board, self.map.cursor_at, step):
            self.map.go_to(code)
        else:
            announce(
                self,
                spoken(
                    tr_area(scene.board.board.word, "There is no area to choose."),
                    scene.prompt.message,
                ),
            )

    def rest_focus(self) -> None:
        if self.controls.entry and self.controls.entering:
            self.controls.entry.setFocus()
        else:
            self.map.take_focus()

    def show_board(self, board: AmericaBoard, effects: Effects) -> None:
        if effects.written:
            self.map.write_in(effects.written)
        self.map.model.show_states(board.board, board.states)
        self.frame.show_frame(board.frame)
        self.map.show_overlay(board.overlay)
        self.risk_key.show_key(board.overlay.risk_key)
        self.solo_score.setText(board.solo_score)
        if self.mistakes:
            self.mistakes.show_check(board.check)
        self.cross_button.show_offer(board.cross)
        self.pass_button.show_offer(board.pass_die)
        self.cancel_button.show_offer(board.cancel)
        self.undo_button.show_offer(self.scene.undo)
        self.redo_button.show_offer(self.scene.redo)

        was_entering = self.controls.entering
        self.controls.show_board(board, effects)
        self._left.setVisible(self.scene.ending is None)
        if was_entering != self.controls.entering:
            for shortcut in self._number_keys:
                shortcut.setEnabled(was_entering)
            self.rest_focus()

    def _press_number(self, number: int) -> None:
        board: AmericaBoard = self.scene.board
        dice = [pick.intent for pick in board.picks] or [Intent("die")] * 2
        powers = [power.offer.intent for power in board.powers]
        intent = (Intent("cross"), *dice, *powers, Intent("pass"))[number]
        before = self.scene.prompt
        self.intend(intent)
        if intent in dice and self.presenter.offers(intent) and self.scene.prompt == before:
            announce(self, before.message)  # That die was picked already.

    def _choose(self, code: str) -> None:
        self.once_seen(partial(self.intend, Intent("state", code)))

    def _look_at(self, index: QModelIndex) -> None:
        self.take(self.scene.board.looks[index.row()])

    def _cancel(self) -> None:
        self.rest_focus()
        self.intend(Intent("cancel"))
