"""The cards beside a review's board."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QProgressBar

from dicetrip.present.review.findings import Findings, Takeaway
from dicetrip.present.review.presenter import ReviewScene
from dicetrip.present.scene import Intent
from dicetrip.present.wording import Measure
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import BreakingLabel, Label
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.kit.plot import Plot
from dicetrip.ui.table.explanation import ExplanationView
from dicetrip.words import numeral, tr, tr_as

Intend = Callable[[Intent], object]


def show_items(box: QComboBox, items: list[str], current: int) -> None:
    """Changes only what differs, so that an open list and a screen reader keep their place."""
    with QSignalBlocker(box):
        if box.count() != len(items):
            box.clear()
            box.addItems(items)
        for number, item in enumerate(items):
            if box.itemText(number) != item:
                box.setItemText(number, item)
        box.setCurrentIndex(current)


def _show_words(label: Label, words: str) -> None:
    label.setText(words)
    label.setVisible(bool(words))


class TakeawayLine(Panel):
    def __init__(self, intend: Intend) -> None:
        self.heading, self.words = Label(role="strong", wrap=True), Label(role="quiet", wrap=True)
        self.example = Button(tr_as("point to an example", "Show"), self._show_example, "inline")
        super().__init__(column(row((self.heading, 1), self.example, gap=6), self.words, gap=0))
        self._intend = intend
        self._step: int | None = None

    def show_takeaway(self, takeaway: Takeaway | None, step: int) -> None:
        """Its words make way for other steps' reasons."""
        self.setVisible(takeaway is not None)
        if takeaway:
            self._step = takeaway.step
            self.heading.setText(takeaway.heading)
            _show_words(self.words, takeaway.words if takeaway.step in (None, step) else "")
            self.example.setVisible(takeaway.step is not None)
            self.example.setAccessibleName(
                tr("{title}: {value}", title=self.example.caption, value=takeaway.heading)
            )
            self.example.setAccessibleDescription(takeaway.words)

    def _show_example(self) -> None:
        self._intend(Intent("step", str(self._step)))


class TakeawaysCard(Panel):
    """What to do next time, and what was done well. Until that is known, the coach's progress."""

    def __init__(self, intend: Intend) -> None:
        self.waiting = Label(role="strong", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress of the review"))
        self.lines = (TakeawayLine(intend), TakeawayLine(intend))
        super().__init__(column(self.waiting, self.progress, *self.lines, gap=8, margin=12), "note")

    def show_scene(self, scene: ReviewScene) -> None:
        takeaways = iter(scene.findings.takeaways if scene.findings else ())
        for line in self.lines:
            line.show_takeaway(next(takeaways, None), scene.number)
        _show_words(self.waiting, scene.waiting)
        self.progress.setVisible(bool(scene.waiting))
        self.setVisible(bool(scene.waiting or scene.findings))

    def show_progress(self, done: int, steps: int) -> None:
        self.progress.setRange(0, steps)
        self.progress.setValue(done)


class StepCard(Panel):
    """What was played at the step on the board, and what was better."""

    def __init__(self, intend: Intend) -> None:
        self.heading, self.message = BreakingLabel("heading"), BreakingLabel()
        self.explanation = ExplanationView()
        self.outlook = BreakingLabel("quiet")
        self.risks = ComboBox(tr("Risk map"), shrinks=True)
        self.risks.currentIndexChanged.connect(
            lambda other: intend(Intent("risks", "other" if other else "advised"))
        )
        parts = (self.heading, self.message, self.explanation, self.outlook, self.risks)
        super().__init__(column(*parts, gap=6, margin=12), "card")

    def show_scene(self, scene: ReviewScene) -> None:
        comparison = scene.comparison
        self.heading.setText(scene.step.heading)
        _show_words(self.message, scene.step.message)
        self.explanation.show_explanation(scene.explanation)
        _show_words(self.outlook, scene.outlook)
        mapped = [play for play in comparison.plays if play.risk and comparison.detailed]
        titles = [tr("{title}: {value}", title=tr("Risk map"), value=play.title) for play in mapped]
        show_items(self.risks, titles, comparison.risk_of_other)
        self.risks.setVisible(len(mapped) > 1)


class FiguresCard(Panel):
    """Luck and skill in the whole game, and a chart of it."""

    def __init__(self, measure: Measure, intend: Intend) -> None:
        self._measure = measure
        self._findings: Findings | None = None
        self.sums = Label(wrap=True)
        self.plot = Plot()
        self.plot.setAccessibleName(measure.curve_title)
        self.plot.picked.connect(lambda place: intend(Intent("place", str(place))))
        chart = Panel(column(self.plot), height=140)
        heading = Label(tr("Luck and skill"), "heading")
        title = Label(measure.curve_title, "strong", wrap=True)
        super().__init__(column(heading, self.sums, title, chart, gap=4, margin=12), "card")

    def show_scene(self, scene: ReviewScene) -> None:
        findings, measure = scene.findings, self._measure
        self.setVisible(scene.comparison.detailed and findings is not None)
        self.plot.set_cursor(scene.place)
        if findings and findings != self._findings:
            self._findings = findings
            self.sums.setText("\n".join(findings.sums))
            self.plot.show_series(
                findings.curve,
                x_title=tr_as("a throw of the dice", "Roll"),
                y_words=lambda value: measure.figure.format(
                    value=numeral(round(value * measure.scale, 1), "g")
                ),
                y_range=measure.bounds,
                lower_is_better=measure.lower_is_better,
                marks=findings.marks,
            )
