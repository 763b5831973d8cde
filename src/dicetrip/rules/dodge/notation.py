"""Dodge Dice's events as the record writes them."""

from typing import Any

from dicetrip.rules.dodge.events import ACTIONS, POINTS, Ignore, Keep, Roll, Skip
from dicetrip.rules.fields import Words, optional, required
from dicetrip.rules.game import End, Event, Throw
from dicetrip.words import N_

_TYPE = Words.of(
    N_("{value} is not an event of Dodge Dice."), ("skip", "roll", "keep", "ignore", "end")
)
COLOR = Words.of(N_("{value} is not a color on these dice."), POINTS)
_ACTION = Words.of(N_("{value} is not a face of the Action die."), ACTIONS)


def read_event(fields: dict[str, Any]) -> Event:
    kind = _TYPE.required(fields, "type")
    if kind == "end":
        return End()
    player = required(fields, "player", int)
    if kind == "roll":
        dodge = COLOR.several(required(fields, "dodge", list), "dodge")
        penalty = COLOR.optional(fields, "penalty")
        return Roll(player, penalty, dodge, _ACTION.required(fields, "action"))
    if kind == "keep":
        return Keep(player, optional(fields, "give_to", int))
    return Skip(player) if kind == "skip" else Ignore(player)


def write_event(event: Event) -> dict[str, Any]:
    fields: dict[str, Any]
    match event:
        case Skip(player):
            fields = {"type": "skip", "player": player}
        case Throw(player):
            fields = {"type": "roll", "player": player}
        case Roll(player, penalty, dodge, action):
            fields = {"type": "roll", "player": player, "penalty": penalty}
            fields |= {"dodge": list(dodge), "action": action}
        case Keep(player, give_to):
            fields = {"type": "keep", "player": player, "give_to": give_to}
        case Ignore(player):
            fields = {"type": "ignore", "player": player}
        case End():
            fields = {"type": "end"}
        case _:
            raise TypeError(event)
    return {key: value for key, value in fields.items() if value is not None}
