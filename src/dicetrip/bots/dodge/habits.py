"""Easy and Normal, who go by feel as people do, and not the same way every time."""

from collections.abc import Callable
from random import Random

from dicetrip.bots.dodge.rolls import is_fatal, points_taken, prospects
from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.dodge.state import DodgeState, Outcome
from dicetrip.rules.game import Move, Throw

# Easy wastes chips out of nerves when few dice are left, and forgets that it may ignore a roll.
_NERVES = {1: 0.6, 2: 0.4, 3: 0.2}  # The chance of a skip, by the dice in play.
_REMEMBERS_CHIPS = 0.25
_REMEMBERS_WHEN_LOSING = 0.5

# Normal has a rough sense of the points at stake, but doesn't plan.
_SKIPS_AT = 17
_IGNORES_AT = 28
_DREAD_OF_LOSING = 30
_MOOD = 0.35  # The spread of its feeling for the points, on a log scale.


def easy(state: DodgeState, whim: Random) -> Move:
    seat, outcome = state.turn, state.outcome
    if outcome is None:
        nervous = whim.random() < _NERVES.get(state.in_play, 0)
        return Skip(seat) if state.can_skip and nervous else Throw(seat)
    if outcome.gives:
        grudge = last_giver(state)
        return Keep(seat, whim.choice(state.rivals) if grudge is None else grudge)
    remembers = _REMEMBERS_WHEN_LOSING if is_fatal(state, outcome) else _REMEMBERS_CHIPS
    if state.can_ignore and outcome.points > 0 and whim.random() < remembers:
        return Ignore(seat)
    return Keep(seat)


def normal(state: DodgeState, whim: Random) -> Move:
    seat, outcome = state.turn, state.outcome
    mood = whim.lognormvariate(0, _MOOD)
    if outcome is None:
        fear = sum(chance * _pain(state, result) for chance, _, result in prospects(state))
        return Skip(seat) if state.can_skip and fear * mood >= _SKIPS_AT else Throw(seat)
    if outcome.gives:
        lowest = min(state.scores[rival] for rival in state.rivals)
        return Keep(seat, whim.choice([r for r in state.rivals if state.scores[r] == lowest]))
    hurts = is_fatal(state, outcome) or outcome.points * mood >= _IGNORES_AT
    return Ignore(seat) if state.can_ignore and hurts else Keep(seat)


def _pain(state: DodgeState, outcome: Outcome) -> int:
    return max(points_taken(outcome), 0) + _DREAD_OF_LOSING * is_fatal(state, outcome)


def last_giver(state: DodgeState) -> int | None:
    """The rival who last gave a penalty to the player in turn."""
    givers = (past.roller for past in reversed(state.rounds) if past.taker == state.turn)
    return next((giver for giver in givers if giver in state.rivals), None)


LEVELS: dict[str, Callable[[DodgeState, Random], Move]] = {"easy": easy, "normal": normal}
