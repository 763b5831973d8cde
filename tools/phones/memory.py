"""A host and scripted tabs joined in memory, with a clock that is turned by hand."""

from collections.abc import Callable

from dicetrip.match.record import Record
from dicetrip.match.table import Table
from dicetrip.net import limits
from dicetrip.net.downloads import DrawSheet, SheetFiles
from dicetrip.net.server import Server, ServerHooks
from dicetrip.net.static import StaticFiles
from tools.phones.scripted import Tab

CODE = "ABCDEF"
SITE = "192.168.1.20:27460"
_FILES = StaticFiles("")
EDITION = _FILES.edition


class MemoryLink:
    """Both ends of a connection: the server's `Link`, and a tab's `Pipe`."""

    site = SITE

    def __init__(self, server: Server) -> None:
        self.sent, self.closed = b"", False
        self._server, self._read = server, 0

    def send(self, data: bytes) -> None:
        self.sent += data

    def close(self) -> None:
        self.closed = True

    def write(self, data: bytes) -> None:
        self._server.received(self, data)

    def read(self) -> bytes | None:
        data, self._read = self.sent[self._read :], len(self.sent)
        return data or (None if self.closed else b"")

    def hang_up(self) -> None:
        self._server.lost(self)


def _no_sheet(record: Record, seat: int) -> SheetFiles:
    return SheetFiles("sheet", b"", b"")


class Room:
    site, edition = SITE, EDITION

    def __init__(
        self, setup: Record, draw: DrawSheet = _no_sheet, save: Callable[[], object] = lambda: None
    ) -> None:
        self.now = 0.0
        self.tabs: list[Tab] = []
        """One that is taken off this list falls silent."""
        self._hooks = ServerHooks(save, lambda: None, lambda work: work()(), draw)
        self.serve(Table(setup, CODE, self.clock))

    def clock(self) -> float:
        return self.now

    def serve(self, table: Table) -> None:
        """Starts a new server, as after a restart."""
        self.table, self.server, self.tabs = table, Server(table, _FILES, self._hooks), []

    def dial(self, address: str = "phone") -> MemoryLink:
        link = MemoryLink(self.server)
        self.server.connected(link, address)
        return link

    def connect(self, data: bytes = b"", address: str = "phone") -> MemoryLink:
        link = self.dial(address)
        link.write(data)
        return link

    def open(self, token: str, code: str = CODE, address: str = "phone", **hello: object) -> Tab:
        return Tab(self, token, address, code=code, **hello)

    def join(self, name: str, token: str) -> Tab:
        tab = self.open(token)
        tab.intend("join", name)
        return tab

    def deliver(self) -> None:
        while self.server.catch_up() | any([tab.read() for tab in self.tabs]):  # noqa: C419
            pass

    def until(self, condition: Callable[[], object]) -> None:
        self.deliver()
        assert condition(), "The host did not answer."

    def wait(self, seconds: float) -> None:
        """Every page that is open stays awake meanwhile."""
        for _ in range(round(seconds / limits.TICK)):
            self.now += limits.TICK
            self.server.tick()
            self.deliver()
