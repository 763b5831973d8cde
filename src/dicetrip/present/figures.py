"""The review's figures, counted in tenths so that what is shown adds up exactly."""

from typing import NamedTuple

from dicetrip.bots.brain import Review, Verdict
from dicetrip.present.wording import Measure
from dicetrip.words import numeral


class LuckAndSkill(NamedTuple):
    """A result in tenths: the sum of what was expected at first, luck, skill and an early end."""

    start: int
    luck: int
    skill: int
    ending: int
    result: int


def tenths(value: float, measure: Measure) -> int:
    # Rounded as "{:.1f}" does, to agree with the same value in a hint.
    return round(round(value * measure.scale, 1) * 10)


def luck_and_skill(review: Review, measure: Measure) -> LuckAndSkill:
    """Splits a review's result into its parts. Luck takes up the rounding."""
    exact = (review.start, review.skill, review.ending, review.result)
    start, skill, ending, result = (tenths(value, measure) for value in exact)
    return LuckAndSkill(start, result - start - skill - ending, skill, ending, result)


def cost(verdict: Verdict, measure: Measure) -> int:
    """What a play cost: the gap between the two values as shown, or 0 if that is only rounding."""
    if not tenths(verdict.cost, measure):
        return 0
    return abs(tenths(verdict.played.value, measure) - tenths(verdict.best.value, measure))


def gain(change: int, measure: Measure) -> int:
    """A change, signed so that it is above 0 if it is good for the player."""
    return -change if measure.lower_is_better else change


def figure(count: int, measure: Measure) -> str:
    """Formats a number of tenths with the game's unit."""
    return measure.figure.format(value=numeral(count / 10, ".1f"))
