"""Puzzles, and playing on from any roll. Both open over the present page, and keep no game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from dicetrip.jobs import Progress
from dicetrip.match.fork import Fork
from dicetrip.match.record import Player
from dicetrip.rules.game import Event
from dicetrip.ui.kit.flow import flow
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr

if TYPE_CHECKING:
    from dicetrip.bots.brain import Idea
    from dicetrip.present.puzzle_sets import PuzzleSet


def play_on(shell: Shell, fork: Fork) -> None:
    from dicetrip.match.practice import PracticeTable
    from dicetrip.ui.learn.practice.play_on_page import PlayOnPage

    record = shell.services.people.with_current_names(fork.record)
    table = PracticeTable(fork._replace(record=record))
    shell.pages.open_over(lambda: PlayOnPage(shell, table))


def start_puzzles(shell: Shell, sets: "Sequence[PuzzleSet]") -> None:
    from dicetrip.present.quiz import Quiz
    from dicetrip.ui.learn.practice.puzzles import PuzzlePage

    def grade(moves: tuple[Event, ...]) -> None:
        # The quiz outlives its page, which is made again for another language.
        if isinstance(page := shell.pages.front, PuzzlePage):
            page.grade(moves)

    quiz = Quiz(sets, shell.services.people.with_current_names, grade)
    shell.pages.open_over(lambda: PuzzlePage(shell, quiz))


@flow
async def practice(
    shell: Shell, source: QWidget, learner: Player, game_id: str, idea: "Idea | None" = None
) -> None:
    """On this idea first, or else on the one that cost most in the learner's recent games."""
    from dicetrip.present.mastery import sets_from_games
    from dicetrip.storage.statistics import recent_seats

    catalog, people = shell.services.catalog, shell.services.people
    find = partial(recent_seats, catalog, people, people.who(learner), game_id)

    def choose(progress: Progress) -> "list[PuzzleSet]":
        recent = catalog.answer(find, progress)
        return sets_from_games(catalog, game_id, learner, recent, idea, progress)

    await _start_when_chosen(shell, source, choose)


@flow
async def repeat_puzzles(shell: Shell, source: QWidget, due: Sequence[Fork]) -> None:
    from dicetrip.present.puzzle_sets import sets_of_due

    await _start_when_chosen(shell, source, partial(sets_of_due, due))


async def _start_when_chosen(
    shell: Shell, source: QWidget, choose: "Callable[[Progress], list[PuzzleSet]]"
) -> None:
    from dicetrip.ui.kit.progress import in_background

    start_puzzles(shell, await in_background(source, tr("Choosing puzzles…"), choose))
