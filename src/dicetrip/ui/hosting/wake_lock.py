"""Keeps the host and its screen awake, since nobody may touch it all evening."""

import sys
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from PySide6.QtCore import QObject, QTimer

from dicetrip.match.table import Table

# A screen that has long been left alone would go dark at once, just as the winner is shown.
LINGER_MS = 10 * 60 * 1000


class WakeLock(QObject):
    """Is held during a game with guests, and for a while after anything else at the table."""

    def __init__(self, parent: QObject, table: Table) -> None:
        super().__init__(parent)
        self._table = table
        self._over: Event | None = None
        self._linger = QTimer(self, singleShot=True, interval=LINGER_MS)
        self._linger.timeout.connect(self._let_sleep)
        self._stop_watching = table.watch(lambda changes: self._follow())
        self._follow()

    def stop(self) -> None:
        self._stop_watching()
        self._let_sleep()

    def _follow(self) -> None:
        if self._over is None and any(seat.token for seat in self._table.seats):
            self._over = Event()
            # Not a task: it would hold one of the pool's few threads for hours.
            Thread(target=_stay_awake, args=[self._over], name="awake", daemon=True).start()
        if self._table.playing:
            self._linger.stop()
        else:
            self._linger.start()

    def _let_sleep(self) -> None:
        if self._over:
            self._over.set()
            self._over = None


def _stay_awake(over: Event) -> None:
    """A desktop may take seconds to answer, or refuse. The game goes on either way."""
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass", dbus_adapter=_bus()):
            over.wait()


def _bus() -> Any:
    if sys.platform in ("win32", "darwin"):
        return None
    from wakepy.dbus_adapters.jeepney import JeepneyDBusAdapter

    class Bus(JeepneyDBusAdapter):
        def close_connections(self) -> None:
            """wakepy's own also collects garbage, which could delete widgets on this thread."""
            for connection in self._connections.values():
                self.close_connection(connection)
            self._connections.clear()

    return Bus
