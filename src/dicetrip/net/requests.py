"""What a guest says to the host."""

import re
from typing import Any, NamedTuple

from dicetrip.match.acts import Act, Do
from dicetrip.match.reading import read_name, read_outfit, tidy_name
from dicetrip.match.record import Outfit
from dicetrip.match.seats import By
from dicetrip.net.wire import Goodbye, Message, encode
from dicetrip.present.browser.reasons import Reason
from dicetrip.rules.fields import Words, optional, required, typed
from dicetrip.rules.game import Game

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
        token, code = read_token(message), optional(message, "code", str)
        name = None if code is None else read_name(tidy_name(required(message, "name", str)))
        return cls(token, code, name, optional(message, "game", str))


# A hint and a wish to play again have messages of their own.
_DO = Words(
    "something to do",
    {do.value: do for do in (Do.PLAY, Do.THROW, Do.CONFIRM, Do.UNDO, Do.REDO, Do.ROLL, Do.GO_ON)},
)


def write_act(act: Act, game: Game[Any]) -> bytes:
    events = [game.write_event(event) for event in act.events]
    return encode("act", number=act.number, position=act.position, do=act.do, events=events)


def read_act(message: Message, game: Game[Any], seat: int) -> Act:
    listed = optional(message, "events", list) or []
    if len(listed) > _MOST_EVENTS:
        raise Goodbye(Reason.MALFORMED)
    return Act(
        _DO.required(message, "do"),
        seat,
        tuple(game.read_event(typed(entry, dict, "events")) for entry in listed),
        By.GUEST,
        act_number(message),
        required(message, "position", str),
    )


def read_dress(message: Message) -> tuple[str, Outfit]:
    name = tidy_name(optional(message, "name", str) or "")
    return name and read_name(name), read_outfit(message)


def read_token(message: Message) -> str:
    token = required(message, "token", str)
    if not _TOKEN.fullmatch(token):
        raise Goodbye(Reason.MALFORMED)
    return token


def act_number(message: Message) -> int:
    number = required(message, "number", int)
    if not 0 < number < 1 << 53:
        raise Goodbye(Reason.MALFORMED)
    return number
