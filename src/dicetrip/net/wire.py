"""Messages as bytes: one JSON object to a line, each with the protocol's version."""

import json
from collections.abc import Iterator
from typing import Any, Protocol

from dicetrip.match.strict_json import BadJson, parse
from dicetrip.present.browser.reasons import Reason

VERSION = 1

Message = dict[str, Any]


class Link(Protocol):
    """One connection of any transport. Neither method may call back before it returns."""

    def send(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class Goodbye(Exception):
    """The connection must end."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def encode(kind: str, **fields: object) -> bytes:
    message = {"version": VERSION, "type": kind, **fields}
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


class Reader:
    """Finds the messages in a stream, however it was split, and keeps at most `longest` bytes."""

    def __init__(self, longest: int) -> None:
        self._longest = longest
        self._line = bytearray()

    def feed(self, data: bytes) -> Iterator[Message]:
        """Raises `Goodbye` at the first line that is no message."""
        *ends, rest = data.split(b"\n")
        for end in ends:
            self._add(end)
            line, self._line = bytes(self._line), bytearray()
            yield _decode(line)
        self._add(rest)

    def _add(self, part: bytes) -> None:
        if len(self._line) + len(part) > self._longest:
            raise Goodbye(Reason.TOO_LARGE)
        self._line += part


def _decode(line: bytes) -> Message:
    try:
        message = parse(line)
    except BadJson:
        raise Goodbye(Reason.MALFORMED) from None
    if not isinstance(message, dict) or type(message.get("version")) is not int:
        raise Goodbye(Reason.MALFORMED)
    if message["version"] != VERSION:
        raise Goodbye(Reason.VERSION)
    return message
