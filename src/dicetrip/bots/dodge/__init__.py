"""Dodge Dice's computer players and coach."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from dicetrip.bots.brain import Advice, Brain, Idea, Outlook, Review, Verdict, edition_of
from dicetrip.bots.dodge import coach, habits
from dicetrip.bots.dodge.ideas import IDEAS
from dicetrip.bots.dodge.lookahead import legal_moves, weigh
from dicetrip.jobs import Progress
from dicetrip.resources import resource
from dicetrip.rules.dodge.state import DodgeState
from dicetrip.rules.game import Event


class DodgeBrain:
    grading = coach.GRADING
    ideas: Sequence[Idea] = IDEAS

    def choose(self, state: DodgeState, seat: int, level: str, whim: Random) -> tuple[Event, ...]:
        if seat not in state.to_act:
            return ()
        moves = legal_moves(state)
        if len(moves) == 1:
            return (moves[0],)
        if level == "expert":
            return (weigh(state)[0].move,)
        return (habits.LEVELS[level](state, whim),)

    def advise(self, state: DodgeState, seat: int, count: int) -> list[Advice]:
        return coach.advise(state, count) if seat in state.to_act else []

    def outlook(self, state: DodgeState, seat: int) -> Outlook:
        return Outlook(coach.chance(state, seat), {})

    def judge(self, state: DodgeState, moves: Sequence[Event]) -> Verdict:
        (move,) = moves
        return coach.judge(state, move, weigh(state))

    def review(
        self, start: DodgeState, events: Sequence[Event], seat: int, progress: Progress
    ) -> Review:
        return coach.review(start, events, seat, progress)

    def given_up(
        self, start: DodgeState, events: Sequence[Event], seat: int, progress: Progress
    ) -> float:
        return coach.given_up(start, events, seat, progress)

    @cached_property
    def edition(self) -> str:
        return edition_of(resource("bots", "dodge").iterdir())


BRAIN: Brain = DodgeBrain()
