"""Runs a table's web server on this computer: its port, its timers, and saving before telling."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Record
from dicetrip.match.table import Table
from dicetrip.net import hosted, limits
from dicetrip.net.connection import Link
from dicetrip.net.invitation import Invitation
from dicetrip.net.server import Server, ServerHooks
from dicetrip.net.static import StaticFiles
from dicetrip.present.browser.problems import Problem
from dicetrip.storage.games import SaveConflict
from dicetrip.ui.hosting.addresses import Address
from dicetrip.ui.hosting.server_hooks import colors, draw_sheet, think
from dicetrip.ui.hosting.tcp import Listener, NoPort
from dicetrip.ui.shell.services import Services


class Hosting(QObject):
    caught_up = Signal()
    """Every page shows the table as it is."""
    closed = Signal()

    def __init__(self, services: Services, table: Table, port: int | None) -> None:
        """Raises `NoPort`."""
        super().__init__()
        self._services, self.table = services, table
        self._saved: Record | None = None
        self._forks: dict[str | None, str | None] = {}
        services.autosave.conflicted.connect(self._conflicted)
        self._ticks = QTimer(self, interval=int(limits.TICK * 1000))
        self._ticks.timeout.connect(self._tick)
        self._pages_due = QTimer(self, singleShot=True, interval=0)
        self._pages_due.timeout.connect(self._update_pages)
        hooks = ServerHooks(
            save=self._save,
            wake=self._pages_due.start,
            think=partial(think, self),
            draw=partial(draw_sheet, services.settings),
        )
        self.server = Server(table, StaticFiles(colors()), hooks)
        self._listener = Listener(self, self.server, self._connected)
        try:
            self._listener.open(port)
        except NoPort:
            self.server.close(Problem.CLOSED)
            raise
        self.address: str | None = None
        """The one that the host has chosen to give out."""
        self._port = self._listener.serverPort()
        self._save()

    @property
    def addresses(self) -> list[Address]:
        """This computer's, the likeliest first."""
        return self._listener.addresses

    @property
    def invitation(self) -> Invitation:
        """At the address that the host has chosen, while the computer still has it."""
        ips = [address.ip for address in self.addresses]
        ip = self.address if self.address and self.address in ips else ips[0]
        return Invitation(ip, self._port, self.table.code or "")

    def as_saved(self, record: Record) -> Record:
        """Gives a record its id on disk, which after a conflict is not the one that guests know."""
        return replace(record, id=self._saved_id(record.id))

    def close(self) -> None:
        """Stops serving. A game can be hosted again until every guest has seen its end."""
        table = self.table
        if not self._listener.isListening():
            return
        if table.playing:
            self._shut(Problem.PAUSED, forget=False)
            return
        for seat in table.seats:
            seat.left |= not seat.result_unseen
        self._save()
        self._shut(Problem.CLOSED, forget=all(seat.left for seat in table.seats if seat.token))

    def give_up(self) -> Record:
        """Ends the hosting for good, and gives the game to go on with at this computer."""
        self._shut(Problem.CLOSED, forget=True)
        return self.as_saved(self.table.record)

    def _shut(self, problem: Problem, *, forget: bool) -> None:
        self._listener.close()
        self.server.close(problem)
        self._tick_while_busy()
        self._services.network_games.keep_lobby(None)
        self.closed.emit()
        self._services.autosave.flush()
        if self._saved and forget:
            self._services.network_games.forget_hosted(self._saved.id)

    def _save(self) -> None:
        """Saves the table before any guest is told, so that none sees a move that a crash loses."""
        self._tick_while_busy()
        network_games = self._services.network_games
        if self.table.match is None:
            network_games.keep_lobby(hosted.stored_lobby(self.table) | {"port": self._port})
            return
        before, record = self._saved, self.as_saved(self.table.record)
        previous = self.table.previous
        earlier = [self._saved_id(previous.id)] if previous else []
        fields = hosted.stored(self.table) | {"port": self._port, "earlier": earlier}
        network_games.keep_lobby(None)
        network_games.keep_hosted(record.id, fields)
        if record == before:
            return
        self._saved = record
        same_game = before is not None and before.id == record.id
        self._services.autosave.secure(record, gather=same_game and not record.finished)
        if before and not same_game:
            network_games.forget_hosted(self._saved_id(before.id))
            if (old := self.table.superseded) and self._saved_id(old.id) == before.id:
                # A game without events has its file removed.
                self._services.autosave.keep(replace(before, events=(), ahead=(), drafting=()))

    def _conflicted(self, conflict: SaveConflict) -> None:
        if conflict.ours:
            self._forks[conflict.game_id] = conflict.ours.id
            self._saved = self._saved and self.as_saved(self._saved)

    def _saved_id(self, game_id: str | None) -> str | None:
        while game_id in self._forks:
            game_id = self._forks[game_id]
        return game_id

    def _connected(self, link: Link, address: str) -> None:
        self.server.connected(link, address)
        self._tick_while_busy()

    def _update_pages(self) -> None:
        """Sends the browsers their changes, one at a time, and only once the window has painted."""
        QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
        if self.server.catch_up():
            self._pages_due.start()
        else:
            self.caught_up.emit()

    def _tick(self) -> None:
        self.server.tick()
        self._tick_while_busy()

    def _tick_while_busy(self) -> None:
        if not self.server.busy:
            self._ticks.stop()
        elif not self._ticks.isActive():
            self._ticks.start()


def latest_of(services: Services, game_id: str | None) -> Record | None:
    """The latest that this computer has of a game."""
    with suppress(BadRecord):
        path = services.games.path_of(game_id or "")
        return services.autosave.unsaved.get(game_id) or read_file(path).record
    return None
