"""Hints, verdicts on a player's moves, and the review of a finished game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice

from dicetrip.bots.america.forecast import forecast
from dicetrip.bots.america.reasons import PlayLine, grounds
from dicetrip.bots.america.search import Play, expected_xs, ranked_plays
from dicetrip.bots.brain import (
    Advice,
    Decision,
    Grading,
    Outlook,
    Progress,
    Reason,
    Review,
    Verdict,
)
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
_LEVEL = Phrase("The next best play is about as good.")
_AS_GOOD = Phrase("About as good as the best play.")
_AS_PLAYED = Phrase("About as good as what was played.")


def advise(state: AmericaState, seat: int, count: int) -> list[Advice]:
    """The best play is compared with the second, and each of the others with the best."""
    lines = _best_lines(state, seat, max(count, 2))
    if not lines:
        return []
    best = lines[0]
    others = [
        replace(_advice(line, _blame(line, best)), as_good=_close(best, line))
        for line in lines[1:count]
    ]
    return [_advice(best, _lead(lines)), *others]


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
    return Review(first, luck, skill, expected, tuple(curve), tuple(decisions), expert.xs[seat])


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
    mine, best = _line(state, moves), lines[0]
    mistakes = mine.ahead.sheet.mistakes[len(best.ahead.sheet.mistakes) :]
    praise: tuple[Phrase, ...]
    if mistakes:
        blame = (Phrase("A mistake: {foul}", foul=mistakes[0].foul.phrase),)
        praise = (Phrase("Keeps to the rules. Each mistake counts as one more X."),)
        played, better = (
            _advice(mine, blame, earlier + len(mistakes)),
            _advice(best, praise, earlier),
        )
    elif mine.ahead.sheet.marks == best.ahead.sheet.marks and mine.ahead.xs == best.ahead.xs:
        praise = _lead(lines)
        played, better = _advice(mine, praise, earlier), _advice(best, praise, earlier)
    else:
        played = _advice(mine, _blame(mine, best), earlier)
        better = _advice(best, _praise(best, mine, _AS_PLAYED), earlier)
    return GRADING.verdict(played, better, played.value - better.value)


def _lead(lines: Sequence[PlayLine]) -> tuple[Phrase, ...]:
    if lines[1:]:
        return _praise(lines[0], lines[1], _LEVEL)
    word = lines[0].ahead.sheet.board.word
    return (AreaPhrase(word, "Every legal play fills the same areas."),)


def _praise(best: PlayLine, rival: PlayLine, level: Phrase) -> tuple[Phrase, ...]:
    if _close(best, rival):
        return (level,)
    return tuple(ground.praise for ground in grounds(best, rival))


def _blame(line: PlayLine, best: PlayLine) -> tuple[Phrase, ...]:
    return (_AS_GOOD,) if _close(best, line) else (grounds(best, line)[0].blame,)


def _close(best: PlayLine, other: PlayLine) -> bool:
    return _rounded(other.ahead.xs) - _rounded(best.ahead.xs) < GRADING.fine


def _best_lines(state: AmericaState, seat: int, count: int) -> list[PlayLine]:
    return [_line(state, play.moves) for play in islice(_different_plays(state, seat), count)]


def _line(state: AmericaState, moves: Sequence[Move]) -> PlayLine:
    return PlayLine(moves, forecast(reduce(apply, moves, state), moves[0].player))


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


def _advice(line: PlayLine, reasons: tuple[Phrase, ...], mistakes: int = 0) -> Advice:
    value = _rounded(line.ahead.xs) + mistakes
    return Advice(tuple(line.moves), value, Reason(reasons), risk=line.ahead.risk)


def _rounded(xs: float) -> float:
    return round(xs / _GRAIN) * _GRAIN
