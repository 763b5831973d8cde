"""A player who knows only the coach's ideas, as they are worded, among Normal bots.

The deal chooses the seat, and a table of two to six.
"""

from random import Random

from dicetrip.bots.dodge.habits import normal
from dicetrip.bots.dodge.rolls import is_fatal, points_taken
from dicetrip.match.dice import chance_for
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.dodge.state import DodgeState
from dicetrip.rules.game import Move, Throw

UNIT = "% of games won"
TIPS = {
    "big": "it keeps a big penalty",
    "late": "it plays the end like the beginning",
    "small": "it ignores a small penalty too",
    "roll": "it skips when one or two dice are left",
    "finish": "it doesn't look whether a gift ends the game",
    "rival": "it gives a penalty to anyone",
}


def result(deal: int, tips: frozenset[str]) -> float:
    seats = DODGE_DICE.seats[deal % len(DODGE_DICE.seats)]
    state, whim = DODGE_DICE.start(seats, {}), Random(deal)
    me = whim.randrange(seats)
    while not state.finished:
        move = _move(state, tips, whim) if state.turn == me else normal(state, whim)
        throws = isinstance(move, Throw)
        event = DODGE_DICE.roll(state, chance_for(deal, state.rolls)) if throws else move
        state = DODGE_DICE.apply(state, event)
    return 100 * (me in state.winners)


def _move(state: DodgeState, tips: frozenset[str], whim: Random) -> Move:
    seat, outcome = state.turn, state.outcome
    late = "late" in tips and state.places[seat] == 1 and state.target - max(state.scores) <= 20
    if outcome is None:
        lone = late and state.chips[seat] == 1 and state.in_play == 1
        nervous = "roll" not in tips and state.in_play <= 2
        return Skip(seat) if (lone or nervous) and state.can_skip else Throw(seat)
    if outcome.gives:
        return Keep(seat, _taker(state, tips, whim))
    points = points_taken(outcome)
    if points >= (20 if state.rivals[1:] else 30) or is_fatal(state, outcome):
        hurts = late or "big" in tips
    else:
        hurts = points > 0 and (late or "small" not in tips)
    return Ignore(seat) if hurts and state.can_ignore else Keep(seat)


def _taker(state: DodgeState, tips: frozenset[str], whim: Random) -> int:
    def appeal(rival: int) -> tuple[int, int, int]:
        after = DODGE_DICE.apply(state, Keep(state.turn, rival))
        ending = (state.turn in after.winners) - (state.turn not in after.still_in)
        strength = (-state.scores[rival], state.chips[rival]) if "rival" in tips else (0, 0)
        return ending * ("finish" in tips), *strength

    return max(whim.sample(state.rivals, len(state.rivals)), key=appeal)
