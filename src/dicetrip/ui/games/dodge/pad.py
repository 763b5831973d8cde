"""The score pad for the real Dodge Dice: who took what, in two presses a round."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from dicetrip.drawing.actions import paint_action_die
from dicetrip.drawing.dice import paint_plain_die
from dicetrip.drawing.shapes import LEFT, paint_text, square
from dicetrip.match.score_pad import ScorePad
from dicetrip.present.dodge import words
from dicetrip.present.dodge.pad import PLAIN_ACTIONS, effect_name, prompt_for, take_name
from dicetrip.present.dodge.scene import score_lines
from dicetrip.present.scene import PlayerRow, Prompt
from dicetrip.present.words import signed
from dicetrip.rules.dodge.events import POINTS
from dicetrip.rules.dodge.paper import EFFECTS, PLAIN, Take
from dicetrip.rules.dodge.state import points_for
from dicetrip.rules.game import Illegal
from dicetrip.ui.games.dodge.models import RoundsModel
from dicetrip.ui.games.dodge.rounds_table import RoundsTable
from dicetrip.ui.kit.badges import paint_avatar
from dicetrip.ui.kit.buttons import Button, PaintedButton
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.dialogs import tell
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.pad import PadPage
from dicetrip.words import tr

_GROWS = QSizePolicy.Policy.Expanding
_OUT = 0.4
_Key = Qt.Key
_STEPS = {
    _Key.Key_Left: (0, -1),
    _Key.Key_Right: (0, 1),
    _Key.Key_Up: (-1, 0),
    _Key.Key_Down: (1, 0),
}


class DodgePad(PadPage):
    def __init__(self, shell: Shell, pad: ScorePad) -> None:
        super().__init__(shell, pad)
        names = pad.record.names
        self._taker: int | None = None
        self.takers = [_Taker(seat) for seat in range(len(names))]
        for seat, taker in enumerate(self.takers):
            taker.clicked.connect(lambda _, seat=seat: self._choose(seat))
        self._amounts = [[_Amount(penalty, effect) for effect in EFFECTS] for penalty in POINTS]
        for line in self._amounts:
            for amount in line:
                amount.clicked.connect(lambda _, amount=amount: self._take(amount))
        heads = (Canvas(0, (70, 52), partial(_paint_effect, effect)) for effect in EFFECTS)
        lines = [row(*((part, 1) for part in line), gap=6) for line in (heads, *self._amounts)]
        self._entry = Panel(
            column(
                row(*((taker, 1) for taker in self.takers), gap=6),
                lines[0],
                *((line, 1) for line in lines[1:]),
                gap=6,
            )
        )
        self.undo_button = Button(tr("Undo"), self.undo, "plain", repeats=True)
        self.banner.add_buttons(self.undo_button)
        self.rounds = RoundsModel(self, names, score_lines(pad.view.state))
        self._goal = Label(role="quiet", wrap=True)
        table = RoundsTable(self.rounds, self.players)
        scores = Panel(column(self._goal, table, gap=4, margin=10), "card")
        self.lay_out(column(self.banner, (row((self._entry, 5), (scores, 3)), 1), gap=8))

    def show_pad(self) -> Prompt:
        state = self.pad.view.state
        self._entry.setVisible(not state.finished)
        for taker, player in zip(self.takers, self.players.rows, strict=True):
            taker.show_player(player)
            taker.setEnabled(player.seat in state.still_in)
            taker.setChecked(player.seat == self._taker)
        for line in self._amounts:
            for amount in line:
                amount.setEnabled(self._taker is not None)
        self.rounds.show_lines(score_lines(state))
        self._goal.setText(words.goal())
        self.can_undo = bool(state.rounds) or self._taker is not None
        self.can_redo = self.pad.can_redo
        self.undo_button.setEnabled(self.can_undo)
        return prompt_for(self.pad.view, self._taker)

    def undo(self) -> None:
        if self._taker is None:
            self.pad.undo()
        self._choose(None)

    def redo(self) -> None:
        self._taker = None
        self.pad.redo()
        self.noted()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        seat, step = event.key() - _Key.Key_1.value, _STEPS.get(_Key(event.key()))
        if 0 <= seat < len(self.takers) and self._entry.isVisible():
            self.takers[seat].click()
        elif event.key() == _Key.Key_Escape and self._taker is not None:
            self._choose(None)
        elif step and isinstance(focus := self.focusWidget(), _Amount):
            line = [*POINTS].index(focus.penalty) + step[0]
            at = EFFECTS.index(focus.effect) + step[1]
            if 0 <= line < len(POINTS) and 0 <= at < len(EFFECTS):
                self._amounts[line][at].setFocus()
        else:
            event.ignore()

    def _choose(self, seat: int | None) -> None:
        self._taker = seat
        self.rest_focus()
        self.update_page()
        if seat is not None:
            self._amounts[0][0].setFocus()

    def _take(self, amount: "_Amount") -> None:
        assert self._taker is not None
        take, self._taker = Take(self._taker, amount.penalty, amount.effect), None
        self.rest_focus()
        try:
            self.pad.note(take)
        except Illegal as refusal:
            self.update_page()
            tell(self, str(refusal))
        else:
            self.noted()


class _Taker(PaintedButton):
    def __init__(self, seat: int) -> None:
        super().__init__(40, (124, 100))
        self.make_radio()
        self._player: PlayerRow | None = None
        set_tooltip(self, tr("Key: {key}", key=seat + 1))

    def show_player(self, player: PlayerRow) -> None:
        self._player = player
        self.setAccessibleName(player.name)
        self.setAccessibleDescription(player.summary)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (player := self._player):
            return
        painter.setOpacity(1 if self.isEnabled() else _OUT)
        self.paint_ground(painter, rect, 14, look.theme.card)
        unit, ink = rect.height() / 100, look.theme.text
        badge = square(QPointF(rect.center().x(), 26 * unit), 34 * unit)
        paint_avatar(painter, badge, player.badge)
        name = QRectF(5, 45 * unit, rect.width() - 10, 20 * unit)
        paint_text(painter, name, player.name, 14 * unit, ink, bold=True)
        score = name.translated(0, 24 * unit)
        paint_text(painter, score, signed(player.score), 24 * unit, ink, bold=True)


class _Amount(PaintedButton):
    def __init__(self, penalty: str, effect: str) -> None:
        super().__init__(80, 44)
        self.penalty, self.effect = penalty, effect
        self.setSizePolicy(_GROWS, _GROWS)
        self.setAccessibleName(take_name(penalty, effect))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _Key(event.key()) in _STEPS:
            event.ignore()  # The page knows the grid.
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.setOpacity(1 if self.isEnabled() else _OUT)
        self.paint_ground(painter, rect, 14, look.theme.card)
        side = min(rect.height() * 0.6, rect.width() * 0.27)
        die = square(rect.center() - QPointF(side, 0), side)
        paint_plain_die(painter, die, self.penalty)
        number = QRectF(die.right() + side * 0.2, 0, side * 2.2, rect.height())
        points = signed(points_for(self.penalty, self.effect), "+")
        paint_text(painter, number, points, side * 0.72, look.theme.text, LEFT, bold=True)


def _paint_effect(effect: str, painter: QPainter, rect: QRectF) -> None:
    actions = PLAIN_ACTIONS if effect == PLAIN else (effect,)
    side = rect.height() - 26
    for number, action in enumerate(actions):
        shift = (number - (len(actions) - 1) / 2) * (side + 3)
        middle = QPointF(rect.center().x() + shift, 5 + side / 2)
        paint_action_die(painter, square(middle, side), action)
    caption = QRectF(0, rect.height() - 18, rect.width(), 18)
    paint_text(painter, caption, effect_name(effect), 13, look.theme.text, bold=True)
