"""Tables to practice at. Nobody sits down at one for good, so nothing played there is kept."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.dice import new_seed
from dicetrip.match.fork import Fork
from dicetrip.match.match import Match, new_id
from dicetrip.match.record import Aid, Record
from dicetrip.match.table import Table
from dicetrip.rules.game import Chance, Event, Game

# The coach's figures count on rivals who play well.
_RIVAL = "expert"

AnswerHandler = Callable[[tuple[Event, ...]], object]
"""Gets the moves that answer a puzzle."""


class PracticeTable(Table):
    """One person plays on from a fork. Bots play for any others whose moves matter."""

    def __init__(self, fork: Fork) -> None:
        self.fork = fork.alone()
        self.real_end = self.fork.record.state_after()
        self._opening = _opening(self.fork, over=self.real_end.finished)
        super().__init__(self._opening)
        # Here, a hint for a game that is still being played would leave no mark on it.
        self.hints = self.real_end.finished
        self.start_over()

    def start_over(self) -> None:
        self.load(self._opening)


class PuzzleTable(PracticeTable):
    """It takes one whole answer to the position, and the game goes no further."""

    def __init__(self, puzzle: Fork, on_answer: AnswerHandler) -> None:
        self._on_answer = on_answer
        super().__init__(puzzle)
        self.hints, self.pace = False, "step"
        self.notify()

    def load(self, record: Record) -> None:
        """No move that led to the position can be undone."""
        self.match = Match(record, self.seats)
        self.notify()

    def act(self, act: Act) -> None:
        if act.kind is ActKind.CONFIRM:
            self._on_answer(self.record.events[self.fork.at :])
        elif self.setup.game.simultaneous:
            super().act(act)
        elif act.moves:
            self._on_answer(act.moves)


def _opening(fork: Fork, *, over: bool) -> Record:
    players = tuple(
        player._replace(bot=None if seat == fork.seat else player.bot or _RIVAL, aids=frozenset())
        for seat, player in enumerate(fork.record.players)
    )
    # The seed of a game that isn't over would give away its dice to come.
    seed = fork.record.seed if over else None
    opening = replace(
        fork.before,
        game=_with_same_rolls(fork.record),
        players=players,
        seed=new_seed() if seed is None else seed,
        id=new_id(),
    )
    # With the mark already there, a hint needs no warning.
    return opening.aided(Aid.HINTED, fork.seat)


def _with_same_rolls(record: Record) -> Game[Any]:
    """Where no choice changes the dice, they fall as they did, even if they were real ones."""
    game = record.game
    if not game.simultaneous:
        return game
    rolls = [event for event in record.events if isinstance(event, game.roll_type)]

    def roll(state: Any, chance: Chance) -> Event:
        return rolls[state.rolls] if state.rolls < len(rolls) else game.roll(state, chance)

    return replace(game, roll=roll)
