"""Hints, verdicts on a player's moves, and the review of a finished game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice
from typing import NamedTuple

from dicetrip.bots.america.forecast import Forecast, WhatIf, forecast
from dicetrip.bots.america.ideas import SAVE, SPEND
from dicetrip.bots.america.reasons import bare_advice, ground
from dicetrip.bots.america.search import Play, expected_xs, ranked_plays
from dicetrip.bots.america.temptations import temptations
from dicetrip.bots.brain import (
    AS_GOOD,
    CLOSE_CALL,
    Advice,
    Decision,
    Grading,
    Outlook,
    Reason,
    Review,
    Verdict,
)
from dicetrip.jobs import Progress
from dicetrip.rules.america.events import Cross, Roll, Write
from dicetrip.rules.america.play import apply
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Event, Move
from dicetrip.words import Phrase
from dicetrip.words.areas import AreaPhrase

# Values are multiples of a power of two, so that sums of them are exact.
_GRAIN = 2**-12
# In Xs. The network can't tell apart plays that are closer than `fine`.
GRADING = Grading(fine=0.05, mistake=0.15, blunder=0.5)
# The best-looking play is partly so by the network's error. So much of each loss, in Xs, is not
# held against the player, which brings weak players' mean luck close to zero.
_DOUBT = 0.045
# A hint tries so many tempting plays, and stops at one whose ground is clear.
_TRIES = 8
_AS_PLAYED = Reason((Phrase("About as good as what was played."),))


class PlayLine(NamedTuple):
    """A play, and where it leads."""

    moves: tuple[Move, ...]
    ahead: Forecast

    @property
    def value(self) -> float:
        return _rounded(self.ahead.xs)

    def advice(self, reason: Reason, instead_of: tuple[Event, ...] = ()) -> Advice:
        return Advice(self.moves, self.value, reason, instead_of, self.ahead.risk)


def advise(state: AmericaState, seat: int, count: int) -> list[Advice]:
    """The best play is set against the one that tempts, and each of the others against the best."""
    lines = _best_lines(state, seat, max(count, 2))
    if not lines:
        return []
    what_if = WhatIf(state, seat)
    others = (_runner_up(state, line, lines[0], what_if) for line in lines[1:count])
    return [_against_temptation(state, lines[0], lines, what_if), *others]


def outlook(state: AmericaState, seat: int) -> Outlook:
    if state.waiting[seat]:
        state = reduce(apply, next(ranked_plays(state, seat)).moves, state)
    ahead = forecast(state, seat)
    return Outlook(_rounded(ahead.xs), ahead.risk)


def judge(state: AmericaState, moves: Sequence[Move]) -> Verdict:
    return _verdict(state, moves, _best_lines(state, moves[0].player, 2))


def review(start: AmericaState, events: Sequence[Event], seat: int, progress: Progress) -> Review:
    """Luck is what each roll did to the expected Xs; skill, what the answer to it added."""
    expert = start
    first = expected = _rounded(expected_xs(start, seat))
    luck = skill = 0.0
    curve = [(0, first)]
    decisions = []
    for state, rolled_at, moves, moved_at in _turns(start, events, seat, progress):
        lines = _best_lines(state, seat, 2)
        played, best, cost, _ = _verdict(state, moves, lines, len(state.sheets[seat].mistakes))
        lost = _rounded(_beyond_doubt(played.value - best.value, state))
        luck += played.value - expected - lost
        skill += lost
        expected = played.value
        curve += [(rolled_at, best.value), (moved_at, played.value)]
        if cost > 0 or len(lines) > 1:
            decisions.append(Decision(rolled_at, played, best, cost))

        expert = expert._replace(bag=state.bag, waiting=state.waiting)
        expert = reduce(apply, next(ranked_plays(expert, seat)).moves, expert)
    decisions.sort(key=lambda decision: -decision.cost)
    spent = any(isinstance(e, Write) and e.player == seat and e.powers for e in events)
    # A game that ended early may never have called for a power.
    untried = SPEND if expert.spent[seat] and not spent else None
    return Review(
        first,
        luck,
        skill,
        expected,
        tuple(curve),
        tuple(decisions),
        expert.xs[seat],
        untried=untried,
        overdone=SAVE if untried else None,
    )


def given_up(start: AmericaState, events: Sequence[Event], seat: int, progress: Progress) -> float:
    lost = 0.0
    for state, _, moves, _ in _turns(start, events, seat, progress):
        after = reduce(apply, moves, state)
        gap = expected_xs(after, seat) - next(ranked_plays(state, seat)).xs
        gap += len(after.sheets[seat].mistakes) - len(state.sheets[seat].mistakes)
        lost += _beyond_doubt(gap, state)
    return _rounded(max(lost, 0))


def _beyond_doubt(gap: float, state: AmericaState) -> float:
    """After the last roll, nothing is estimated."""
    return gap if state.bag.spent else gap - min(max(gap, 0), _DOUBT)


def _turns(
    state: AmericaState, events: Sequence[Event], seat: int, progress: Progress
) -> Iterator[tuple[AmericaState, int, tuple[Move, ...], int]]:
    """Each roll's position and the seat's answer, each with the number of events played by then."""
    moves: list[Move] = []
    for count, event in enumerate(events, 1):
        if isinstance(event, Roll):
            progress(state.rolls, state.rolls + state.bag.rolls_left)
            state, rolled_at, moves = _rolled(state, event, seat), count, []
        elif isinstance(event, Move) and event.player == seat:
            moves.append(event)
            if len(moves) == len(state.waiting[seat]):
                yield state, rolled_at, tuple(moves), count
                state = reduce(apply, moves, state)
    rolls = state.rolls + state.bag.rolls_left
    progress(rolls, rolls)


def _rolled(state: AmericaState, roll: Roll, seat: int) -> AmericaState:
    """The roll is for this seat alone, since a seat's game doesn't depend on the others'."""
    waiting = tuple(roll.dice if other == seat else () for other in range(len(state.sheets)))
    return state._replace(bag=state.bag.after(roll), waiting=waiting)


def _verdict(
    state: AmericaState, moves: Sequence[Move], lines: Sequence[PlayLine], earlier: int = 0
) -> Verdict:
    """Both values also count the `earlier` pencil mistakes."""
    mine, first = _line(state, moves), lines[0]
    what_if = WhatIf(state, moves[0].player)
    mistakes = mine.ahead.sheet.mistakes[len(first.ahead.sheet.mistakes) :]
    if mistakes:
        foul = Phrase("A mistake: {foul}", foul=mistakes[0].foul.phrase)
        played = mine.advice(Reason())
        best = first.advice(Reason((foul, Phrase("It counts as one more X."))), mine.moves)
    elif mine.value - first.value >= GRADING.fine:
        played = mine.advice(Reason())
        best = first.advice(_why(state, first, mine, what_if), mine.moves)
    else:
        played = _against_temptation(state, mine, lines, what_if)
        same = mine.ahead.sheet.marks == first.ahead.sheet.marks
        best = first.advice(played.reason, played.instead_of) if same else first.advice(_AS_PLAYED)
    played = replace(played, value=played.value + earlier + len(mistakes))
    best = replace(best, value=best.value + earlier)
    return GRADING.verdict(played, best, played.value - best.value)


def _against_temptation(
    state: AmericaState, line: PlayLine, lines: Sequence[PlayLine], what_if: WhatIf
) -> Advice:
    """Against the likeliest play that is really worse, and for a reason that can be seen."""
    gaps = ((t.moves, _rounded(t.xs) - line.value) for t in temptations(state, line.moves, what_if))
    worse = ((moves, gap) for moves, gap in gaps if gap >= GRADING.fine)
    tried, found = [], []
    for moves, gap in islice(worse, _TRIES):
        tried.append((gap, moves))
        if why := ground(state, line.moves, moves, gap, what_if):
            found.append(line.advice(why.reason, moves))
            if why.clear:
                return found[-1]
    if found:
        return found[0]
    rivals = [rival for rival in lines if rival.ahead.sheet.marks != line.ahead.sheet.marks]
    if rivals and rivals[0].value - line.value >= GRADING.fine:
        return line.advice(_why(state, line, rivals[0], what_if), rivals[0].moves)
    for gap, moves in tried:
        if gap >= GRADING.mistake:
            return line.advice(bare_advice(state, line.moves, moves, what_if), moves)
    if lines[1:] or tried:
        return line.advice(CLOSE_CALL)
    forced = AreaPhrase(state.board.word, "Every legal play fills the same areas.")
    return line.advice(Reason((forced,)))


def _runner_up(state: AmericaState, line: PlayLine, best: PlayLine, what_if: WhatIf) -> Advice:
    if line.value - best.value < GRADING.fine:
        return replace(line.advice(AS_GOOD), as_good=True)
    return line.advice(_why(state, best, line, what_if), best.moves)


def _why(state: AmericaState, better: PlayLine, worse: PlayLine, what_if: WhatIf) -> Reason:
    gap = worse.value - better.value
    if why := ground(state, better.moves, worse.moves, gap, what_if):
        return why.reason
    if gap < GRADING.mistake:
        return CLOSE_CALL
    return bare_advice(state, better.moves, worse.moves, what_if)


def _best_lines(state: AmericaState, seat: int, count: int) -> list[PlayLine]:
    return [_line(state, play.moves) for play in islice(_different_plays(state, seat), count)]


def _line(state: AmericaState, moves: Sequence[Move]) -> PlayLine:
    return PlayLine(tuple(moves), forecast(reduce(apply, moves, state), moves[0].player))


def _different_plays(state: AmericaState, seat: int) -> Iterator[Play]:
    """The best of the plays that fill the same states, for each set of states."""
    seen = set()
    for play in ranked_plays(state, seat):
        written = frozenset(
            s for move in play.moves if isinstance(move, Write) for s in move.states
        )
        crossed = frozenset(move.state for move in play.moves if isinstance(move, Cross))
        if (written, crossed) not in seen:
            seen.add((written, crossed))
            yield play


def _rounded(xs: float) -> float:
    return round(xs / _GRAIN) * _GRAIN
