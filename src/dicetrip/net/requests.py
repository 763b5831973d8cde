"""What a guest says to the host."""

import re
from enum import StrEnum
from typing import Any, NamedTuple

from dicetrip.match.reading import read_name
from dicetrip.net.wire import Message, encode
from dicetrip.rules.fields import BadField, Words, optional, required, typed
from dicetrip.rules.game import Event, Game

_TOKEN = re.compile(r"[0-9a-f]{32}")
_MOST_EVENTS = 4


class Hello(NamedTuple):
    token: str
    """The guest's own choice, so that a hello whose answer was lost can be said again."""
    code: str | None = None
    name: str | None = None
    game: str | None = None
    """The id of the last game that the guest saw."""

    def encoded(self) -> bytes:
        return encode("hello", **self._asdict())

    @classmethod
    def read(cls, message: Message) -> "Hello":
        token, code = required(message, "token", str), optional(message, "code", str)
        if not _TOKEN.fullmatch(token):
            raise BadField('"token" must be 32 hexadecimal digits.')
        name = None if code is None else read_name(tidy_name(required(message, "name", str)))
        return cls(token, code, name, optional(message, "game", str))


class Do(StrEnum):
    PLAY = "play"
    THROW = "throw"
    CONFIRM = "confirm"
    UNDO = "undo"
    REDO = "redo"
    ROLL = "roll"
    GO_ON = "go_on"


_DO = Words("something to do", {do.value: do for do in Do})


class Act(NamedTuple):
    number: int
    """Each of a guest's acts has a higher one, so that none is applied twice."""
    position: str
    """Names what the player was looking at, so that no act lands on a later position."""
    do: Do
    events: tuple[Event, ...] = ()

    def encoded(self, game: Game[Any]) -> bytes:
        events = [game.write_event(event) for event in self.events]
        return encode("act", **self._asdict() | {"events": events})

    @classmethod
    def read(cls, message: Message, game: Game[Any]) -> "Act":
        listed = optional(message, "events", list) or []
        if len(listed) > _MOST_EVENTS:
            raise BadField(f"An act has at most {_MOST_EVENTS} events.")
        return cls(
            act_number(message),
            required(message, "position", str),
            _DO.required(message, "do"),
            tuple(game.read_event(typed(entry, dict, "events")) for entry in listed),
        )


def act_number(message: Message) -> int:
    number = required(message, "number", int)
    if not 0 < number < 1 << 53:
        raise BadField('"number" is out of range.')
    return number


def tidy_name(name: str) -> str:
    """One line, without control characters."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", name).split())
