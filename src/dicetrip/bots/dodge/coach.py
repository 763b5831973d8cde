"""Advice, and the review that splits a result into luck and skill."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from dicetrip.bots.brain import AS_GOOD, Advice, Decision, Grading, Reason, Review, Verdict
from dicetrip.bots.dodge.habits import last_giver
from dicetrip.bots.dodge.ideas import BIG, SMALL
from dicetrip.bots.dodge.lookahead import Candidate, weigh
from dicetrip.bots.dodge.reasons import close_call, loses, no_choice, why
from dicetrip.bots.dodge.rolls import points_taken
from dicetrip.jobs import Progress
from dicetrip.rules.dodge.events import Ignore, Keep, Roll
from dicetrip.rules.dodge.play import apply
from dicetrip.rules.dodge.state import DodgeState
from dicetrip.rules.game import End, Event, Move, Throw
from dicetrip.words import Phrase

# Multiples of this add up without rounding.
_GRAIN = 2.0**-40
GRADING = Grading(fine=0.002, mistake=0.01, blunder=0.04)  # In winning chance.
_NO_RULE = Reason(
    (Phrase("No simple rule decides this one, but the Expert wins more often with this play."),)
)


def advise(state: DodgeState, count: int) -> list[Advice]:
    """The best move is set against the one that tempts, and each of the others against the best."""
    best, *others = options = weigh(state)
    rest = (
        _advice(state, other, _why(state, best, other), best.move)
        if _beats(state, best, other)
        else replace(_advice(state, other, AS_GOOD), as_good=True)
        for other in others[: count - 1]
    )
    return [_against_temptation(state, best, options), *rest]


def chance(state: DodgeState, seat: int) -> float:
    return float(seat in state.winners) if state.finished else _chance(weigh(state)[0], seat)


def judge(state: DodgeState, event: Event, options: Sequence[Candidate]) -> Verdict:
    """The `options` are the state's, weighed."""
    mine, first = _chosen(state, event, options), options[0]
    cost = _gap(state, first, mine)
    if cost >= GRADING.fine:
        played = _advice(state, mine, Reason())
        best = _advice(state, first, _why(state, first, mine), mine.move)
    else:
        played = _against_temptation(state, mine, options)
        best = played if mine is first else _advice(state, first, close_call(state))
    return GRADING.verdict(played, best, cost)


def review(start: DodgeState, events: Sequence[Event], seat: int, progress: Progress) -> Review:
    """Skill is what the seat's own choices gave up. Luck is the dice, and the others' choices."""
    if End() in events[-1:]:
        so_far = review(start, events[:-1], seat, progress)
        return so_far.ended_early(chance(reduce(apply, events, start), seat))
    state = start
    expected: list[float] = []
    decisions: list[Decision] = []
    for number, event in enumerate(events):
        progress(number, len(events))
        options = weigh(state)
        expected.append(_chance(options[0], seat))
        if state.turn == seat and len(options) > 1:
            played, best, cost, _ = judge(state, event, options)
            decisions.append(Decision(number, played, best, cost))
        state = apply(state, event)
    result = chance(state, seat)
    expected.append(result)
    progress(len(events), len(events))

    skill = 0.0 - sum(decision.cost for decision in decisions)
    hoarded = Ignore(seat) not in events and any(d.missed is BIG for d in decisions)
    return Review(
        start=expected[0],
        luck=result - expected[0] - skill,
        skill=skill,
        result=result,
        curve=tuple(enumerate(expected)),
        decisions=tuple(sorted(decisions, key=lambda decision: -decision.cost)),
        expert_score=None,
        untried=BIG if hoarded else None,
        overdone=SMALL if hoarded else None,
    )


def given_up(start: DodgeState, events: Sequence[Event], seat: int, progress: Progress) -> float:
    state, lost = start, 0.0
    for number, event in enumerate(events):
        progress(number, len(events))
        if state.turn == seat and not isinstance(event, End):
            options = weigh(state)
            lost += _gap(state, options[0], _chosen(state, event, options))
        state = apply(state, event)
    progress(len(events), len(events))
    return lost


def _against_temptation(state: DodgeState, mine: Candidate, options: Sequence[Candidate]) -> Advice:
    """Against the likeliest move that is really worse, and for a reason that can be seen."""
    if not options[1:]:
        return _advice(state, mine, no_choice(state))
    tempting = _temptations(state, [option for option in options if option is not mine])
    worse = [option for option in tempting or options if _beats(state, mine, option)]
    for other in worse:
        if reason := why(state, mine.move, other.move):
            return _advice(state, mine, reason, other.move if tempting else None)
    if worse and _gap(state, mine, worse[0]) >= GRADING.mistake:
        return _advice(state, mine, _NO_RULE, worse[0].move)
    return _advice(state, mine, close_call(state))


def _temptations(state: DodgeState, others: Sequence[Candidate]) -> list[Candidate]:
    """A beginner pays a penalty back, or else gives it to the leader, and never refuses a gift."""
    outcome = state.outcome
    if outcome is None or points_taken(outcome) > 0:
        return list(others)
    grudge = last_giver(state)

    def unlikely(option: Candidate) -> tuple[bool, int]:
        assert isinstance(option.move, Keep)
        taker = option.move.give_to
        return taker != grudge, 0 if taker is None else state.scores[taker]

    return sorted((option for option in others if isinstance(option.move, Keep)), key=unlikely)


def _why(state: DodgeState, better: Candidate, worse: Candidate) -> Reason:
    if reason := why(state, better.move, worse.move):
        return reason
    return close_call(state) if _gap(state, better, worse) < GRADING.mistake else _NO_RULE


def _beats(state: DodgeState, one: Candidate, other: Candidate) -> bool:
    """Even the slimmest chance beats losing at once."""
    gap = _gap(state, one, other)
    return gap >= GRADING.fine or (gap > 0 and loses(state, other.move))


def _chosen(state: DodgeState, event: Event, options: Sequence[Candidate]) -> Candidate:
    move = Throw(state.turn) if isinstance(event, Roll) else event
    return next(option for option in options if option.move == move)


def _advice(
    state: DodgeState, option: Candidate, reason: Reason, instead_of: Move | None = None
) -> Advice:
    other = () if instead_of is None else (instead_of,)
    return Advice((option.move,), _chance(option, state.turn), reason, other)


def _gap(state: DodgeState, one: Candidate, other: Candidate) -> float:
    return _chance(one, state.turn) - _chance(other, state.turn)


def _chance(option: Candidate, seat: int) -> float:
    return round(float(option.chances[seat]) / _GRAIN) * _GRAIN
