"""A phone's Wi-Fi, between two loopback ports: it can be slow, be cut, or go silent."""

import socket
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

_LOOPBACK = "127.0.0.1"


class Relay:
    def __init__(self, link: str, pieces: Sequence[int] = (1 << 16,)) -> None:
        """What it carries is split into `pieces` of these sizes, at random."""
        self._pieces, self._rng = pieces, Random(0)
        self._port = urlsplit(link).port or 0
        self._server = socket.create_server((_LOOPBACK, 0))
        self._sockets: list[socket.socket] = []
        self._silenced: set[socket.socket] = set()
        self.link = link.replace(f":{self._port}/", f":{self._server.getsockname()[1]}/")
        self.delay = 0.0
        """In seconds, each way."""
        self.down = False
        """While it is, no connection is made."""
        self.cut_after: int | None = None
        """So many more bytes pass, and then one connection is cut in mid-message."""
        self.to_phone = bytearray()
        self.from_phone = bytearray()
        threading.Thread(target=self._serve, daemon=True).start()

    def cut(self) -> None:
        _end(*self._sockets)

    def silence(self) -> None:
        """The connections carry nothing more, and neither end is told."""
        self._silenced.update(self._sockets)

    def close(self) -> None:
        _end(self._server, *self._sockets)
        for each in (self._server, *self._sockets):
            each.close()

    def _serve(self) -> None:
        with suppress(OSError):
            while True:
                self._connect(self._server.accept()[0])

    def _connect(self, phone: socket.socket) -> None:
        host = socket.socket()
        self._sockets += [phone, host]
        if self.down or host.connect_ex((_LOOPBACK, self._port)):
            _end(phone)
            return
        for ends in ((phone, host, self.from_phone), (host, phone, self.to_phone)):
            threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket, copy: bytearray) -> None:
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while piece := source.recv(self._rng.choice(self._pieces)):
                time.sleep(self.delay)
                if (left := self.cut_after) is not None:
                    self.cut_after = left - len(piece) if len(piece) < left else None
                    if len(piece) >= left:
                        break
                if source not in self._silenced:
                    copy += piece
                    sink.sendall(piece)
        if source not in self._silenced:
            _end(source, sink)


def _end(*sockets: socket.socket) -> None:
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
