"""Rolling America's events as the record writes them."""

from collections.abc import Callable
from typing import Any

from dicetrip.rules.america.events import COLORS, Cross, Die, Pass, Roll, Write
from dicetrip.rules.fields import Words, optional, required, typed, value_of
from dicetrip.rules.game import End, Event
from dicetrip.words import N_

_COLOR = Words.of(N_("{value} is not a die's color."), COLORS)


def _read_code(code: object, key: str) -> str:
    """Whether the board has such an area is for the rules to say."""
    text = typed(code, str, key)
    return text.upper() if text.isascii() else text


def _read_codes(codes: list[Any], key: str) -> tuple[str, ...]:
    return tuple([_read_code(code, key) for code in codes])


def _read_die(die: object) -> Die:
    fields = typed(die, dict, "dice")
    return Die(_COLOR.required(fields, "color"), required(fields, "value", int))


def _read_roll(fields: dict[str, Any]) -> Roll:
    return Roll(tuple(map(_read_die, required(fields, "dice", list))))


def _read_write(fields: dict[str, Any]) -> Write:
    guarded = optional(fields, "guarded", list)
    return Write(
        required(fields, "player", int),
        _COLOR.required(fields, "die"),
        _read_codes(required(fields, "states", list), "states"),
        _read_codes(guarded, "guarded") if guarded else (),
        _COLOR.optional(fields, "as"),
    )


def _read_cross(fields: dict[str, Any]) -> Cross:
    seat = required(fields, "player", int)
    return Cross(
        seat, _COLOR.required(fields, "die"), _read_code(value_of(fields, "state"), "state")
    )


def _read_pass(fields: dict[str, Any]) -> Pass:
    return Pass(required(fields, "player", int), _COLOR.required(fields, "die"))


_READER: Words[Callable[[dict[str, Any]], Event]] = Words(
    N_("{value} is not an event of Rolling America."),
    {
        "roll": _read_roll,
        "write": _read_write,
        "cross": _read_cross,
        "pass": _read_pass,
        "end": lambda fields: End(),
    },
)


def read_event(fields: dict[str, Any]) -> Event:
    return _READER.required(fields, "type")(fields)


def write_event(event: Event) -> dict[str, Any]:
    match event:
        case Roll(dice):
            return {"type": "roll", "dice": [die._asdict() for die in dice]}
        case Write(player, die, states, guarded, recolor):
            fields = {"type": "write", "player": player, "die": die, "states": list(states)}
            powers = {"guarded": list(guarded), "as": recolor}
            return fields | {key: value for key, value in powers.items() if value}
        case Cross(player, die, state):
            return {"type": "cross", "player": player, "die": die, "state": state}
        case Pass(player, die):
            return {"type": "pass", "player": player, "die": die}
        case End():
            return {"type": "end"}
    raise TypeError(event)
