"""Puzzles to test with, and ways to answer them."""

from datetime import date, timedelta

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.fork import Fork
from dicetrip.present.puzzle_sets import Puzzle
from dicetrip.storage.puzzles import PuzzleBook
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.learn.practice import start_puzzles
from tests.ui.driver import settle, wait_until


def at_ease(window):
    """Waits for whatever the page has set to work."""
    wait_until(lambda: not any(task.busy for task in window.page.findChildren(BackgroundTask)))
    settle()


def at_roll(record, seat=0, roll=1):
    events = enumerate(record.events, 1)
    places = [count for count, event in events if isinstance(event, record.game.roll_type)]
    return Fork(record, seat, places[roll - 1])


def open_puzzles(window, *forks):
    start_puzzles(window.shell, [[*map(Puzzle, forks)]])


def puzzles_opened(window):
    wait_until(lambda: hasattr(window.page, "quiz"))
    return window.page


def miss_yesterday(data, record, seat=0):
    puzzle = at_roll(record, seat).as_puzzle()
    PuzzleBook(data).note(puzzle, date.today() - timedelta(1), solved=False)


def try_moves(page, moves):
    """Gives a puzzle these moves, without the clicks."""
    table = page.quiz.table
    table.act(Act.of(table.fork.seat, *moves))
    if table.setup.game.simultaneous:
        table.act(Act(ActKind.CONFIRM, table.fork.seat))
    at_ease(page.window())
