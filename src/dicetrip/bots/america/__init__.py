"""Rolling America's computer players and coach."""

from collections.abc import Sequence
from random import Random

from dicetrip.bots.america import coach
from dicetrip.bots.america.casual import TEMPERAMENTS, casual_moves
from dicetrip.bots.america.search import ranked_plays
from dicetrip.bots.brain import Advice, Brain, Progress, Review
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Event


class AmericaBrain:
    def choose(self, state: AmericaState, seat: int, level: str, whim: Random) -> tuple[Event, ...]:
        if level == "expert":
            return next((play.moves for play in ranked_plays(state, seat)), ())
        return casual_moves(state, seat, TEMPERAMENTS[level], whim)

    def advise(self, state: AmericaState, seat: int, count: int) -> list[Advice]:
        return coach.advise(state, seat, count)

    def review(
        self, start: AmericaState, events: Sequence[Event], seat: int, progress: Progress
    ) -> Review:
        return coach.review(start, events, seat, progress)


BRAIN: Brain = AmericaBrain()
