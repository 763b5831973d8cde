"""A review's findings on the board and in a plot, for any roll of the game."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider, QStackedWidget

from dicetrip.match.fork import Fork
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.present.narrator import spoken
from dicetrip.present.study import Study
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Panel, card, column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.plot import Plot
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.comparison import Comparison, PraiseCard
from dicetrip.ui.learn.figures import cost
from dicetrip.ui.learn.practice import play_on, start_puzzles
from dicetrip.ui.learn.review.decisions import DecisionRow
from dicetrip.ui.learn.review.expert import ExpertsMap
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import numeral, tr, tr_as


class ReviewReport(Panel):
    opened = Signal(int)
    """A roll is on the board: the position after so many events."""

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__()
        self._shell, self._record = shell, record
        self._ui = ui = game_ui(record.game.id)
        self._plot_positions = _plot_positions(record)
        self._study: Study | None = None
        self.comparison = Comparison(ui, tr("Played"), tr("Better"))
        self.praise = PraiseCard(ui)
        self.experts_map: ExpertsMap | None = None
        self._boards = QStackedWidget()
        self._boards.addWidget(self.comparison)
        self._boards.addWidget(self.praise)

        self.moment = ElidedLabel(role="heading")
        self._experts = Button(tr("Expert's map"), self._show_step, "plain")
        self._experts.setCheckable(True)
        self._learn = Button(tr("Learn from my mistakes"), self._start_puzzles, "primary")
        top = row((self.moment, 1), self._experts, self._learn, gap=6)

        self.slider = QSlider(Qt.Orientation.Horizontal)
        """In a game without a costly decision, its last place is the praise."""
        self.slider.setAccessibleName(tr_as("a moment of a replay", "Step"))
        self._play_on = Button(tr("Play on from here"), self._practice)
        steps = row(
            (self.slider, 1),
            Button(tr("Previous"), partial(self._step, -1), "plain", repeats=True),
            Button(tr("Next"), partial(self._step, 1), "plain", repeats=True),
            self._play_on,
            gap=6,
        )

        title = ui.words.measure.curve_title
        self.plot = Plot()
        self.plot.setAccessibleName(title)
        self.plot.setCursor(Qt.CursorShape.PointingHandCursor)
        self._plot_card = card(Label(title, "strong"), (self.plot, 1), gap=0, margin=8)
        self.setLayout(column(top, (self._boards, 3), (self._plot_card, 1), steps, gap=6))
        self.chart_button = Button(tr("Chart"), self._share_room, "plain")
        """For the page to place. A compact window has room for either the boards or the plot."""
        self.chart_button.setCheckable(True)
        look.changed.connect(self._share_room)
        self.slider.valueChanged.connect(self._open_step)
        self.plot.picked.connect(self._open_nearest)

    def show_study(self, study: Study, rows: list[DecisionRow]) -> None:
        self._study, measure = None, self._ui.words.measure
        self.plot.show_series(
            [(self._plot_positions[events], value) for events, value in study.review.curve],
            x_title=tr_as("a throw of the dice", "Roll"),
            y_words=lambda value: measure.figure.format(
                value=numeral(round(value * measure.scale, 1), "g")
            ),
            y_range=measure.bounds,
            marks=[self._plot_positions[row.decision.event] for row in rows],
        )
        self.slider.setMaximum(len(study.steps) - bool(rows))
        self.slider.setPageStep(max(len(study.steps) // 8, 1))
        self._experts.setVisible(study.review.expert_score is not None)
        self._learn.setVisible(bool(study.mistakes) and not self._record.players[study.seat].bot)
        self._study = study
        self._share_room()
        if not rows:
            self.praise.show_view(View.of_record(self._record, study.seat))
        self.open_at(rows[0].decision.event if rows else len(self._record.events))

    def open_at(self, at: int) -> None:
        """Shows the first step that is not before this many events."""
        if self._study:
            self.slider.blockSignals(True)
            self.slider.setValue(sum(step.event < at for step in self._study.steps))
            self.slider.blockSignals(False)
            self._experts.setChecked(False)
            self._show_step()

    def show_boards(self) -> bool:
        """Closes the chart or the Expert's map, and returns whether either hid the boards."""
        covered = self._experts.isChecked() or self._boards.isHidden()
        if covered:
            self.chart_button.setChecked(False)
            self._share_room()
            self._open_step()
        return covered

    def stop(self) -> None:
        if self.experts_map:
            self.experts_map.playing.cancel()

    @property
    def fork(self) -> Fork | None:
        """The position on the board."""
        study, step = self._study, self.slider.value()
        if study is None or step == len(study.steps):
            return None
        return Fork(self._record, study.seat, study.steps[step].event)

    def _step(self, by: int) -> None:
        self._move_to(self.slider.value() + by)

    def _move_to(self, step: int) -> None:
        self.slider.setValue(step)
        if self._experts.isChecked():  # The slider was there already.
            self._open_step()

    def _open_nearest(self, place: float) -> None:
        if self._study and self._study.steps:
            gaps = [abs(self._plot_positions[step.event] - place) for step in self._study.steps]
            self.chart_button.setChecked(False)
            self._share_room()
            self._move_to(gaps.index(min(gaps)))

    def _open_step(self) -> None:
        self._experts.setChecked(False)
        self._show_step()
        if fork := self.fork:
            self.opened.emit(fork.at)
            announce(self, spoken(self.moment.text(), self.comparison.spoken))

    def _show_step(self) -> None:
        if self._study is None:
            return
        fork, experts = self.fork, self._experts.isChecked()
        self._play_on.setEnabled(fork is not None and not experts)
        self.plot.set_cursor(self._plot_positions[fork.at] if fork and not experts else None)
        self.moment.setText("" if experts or not fork else self._moment_words(fork))
        if experts:
            self._show_experts_map(self._study.seat)
        elif fork:
            step = self._study.steps[self.slider.value()]
            better = step.best if cost(step, self._ui.words.measure) else None
            self.comparison.show_plays(fork.view, step.played, better)
            self._boards.setCurrentWidget(self.comparison)
        else:
            self._boards.setCurrentWidget(self.praise)

    def _moment_words(self, fork: Fork) -> str:
        moment, to_act = self._ui.words.moment_words(fork.state), fork.state.to_act
        if fork.seat in to_act:
            return moment
        return tr("{moment}: {name}", moment=moment, name=self._record.names[min(to_act)])

    def _show_experts_map(self, seat: int) -> None:
        if self.experts_map is None:
            self.experts_map = ExpertsMap(self._shell, self._ui, self._record)
            self._boards.addWidget(self.experts_map)
        self._boards.setCurrentWidget(self.experts_map)
        self.experts_map.show_seat(seat)
        self.chart_button.setChecked(False)
        self._share_room()

    def _start_puzzles(self) -> None:
        """Opens the mistakes as puzzles. The one whose answer is on the board comes last."""
        in_sight = self.fork and self.fork.at
        if self._study:
            start_puzzles(
                self._shell, sorted(self._study.mistakes, key=lambda fork: fork.at == in_sight)
            )

    def _practice(self) -> None:
        if fork := self.fork:
            play_on(self._shell, fork)

    def _share_room(self) -> None:
        wanted = self.chart_button.isChecked()
        self._plot_card.setHidden(look.compact and not wanted)
        self._boards.setHidden(look.compact and wanted)


def _plot_positions(record: Record) -> list[float]:
    """For each count of events, its place on the plot: roll n is at n, its moves just after."""
    events = record.events
    rolls = [n for n, event in enumerate(events, 1) if isinstance(event, record.game.roll_type)]
    spans = zip([0, *rolls], [*rolls, len(events) + 1], strict=True)
    return [
        roll + (count - start) / (end - start)
        for roll, (start, end) in enumerate(spans)
        for count in range(start, end)
    ]
