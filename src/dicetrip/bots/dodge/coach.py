"""Advice, and the review that splits a result into luck and skill."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from dicetrip.bots.brain import Advice, Decision, Grading, Progress, Reason, Review, Verdict
from dicetrip.bots.dodge.lookahead import Candidate, weigh
from dicetrip.bots.dodge.reasons import reason
from dicetrip.rules.dodge.events import Roll
from dicetrip.rules.dodge.play import apply
from dicetrip.rules.dodge.state import DodgeState
from dicetrip.rules.game import End, Event, Throw

# Multiples of this add up without rounding.
_GRAIN = 2.0**-40
GRADING = Grading(fine=0.002, mistake=0.01, blunder=0.04)  # In winning chance.


def advice(state: DodgeState, option: Candidate) -> Advice:
    why = Reason((reason(state, option.move),))
    return Advice((option.move,), _chance(option, state.turn), why)


def advise(state: DodgeState, count: int) -> list[Advice]:
    best, *others = (advice(state, option) for option in weigh(state)[:count])
    return [best, *(replace(o, as_good=best.value - o.value < GRADING.fine) for o in others)]


def chance(state: DodgeState, seat: int) -> float:
    return float(seat in state.winners) if state.finished else _chance(weigh(state)[0], seat)


def judge(state: DodgeState, event: Event, options: Sequence[Candidate]) -> Verdict:
    """The `options` are the state's, weighed."""
    move = Throw(state.turn) if isinstance(event, Roll) else event
    played = advice(state, next(option for option in options if option.move == move))
    best = advice(state, options[0])
    return GRADING.verdict(played, best, best.value - played.value)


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
    return Review(
        start=expected[0],
        luck=result - expected[0] - skill,
        skill=skill,
        result=result,
        curve=tuple(enumerate(expected)),
        decisions=tuple(sorted(decisions, key=lambda decision: -decision.cost)),
        expert_score=None,
    )


def _chance(option: Candidate, seat: int) -> float:
    return round(float(option.chances[seat]) / _GRAIN) * _GRAIN
