"""What takes the table's place: a try's grade, a puzzle's answer, or how the whole run went."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt

from dicetrip.bots.brain import Grade, Reason
from dicetrip.present.narrator import spoken
from dicetrip.present.quiz import Quiz, Stage
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.learn.comparison import Comparison
from dicetrip.ui.learn.figures import cost, figure
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import tr

_Action = Callable[[], object]


class AnswerPanel(Panel):
    def __init__(self, quiz: Quiz, again: _Action, see: _Action, go_on: _Action) -> None:
        super().__init__()
        verdict, missed = quiz.verdict, quiz.stage is Stage.MISSED
        assert verdict is not None
        ui = game_ui(quiz.puzzle.record.game.id)
        measure = ui.words.measure
        heading, words = quiz.verdict_words(figure(cost(verdict, measure), measure))
        self.heading, self.words = Label(heading, "heading"), Label(words, wrap=True)
        buttons = [Button(tr("Try again"), again, "primary" if missed else "plain")]
        if missed:
            buttons.append(Button(tr("See the answer"), see))
        else:
            buttons.append(Button(tr("Finish") if quiz.is_last else tr("Next"), go_on, "primary"))
        told = row(self.heading, (self.words, 1), gap=16)
        top = Panel(row((told, 1), *buttons, gap=6, margin=8), "warning" if missed else "card")

        own = tr("Your play") if quiz.tried else tr("In the game")
        self.comparison = Comparison(ui, own, tr("The Expert's play"))
        self.setLayout(column(top, (self.comparison, 1), gap=6))
        best = None if missed or verdict.grade is Grade.BEST else verdict.best
        # A reason compares with the best play, and so would give it away.
        played = replace(verdict.played, reason=Reason()) if missed else verdict.played
        self.comparison.show_plays(quiz.puzzle.view, played, best)

        self.setFocusProxy(buttons[0 if missed else 1])
        self.setAccessibleDescription(spoken(heading, words, self.comparison.spoken))


class QuizSummary(Panel):
    def __init__(self, quiz: Quiz, leave: _Action) -> None:
        heading = Label(tr("All done"), "title")
        self.words = Label(quiz.closing_words(), "lead", wrap=True)
        for label in (heading, self.words):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        done = Button(tr("Done"), leave, "primary")
        parts = column(STRETCH, heading, self.words, row(STRETCH, done, STRETCH), STRETCH, gap=16)
        super().__init__(parts, "card")
        self.setFocusProxy(done)
        self.setAccessibleDescription(spoken(heading.text(), self.words.text()))
