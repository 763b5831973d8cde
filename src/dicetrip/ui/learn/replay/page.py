"""A game played back, step by step."""

from functools import partial
from typing import Self

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QSlider

from dicetrip.match.change import Change
from dicetrip.match.fork import Fork
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.present.narrator import spoken
from dicetrip.present.replay import NEXT, PAUSE, PREVIOUS, ReplayPresenter
from dicetrip.present.scene import Intent
from dicetrip.present.study import Evaluation, evaluate
from dicetrip.present.words import board_title
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ShownWhen, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.practice import play_on
from dicetrip.ui.learn.replay.seat_picker import SeatPicker
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.banner import Banner
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import tr, tr_as

_STEP_MS = 1300
_Key = Qt.Key


class ReplayPage(Page):
    """Draws a `ReplayPresenter`'s scenes, and runs its timer and its evaluations."""

    def __init__(self, shell: Shell, whole: View, seat: int) -> None:
        super().__init__()
        record = self._record = whole.record
        self.title = tr("Replay of {game}", game=record.game.title)
        self.can_review = whole.finished
        self.presenter = ReplayPresenter(whole, seat)
        self.scene, last_step = self.presenter.scene(), self.presenter.last_step
        self._shell, self._ui = shell, game_ui(record.game.id)
        self._evaluating = BackgroundTask[tuple[Fork, Evaluation]](self, self._show_evaluation)
        self._shown: View | None = None
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(partial(self.intend, NEXT))

        self.banner = Banner()
        self.board = self._ui.make_board()
        self.supplies = self._ui.make_supplies()
        self.seats = SeatPicker((36, 30))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(last_step)
        self.slider.setAccessibleName(tr_as("a moment of a replay", "Step"))
        self.slider.setPageStep(max((last_step + 1) // 8, 1))
        self._position = Label(role="strong")
        self.value, self.remark = ElidedLabel(role="heading"), ElidedLabel(role="quiet")
        self._risks = QCheckBox(tr("Risk map"))
        self._risks.hide()
        self._play_on = Button(tr("Play on from here"), self._practice)
        self._play = Button(self.scene.play.caption, self._toggle, "primary")
        transport = row(
            (self.slider, 1),
            Button(tr("Previous"), partial(self.intend, PREVIOUS), "plain", repeats=True),
            Button(tr("Next"), partial(self.intend, NEXT), "plain", repeats=True),
            Panel(row(self._play), width=90),
            self._play_on,
        )
        keys = tr("← and → step, Home and End jump, and Space plays or pauses.")
        review = Button(tr("Review"), lambda: shell.review(*self.shown_record()))
        side = column(
            column(
                ElidedLabel(
                    board_title(record.game.id, record.board.results_id if record.board else ""),
                    "strong",
                ),
                self._position,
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

        self.slider.valueChanged.connect(lambda step: self.intend(Intent("step", str(step))))
        self.slider.sliderPressed.connect(self._pause)
        self.seats.chosen.connect(lambda: self.intend(Intent("seat", str(self.seats.seat))))
        self._risks.clicked.connect(lambda on: self.intend(Intent("risks", "on" if on else "off")))
        QShortcut(QKeySequence(_Key.Key_Space), self, self._toggle).setAutoRepeat(False)

    def intend(self, intent: Intent) -> None:
        before = self.scene
        self.presenter.intend(intent)
        self._show_scene()
        if (self.scene.step, self.scene.seat) != (before.step, before.seat):
            self._introduce_step()

    def restore_from(self, before: Self) -> None:
        self.presenter = before.presenter

    def activate(self) -> None:
        self._show_scene()
        self._introduce_step()
        self.slider.setFocus()

    def shut_down(self) -> None:
        self._pause()
        self._evaluating.cancel()

    def shown_record(self) -> tuple[Record, int | None]:
        return self._record, self.scene.seat

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The slider's keys work wherever nothing else wants them."""
        self.slider.keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def _show_scene(self) -> None:
        scene = self.scene = self.presenter.scene()
        self.board.show_view(scene.view, scene.sketch, scene.risk)
        if self.supplies:
            self.supplies.show_view(scene.view)
        self.seats.choose(scene.seat)
        self.seats.show_view(scene.view)
        self.banner.show_prompt(scene.prompt)
        with QSignalBlocker(self.slider):
            self.slider.setValue(scene.step)
        self._position.setText(scene.position)
        self.value.setText(scene.value)
        self.remark.setText(scene.remark)
        self._risks.setVisible(scene.risks_offered)
        self._risks.setChecked(scene.risks_shown)
        self._play_on.setEnabled(scene.fork is not None)
        self._play.set_caption(scene.play.caption)
        if not scene.play.chosen:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self._evaluate_next()

    def _introduce_step(self) -> None:
        """Animates the way to the step that is shown, and has it read out."""
        self.board.animate(Change(self._shown, self.scene.view))
        self._shown = self.scene.view
        announce(self, self.scene.speech)

    def _evaluate_next(self) -> None:
        if not self._evaluating.busy and (fork := self.presenter.to_evaluate()):
            self._evaluating.start(lambda: (fork, evaluate(fork)))

    def _show_evaluation(self, outcome: tuple[Fork, Evaluation]) -> None:
        self.presenter.add_evaluation(*outcome)
        if outcome[0] == self.scene.fork:
            self._show_scene()
            announce(self, spoken(self.scene.value, self.scene.remark))
        else:
            self._evaluate_next()

    def _practice(self) -> None:
        if self.scene.fork:
            play_on(self._shell, self.scene.fork)

    def _toggle(self) -> None:
        self.intend(self.scene.play.intent)

    def _pause(self) -> None:
        if self.scene.play.chosen:
            self.intend(PAUSE)
