"""Which puzzles a player gets: five at a time, on the idea that cost them most first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import NamedTuple

from dicetrip.bots import brain_for
from dicetrip.bots.brain import Idea
from dicetrip.jobs import Progress
from dicetrip.match.fork import Fork
from dicetrip.match.names import name_key
from dicetrip.match.record import Player
from dicetrip.match.stock_puzzles import stock_of
from dicetrip.storage.last_setup import BOT_NAMES

SET_SIZE = 5


class Puzzle(NamedTuple):
    fork: Fork
    idea: Idea | None = None


PuzzleSet = Sequence[Puzzle]


def puzzle_sets(
    game_id: str, learner: Player, ranked: Iterable[Idea], mistakes: Sequence[Puzzle] = ()
) -> list[PuzzleSet]:
    """Sets on one idea each, in which stock puzzles make up for the learner's own.

    The first is on the first of the `ranked` ideas. Then come the other sets with `mistakes`, and
    then the stock, an idea at a time.
    """
    ideas = {idea.id: idea for idea in (*ranked, *brain_for(game_id).ideas)}
    places: list[tuple[tuple[bool, int], PuzzleSet]] = []
    for idea in (*ideas.values(), None):
        own = [mistake for mistake in mistakes if mistake.idea is idea]
        stock = _stock(game_id, idea, learner) if idea else []
        for turn, puzzles in enumerate(_in_sets([*own, *stock])):
            can_wait = bool(places) and turn * SET_SIZE >= len(own)
            places.append(((can_wait, turn), puzzles))
    return [puzzles for _, puzzles in sorted(places, key=lambda each: each[0])]


def sets_of_due(due: Sequence[Fork], progress: Progress) -> list[PuzzleSet]:
    """One player's missed puzzles, and then the stock. This is slow: the coach finds the ideas."""
    groups: defaultdict[tuple[str, Idea | None], list[Puzzle]] = defaultdict(list)
    costs: defaultdict[tuple[str, Idea | None], float] = defaultdict(float)
    for done, fork in enumerate(due):
        progress(done, len(due))
        brain = brain_for(fork.record.game.id)
        verdict = brain.judge(fork.state, fork.played)
        idea = verdict.best.reason.idea or verdict.played.reason.idea
        groups[fork.record.game.id, idea].append(Puzzle(fork, idea))
        # The two games' costs have different units.
        costs[fork.record.game.id, idea] += verdict.cost / brain.grading.mistake
    order = sorted(groups, key=lambda key: (key[1] is None, -costs[key]))
    game_id = order[0][0]
    ranked = [idea for game, idea in order if idea and game == game_id]
    asked = {fork.record.id for fork in due}
    further = (
        [puzzle for puzzle in puzzles if puzzle.fork.record.id not in asked]
        for puzzles in puzzle_sets(game_id, due[0].player, ranked)
    )
    return [*_in_sets([puzzle for key in order for puzzle in groups[key]]), *filter(None, further)]


def _in_sets(puzzles: Sequence[Puzzle]) -> list[PuzzleSet]:
    return [puzzles[first : first + SET_SIZE] for first in range(0, len(puzzles), SET_SIZE)]


def _stock(game_id: str, idea: Idea, learner: Player) -> list[Puzzle]:
    """In another order each day."""
    forks = [_seated(fork, learner) for fork in stock_of(game_id)[idea.id]]
    Random(date.today().toordinal()).shuffle(forks)
    return [Puzzle(fork, idea) for fork in forks]


def _seated(fork: Fork, learner: Player) -> Fork:
    names = (name for name in BOT_NAMES if name_key(name) != name_key(learner.name))
    own = Player(learner.name, outfit=learner.outfit, person=learner.person)
    players = tuple(
        own if seat == fork.seat else Player(next(names), "expert")
        for seat in range(len(fork.record.players))
    )
    return fork._replace(record=replace(fork.record, players=players))
