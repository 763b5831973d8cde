"""What the coach makes of a finished game, roll by roll. All of it is slow work."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from dicetrip.bots import brain_for
from dicetrip.bots.brain import Advice, Decision, Progress, Review
from dicetrip.bots.par import played_by
from dicetrip.match.fork import Fork
from dicetrip.match.record import Player, Record
from dicetrip.present.quiz import judged, passes
from dicetrip.present.wording import wording_of
from dicetrip.words import tr


class Study(NamedTuple):
    seat: int
    review: Review
    steps: tuple[Decision, ...]
    """Every roll, and every turn of the seat's, in order. A rival's move is its own `best`."""
    mistakes: tuple[Fork, ...]
    """The decisions that would not pass as a puzzle's answer, costliest first."""


class Evaluation(NamedTuple):
    value: float
    risk: Mapping[str, float]
    best: float | None = None
    """What the best play would have given, if the value is that of a play."""

    def worded(self, record: Record, seat: int) -> tuple[str, str]:
        """The value, and beside it the best one, or else whose it is."""
        value_words = wording_of(record.game.id).value_words
        value = value_words(self.value)
        if self.best is not None and value_words(self.best) != value:
            return value, tr("Best: {value}", value=value_words(self.best))
        return value, tr("For {name}", name=record.names[seat]) if record.players[1:] else ""


def study(record: Record, seat: int, progress: Progress) -> Study:
    brain = brain_for(record.game.id)
    review = brain.review(record.state_after(0), record.events, seat, progress)
    known, expected = {each.event: each for each in review.decisions}, dict(review.curve)
    steps = []
    for at, state in _moments(record, seat):
        moves = Fork(record, seat, at).played
        if at in known:
            steps.append(known[at])
        elif seat in state.to_act:  # There was no choice.
            forced = replace(brain.judge(state, moves).played, value=expected[at])
            steps.append(Decision(at, forced, forced, 0))
        else:
            rivals = Advice(moves, expected[at])
            steps.append(Decision(at, rivals, rivals, 0))
    forks = tuple(Fork(record, seat, decision.event) for decision in review.decisions)
    failing = bisect_left(forks, True, key=lambda it: passes(brain.judge(it.state, it.played)))
    return Study(seat, review, tuple(steps), forks[:failing])


def evaluate(fork: Fork) -> Evaluation:
    """Where all answer a roll at once, it is of the seat's answer. Otherwise, of the position."""
    brain, state = brain_for(fork.record.game.id), fork.state
    if fork.record.game.simultaneous and fork.played:
        played, best, *_ = judged(fork, fork.played)
        return Evaluation(played.value, played.risk, best.value)
    outlook = brain.outlook(state, fork.seat)
    return Evaluation(outlook.value, outlook.risk)


def experts_game(record: Record, name: str, progress: Progress) -> Record:
    return replace(
        played_by("expert", record, Random(), progress), players=(Player(name, "expert"),)
    )


def _moments(record: Record, seat: int) -> Iterator[tuple[int, Any]]:
    game, state, rolled = record.game, record.state_after(0), False
    for at, event in enumerate(record.events[: -1 if record.ended_early else None]):
        if rolled or (not game.simultaneous and seat in state.to_act):
            yield at, state
        state, rolled = game.apply(state, event), isinstance(event, game.roll_type)
