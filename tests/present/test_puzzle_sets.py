"""The stock puzzles, the order of the sets, and what counts as mastered."""

from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from dicetrip.bots import brain_for
from dicetrip.bots.america.ideas import DUPES, EDGES, IDEAS, SPEND
from dicetrip.match.record import Player
from dicetrip.match.stock_puzzles import is_stock, stock_of
from dicetrip.present.mastery import Grasp, masteries
from dicetrip.present.puzzle_sets import Puzzle, puzzle_sets, sets_of_due
from dicetrip.present.study import study
from dicetrip.rules import GAMES
from dicetrip.storage.last_setup import BOT_NAMES
from dicetrip.storage.puzzles import PuzzleBook
from dicetrip.storage.skill import Finding, IdeaUse, SkillSample
from dicetrip.storage.statistics import SeatResult
from tests.games import random_game

AMERICA, DODGE = "rolling-america", "dodge-dice"


@pytest.mark.parametrize("game_id", GAMES)
def test_each_idea_has_stock_puzzles_that_the_coach_explains_by_it(game_id):
    """If the coach has changed, run `python -m tools.puzzles GAME`."""
    brain, stock = brain_for(game_id), stock_of(game_id)
    assert [*stock] == [idea.id for idea in brain.ideas]
    for idea in brain.ideas:
        assert len({puzzle.record.id for puzzle in stock[idea.id]}) == len(stock[idea.id]) >= 5
        for puzzle in stock[idea.id]:
            tempting = brain.judge(puzzle.state, puzzle.played)
            assert not tempting.passes and tempting.best.reason.idea == idea
            assert brain.judge(puzzle.state, tempting.best.moves).played.reason.idea == idea


@pytest.mark.parametrize("game_id", GAMES)
def test_a_missed_stock_puzzle_comes_back_as_the_learners(game_id, tmp_path):
    learner, book, today = Player(BOT_NAMES[0], person="a1"), PuzzleBook(tmp_path), date.today()
    missed = [puzzles[0] for puzzles in puzzle_sets(game_id, learner, ())]
    for puzzle in missed:
        book.note(puzzle.fork.as_puzzle(), today, solved=False)
    due = book.due(today + timedelta(1))
    assert [fork.player for fork in due] == [learner] * len(missed)
    assert all(len({*fork.record.names}) == len(fork.record.names) for fork in due)
    again = [puzzle for puzzles in sets_of_due(due, lambda *_: None) for puzzle in puzzles]
    ideas = [(puzzle.fork.record.id, puzzle.idea) for puzzle in again]
    assert {*ideas[: len(due)]} == {(puzzle.fork.record.id, puzzle.idea) for puzzle in missed}
    assert len({*ideas}) == len(ideas)


def test_sets_with_own_mistakes_come_before_the_stock_but_after_the_first_idea():
    own = next(iter(study(random_game(AMERICA, 1, 5, 9), 0, lambda *_: None).mistakes))
    mistakes = [*[Puzzle(own, EDGES)] * 7, Puzzle(own), Puzzle(own, DUPES)]
    sets = puzzle_sets(AMERICA, Player("Ada"), [SPEND, DUPES, EDGES], mistakes)
    told = [(each[0].idea, len(each), sum(not is_stock(p.fork) for p in each)) for each in sets]
    assert told[:5] == [(SPEND, 5, 0), (DUPES, 5, 1), (EDGES, 5, 5), (None, 1, 1), (EDGES, 5, 2)]
    assert {each[0].idea for each in sets[:10]} == {*IDEAS, None}
    assert all(len(each) <= 5 and len({p.idea for p in each}) == 1 for each in sets)


def test_due_puzzles_begin_with_the_idea_that_cost_most():
    found = study(random_game(AMERICA, 1, 5), 0, lambda *_: None)
    due = [fork.as_puzzle() for fork in reversed(found.mistakes)]
    costs = {}
    for fork in found.mistakes:
        verdict = found.verdicts[fork.at]
        costs[verdict.best.reason.idea] = costs.get(verdict.best.reason.idea, 0) + verdict.cost
    sets = sets_of_due(due, lambda *_: None)
    assert len(due) > 10 and max(map(len, sets)) == 5
    assert sets[0][0].idea == max(filter(None, costs), key=costs.get)


@pytest.mark.parametrize(
    ("games", "followed", "missed", "aids", "grasp"),
    [
        (1, 4, 0, "", Grasp.MASTERED),
        (1, 3, 0, "", Grasp.UNKNOWN),
        (1, 0, 1, "", Grasp.UNKNOWN),
        (2, 3, 1, "", Grasp.MASTERED),
        (2, 2, 1, "", Grasp.TRICKY),
        (2, 30, 2, "", Grasp.TRICKY),
        (2, 9, 0, "hinted", Grasp.UNKNOWN),
        (2, 9, 1, "hinted", Grasp.TRICKY),
    ],
)
def test_what_counts_as_mastered(games, followed, missed, aids, grasp):
    """`followed` and `missed` are in each game."""
    entries = (SimpleNamespace(file=str(n), stamp="", aids=[aids]) for n in range(games))
    recent = [SeatResult(entry, 0) for entry in entries]
    finding = Finding(1.0, {EDGES.id: IdeaUse(followed, ((1, 0.5),) * missed)})
    rated = masteries(AMERICA, recent, dict.fromkeys(map(SkillSample.of, recent), finding))
    assert {each.idea: each.grasp for each in rated} == {
        **dict.fromkeys(IDEAS, Grasp.UNKNOWN),
        EDGES: grasp,
    }
