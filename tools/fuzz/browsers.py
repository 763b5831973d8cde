"""Fuzzes all that a browser can send, with atheris: requests and their bodies. No socket opens.

uv run --group fuzz python -m tools.fuzz.browsers -max_total_time=120
"""

import json
from functools import cache
from typing import TYPE_CHECKING

from tools.fuzz.fuzzer import fuzz
from tools.fuzz.reader import mutated

if TYPE_CHECKING:
    from tools.phones.memory import Room
    from tools.phones.scripted import Tab

_GAMES = ("rolling-america", "dodge-dice")
_PATHS = ("/intent", "/keep", "/hello", "/poll")
_SEED = 1  # Its first roll has a yellow die.


def check(data: bytes) -> None:
    """No input raises, moves for another seat, costs a bystander their place, or shows a
    stranger the game. It is tried as raw bytes, and as the body of each kind of request."""
    # Imported late, so that atheris can instrument them.
    from dicetrip.match.reading import read_bytes
    from dicetrip.match.writing import write_bytes
    from dicetrip.rules.game import Move
    from tools.phones.memory import SITE
    from tools.phones.scripted import post

    room, sender, bystander = _table(_GAMES[len(data) % 2])
    before, stamp = room.table.record, sender.screen["play"]["stamp"]

    def send_as(tab: "Tab") -> bytes:
        """Gives all that the host answers."""
        body = data.replace(b"TOKEN", tab.token.encode()).replace(b"STAMP", stamp.encode())
        body = body.replace(b"TAB", str(tab.sender["tab"]).encode())
        links = [room.connect(sent) for sent in (body, *(post(SITE, p, body) for p in _PATHS))]
        links[0].write(body)
        room.wait(0.25)
        return b"".join(link.sent for link in links)

    stranger = room.open("c" * 32)
    told = send_as(stranger) + json.dumps(stranger.heard).encode()
    assert room.table.record == before and b'"scene"' not in told

    send_as(sender)
    record = room.table.record
    assert all(e.player == 0 for e in record.events[len(before.events) :] if isinstance(e, Move))
    assert read_bytes(write_bytes(record)).record.events == record.events
    assert bystander.connected and bystander.screen["play"]["you"] == 1


@cache
def bodies() -> list[bytes]:
    """Well-formed ones, which would be obeyed as they are."""
    from tools.phones.memory import CODE, EDITION

    intents = (
        "state MO",
        "roll ",
        "skip ",
        "power dupe",
        "look 1",
        "join Cy",
        "claim Bo",
        "leave ",
    )
    asked: list[dict[str, object]] = [
        {"call": 2, "code": CODE, "edition": EDITION, "languages": "de,en"},
        {"seen": "fuzzed"},
    ]
    for kind, what in (intent.split(" ") for intent in intents):
        asked.append({"kind": kind, "what": what, "stamp": "STAMP", "code": CODE})
    sender = {"token": "TOKEN", "tab": "TAB", "call": 1}
    return [json.dumps(sender | fields).encode() for fields in asked]


@cache
def requests() -> list[bytes]:
    from tools.phones.memory import SITE
    from tools.phones.scripted import post

    page = f"GET / HTTP/1.1\r\nHost: {SITE}\r\nAccept-Language: de;q=0.9\r\n\r\n".encode()
    font = f"HEAD /bold.woff2 HTTP/1.0\r\nHost: {SITE}\r\nAccept-Encoding: gzip\r\n\r\n".encode()
    hello, poll = (
        post(SITE, path, body.replace(b"TOKEN", b"d" * 32).replace(b"TAB", b"1"))
        for path, body in (("/hello", bodies()[0]), ("/poll", bodies()[0]))
    )
    return [page + font, hello, hello + poll, hello + poll + page]


def damaged(choices: bytes) -> bytes:
    """One of the bodies, with odd values in it."""
    return mutated(bodies()[choices[0] % len(bodies())], choices[1:])


def _table(game_id: str) -> tuple["Room", "Tab", "Tab"]:
    from dicetrip.match.acts import Act, ActKind
    from dicetrip.match.record import Record
    from dicetrip.rules import GAMES
    from tools.phones.memory import Room

    room = Room(Record(GAMES[game_id], (), seed=_SEED, id="fuzzed"))
    tabs = room.join("Ada", "a" * 32), room.join("Bo", "b" * 32)
    room.table.start()
    if room.table.view(None).roll_due:
        room.table.act(Act(ActKind.ROLL))
    room.deliver()
    return room, *tabs


def _one_input(data: bytes) -> None:
    check(damaged(data) if 0 < len(data) < 16 else data)


if __name__ == "__main__":
    fuzz(_one_input, lambda: [*requests(), *bodies()], "dicetrip", "h11")
