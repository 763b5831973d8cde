"""Dodge Dice's score pad: a row of players, a grid of penalties, and the rounds so far."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from dicetrip.drawing.actions import paint_action_die
from dicetrip.drawing.dice import paint_plain_die
from dicetrip.drawing.shapes import LEFT, paint_text, square
from dicetrip.match.score_pad import ScorePad
from dicetrip.present.dodge.pad import (
    CANCEL,
    Amount,
    DodgePadPresenter,
    TakeForm,
)
from dicetrip.present.dodge.words import PLAIN_ACTIONS, effect_name
from dicetrip.present.scene import Intent, Offer, PlayerRow
from dicetrip.present.words import signed
from dicetrip.rules.dodge.paper import EFFECTS, PLAIN
from dicetrip.ui.games.dodge.rounds_table import RoundsModel, RoundsTable
from dicetrip.ui.kit.badges import paint_avatar
from dicetrip.ui.kit.buttons import Button, PaintedButton
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.pad import PadPage
from dicetrip.words import series, tr

_GROWS = QSizePolicy.Policy.Expanding
_DISABLED_OPACITY = 0.4
_Key = Qt.Key
_STEPS = {
    _Key.Key_Left: (0, -1),
    _Key.Key_Right: (0, 1),
    _Key.Key_Up: (-1, 0),
    _Key.Key_Down: (1, 0),
}


class DodgePadPage(PadPage[TakeForm]):
    def __init__(self, shell: Shell, pad: ScorePad) -> None:
        super().__init__(shell, DodgePadPresenter(pad))
        form = self.scene.form
        self.takers = [_TakerButton(seat) for seat in range(len(form.takers))]
        for taker, offer in zip(self.takers, form.takers, strict=True):
            self._connect(taker, offer.intent)
        self._amounts = [[_AmountButton(amount) for amount in line] for line in form.amounts]
        for line in self._amounts:
            for button in line:
                self._connect(button, button.amount.offer.intent)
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
        self.rounds = RoundsModel(self, pad.record.names, form.rounds)
        goal = Label(form.goal, "quiet", wrap=True)
        table = RoundsTable(self.rounds, self.players)
        scores = Panel(column(goal, table, gap=4, margin=10), "card")
        self.lay_out(column(self.banner, (row((self._entry, 5), (scores, 3)), 1), gap=8))

    def show_form(self, form: TakeForm) -> None:
        self._entry.setVisible(not self.scene.ended)
        for taker, player, offer in zip(self.takers, self.scene.players, form.takers, strict=True):
            taker.show_player(player, offer)
        for buttons, amounts in zip(self._amounts, form.amounts, strict=True):
            for button, amount in zip(buttons, amounts, strict=True):
                button.setEnabled(amount.offer.enabled)
        self.rounds.show_lines(form.rounds)
        self.undo_button.setEnabled(self.scene.can_undo)

    def rest_focus(self) -> None:
        (self._amounts[0][0] if self.scene.form.taker_chosen else self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        seat, step = event.key() - _Key.Key_1.value, _STEPS.get(_Key(event.key()))
        if 0 <= seat < len(self.takers) and self._entry.isVisible():
            self.takers[seat].click()
        elif event.key() == _Key.Key_Escape and self.scene.form.taker_chosen:
            self.intend(CANCEL)
        elif step and isinstance(focus := self.focusWidget(), _AmountButton):
            self._move_focus(focus, *step)
        else:
            event.ignore()

    def _connect(self, button: PaintedButton, intent: Intent) -> None:
        button.clicked.connect(lambda: self.intend(intent))

    def _move_focus(self, focus: "_AmountButton", down: int, right: int) -> None:
        line = next(number for number, buttons in enumerate(self._amounts) if focus in buttons)
        line, place = line + down, self._amounts[line].index(focus) + right
        if 0 <= line < len(self._amounts) and 0 <= place < len(self._amounts[line]):
            self._amounts[line][place].setFocus()


class _TakerButton(PaintedButton):
    def __init__(self, seat: int) -> None:
        super().__init__(40, (124, 100))
        self.make_radio()
        self._player: PlayerRow | None = None
        set_tooltip(self, tr("Key: {key}", key=seat + 1))

    def show_player(self, player: PlayerRow, offer: Offer) -> None:
        self._player = player
        self.setEnabled(offer.enabled)
        self.setChecked(offer.chosen)
        self.setAccessibleName(offer.caption)
        self.setAccessibleDescription(series([*filter(None, (player.summary, player.head_start))]))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (player := self._player):
            return
        painter.setOpacity(1 if self.isEnabled() else _DISABLED_OPACITY)
        self.paint_ground(painter, rect, 14, look.theme.card)
        unit, ink = rect.height() / 100, look.theme.text
        badge = square(QPointF(rect.center().x(), 26 * unit), 34 * unit)
        paint_avatar(painter, badge, player.badge)
        name = QRectF(5, 45 * unit, rect.width() - 10, 20 * unit)
        paint_text(painter, name, player.name, 14 * unit, ink, bold=True)
        score = name.translated(0, 24 * unit)
        paint_text(painter, score, signed(player.score), 24 * unit, ink, bold=True)


class _AmountButton(PaintedButton):
    def __init__(self, amount: Amount) -> None:
        super().__init__(80, 44)
        self.amount = amount
        self.setSizePolicy(_GROWS, _GROWS)
        self.setAccessibleName(amount.offer.caption)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _Key(event.key()) in _STEPS:
            event.ignore()  # The page knows the grid.
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.setOpacity(1 if self.isEnabled() else _DISABLED_OPACITY)
        self.paint_ground(painter, rect, 14, look.theme.card)
        side = min(rect.height() * 0.6, rect.width() * 0.27)
        die = square(rect.center() - QPointF(side, 0), side)
        paint_plain_die(painter, die, self.amount.penalty)
        number = QRectF(die.right() + side * 0.2, 0, side * 2.2, rect.height())
        points = self.amount.points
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
