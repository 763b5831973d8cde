"""The plays that a beginner would make in place of a good one.

A beginner forgets the powers, and takes a state where it is easy to see that the number fits. One
who has just learned of a power spends it at the first chance.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from dicetrip.bots.america.contrast import is_for
from dicetrip.bots.america.forecast import WhatIf
from dicetrip.bots.america.ideas import EXTREMES
from dicetrip.rules.america.events import WILD, Cross, Die, Pass, Power, Write
from dicetrip.rules.america.fouls import Refused
from dicetrip.rules.america.moves import Duty, duty
from dicetrip.rules.america.play import apply
from dicetrip.rules.america.state import AmericaState, Sheet
from dicetrip.rules.game import Move

# For each die, the most moves of one kind that are looked at.
_MOST = 10


class Temptation(NamedTuple):
    moves: tuple[Move, ...]
    xs: float


def temptations(state: AmericaState, good: Sequence[Move], what_if: WhatIf) -> Iterator[Temptation]:
    """Strictly legal plays that change one of the good play's moves, the likeliest first.

    Among equally likely ones, a 1 or a 6 teaches most, and then the one that costs most.
    """
    state, seat = state._replace(pencil=False), good[0].player
    sheet = state.sheets[seat]
    for kind in (_plain_moves, _power_moves):
        found = [
            ((rank, die.value not in EXTREMES), *played)
            for die in state.waiting[seat]
            for rank, move in _ranked(sheet, list(kind(sheet, die, seat)))
            if move not in good and (played := _completed(state, die, move, good))
        ]
        ranks, plays = [one[0] for one in found], [one[1] for one in found]
        xs = what_if.each([one[2] for one in found])
        for at in sorted(range(len(found)), key=lambda at: (ranks[at], -xs[at])):
            yield Temptation(plays[at], xs[at])


def _ranked(sheet: Sheet, moves: Sequence[Move]) -> list[tuple[int, Move]]:
    """A die's easiest moves have rank 0: those with the fewest numbers around them to check."""

    def checks(move: Move) -> int:
        states = move.states if isinstance(move, Write) else ()
        around = (sheet.marks.get(n) for state in states for n in sheet.board.neighbours[state])
        return sum(1 for mark in around if mark and mark.number and not mark.guarded)

    easiest = sorted(moves, key=checks)[:_MOST]
    return [(checks(move) - checks(easiest[0]), move) for move in easiest]


def _plain_moves(sheet: Sheet, die: Die, seat: int) -> Iterator[Move]:
    match duty(sheet, die):
        case Duty.WRITE:
            yield from (Write(seat, die.color, (state,)) for state in sheet.fitting(*die))
        case Duty.CROSS:
            yield from (Cross(seat, die.color, state) for state in sheet.blanks(die.color))
        case Duty.PASS:
            yield Pass(seat, die.color)


def _power_moves(sheet: Sheet, die: Die, seat: int) -> Iterator[Move]:
    fitting = sheet.fitting(*die)
    if sheet.left(Power.DUPE):
        yield from (Write(seat, die.color, two) for two in islice(combinations(fitting, 2), _MOST))
    if sheet.left(Power.GUARD):
        yield from (Write(seat, die.color, (s,), (s,)) for s in sheet.blanks(die.color))
    if sheet.left(Power.COLOR_CHANGE) and die.color != WILD and not fitting:
        for state in sheet.fitting(WILD, die.value):
            yield Write(seat, die.color, (state,), (), sheet.board.region_of[state])


def _completed(
    state: AmericaState, die: Die, move: Move, good: Sequence[Move]
) -> tuple[tuple[Move, ...], Sheet] | None:
    """With the good play's other move, or with the X or pass that this one forces on it."""
    seat = move.player
    rest = tuple(other for other in good if not is_for(other, die))
    for moves in ((move, *rest), (*rest, move)):
        if sheet := _after(state, moves):
            return moves, sheet
    sheet = _after(state, (move,))
    others = [other for other in state.waiting[seat] if other != die]
    if not (sheet and others) or duty(sheet, others[0]) is Duty.WRITE:
        return None
    forced = min(
        _plain_moves(sheet, others[0], seat),
        key=lambda it: len(sheet.allowed(it.state)) if isinstance(it, Cross) else 0,
    )
    end = _after(state, (move, forced))
    return ((move, forced), end) if end else None


def _after(state: AmericaState, moves: Sequence[Move]) -> Sheet | None:
    try:
        for move in moves:
            state = apply(state, move)
    except Refused:
        return None
    return state.sheets[moves[0].player]
