"""Rolling America's score pad: a line for each player, with boxes for Xs and powers."""

from functools import partial

from PySide6.QtCore import QRectF, QRegularExpression, Qt
from PySide6.QtGui import QPainter, QRegularExpressionValidator

from dicetrip.drawing.crosses import paint_crosses
from dicetrip.drawing.shapes import square
from dicetrip.match.score_pad import ScorePad
from dicetrip.present.america.pad import (
    FINISH,
    AmericaPadPresenter,
    CountField,
    CountForm,
    CountLine,
)
from dicetrip.present.scene import Intent, PlayerRow
from dicetrip.ui.games.america import show_dice_only
from dicetrip.ui.games.america.dice_only import reset_finished_dice
from dicetrip.ui.kit.badges import paint_avatar, paint_name
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.inputs import LineEdit
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ScrollArea, card, column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.pad import PadPage
from dicetrip.words import tr


class AmericaPadPage(PadPage[CountForm]):
    def __init__(self, shell: Shell, pad: ScorePad) -> None:
        super().__init__(shell, AmericaPadPresenter(pad))
        form = self.scene.form
        self._had_our_dice = False
        self.lines = [_Line(*each) for each in zip(self.scene.players, form.lines, strict=True)]
        self._boxes = {
            field.key: field.box for line in self.lines for field in (line.xs, line.powers)
        }
        for key, box in self._boxes.items():
            box.textEdited.connect(partial(self._type, key))
            box.returnPressed.connect(self._next_box_or_finish)
        self._correct = Button(tr("Correct the Xs"), self.undo, "plain")
        self.banner.add_buttons(self._correct)
        self.main_button = Button(form.finish.caption, self._finish, "main")
        self._foot = Panel(row(STRETCH, self.main_button))
        self._scroller = ScrollArea(column(*self.lines, STRETCH, gap=2))
        sheet = card(self._scroller, margin=12)
        self.lay_out(column(self.banner, (sheet, 1), self._foot, gap=8))

    def show_form(self, form: CountForm) -> None:
        any_tied = any(line.powers.shown for line in form.lines)
        for widget, line in zip(self.lines, form.lines, strict=True):
            widget.show_line(line, any_tied)
        self._foot.setVisible(not self.scene.ended)
        self._correct.setVisible(self.scene.ended)
        self.main_button.setEnabled(form.finish.enabled)

    def rest_focus(self) -> None:
        if self.scene.ended:
            self.setFocus()
        else:
            form = self.scene.form
            box = self._boxes[(form.first_empty or form.lines[0].xs).key]
            self._go_to(box)
            box.selectAll()

    def play_again(self) -> None:
        if self._had_our_dice:
            show_dice_only(self._shell)
        else:
            super().play_again()

    def _type(self, key: str, text: str) -> None:
        """Passes typing on. It leaves the focus alone, and speaks only advice that has changed."""
        said = self.scene.prompt.message
        self.presenter.intend(Intent(key, text))
        self.show_scene()
        if self.scene.prompt.message != said:
            announce(self, self.scene.speech)

    def _next_box_or_finish(self) -> None:
        if field := self.scene.form.first_empty:
            self._go_to(self._boxes[field.key])
        else:
            self.main_button.click()

    def _go_to(self, box: LineEdit) -> None:
        box.setFocus()
        self._scroller.reveal(next(line for line in self.lines if line.isAncestorOf(box)))

    def _finish(self) -> None:
        if not self.pad.view.finished:
            self._had_our_dice = reset_finished_dice(self._shell.services)
        self.intend(FINISH)


class _Field(Panel):
    def __init__(self, field: CountField) -> None:
        super().__init__()
        self.key, self.box = field.key, LineEdit(field.spoken, field.text)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pattern = QRegularExpression(f"[0-9]{{0,{field.digits}}}")
        self.box.setValidator(QRegularExpressionValidator(pattern, self))
        self.setLayout(row(Panel(row(self.box), width=64), Label(field.caption, "strong"), gap=6))

    def show_field(self, field: CountField) -> None:
        if self.box.text() != field.text:
            self.box.setText(field.text)
        self.setVisible(field.shown)


class _Line(Panel):
    def __init__(self, player: PlayerRow, line: CountLine) -> None:
        super().__init__()
        self._line = line
        self.xs, self.powers = _Field(line.xs), _Field(line.powers)
        self.crosses = Canvas(0, (54, 34), self._paint_crosses)
        who = Canvas((250, 210), (54, 34), partial(_paint_player, player))
        self.setLayout(row(who, self.xs, self.powers, (self.crosses, 1), gap=16))

    def show_line(self, line: CountLine, any_tied: bool) -> None:
        self._line = line
        self.setVisible(line.shown)
        # The rows of Xs start in line, whoever is tied.
        policy = self.powers.sizePolicy()
        policy.setRetainSizeWhenHidden(any_tied)
        self.powers.setSizePolicy(policy)
        self.xs.show_field(line.xs)
        self.powers.show_field(line.powers)
        self.crosses.update()

    def _paint_crosses(self, painter: QPainter, rect: QRectF) -> None:
        paint_crosses(painter, rect, self._line.crosses, look.theme.danger)


def _paint_player(player: PlayerRow, painter: QPainter, rect: QRectF) -> None:
    side = rect.height()
    badge = square(QRectF(0, 0, side, side).center(), side * 0.8)
    paint_avatar(painter, badge, player.badge)
    paint_name(
        painter,
        rect.adjusted(side + 6, 0, 0, 0),
        player.name,
        18,
        look.theme.text,
        player.head_start,
    )
