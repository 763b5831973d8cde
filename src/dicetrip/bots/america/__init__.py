"""Rolling America's computer players and coach."""

from collections.abc import Sequence
from functools import cached_property, reduce
from random import Random

from dicetrip.bots.america import coach
from dicetrip.bots.america.casual import TEMPERAMENTS, casual_moves
from dicetrip.bots.america.ideas import IDEAS
from dicetrip.bots.america.network import WEIGHTS
from dicetrip.bots.america.search import ranked_plays
from dicetrip.bots.brain import Advice, Brain, Idea, Outlook, Review, Verdict, edition_of
from dicetrip.jobs import Progress
from dicetrip.rules.america.play import apply
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Event, Move


class AmericaBrain:
    grading = coach.GRADING
    ideas: Sequence[Idea] = IDEAS

    def choose(self, state: AmericaState, seat: int, level: str, whim: Random) -> tuple[Event, ...]:
        if level == "expert":
            return next((play.moves for play in ranked_plays(state, seat)), ())
        return casual_moves(state, seat, TEMPERAMENTS[level], whim)

    def advise(self, state: AmericaState, seat: int, count: int) -> list[Advice]:
        return coach.advise(state, seat, count)

    def outlook(self, state: AmericaState, seat: int) -> Outlook:
        return coach.outlook(state, seat)

    def judge(self, state: AmericaState, moves: Sequence[Event]) -> Verdict:
        return coach.judge(state, [move for move in moves if isinstance(move, Move)])

    def review(
        self, start: AmericaState, events: Sequence[Event], seat: int, progress: Progress
    ) -> Review:
        review = coach.review(start, events, seat, progress)
        end = reduce(apply, events, start)
        return review.ended_early(end.xs[seat]) if end.ended_early else review

    def given_up(
        self, start: AmericaState, events: Sequence[Event], seat: int, progress: Progress
    ) -> float:
        return coach.given_up(start, events, seat, progress)

    @cached_property
    def edition(self) -> str:
        return edition_of([WEIGHTS])


BRAIN: Brain = AmericaBrain()
