"""What the coach makes of a finished game, roll by roll. All of it is slow work."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from dicetrip.bots import brain_for
from dicetrip.bots.brain import Grade, Review, Verdict
from dicetrip.bots.par import played_by
from dicetrip.jobs import Progress
from dicetrip.match.fork import Fork, choices
from dicetrip.match.record import Player, Record


class Study(NamedTuple):
    record: Record
    seat: int
    review: Review
    verdicts: Mapping[int, Verdict]
    """For each of the seat's plays, by the number of events before it. The costliest is first."""

    @property
    def mistakes(self) -> list[Fork]:
        """The decisions that would not pass as a puzzle's answer, costliest first."""
        failed = (at for at, verdict in self.verdicts.items() if not verdict.passes)
        return [Fork(self.record, self.seat, at) for at in failed]


def study(record: Record, seat: int, progress: Progress) -> Study:
    brain = brain_for(record.game.id)
    review = brain.review(record.state_after(0), record.events, seat, progress)
    verdicts = {
        each.event: brain.grading.verdict(each.played, each.best, each.cost)
        for each in review.decisions
    }
    expected = dict(review.curve)
    for fork, state in choices(record, seat):
        if (at := fork.at) not in verdicts and at in expected and (moves := fork.played):
            forced = replace(brain.judge(state, moves).played, value=expected[at])
            verdicts[at] = Verdict(forced, forced, 0, Grade.BEST)
    return Study(record, seat, review, verdicts)


def study_of_experts_game(record: Record, name: str, progress: Progress) -> Study:
    """Has the Expert play the same dice, under this name."""
    game = played_by("expert", record, Random(), progress)
    return study(replace(game, players=(Player(name, "expert"),)), 0, progress)
