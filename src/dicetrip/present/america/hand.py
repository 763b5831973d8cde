"""The move that a player is putting together. Nothing is spent until it is complete."""

from dataclasses import dataclass, replace
from functools import cached_property

from dicetrip.rules.america.events import WILD, Cross, Die, Power, Write
from dicetrip.rules.america.moves import Duty, duty, objection
from dicetrip.rules.america.state import AmericaState


@dataclass(frozen=True)
class Hand:
    state: AmericaState
    seat: int
    die: Die
    armed: frozenset[Power] = frozenset()
    """A Guard is for the next number written, so each copy of a Dupe has its own."""
    first: Write | None = None
    """A Dupe's first copy."""
    crossing: bool = False
    """With pencil checking, the player says when to cross."""

    @classmethod
    def pick_up(cls, state: AmericaState, seat: int) -> "Hand | None":
        """The first die that the seat has to play, leaving one that calls for a pass till last."""
        hands = [cls(state, seat, die) for die in state.waiting[seat]]
        if not state.pencil:
            hands.sort(key=lambda hand: hand.duty is Duty.PASS)
        return hands[0] if hands else None

    @cached_property
    def duty(self) -> Duty:
        return duty(self.state.sheets[self.seat], self.die)

    @property
    def plain(self) -> bool:
        return not (self.armed or self.crossing)

    @property
    def must_pass(self) -> bool:
        """Whether Pass is the way on. In pencil only a full region says so, which all can see."""
        if self.state.pencil:
            return self.plain and not self.state.sheets[self.seat].blanks(self.die.color)
        return self.plain and self.duty is Duty.PASS

    @property
    def reach(self) -> str:
        """The region that the move can go to, or wild for any."""
        if Power.COLOR_CHANGE not in self.armed:
            return self.die.color
        return self.first.recolor or WILD if self.first else WILD

    @property
    def crosses(self) -> bool:
        """Whether choosing a state would cross it."""
        return self.crossing if self.state.pencil else self.plain and self.duty is Duty.CROSS

    @property
    def wants_second_copy(self) -> bool:
        """Whether the next state chosen is only the first half of the move."""
        return Power.DUPE in self.armed and self.first is None

    def pending(self, power: Power) -> int:
        """How many of the power's boxes the move would spend, as it stands."""
        guarded_first = power is Power.GUARD and self.first is not None and self.first.guarded
        return (power in self.armed) + bool(guarded_first)

    def emptied(self, die: Die | None = None) -> "Hand":
        return Hand(self.state, self.seat, die or self.die)

    def toggled(self, power: Power) -> "Hand":
        first = self.first if power is Power.GUARD else None
        return replace(self, armed=self.armed ^ {power}, first=first, crossing=False)

    def with_first(self, first: Write | None) -> "Hand":
        return replace(self, first=first, armed=self.armed - {Power.GUARD})

    def move_to(self, code: str) -> Write | Cross:
        return Cross(self.seat, self.die.color, code) if self.crosses else self.write_to(code)

    def write_to(self, code: str) -> Write:
        guarded = (code,) if Power.GUARD in self.armed else ()
        if first := self.first:
            return replace(first, states=(*first.states, code), guarded=first.guarded + guarded)
        recolor = self.state.board.region_of[code] if Power.COLOR_CHANGE in self.armed else None
        return Write(self.seat, self.die.color, (code,), guarded, recolor)

    def targets(self) -> frozenset[str]:
        """The states that the rules would accept."""
        blanks = self.state.sheets[self.seat].blanks(self.reach)
        return frozenset(code for code in blanks if not objection(self.state, self.move_to(code)))
