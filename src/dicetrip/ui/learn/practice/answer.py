"""What takes the table's place: a try's grade, a puzzle's answer, or how the whole run went."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from dicetrip.present.narrator import spoken
from dicetrip.present.quiz import Quiz, Stage
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.shell.preferences import SHOW_DETAILS
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.explanation import DetailsButton, ExplanationView, ReadingArea
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import tr

_Action = Callable[[], object]


class AnswerPanel(Panel):
    def __init__(
        self, shell: Shell, quiz: Quiz, again: _Action, see: _Action, go_on: _Action
    ) -> None:
        super().__init__()
        self._quiz, self._settings = quiz, shell.services.settings
        ui, missed = game_ui(quiz.puzzle.record.game.id), quiz.stage is Stage.MISSED
        self.heading, self.words = Label(role="heading", wrap=True), Label(wrap=True)
        self.explanation = ExplanationView()
        self.board, self._supplies = ui.make_board(), ui.make_supplies()
        buttons = [Button(tr("Try again"), again, "primary" if missed else "plain")]
        if missed:
            buttons.append(Button(tr("See the answer"), see))
        else:
            buttons.append(Button(tr("Finish") if quiz.is_last else tr("Next"), go_on, "primary"))
        told = ReadingArea(tr("The answer"), column(self.heading, self.words, self.explanation))
        side = column((told, 1), DetailsButton(shell), row(*buttons, gap=6), gap=6, margin=12)
        shown = column(*filter(None, [self._supplies]), (self.board, 1), gap=6)
        self.setLayout(row(Panel(side, "card", width=(370, 340)), (shown, 1)))
        self.setFocusProxy(buttons[0 if missed else 1])
        self.refresh()

    def refresh(self) -> None:
        quiz, detailed = self._quiz, self._settings[SHOW_DETAILS]
        heading, words = quiz.verdict_words(detailed=detailed)
        comparison, view = quiz.comparison(detailed=detailed), quiz.puzzle.view
        explanation = comparison.explained(view.record, view.state)
        self.heading.setText(heading)
        self.words.setText(words)
        self.explanation.show_explanation(explanation)
        self.board.show_view(view, comparison)
        if self._supplies:
            self._supplies.show_view(view)
        self.setAccessibleDescription(spoken(heading, words, explanation.spoken))


class QuizSummary(Panel):
    def __init__(self, quiz: Quiz, go_on: _Action, leave: _Action) -> None:
        heading, (idea, tip) = Label(quiz.closing_heading(), "title"), quiz.reminder()
        self.words = Label(quiz.closing_words(), "lead", wrap=True)
        self.idea = Label(idea, "heading", wrap=True)
        labels = (heading, self.words, self.idea, Label(tip, wrap=True))
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        more = quiz.next_set_words()
        buttons = [Button(more, go_on, "primary")] if more else []
        buttons.append(Button(tr("Done"), leave, "plain" if more else "primary"))
        told = column(*labels[:2], column(*labels[2:], gap=4), gap=16)
        middle = row((STRETCH, 1), (told, 4), (STRETCH, 1))
        parts = column(STRETCH, middle, row(STRETCH, *buttons, STRETCH), STRETCH, gap=24)
        super().__init__(parts, "card")
        self.setFocusProxy(buttons[0])
        self.setAccessibleDescription(spoken(*(label.text() for label in labels)))
