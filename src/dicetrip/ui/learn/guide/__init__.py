"""Guided games: a few prepared turns on the game's own page, with a card that explains them."""

from collections.abc import Callable
from importlib import import_module

from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell

_LESSONS = {
    "rolling-america": "dicetrip.ui.learn.guide.america",
    "dodge-dice": "dicetrip.ui.learn.guide.dodge",
}


def start_guide(shell: Shell, game_id: str) -> None:
    """Opens a game's guided lesson over the present page, to which Back returns."""
    from dicetrip.present.lesson import LessonTable
    from dicetrip.ui.learn.guide.controller import LessonController
    from dicetrip.ui.learn.guide.lesson import Lesson
    from dicetrip.ui.table.game_ui import game_ui
    from dicetrip.ui.table.page import TableOptions

    if shell.pages.front.findChild(LessonController):
        shell.pages.pop()
    make_lesson: Callable[[], Lesson] = import_module(_LESSONS[game_id]).make_lesson
    lesson = make_lesson()

    def reject_move() -> None:
        # The table outlives its page, which is made again for another language.
        if guide := shell.pages.front.findChild(LessonController):
            guide.reject_move()

    table = LessonTable(lesson.record, lesson.steps, reject_move)

    def make_page() -> Page:
        worded = make_lesson()
        for seat, player in zip(table.seats, worded.record.players, strict=True):
            if seat.name != player.name:
                seat.give_to(player)
                table.notify()
        page = game_ui(game_id).make_table_page(
            shell, table, TableOptions(practice=True, amend=table.amend)
        )
        LessonController(shell, page, table, worded)
        return page

    shell.pages.open_over(make_page)
