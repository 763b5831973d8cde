"""A bad line between two loopback ports: it delays, splits and cuts what it carries."""

import random
import socket
import threading
import time
from contextlib import suppress

LOOPBACK = "127.0.0.1"
MOST_CONNECTIONS = 40


class Proxy:
    def __init__(self, port, cuts, cut_after=(3000, 9000)):
        """Each of the first `cuts` connections ends after so many bytes, in mid-message."""
        self.cuts = 0
        self.to_guests = bytearray()
        self._target, self._cuts_wanted, self._cut_after = port, cuts, cut_after
        self._server = socket.create_server((LOOPBACK, 0))
        self._sockets = [self._server]
        self.port = self._server.getsockname()[1]
        threading.Thread(target=self._serve, daemon=True).start()

    def close(self):
        _end(*self._sockets)
        for each in self._sockets:
            each.close()

    def _serve(self):
        with suppress(OSError):
            for number in range(MOST_CONNECTIONS):
                guest = self._server.accept()[0]
                host = socket.create_connection((LOOPBACK, self._target), 30)
                self._sockets += [guest, host]
                rng = random.Random(number)
                budget = [rng.randint(*self._cut_after) if number < self._cuts_wanted else 1 << 30]
                for ends in ((guest, host, bytearray()), (host, guest, self.to_guests)):
                    threading.Thread(
                        target=self._carry, args=(*ends, budget, rng), daemon=True
                    ).start()

    def _carry(self, source, sink, copy, budget, rng):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while piece := source.recv(rng.choice((1, 7, 90, 400, 2000))):
                budget[0] -= len(piece)
                if budget[0] < 0:
                    self.cuts += 1
                    break
                time.sleep(rng.choice((0, 0, 0.001, 0.008)))
                copy += piece
                sink.sendall(piece)
        _end(source, sink)


def _end(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
