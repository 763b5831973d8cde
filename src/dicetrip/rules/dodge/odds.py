"""The exact odds of the next roll."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from dicetrip.rules.dodge.events import ACTIONS, FACES, POINTS
from dicetrip.rules.dodge.state import DodgeState


class Odds(NamedTuple):
    ends_round: Fraction
    points: Fraction
    """What the roller can expect to take, if they keep whatever comes."""


def odds(state: DodgeState) -> Odds:
    ends = points = Fraction(0)
    dice = state.in_play
    for penalty in [state.penalty] if state.penalty else POINTS:
        match = Fraction(FACES.count(penalty), len(FACES))
        of_penalty = 1 if state.penalty else match
        for matched in range(dice + 1):
            of_dice = comb(dice, matched) * match**matched * (1 - match) ** (dice - matched)
            chance = of_penalty * of_dice / len(ACTIONS)
            for action in ACTIONS:
                outcome = state.outcome_of(penalty, matched, action)
                ends += chance * outcome.ends_round
                points += 0 if outcome.gives else chance * outcome.points
    return Odds(ends, points)
