"""A game on one large board, step by step, with the coach's verdicts once they have come."""

from functools import partial
from typing import Self

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QSlider

from dicetrip.match.change import Change
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.present.narrator import spoken
from dicetrip.present.review.presenter import NEXT, PAUSE, PREVIOUS, ReviewPresenter
from dicetrip.present.scene import Intent
from dicetrip.present.study import Study
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.kit.look import px
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.practice import play_on, start_puzzles
from dicetrip.ui.learn.review.cards import FiguresCard, StepCard, TakeawaysCard, show_items
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.preferences import SHOW_DETAILS
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.explanation import DetailsButton, ReadingArea
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import tr, tr_as

_STEP_MS = 1300
_SIDE_WIDTH = (370, 350)
# A combo box cuts a long name off without a sign.
_NAME_WIDTH = 140


class ReviewPage(Page):
    """Draws a `ReviewPresenter`'s scenes, and runs its timer and its slow work."""

    def __init__(self, shell: Shell, whole: View, seat: int | None) -> None:
        super().__init__()
        self.title = tr("Review of {game}", game=whole.record.game.title)
        self.setAccessibleName(self.title)
        self._shell, ui = shell, game_ui(whole.record.game.id)
        self.presenter = ReviewPresenter(whole, seat)
        self.scene = self.presenter.scene(detailed=False)
        self._studying: BackgroundTask[Study] = BackgroundTask(self, self._show_study)
        self._studied: int | None = None
        self._shown: View | None = None
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(partial(self.intend, NEXT))

        self.player = ComboBox(tr("Player"), shrinks=True)
        self.takeaways, self.step = TakeawaysCard(self.intend), StepCard(self.intend)
        self.figures = FiguresCard(ui.words.measure, self.intend)
        self.costly = ComboBox(tr("Costliest decisions"), shrinks=True)
        self.costly.setPlaceholderText(tr("Costliest decisions"))
        cards = column(self.takeaways, self.step, self.figures, gap=8)
        top = row((self.player, 1), DetailsButton(shell), gap=6)
        side = column(top, (ReadingArea(self.title, cards), 1), self.costly, gap=8)

        self.board, self.supplies = ui.make_board(), ui.make_supplies()
        shown = column(*filter(None, [self.supplies]), (self.board, 1), gap=6)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr_as("a moment of a replay", "Step"))
        set_tooltip(self.slider, tr("← and → step, Home and End jump, and Space plays or pauses."))
        self._play = Button(self.scene.play.caption, self._toggle, "plain")
        self._play_on = Button(tr("Play on from here"), self._practice)
        self._learn = Button("", self._start_puzzles, "primary")
        transport = row(
            self._learn,
            self._play_on,
            (self.slider, 1),
            Button(tr("Previous"), partial(self.intend, PREVIOUS), "plain", repeats=True),
            Button(tr("Next"), partial(self.intend, NEXT), "plain", repeats=True),
            Panel(row(self._play), width=110),
            gap=6,
        )
        self.setLayout(column((row(Panel(side, width=_SIDE_WIDTH), (shown, 1)), 1), transport))

        self._studying.progressed.connect(self.takeaways.show_progress)
        self.player.currentIndexChanged.connect(lambda n: self.intend(Intent("player", str(n))))
        self.costly.activated.connect(self._open_costly)
        self.slider.valueChanged.connect(lambda step: self.intend(Intent("step", str(step))))
        self.slider.sliderPressed.connect(self._pause)
        QShortcut(QKeySequence(Qt.Key.Key_Space), self, self._toggle).setAutoRepeat(False)

    def intend(self, intent: Intent) -> None:
        before = self.scene
        self.presenter.intend(intent)
        self._show_scene()
        if (self.scene.number, self.scene.player) != (before.number, before.player):
            self._introduce_step(with_findings=self.scene.player != before.player)

    def restore_from(self, before: Self) -> None:
        self.presenter = before.presenter

    def activate(self) -> None:
        self._show_scene()
        self._introduce_step(with_findings=True)
        self.slider.setFocus()

    def refresh(self) -> None:
        self._show_scene()

    def shut_down(self) -> None:
        self._pause()
        self._studying.cancel()

    def shown_record(self) -> tuple[Record, int | None]:
        whole, seat = self.presenter.shown
        return whole.record, seat

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The slider's keys work wherever nothing else wants them."""
        self.slider.keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def _show_scene(self) -> None:
        detailed = self._shell.services.settings[SHOW_DETAILS]
        scene = self.scene = self.presenter.scene(detailed=detailed)
        self.board.show_view(scene.step.view, scene.comparison)
        if self.supplies:
            self.supplies.show_view(scene.step.view)
        for card in (self.takeaways, self.step, self.figures):
            card.show_scene(scene)
        self._show_players()
        self._show_costly()
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(scene.last_number)
            self.slider.setPageStep(max(scene.last_number // 8, 1))
            self.slider.setValue(scene.number)
        self._learn.set_caption(scene.practice)
        self._learn.setVisible(bool(scene.practice))
        self._play_on.setEnabled(scene.fork is not None)
        self._play.set_caption(scene.play.caption)
        if not scene.play.chosen:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self._study()

    def _show_players(self) -> None:
        metrics, items = self.player.fontMetrics(), []
        for name, score in self.scene.players:
            line, room = " ".join(name.split()), px(_NAME_WIDTH)
            short = metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, room)
            items.append(tr("{title}: {value}", title=short, value=score) if score else name)
        show_items(self.player, items, self.scene.player)
        for number, choice in enumerate(self.scene.players):
            whole = spoken(*choice)
            if self.player.itemData(number, Qt.ItemDataRole.AccessibleTextRole) != whole:
                self.player.setItemData(number, whole, Qt.ItemDataRole.AccessibleTextRole)

    def _show_costly(self) -> None:
        scene = self.scene
        costly = scene.findings.costly if scene.findings else ()
        detailed = scene.comparison.detailed
        line = tr("{moment}: it cost {cost}") if detailed else tr("Look again: {moment}")
        items = [line.format(moment=each.moment, cost=each.cost) for each in costly]
        here = next((n for n, each in enumerate(costly) if each.step == scene.number), -1)
        show_items(self.costly, items, here)
        self.costly.setVisible(bool(costly))

    def _open_costly(self, number: int) -> None:
        if findings := self.scene.findings:
            self.intend(Intent("step", str(findings.costly[number].step)))

    def _introduce_step(self, *, with_findings: bool, news: str = "") -> None:
        """Animates the way to the step that is shown, and has it read out."""
        scene = self.scene
        self.board.animate(Change(self._shown, scene.step.view))
        self._shown = scene.step.view
        takeaways = scene.findings.takeaways if scene.findings and with_findings else ()
        told = (words for takeaway in takeaways for words in (takeaway.heading, takeaway.words))
        announce(self, spoken(news, *told, scene.speech, scene.waiting if with_findings else ""))

    def _study(self) -> None:
        """Keeps the coach at work on the player who is shown, and on nobody else."""
        if (wanted := self.presenter.unstudied) != self._studied:
            self._studied = wanted
            self._studying.cancel()
            if wanted is not None:
                self.takeaways.show_progress(0, 1)
                self._studying.start_in_steps(self.presenter.studying())

    def _show_study(self, found: Study) -> None:
        self.presenter.add_study(found)
        self._show_scene()
        if self.isVisible():
            self._shown = None
            self._introduce_step(with_findings=True, news=tr("The review is ready."))

    def _start_puzzles(self) -> None:
        start_puzzles(self._shell, self.presenter.puzzle_sets())

    def _practice(self) -> None:
        if self.scene.fork:
            play_on(self._shell, self.scene.fork)

    def _toggle(self) -> None:
        self.intend(self.scene.play.intent)

    def _pause(self) -> None:
        if self.scene.play.chosen:
            self.intend(PAUSE)
