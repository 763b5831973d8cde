"""Follows a lesson on a game's page, and says what to do next."""

from PySide6.QtCore import QObject

from dicetrip.match.record import Record
from dicetrip.present.lesson import LessonTable
from dicetrip.present.scene import Cue
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.learn.guide.card import LessonCard
from dicetrip.ui.learn.guide.lesson import Lesson
from dicetrip.ui.learn.guide.spotlight import Spotlight
from dicetrip.ui.learn.help import show_help
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.page import TablePage
from dicetrip.words import tr


class LessonController(QObject):
    def __init__(self, shell: Shell, page: TablePage, table: LessonTable, lesson: Lesson) -> None:
        super().__init__(page)
        self._page, self.table, self._lesson = page, table, lesson
        game = lesson.record.game
        page.title = tr("Guided game of {game}", game=game.title)
        page.narrator.names_keys = False
        lesson.set_up(page, table)
        self.card = LessonCard(
            lesson,
            play=lambda: shell.set_up(Record(game, ())),
            rules=lambda: show_help(shell, game.id),
        )
        page.dock_beside(self.card)
        self.spotlight = Spotlight(page)
        page.shown.connect(self._show_step)

    def _show_step(self) -> None:
        if step := self.table.step:
            if self.card.play.hasFocus():
                self._page.rest_focus()
            instruction = self._lesson.instruction(self._page, step)
            self.card.show_step(self.table.steps_done, instruction)
            self.spotlight.point_at(instruction)
        else:
            self.card.show_ending()
            self.spotlight.point_at(None)
            self.card.play.setFocus()

    def reject_move(self) -> None:
        """Points the learner back to the move that the lesson asks for."""
        self.card.show_wrong_move()
        self.spotlight.flash()
        sound().play(Cue.REFUSAL)
