"""A light stand-in for the page: it makes the same requests, and keeps the screen as plain data.

`Loopback` opens such tabs at a real host, and `memory.Room` at one in memory.
"""

import json
import re
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from random import Random
from typing import Any, Protocol, Self
from urllib.parse import urlsplit

_PATIENCE = 60


class Pipe(Protocol):
    """A browser's end of one connection."""

    def write(self, data: bytes) -> None: ...

    def read(self) -> bytes | None:
        """Whatever has arrived, without waiting. None once it is closed."""

    def hang_up(self) -> None: ...


class Network(Protocol):
    site: str
    edition: str
    tabs: list["Tab"]

    def dial(self, address: str) -> Pipe: ...

    def deliver(self) -> None:
        """Lets every tab take what has arrived."""

    def until(self, condition: Callable[[], object]) -> None: ...


def post(site: str, path: str, body: bytes) -> bytes:
    head = f"POST {path} HTTP/1.1\r\nHost: {site}\r\nOrigin: http://{site}\r\n"
    return f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body


def take_response(buffer: bytearray) -> tuple[int, bytes] | None:
    """Removes the first response, if it is whole, and gives its status and body."""
    start = buffer.find(b"\r\n\r\n") + 4
    length = re.search(rb"Content-Length: (\d+)", buffer[:start])
    if not length or len(buffer) < (end := start + int(length[1])):
        return None
    response = int(buffer.split(maxsplit=2)[1]), bytes(buffer[start:end])
    del buffer[:end]
    return response


class Tab:
    """Unlike the page, it stays away when its line is cut, until `call`."""

    def __init__(
        self, network: Network, token: str, address: str = "phone", **hello: object
    ) -> None:
        """`hello` holds the `code`, the `languages` and when the tab was `chosen`."""
        self.token = token
        self.heard: list[dict[str, Any]] = []
        """Every reply with news in it."""
        self.refused: int | None = None
        """The status of a request that ended the call."""
        self._network, self._address = network, address
        self._hello = {"edition": network.edition, "languages": "en"} | hello
        self._tab, self._calls = secrets.token_hex(8), 0
        self._seen: str | None = None
        self._known: dict[str, Any] = {"screen": None}
        self._idle: list[Pipe] = []
        self._asked: dict[Pipe, tuple[str, bytearray]] = {}
        self._early: dict[int, tuple[str, dict[str, Any]]] = {}
        self._replies = 0
        self._answer: dict[str, Any] | None = None
        network.tabs.append(self)
        self.call()

    @property
    def screen(self) -> Any:
        self._network.deliver()
        return self._known["screen"]

    @property
    def goodbye(self) -> str | None:
        self._network.deliver()
        return next((reply["goodbye"] for reply in self.heard if "goodbye" in reply), None)

    @property
    def connected(self) -> bool:
        self._network.deliver()
        return bool(self._asked)

    @property
    def sender(self) -> dict[str, object]:
        """The fields by which the host knows this tab's requests."""
        return {"token": self.token, "tab": self._tab, "call": self._calls}

    def call(self) -> None:
        """Says hello on a new connection, and waits for the whole screen."""
        self.vanish()
        self._greet()
        self._wait_for("/hello")

    def intend(self, kind: str, what: str = "", **more: object) -> Any:
        """Waits for the host's answer, and gives it. It is None if the call has ended."""
        stamp = (self.screen or {}).get("play", {}).get("stamp", "")
        return self.ask("/intent", **{"kind": kind, "what": what, "stamp": stamp, **more})

    def write_something(self, rng: Random) -> bool:
        """Plays a die of Rolling America, at random. Whether one was left."""
        scene = self.screen["play"]["scene"]
        if targets := scene["board"]["targets"]:
            self.intend("state", rng.choice(targets))
        elif scene["main"]["intent"]["kind"] == "pass":
            self.intend("pass")
        else:
            return False
        return True

    def see(self, game_id: str | None) -> None:
        """Tells the host that this game's end has been on screen."""
        self._seen = game_id
        # The first ends the waiting poll, and the second's answer comes after the next has left.
        self.intend("")
        self.intend("")

    def ask(self, path: str, **fields: object) -> Any:
        self._answer = None
        if self.connected:
            self._send(path, **fields)
            self._wait_for(path)
        return self._answer

    def vanish(self) -> None:
        """Closes its connections, as a phone does when it locks."""
        pipes, self._idle, self._asked, self._early = [*self._idle, *self._asked], [], {}, {}
        for pipe in pipes:
            pipe.hang_up()

    def read(self) -> bool:
        """Takes the replies that have arrived. Whether there were any."""
        any_came = False
        for pipe, (path, buffer) in list(self._asked.items()):
            if pipe not in self._asked:
                continue
            data = pipe.read()
            buffer += data or b""
            if response := take_response(buffer):
                any_came = True
                del self._asked[pipe]
                self._idle.append(pipe)
                self._take(path, *response)
            elif data is None:
                self.vanish()
        return any_came

    def _greet(self) -> None:
        self._calls, self._replies = self._calls + 1, 0
        self._send("/hello", **self._hello)

    def _send(self, path: str, **fields: object) -> None:
        while self._idle and self._idle[-1].read() is None:
            self._idle.pop().hang_up()
        pipe = self._idle.pop() if self._idle else self._network.dial(self._address)
        self._asked[pipe] = path, bytearray()
        pipe.write(post(self._network.site, path, json.dumps(self.sender | fields).encode()))

    def _wait_for(self, path: str) -> None:
        self._network.until(
            lambda: all(path != p for p, _ in (*self._asked.values(), *self._early.values()))
        )

    def _take(self, path: str, status: int, body: bytes) -> None:
        if status != HTTPStatus.OK:
            self.vanish()
            if status == HTTPStatus.GONE and path == "/poll":
                self._greet()
            else:
                self.refused = status
            return
        reply = json.loads(body)
        if reply.keys() != {"number"}:
            self.heard.append(reply)
        if path != "/poll":
            self._answer = reply
        if "goodbye" in reply:
            self.vanish()
        elif "number" in reply:
            self._early[reply["number"]] = path, reply
        while self._replies in self._early:
            self._apply(*self._early.pop(self._replies))
            self._replies += 1

    def _apply(self, path: str, reply: dict[str, Any]) -> None:
        # A copy, since later patches change the screen in place, and `heard` must not change.
        for steps, value in json.loads(json.dumps(reply.get("patches", ()))):
            holder, keys = self._known, ["screen", *steps]
            for key in keys[:-1]:
                holder = holder[key]
            holder[keys[-1]] = value
        if path != "/intent":
            self._send("/poll", seen=self._seen)


class _Socket:
    def __init__(self, port: int) -> None:
        self._socket = socket.socket()
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.connect_ex(("127.0.0.1", port))
        self._socket.setblocking(False)

    def write(self, data: bytes) -> None:
        with suppress(OSError):  # The next `read` tells.
            self._socket.sendall(data)

    def read(self) -> bytes | None:
        try:
            return self._socket.recv(1 << 20) or None
        except BlockingIOError:
            return b""
        except OSError:
            return None

    def hang_up(self) -> None:
        self._socket.close()


class Loopback:
    """Tabs at a real host on this computer. It has no thread, and never blocks on a socket.

    All tabs take their news whenever one is looked at, or on `deliver`.
    """

    def __init__(self, link: str, pump: Callable[[], object] = lambda: None) -> None:
        """`link` is the QR code's. `pump` runs the events of a host in the same thread."""
        parts = urlsplit(link)
        self._port, self._code, self._pump = parts.port or 0, parts.fragment, pump
        self.site = f"127.0.0.1:{self._port}"
        self.tabs: list[Tab] = []
        found = re.search(rb'data-edition="(\w+)"', self.get("/"))
        assert found
        self.edition = found[1].decode()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def get(self, path: str) -> bytes:
        pipe, buffer = self.dial(), bytearray()
        pipe.write(f"GET {path} HTTP/1.1\r\nHost: {self.site}\r\n\r\n".encode())

        def whole() -> bool:
            data = pipe.read()
            assert data is not None, "The host has hung up."
            buffer.extend(data)
            return take_response(buffer.copy()) is not None

        try:
            self.until(whole)
        finally:
            pipe.hang_up()
        response = take_response(buffer)
        assert response and response[0] == HTTPStatus.OK, path
        return response[1]

    def open(self, token: str = "", code: str | None = None, languages: str = "en") -> Tab:
        code = self._code if code is None else code
        return Tab(self, token or secrets.token_hex(16), code=code, languages=languages)

    def join(self, name: str, token: str = "") -> Tab:
        tab = self.open(token)
        tab.intend("join", name)
        return tab

    def dial(self, address: str = "") -> Pipe:
        return _Socket(self._port)

    def deliver(self) -> None:
        for tab in self.tabs:
            tab.read()

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "The host did not answer."
            time.sleep(0.001)
            self._pump()
            self.deliver()

    def close(self) -> None:
        for tab in self.tabs:
            tab.vanish()
