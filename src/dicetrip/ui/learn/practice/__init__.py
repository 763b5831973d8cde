"""Puzzles, and playing on from any roll. Both open over the present page, and keep no game."""

from collections.abc import Sequence

from dicetrip.match.fork import Fork
from dicetrip.rules.game import Event
from dicetrip.ui.shell.shell import Shell


def play_on(shell: Shell, fork: Fork) -> None:
    from dicetrip.match.practice import PracticeTable
    from dicetrip.ui.learn.practice.play_on_page import PlayOnPage

    record = shell.services.people.with_current_names(fork.record)
    table = PracticeTable(fork._replace(record=record))
    shell.pages.open_over(lambda: PlayOnPage(shell, table))


def start_puzzles(shell: Shell, forks: Sequence[Fork]) -> None:
    from dicetrip.present.quiz import Quiz
    from dicetrip.ui.learn.practice.puzzles import PuzzlePage

    def grade(moves: tuple[Event, ...]) -> None:
        # The quiz outlives its page, which is made again for another language.
        if isinstance(page := shell.pages.front, PuzzlePage):
            page.grade(moves)

    quiz = Quiz(
        [fork.as_puzzle() for fork in forks], shell.services.people.with_current_names, grade
    )
    shell.pages.open_over(lambda: PuzzlePage(shell, quiz))
