"""The review's figures, counted in tenths so that what is shown adds up exactly."""

from typing import NamedTuple

from dicetrip.bots.brain import Decision, Review, Verdict
from dicetrip.present.wording import Measure
from dicetrip.words import numeral


class Split(NamedTuple):
    start: int
    luck: int
    skill: int
    result: int


def tenths(value: float, measure: Measure) -> int:
    # Rounded as "{:.1f}" does, to agree with the same value in a hint.
    return round(round(value * measure.scale, 1) * 10)


def split(review: Review, measure: Measure) -> Split:
    """Luck takes up the rounding."""
    start, skill, result = (tenths(v, measure) for v in (review.start, review.skill, review.result))
    return Split(start, result - start - skill, skill, result)


def cost(decision: Decision | Verdict, measure: Measure) -> int:
    """The difference between the two values as they are shown, or 0 if it is only rounding."""
    if not tenths(decision.cost, measure):
        return 0
    return abs(tenths(decision.played.value, measure) - tenths(decision.best.value, measure))


def gain(change: int, measure: Measure) -> int:
    """Above 0 if the change is good for the player."""
    return -change if measure.lower_is_better else change


def figure(count: int, measure: Measure, *, signed: bool = False) -> str:
    digits = numeral(count / 10, "+.1f" if signed and count else ".1f")
    return measure.figure.format(value=digits.replace("-", "−"))
