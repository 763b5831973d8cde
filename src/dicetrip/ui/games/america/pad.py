"""The end of a game on printed sheets: each player's Xs, and for a tie, their powers."""

from collections.abc import Callable
from functools import partial
from typing import Self

from PySide6.QtCore import QRectF, QRegularExpression, Qt
from PySide6.QtGui import QPainter, QRegularExpressionValidator

from dicetrip.drawing.crosses import paint_crosses
from dicetrip.drawing.shapes import square
from dicetrip.match.score_pad import ScorePad
from dicetrip.present.scene import PlayerRow, Prompt
from dicetrip.rules.america.paper import MOST_XS, CountState, Powers, Xs
from dicetrip.rules.game import Event, Illegal
from dicetrip.ui.games.america import show_dice_only
from dicetrip.ui.games.america.dice_only import put_away_spent_dice
from dicetrip.ui.kit.badges import paint_avatar, paint_name
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.inputs import LineEdit
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, card, column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.pad import PadPage
from dicetrip.words import tr


class AmericaPad(PadPage):
    """What is typed reaches the pad only as a whole, so a correction can be given up."""

    def __init__(self, shell: Shell, pad: ScorePad) -> None:
        super().__init__(shell, pad)
        self._correcting = self._had_our_dice = False
        state: CountState = pad.view.state
        self.lines = [_Line(player, state) for player in self.players.rows]
        for line in self.lines:
            for field in (line.xs, line.powers):
                field.box.textEdited.connect(self._follow_typing)
                field.box.returnPressed.connect(self._go_on)
        self._correct = Button(tr("Correct the Xs"), self.undo, "plain")
        self.banner.add_buttons(self._correct)
        self.main_button = Button(tr("Name the winner"), self._finish, "main")
        if len(self.lines) == 1:
            self.main_button.set_caption(tr("Keep the score"))
        self._foot = Panel(row(STRETCH, self.main_button))
        sheet = card(*self.lines, STRETCH, gap=2, margin=12)
        self.lay_out(column(self.banner, (sheet, 1), self._foot, gap=8))

    @property
    def shows_the_end(self) -> bool:
        return self.pad.view.finished and not self._correcting

    def show_pad(self) -> Prompt:
        ended = self.shows_the_end
        state, _, refusal = self._typed()
        for seat, line in enumerate(self.lines):
            line.xs.setVisible(not ended)
            # The rows of Xs start in line, whoever is tied.
            policy = line.powers.sizePolicy()
            policy.setRetainSizeWhenHidden(bool(state.tied) and not ended)
            line.powers.setSizePolicy(policy)
            line.powers.setVisible(not ended and seat in state.tied)
            line.crosses.update()
        self._foot.setVisible(not ended)
        self._correct.setVisible(ended)
        self.can_undo = ended
        self.main_button.setEnabled(state.finished)
        heading = tr("How many Xs does everyone have?")
        if ended:
            return Prompt(None, "", "")
        if refusal:
            return Prompt(None, heading, refusal, refused=True)
        if state.tied:
            advice = tr("Fewer powers break a tie. Count the power boxes that each has used.")
            return Prompt(None, tr("There is a tie"), advice)
        return Prompt(None, heading, tr("Cross every blank state first. Those Xs count too."))

    def restore_from(self, before: Self) -> None:
        self._correcting = before._correcting
        for ours, theirs in zip(self.lines, before.lines, strict=True):
            ours.xs.box.setText(theirs.xs.box.text())
            ours.powers.box.setText(theirs.powers.box.text())

    def rest_focus(self) -> None:
        if self.shows_the_end:
            self.setFocus()
        else:
            field = self._first_empty() or self.lines[0].xs
            field.box.setFocus()
            field.box.selectAll()

    def undo(self) -> None:
        self._correcting = True
        self.update_page()
        self.rest_focus()

    def play_again(self) -> None:
        if self._had_our_dice:
            show_dice_only(self._shell)
        else:
            super().play_again()

    def _follow_typing(self) -> None:
        """Typing is not talked over with advice that hasn't changed."""
        prompt = self.show_pad()
        if prompt.message == self.banner.message.text():
            self.banner.show_prompt(prompt)
        else:
            self.update_page()

    def _typed(self) -> tuple[CountState, list[Event], str]:
        """As far as the rules take it, and why they take no more."""
        record = self.pad.record
        state: CountState = record.state_after(0)
        events: list[Event] = []
        for kind in (Xs, Powers):
            for seat in range(len(self.lines)) if kind is Xs else state.tied:
                line = self.lines[seat]
                if (count := (line.xs if kind is Xs else line.powers).count) is not None:
                    try:
                        state = record.game.apply(state, kind(seat, count))
                    except Illegal as refusal:
                        return state, events, str(refusal)
                    events.append(kind(seat, count))
        return state, events, ""

    def _first_empty(self) -> "_Count | None":
        fields = (*(line.xs for line in self.lines), *(line.powers for line in self.lines))
        return next((f for f in fields if not f.isHidden() and f.count is None), None)

    def _go_on(self) -> None:
        if field := self._first_empty():
            field.box.setFocus()
        else:
            self.main_button.click()

    def _finish(self) -> None:
        if not self.pad.view.finished:
            self._had_our_dice = put_away_spent_dice(self._settings)
        self._correcting = False
        self.pad.rewrite(self._typed()[1])
        self.noted()


class _Count(Panel):
    def __init__(self, caption: str, spoken: str, digits: int, count: int | None) -> None:
        super().__init__()
        self.box = LineEdit(spoken, "" if count is None else str(count))
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pattern = QRegularExpression(f"[0-9]{{0,{digits}}}")
        self.box.setValidator(QRegularExpressionValidator(pattern, self))
        self.setLayout(row(Panel(row(self.box), width=64), Label(caption, "strong"), gap=6))

    @property
    def count(self) -> int | None:
        return int(self.box.text()) if self.box.text() else None


class _Line(Panel):
    def __init__(self, player: PlayerRow, state: CountState) -> None:
        super().__init__()
        seat, name = player.seat, player.name
        self.xs = _Count(tr("Xs"), tr("Xs of {name}", name=name), 2, state.xs[seat])
        spoken = tr("Powers spent by {name}", name=name)
        self.powers = _Count(tr("Powers"), spoken, 1, state.powers[seat])
        self.crosses = Canvas(0, (54, 34), partial(_paint_count, lambda: self.xs.count))
        who = Canvas((250, 210), (54, 34), partial(_paint_player, player))
        self.setLayout(row(who, self.xs, self.powers, (self.crosses, 1), gap=16))


def _paint_player(player: PlayerRow, painter: QPainter, rect: QRectF) -> None:
    side = rect.height()
    badge = square(QRectF(0, 0, side, side).center(), side * 0.8)
    paint_avatar(painter, badge, player.badge)
    paint_name(painter, rect.adjusted(side + 6, 0, 0, 0), player.name, 18, look.theme.text)


def _paint_count(count: Callable[[], int | None], painter: QPainter, rect: QRectF) -> None:
    paint_crosses(painter, rect, min(count() or 0, MOST_XS), look.theme.danger)
