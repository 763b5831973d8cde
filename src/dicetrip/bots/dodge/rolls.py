"""The different things that the next roll can do."""

from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple

from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.events import ACTIONS, FACES, POINTS, Roll
from dicetrip.rules.dodge.state import DodgeState, Outcome


class Prospect(NamedTuple):
    """One roll that stands for all those with the same effect."""

    chance: float
    roll: Roll
    outcome: Outcome


def prospects(state: DodgeState) -> tuple[Prospect, ...]:
    return _prospects(state.turn, state.penalty, state.in_play, state.centre > 0)


def points_taken(outcome: Outcome) -> int:
    return 0 if outcome.gives else outcome.points


def is_fatal(state: DodgeState, outcome: Outcome) -> bool:
    """Whether keeping it loses the game for the roller, there and then."""
    points = points_taken(outcome)
    return points > 0 and (state.play_off or state.scores[state.turn] + points >= state.target)


@cache
def _prospects(
    seat: int, penalty: str | None, dice: int, chip_to_earn: bool
) -> tuple[Prospect, ...]:
    # A full table starts with an empty centre.
    table = DODGE_DICE.start(DODGE_DICE.seats[0 if chip_to_earn else -1], {})._replace(in_play=dice)
    found: dict[Outcome, Prospect] = {}
    for color, matched, action in product(
        [penalty] if penalty else POINTS, range(dice + 1), ACTIONS
    ):
        hit = FACES.count(color) / len(FACES)
        chance = comb(dice, matched) * hit**matched * (1 - hit) ** (dice - matched) / len(ACTIONS)
        chance *= 1 if penalty else hit
        miss = next(other for other in POINTS if other != color)
        dodge = (color,) * matched + (miss,) * (dice - matched)
        outcome = table.outcome_of(color, matched, action)
        effect = outcome._replace(matched=0) if outcome.ends_round else outcome
        chance += found[effect].chance if effect in found else 0
        roll = Roll(seat, None if penalty else color, dodge, action)
        found[effect] = Prospect(chance, roll, outcome)
    return tuple(found.values())
