"""Puzzles: try, be graded, and try again or see the answer."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from dicetrip.bots.brain import Verdict
from dicetrip.match.fork import Fork
from dicetrip.present.quiz import Quiz, Stage, judged
from dicetrip.rules.game import Event
from dicetrip.storage.files import cause_of
from dicetrip.storage.puzzles import PuzzleBook
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.notices import show_notice
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.learn.practice.answer import AnswerPanel, QuizSummary
from dicetrip.ui.learn.practice.page import PracticePage
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr

_Step = Callable[[], object]


class PuzzlePage(PracticePage):
    def __init__(self, shell: Shell, quiz: Quiz) -> None:
        self._give_up = Button(tr("See the answer"), self._see_answer, "small")
        self._skip = Button(tr("Skip this puzzle"), lambda: self._advance(quiz.go_on), "small")
        title = tr("Puzzles")
        super().__init__(shell, title, self._give_up, self._skip)
        self.quiz = quiz
        self._book = PuzzleBook(shell.services.games.data)
        self.judging: BackgroundTask[_Step] = BackgroundTask(self, self._advance)
        self.saving: BackgroundTask[OSError | None] = BackgroundTask(self, self._report_save_error)
        self.panel: QWidget | None = None
        """In place of the table, once there is something to tell."""
        self._show_stage()

    def activate(self) -> None:
        if self.panel:
            self.panel.setFocus()
            announce(self, self.panel.accessibleDescription())
        else:
            announce(self, self.note.text())
            super().activate()

    def refresh(self) -> None:
        super().refresh()
        if isinstance(self.panel, AnswerPanel):
            self.panel.refresh()

    def shut_down(self) -> None:
        self.judging.cancel()
        super().shut_down()

    def grade(self, moves: tuple[Event, ...]) -> None:
        """Has the coach judge a try, and then shows its verdict."""
        self._judge(self.quiz.grade, moves)

    def _show_stage(self) -> None:
        quiz = self.quiz
        if focus := self.focusWidget():  # Or Qt would pass it on, and a voice name each control.
            focus.clearFocus()
        self.clear_table()
        if self.panel:
            self.panel.hide()
            self.panel.deleteLater()
        self.panel = None
        self.note.setText(self.title if quiz.stage is Stage.OVER else quiz.place_words())
        self._give_up.setVisible(quiz.stage is Stage.TRYING)
        self._skip.setVisible(quiz.stage in (Stage.TRYING, Stage.MISSED))
        if quiz.stage is Stage.TRYING:
            self.show_table(quiz.table, quiz.amend)
            return
        if quiz.stage is Stage.OVER:
            self.panel = QuizSummary(quiz, partial(self._advance, quiz.next_set), self._shell.back)
        else:
            again, go_on = (partial(self._advance, s) for s in (quiz.try_again, quiz.go_on))
            self.panel = AnswerPanel(self._shell, quiz, again, self._see_answer, go_on)
        self.body.addWidget(self.panel, 1)
        self.panel.show()

    def _see_answer(self) -> None:
        if self.quiz.verdict:
            self._advance(partial(self.quiz.give_up, self.quiz.verdict))
        else:
            self._judge(self.quiz.give_up, self.quiz.puzzle.played)

    def _judge(self, then: Callable[[Verdict], object], moves: tuple[Event, ...]) -> None:
        puzzle = self.quiz.puzzle
        if not self.judging.busy:
            self.judging.start(lambda: partial(then, judged(puzzle, moves)))

    def _advance(self, step: _Step) -> None:
        quiz, tried = self.quiz, len(self.quiz.first_tries)
        self.judging.cancel()
        step()
        if len(quiz.first_tries) > tried:
            puzzle, solved = quiz.puzzles[quiz.number], quiz.first_tries[quiz.number]
            self.saving.start(partial(_save_result, self._book, puzzle, solved=solved))
        self._show_stage()
        self.activate()

    def _report_save_error(self, error: OSError | None) -> None:
        if error:
            words = tr("{name} can't be written: {cause}.")
            words = words.format(name=self._book.path.name, cause=cause_of(error))
            show_notice(self, words, warning=True)


def _save_result(book: PuzzleBook, puzzle: Fork, *, solved: bool) -> OSError | None:
    try:
        book.note(puzzle, date.today(), solved=solved)
    except OSError as error:
        return error
    return None
