"""Puzzles, and playing on from any roll. Both open over the present page, and keep no game."""

from collections.abc import Sequence

from dicetrip.match.fork import Fork
from dicetrip.match.practice import PracticeTable
from dicetrip.present.quiz import Quiz
from dicetrip.ui.learn.practice.play_on import PlayOnPage
from dicetrip.ui.learn.practice.puzzles import PuzzlePage
from dicetrip.ui.shell.navigator import Navigator
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.ui.shell.services import Services


def play_on(go: Navigator, services: Services, pages: PageStack, fork: Fork) -> None:
    table = PracticeTable(fork._replace(record=services.people.dressed(fork.record)))
    pages.open_over(lambda: PlayOnPage(go, services.settings, table))


def set_puzzles(go: Navigator, services: Services, pages: PageStack, forks: Sequence[Fork]) -> None:
    quiz = Quiz([fork.as_puzzle() for fork in forks], services.people.dressed)
    pages.open_over(lambda: PuzzlePage(go, services, quiz))
