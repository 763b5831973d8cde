"""A game played back, step by step."""

from functools import partial
from typing import Self

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QSlider

from dicetrip.match.change import Change
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.present.narrator import spoken
from dicetrip.present.scene import Prompt
from dicetrip.present.words import board_title
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ShownWhen, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.practice import play_on
from dicetrip.ui.learn.replay.evaluator import Evaluator
from dicetrip.ui.learn.replay.seats import SeatPicker
from dicetrip.ui.learn.replay.steps import ReplaySteps
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.banner import Banner
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import tr, tr_as

_STEP_MS = 1300
_Key = Qt.Key


class ReplayPage(Page):
    """`whole` is the game as far as it is public, and `seat` is whom to follow at first."""

    def __init__(self, shell: Shell, whole: View, seat: int) -> None:
        super().__init__()
        record = self._record = whole.record
        self.title = tr("Replay of {game}", game=record.game.title)
        self.can_review = whole.finished
        self._moments = ReplaySteps(whole)
        self._shell, self._ui = shell, game_ui(record.game.id)
        self.evaluator = Evaluator(self)
        self._shown: View | None = None
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(partial(self._step, 1))

        self.banner = Banner()
        self.board = self._ui.make_board()
        self.supplies = self._ui.make_supplies()
        self.seats = SeatPicker((36, 30))
        self.seats.choose(seat)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(self._moments) - 1)
        self.slider.setAccessibleName(tr_as("a moment of a replay", "Step"))
        self.slider.setPageStep(max(len(self._moments) // 8, 1))
        self._place = Label(role="strong")
        self.value, self.remark = ElidedLabel(role="heading"), ElidedLabel(role="quiet")
        self._risks = QCheckBox(tr("Risk map"))
        self._risks.setChecked(True)
        self._risks.hide()
        self._play_on = Button(tr("Play on from here"), self._practice)
        self._play = Button(tr_as("start a replay", "Play"), self._toggle, "primary")
        transport = row(
            (self.slider, 1),
            Button(tr("Previous"), partial(self._step, -1), "plain", repeats=True),
            Button(tr("Next"), partial(self._step, 1), "plain", repeats=True),
            Panel(row(self._play), width=90),
            self._play_on,
        )
        keys = tr("← and → step, Home and End jump, and Space plays or pauses.")
        review = Button(tr("Review"), lambda: shell.review(*self.shown_record()))
        side = column(
            column(
                ElidedLabel(board_title(record.game.id, record.options.get("board", "")), "strong"),
                self._place,
                gap=0,
            ),
            self.seats,
            STRETCH,
            ShownWhen("roomy", Label(keys, "quiet", wrap=True)),
            column(self.value, self.remark, self._risks, gap=0),
            *[review] * whole.finished,
            gap=6,
            margin=12,
        )
        shown = column(self.banner, *filter(None, [self.supplies]), (self.board, 1), gap=6)
        table = row((shown, 1), Panel(side, "card", width=(270, 240)))
        self.setLayout(column((table, 1), transport))

        self.slider.valueChanged.connect(self._show_moment)
        self.slider.sliderPressed.connect(self._pause)
        self.seats.chosen.connect(self._show_moment)
        self._risks.toggled.connect(self._show_board)
        self.evaluator.found.connect(self._show_found)
        QShortcut(QKeySequence(_Key.Key_Space), self, self._toggle).setAutoRepeat(False)

    def restore_from(self, before: Self) -> None:
        self.seats.choose(before.seats.seat)
        self.slider.setValue(before.slider.value())

    def activate(self) -> None:
        self._show_moment()
        self.slider.setFocus()

    def leave(self) -> None:
        self.evaluator.task.cancel()

    def shown_record(self) -> tuple[Record, int | None]:
        return self._record, self.seats.seat

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The slider's keys work wherever nothing else wants them."""
        self.slider.keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def _show_moment(self) -> None:
        step, last = self.slider.value(), self.slider.maximum()
        view, _, seat, heading, message = self._moments.at(step, self.seats.seat)
        # In a game that isn't over, an evaluation would be a hint that leaves no mark.
        if self.can_review:
            near = (self._moments.fork(step + by, self.seats.seat) for by in (0, 1, -1, 2))
            self.evaluator.want(*filter(None, near))
        self._show_board()
        self.board.animate(Change(self._shown, view))
        self._shown = view
        self.seats.show_view(view)
        self.banner.show_prompt(Prompt.of(view, seat, heading, message))
        announce(self, spoken(heading, message, self.value.text(), self.remark.text()))
        self._place.setText(tr("Replay, step {step} of {steps}", step=step, steps=last))
        if step == last:
            self._pause()

    def _show_found(self) -> None:
        said = self.value.text()
        self._show_board()
        if not said:
            announce(self, spoken(self.value.text(), self.remark.text()))

    def _show_board(self) -> None:
        step, seat = self.slider.value(), self.seats.seat
        view, sketch, *_ = self._moments.at(step, seat)
        fork = self._moments.fork(step, seat)
        found = self.evaluator.of(fork) if fork else None
        self.board.show_view(view, sketch, found.risk if found and self._risks.isChecked() else {})
        if self.supplies:
            self.supplies.show_view(view)
        if found and found.risk:
            self._risks.show()
        self._play_on.setEnabled(fork is not None)
        value, remark = found.worded(self._record, seat) if found else ("", "")
        self.value.setText(value)
        self.remark.setText(remark)

    def _practice(self) -> None:
        if fork := self._moments.fork(self.slider.value(), self.seats.seat):
            play_on(self._shell, fork)

    def _step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def _toggle(self) -> None:
        if self._timer.isActive():
            self._pause()
        elif last := self.slider.maximum():
            self._timer.start()
            self._play.set_caption(tr("Pause"))
            self.slider.setValue((self.slider.value() + 1) % (last + 1))

    def _pause(self) -> None:
        self._timer.stop()
        self._play.set_caption(tr_as("start a replay", "Play"))
