"""The card that explains each step."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import paint_box
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.guide.lesson import Instruction, Lesson
from dicetrip.words import stopped, tr

_Action = Callable[[], object]


class LessonCard(Panel):
    def __init__(self, lesson: Lesson, play: _Action, rules: _Action) -> None:
        super().__init__(role="card", width=(300, 270))
        self._lesson = lesson
        self._done = 0
        self._said = ("", "")
        self.count = Label(role="quiet")
        self.heading = Label(role="title", wrap=True)
        self.words = Label(wrap=True)
        self.nudge = Label(wrap=True)
        self.task = Label(role="heading", wrap=True)
        self.keys = Label(role="quiet", wrap=True)
        self.play = Button(tr("Play a real game"), play, "main")
        self._rules = Button(tr("Read the rules"), rules, "plain")
        self._note = Panel(column(self.nudge, self.task, self.keys, gap=3, margin=12), "note")
        self._progress = Canvas(0, 8, self._paint_progress)
        self.setLayout(
            column(
                column(self.count, self._progress, gap=5),
                self.heading,
                self.words,
                self._note,
                self.play,
                STRETCH,
                self._rules,
                gap=14,
                margin=16,
            )
        )
        self._rescale_words()
        look.changed.connect(self._rescale_words)

    def show_step(self, done: int, instruction: Instruction) -> None:
        steps = self._lesson.steps
        self.count.setText(tr("Step {step} of {steps}", step=done + 1, steps=len(steps)))
        self._show(done, steps[done].title, steps[done].words, instruction)

    def show_ending(self) -> None:
        self.count.setText(tr("All done"))
        self._show(len(self._lesson.steps), tr("You're ready!"), self._lesson.ending, None)

    def show_wrong_move(self) -> None:
        self.nudge.setText(tr("A real game allows that, but this lesson needs another move."))
        self.nudge.show()
        announce(self, f"{self.nudge.text()} {self.task.text()}")

    def _show(self, done: int, title: str, words: str, instruction: Instruction | None) -> None:
        task, keys = (
            (instruction.words, tr("By keyboard: {keys}.", keys=instruction.keys))
            if instruction
            else ("", "")
        )
        said = (f"{self.count.text()}: {stopped(title)} {words}", f"{task} {keys}".strip())
        if said == self._said:
            return
        self._done = done
        self._progress.update()
        self.heading.setText(title)
        self.words.setText(words)
        self.task.setText(task)
        self.keys.setText(keys)
        self.nudge.hide()
        self._note.setVisible(instruction is not None)
        self.play.setVisible(instruction is None)
        self._rules.setVisible(instruction is None)
        announce(self, said[1] if said[0] == self._said[0] else " ".join(said), last=True)
        self._said = said

    def _rescale_words(self) -> None:
        self.words.setStyleSheet(f"font-size: {px((17, 15))}px")

    def _paint_progress(self, painter: QPainter, rect: QRectF) -> None:
        theme, steps = look.theme, len(self._lesson.steps)
        width = (rect.width() + 4) / steps
        for number in range(steps):
            color = theme.primary if number < self._done else theme.edge
            box = QRectF(number * width, 0, width - 4, rect.height())
            paint_box(painter, box, 4, theme.accent if number == self._done else color)
