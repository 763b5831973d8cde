"""The review's figures, counted in tenths so that what is shown adds up exactly."""

from typing import NamedTuple

from dicetrip.bots.brain import Decision, Review, Verdict
from dicetrip.present.wording import Measure
from dicetrip.words import numeral


class LuckAndSkill(NamedTuple):
    """A result in tenths, as the sum of what was expected at the start, luck and skill."""

    start: int
    luck: int
    skill: int
    result: int


def tenths(value: float, measure: Measure) -> int:
    # Rounded as "{:.1f}" does, to agree with the same value in a hint.
    return round(round(value * measure.scale, 1) * 10)


def luck_and_skill(review: Review, measure: Measure) -> LuckAndSkill:
    """Splits a review's result into its parts. Luck takes up the rounding."""
    start, skill, result = (tenths(v, measure) for v in (review.start, review.skill, review.result))
    return LuckAndSkill(start, result - start - skill, skill, result)


def cost(decision: Decision | Verdict, measure: Measure) -> int:
    """What a play cost: the gap between the two values as shown, or 0 if that is only rounding."""
    if not tenths(decision.cost, measure):
        return 0
    return abs(tenths(decision.played.value, measure) - tenths(decision.best.value, measure))


def gain(change: int, measure: Measure) -> int:
    """A change, signed so that it is above 0 if it is good for the player."""
    return -change if measure.lower_is_better else change


def figure(count: int, measure: Measure, *, signed: bool = False) -> str:
    """Formats a number of tenths with the game's unit."""
    digits = numeral(count / 10, "+.1f" if signed and count else ".1f")
    return measure.figure.format(value=digits.replace("-", "−"))
