"""The Dodge Dice table at one moment."""

from typing import NamedTuple

from dicetrip.rules.dodge.events import POINTS, Roll
from dicetrip.rules.game import places_by

CHIPS = 18
STARTING_CHIPS = 3
SKIP_COST = 1
IGNORE_COST = 2
DODGE_DICE = 8
PUBLISHED_TARGET = 100
TARGETS = (PUBLISHED_TARGET, 50, 150)

TIMES = {"double": 2, "triple": 3, "subtract": -1}


def points_for(penalty: str, action: str) -> int:
    """What a round is worth that ends with this action."""
    return POINTS[penalty] * TIMES.get(action, 1)


class Outcome(NamedTuple):
    """What keeping a roll would do."""

    penalty: str
    matched: int
    ends_round: bool
    points: int
    """For the roller, or for the player whom they give them to."""
    gives: bool
    earns_chip: bool


class Round(NamedTuple):
    """A round that has ended."""

    roller: int
    taker: int
    points: int
    penalty: str
    action: str
    play_off: bool
    scores: tuple[int, ...]


class DodgeState(NamedTuple):
    scores: tuple[int, ...]
    chips: tuple[int, ...]
    still_in: tuple[int, ...]
    """Every seat, until a play-off or the end leaves fewer."""
    turn: int = 0
    penalty: str | None = None
    """None until the round's opening roll is kept."""
    in_play: int = DODGE_DICE
    roll: Roll | None = None
    """The roll that waits to be kept or ignored."""
    play_off: bool = False
    rolls: int = 0
    rounds: tuple[Round, ...] = ()
    target: int = PUBLISHED_TARGET
    """The score that ends the game."""
    head_starts: tuple[int, ...] = ()
    ended_early: bool = False

    @property
    def centre(self) -> int:
        return CHIPS - sum(self.chips)

    @property
    def set_aside(self) -> int:
        return DODGE_DICE - self.in_play

    @property
    def round(self) -> int:
        return len(self.rounds) + (not self.finished)

    @property
    def finished(self) -> bool:
        return len(self.still_in) == 1 or self.ended_early

    @property
    def may_end(self) -> bool:
        return bool(self.rounds) and self.roll is None and not self.finished

    @property
    def roll_due(self) -> bool:
        return False

    @property
    def to_act(self) -> frozenset[int]:
        return frozenset(() if self.finished else (self.turn,))

    @property
    def winners(self) -> tuple[int, ...]:
        return self.still_in if self.finished else ()

    @property
    def places(self) -> tuple[int, ...]:
        # A round changes one score, so those still in a play-off always have the lowest.
        return places_by([(score,) for score in self.scores])

    @property
    def next_turn(self) -> int:
        return next((seat for seat in self.still_in if seat > self.turn), self.still_in[0])

    @property
    def rivals(self) -> tuple[int, ...]:
        """Those to whom the player in turn could give a penalty."""
        return tuple(seat for seat in self.still_in if seat != self.turn)

    @property
    def can_skip(self) -> bool:
        return self.roll is None and self.chips[self.turn] >= SKIP_COST

    @property
    def can_ignore(self) -> bool:
        return self.roll is not None and self.chips[self.turn] >= IGNORE_COST

    @property
    def outcome(self) -> Outcome | None:
        """What keeping the waiting roll would do."""
        if self.roll is None:
            return None
        penalty = self.penalty or self.roll.penalty
        assert penalty is not None
        return self.outcome_of(penalty, self.roll.dodge.count(penalty), self.roll.action)

    def outcome_of(self, penalty: str, matched: int, action: str) -> Outcome:
        last = matched == self.in_play
        ends = last or action == "stop"
        points = points_for(penalty, action) if ends else 0
        gives = last and action == "give"
        return Outcome(penalty, matched, ends, points, gives, action == "chip" and self.centre > 0)
