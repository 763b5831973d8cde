"""Where two plays differ in one die, and what the network thinks each part of that costs."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from typing import NamedTuple

from dicetrip.bots.america.forecast import WhatIf
from dicetrip.rules.america.events import Cross, Die, Pass, Power, Write
from dicetrip.rules.america.play import apply
from dicetrip.rules.america.state import AmericaState, Mark, Sheet
from dicetrip.rules.game import Move


class Side(NamedTuple):
    """What one of the plays does with the die."""

    move: Move
    other: Move | None
    """With the other die."""
    sheet: Sheet
    """After both."""

    @property
    def written(self) -> tuple[str, ...]:
        return self.move.states if isinstance(self.move, Write) else ()

    @property
    def powers(self) -> tuple[Power, ...]:
        return self.move.powers if isinstance(self.move, Write) else ()

    def guards(self, state: str | None) -> bool:
        return isinstance(self.move, Write) and state in self.move.guarded

    def shows(self, state: str | None) -> bool:
        """Whether it writes a number there that the neighbors must heed."""
        return state in self.written and not self.guards(state)


class Contrast:
    """Costs are in Xs, and are measured with the other die played alike on both sides."""

    def __init__(
        self, state: AmericaState, die: Die, better: Side, worse: Side, what_if: WhatIf
    ) -> None:
        self.state, self.die, self.better, self.worse = state, die, better, worse
        self.before = before = state.sheets[better.move.player]
        good, bad = filled_by(better.move), filled_by(worse.move)
        self.here = min(_only(good, bad), key=self.room, default=None)
        """Where the better play goes, unless it passes."""
        self.there = max(_only(bad, good), key=self.room, default=None)
        """Where the worse play goes, unless it passes."""
        self._xs = what_if.xs
        for other in (worse.other, better.other):
            if other and not {*filled_by(other)} & {*good, *bad}:
                (partner,) = (one for one in state.waiting[other.player] if one != die)
                before = _with(before, partner, other)
                break
        self._good, self._bad = _with(before, die, better.move), _with(before, die, worse.move)

    def room(self, state: str) -> int:
        """How many numbers fit it before the roll is played."""
        return len(self.before.allowed(state))

    def blank_neighbors(self, state: str) -> list[str]:
        marks = self.before.marks
        return [near for near in self.before.board.neighbours[state] if near not in marks]

    def taken(self, side: Side, state: str | None) -> dict[str, int]:
        """The blank neighbors that lose numbers to the side's number there, and how many."""
        if not (state and side.shows(state)):
            return {}
        sheet, unseen = side.sheet, _unseen(side.sheet, state)
        return {
            near: lost
            for near in self.blank_neighbors(state)
            if (lost := len(unseen.allowed(near)) - len(sheet.allowed(near)))
        }

    @property
    def more_neighbors(self) -> int:
        """How many more blank neighbors `here` has than `there`."""
        assert self.here and self.there
        return len(self.blank_neighbors(self.here)) - len(self.blank_neighbors(self.there))

    @property
    def needs_power(self) -> bool:
        """Whether only the better move takes a Guard or a Color Change."""
        return bool({*self.better.powers} - {*self.worse.powers, Power.DUPE})

    @cached_property
    def cost(self) -> float:
        """Of the worse move, in all."""
        return self._bad_xs - self._good_xs

    def cost_to(self, *neighbors: str) -> float:
        """Of the numbers that the worse move takes from these neighbors."""
        unseen = _unseen(self._bad, self.there)
        spared = {near: unseen.allowed(near) for near in neighbors if near not in unseen.marks}
        return self._bad_xs - self._xs(self._bad, spared) if spared else 0

    @cached_property
    def cost_to_neighbors(self) -> float:
        """Of what the worse move takes from all its neighbors, beyond what the better takes."""
        bad, good = _unseen(self._bad, self.there), _unseen(self._good, self.here)
        return self.cost - (self._xs(bad) - self._xs(good))

    @cached_property
    def cost_of_waiting(self) -> float:
        """Of leaving `here` blank with its numbers, and not with those of `there`."""
        here, there = self.here, self.there
        if not (here and there) or here in self._bad.marks or there in self._good.marks:
            return 0
        bad, good = _unseen(self._bad, there), _unseen(self._good, here)
        return self._xs(bad) - self._xs(bad, {here: good.allowed(there)})

    def cost_of_box(self, power: Power) -> float:
        """Of one box that the worse move spends."""
        spent = list(self._bad.spent)
        spent.remove(power)
        return self._bad_xs - self._xs(self._bad._replace(spent=tuple(spent)))

    @cached_property
    def cost_of_place(self) -> float:
        """What is left is where on the map the two states lie."""
        boxes = sum(map(self.cost_of_box, set(self.worse.powers) - set(self.better.powers)))
        return self.cost - boxes - max(self.cost_to_neighbors, 0) - max(self.cost_of_waiting, 0)

    @cached_property
    def _good_xs(self) -> float:
        return self._xs(self._good)

    @cached_property
    def _bad_xs(self) -> float:
        return self._xs(self._bad)


def contrasts(
    state: AmericaState, better: Sequence[Move], worse: Sequence[Move], what_if: WhatIf
) -> Iterator[Contrast]:
    """One for each die that the plays use differently."""
    for die in state.waiting[better[0].player]:
        good, bad = _side(state, die, better), _side(state, die, worse)
        if good.move != bad.move:
            yield Contrast(state, die, good, bad, what_if)


def filled_by(move: Move) -> tuple[str, ...]:
    if isinstance(move, Write):
        return move.states
    return (move.state,) if isinstance(move, Cross) else ()


def is_for(move: Move, die: Die) -> bool:
    return isinstance(move, Write | Cross | Pass) and move.die == die.color


def _side(state: AmericaState, die: Die, moves: Sequence[Move]) -> Side:
    (own,) = (move for move in moves if is_for(move, die))
    other = next((move for move in moves if move is not own), None)
    return Side(own, other, reduce(apply, moves, state).sheets[own.player])


def _only(states: Sequence[str], others: Sequence[str]) -> Sequence[str]:
    """Those that aren't among the others, or failing that, all."""
    return [state for state in states if state not in others] or states


def _with(sheet: Sheet, die: Die, move: Move) -> Sheet:
    """Whether or not the rules allow it."""
    if not isinstance(move, Write):
        return sheet._replace(marks={**sheet.marks, **dict.fromkeys(filled_by(move), Mark())})
    marks = {state: Mark(die.value, state in move.guarded) for state in move.states}
    spent = list(sheet.spent)
    for power in move.powers:
        spent += [power] * (spent.count(power) < sheet.board.boxes)
    return sheet._replace(marks={**sheet.marks, **marks}, spent=tuple(spent))


def _unseen(sheet: Sheet, state: str | None) -> Sheet:
    """As if a number in that state had a Guard for free."""
    if not (state and sheet.marks[state].number):
        return sheet
    return sheet._replace(marks={**sheet.marks, state: sheet.marks[state]._replace(guarded=True)})
