"""A host and browsers joined in memory, with a clock that is turned by hand."""

import json
from collections.abc import Callable
from typing import Any

import wsproto
from wsproto import events

from dicetrip.match.record import Record
from dicetrip.match.table import Table
from dicetrip.net import limits
from dicetrip.net.host import Host
from dicetrip.net.port import SharedPort
from dicetrip.net.server import Helpers, Server, SheetFiles
from dicetrip.net.static import StaticFiles

CODE = "ABCDEF"
SITE = "192.168.1.20:27460"
EDITION = StaticFiles("").edition


class Link:
    def __init__(self) -> None:
        self.sent, self.closed = b"", False

    def send(self, data: bytes) -> None:
        self.sent += data

    def close(self) -> None:
        self.closed = True


def _no_sheet(record: Record, seat: int) -> SheetFiles:
    return SheetFiles("sheet", b"", b"")


class Room:
    def __init__(
        self, setup: Record, draw: Callable[[Record, int], SheetFiles] = _no_sheet
    ) -> None:
        self.now, self._draw = 0.0, draw
        self.tabs: list[Tab] = []
        self.serve(Table(setup, CODE, self.clock))

    def clock(self) -> float:
        return self.now

    def serve(self, table: Table) -> None:
        self.table, host = table, Host(table, lambda: None)
        helpers = Helpers("", lambda work: work()(), self._draw, lambda: None)
        self.phones = Server(host, helpers)
        self.port = SharedPort(host, self.phones)
        self.tabs = []

    def connect(self, data: bytes = b"", address: str = "phone") -> Link:
        link = Link()
        self.port.connected(link, address)
        self.port.received(link, data)
        return link

    def open(
        self, token: str, code: str = CODE, address: str = "phone", languages: str = "en"
    ) -> "Tab":
        tab = Tab(self, address)
        tab.say("hello", token=token, code=code, edition=EDITION, languages=languages)
        return tab

    def join(self, name: str, token: str) -> "Tab":
        tab = self.open(token)
        tab.intend("join", name)
        return tab

    def deliver(self) -> None:
        while self.phones.catch_up():
            pass
        for tab in self.tabs:
            tab.read()

    def wait(self, seconds: float) -> None:
        """Every page that is open stays awake meanwhile."""
        for _ in range(round(seconds / limits.TICK)):
            self.now += limits.TICK
            for tab in self.tabs:
                tab.say("ping")
            self.port.tick()
            self.deliver()


class Tab:
    """It says what the page would."""

    def __init__(self, room: Room, address: str = "phone") -> None:
        self.heard: list[dict[str, Any]] = []
        self._room, self._read, self._taps = room, 0, 0
        self._known: dict[str, Any] = {"screen": None}
        self.socket = wsproto.WSConnection(wsproto.ConnectionType.CLIENT)
        origin = (b"Origin", f"http://{SITE}".encode())
        self.handshake = self.socket.send(events.Request(SITE, "/line", extra_headers=[origin]))
        self.link = room.connect(self.handshake, address)
        room.tabs.append(self)
        self.read()

    @property
    def screen(self) -> Any:
        return self._known["screen"]

    @property
    def goodbye(self) -> str | None:
        return next((m["reason"] for m in self.heard if m["type"] == "goodbye"), None)

    def say(self, type_: str, **fields: object) -> None:
        self.send(events.TextMessage(json.dumps({"version": 1, "type": type_, **fields})))

    def send(self, event: events.Event) -> None:
        self._room.port.received(self.link, self.socket.send(event))
        self._room.deliver()

    def intend(self, kind: str, what: str = "", **more: object) -> None:
        self._taps += 1
        stamp = self.screen.get("play", {}).get("stamp", "")
        self.say("intent", kind=kind, what=what, **{"stamp": stamp, "number": self._taps, **more})

    def vanish(self) -> None:
        self._room.port.lost(self.link)

    def read(self) -> None:
        data, self._read = self.link.sent[self._read :], len(self.link.sent)
        if data:
            self.socket.receive_data(data)
        for event in self.socket.events():
            if isinstance(event, events.TextMessage):
                self.heard.append(json.loads(event.data))
                for path, value in json.loads(event.data).get("patches", ()):
                    holder, steps = self._known, ["screen", *path]
                    for step in steps[:-1]:
                        holder = holder[step]
                    holder[steps[-1]] = value
