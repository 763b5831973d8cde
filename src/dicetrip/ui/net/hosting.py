"""A table hosted in this window: its port, its bots and its saves."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from dicetrip.match.record import Player, Record
from dicetrip.net import limits
from dicetrip.net.host import Host
from dicetrip.net.invitation import Invitation
from dicetrip.net.referee import Referee
from dicetrip.net.seats import Seat, lost_touch
from dicetrip.net.table import Table
from dicetrip.net.wire import Link, Reason
from dicetrip.rules.game import Event
from dicetrip.storage.settings import Settings
from dicetrip.ui.net.journal import Journal
from dicetrip.ui.net.tcp import Listener
from dicetrip.ui.sessions.local import LocalSession

if TYPE_CHECKING:
    from dicetrip.ui.window import MainWindow


class Hosting(QObject):
    changed = Signal()

    def __init__(self, window: "MainWindow", table: Table, port: int | None) -> None:
        """Raises `NoPort`."""
        super().__init__()
        self._window = window
        self.table = table
        self.session: HostSession | None = None
        self._journal = Journal(self, window)
        self._host = Host(table, self.moved_on)
        self._listener = Listener(self, self._host, self._connected)
        self._listener.open(port)
        self._port = self._listener.serverPort()
        self._ticks = QTimer(self, interval=int(limits.TICK * 1000))
        self._ticks.timeout.connect(self._tick)
        self.moved_on()

    @property
    def invitation(self) -> Invitation:
        return self.invitations[0]

    @property
    def invitations(self) -> list[Invitation]:
        """One for each of this computer's addresses."""
        return [Invitation(at, self._port, self.table.code) for at in self._listener.addresses]

    @property
    def waits_for(self) -> int | None:
        return self._host.referee.waits_for if self._host.referee else None

    def moved_on(self) -> None:
        """Call this after any change to the table."""
        referee = self._host.referee
        if self.session and self.session.match is not self.table.match:
            self.session.close()
            self.session = None
        if referee and not self.session:
            self.session = HostSession(self, referee, self._window.settings)
        if self.session:
            self.session.moved_on()
        else:
            self.share()

    def share(self) -> None:
        # Saved first, so that no guest is ever told of a move that a crash could lose.
        self._save()
        self._host.publish()
        self._keep_time()
        self.changed.emit()

    def hand_over(self, seat: Seat, stand_in: str | None) -> None:
        self.table.hand_over(seat, stand_in)
        self.moved_on()

    def close(self) -> None:
        """A game that some guest hasn't seen the end of can be hosted again."""
        table = self.table
        if not self._listener.isListening():
            return
        if table.playing:
            self._shut(Reason.PAUSED, forget=False)
            return
        for seat in table.seats:
            seat.left |= seat.present
        self._save()
        self._shut(Reason.CLOSED, forget=all(seat.left for seat in table.seats if seat.token))

    def give_up(self) -> Record:
        """Ends the hosting for good, and gives the game to go on with at this computer."""
        assert self.table.match is not None
        self._shut(Reason.CLOSED, forget=True)
        record = self.table.match.record
        if not self.table.playing:
            return record
        players = tuple(Player(sitter.name, sitter.bot_now) for sitter in self.table.sitters)
        return replace(record, players=players)

    def _shut(self, reason: Reason, *, forget: bool) -> None:
        self._listener.close()
        self._ticks.stop()
        self._host.close(reason)
        self._journal.close()
        if self._journal.latest and forget:
            self._window.network_games.forget_hosted(self._journal.latest.id)

    def _save(self) -> None:
        if self.table.match is None:
            return
        tables, record = self._window.network_games, self.table.match.record
        tables.keep_hosted(record.id, self.table.stored() | {"port": self._port})
        before = self._journal.latest
        self._journal.keep(record)
        if before and before.id != record.id:
            tables.forget_hosted(before.id)

    def _connected(self, link: Link, address: str) -> None:
        self._host.connected(link, address)
        self._keep_time()

    def _tick(self) -> None:
        self._host.tick()
        self._keep_time()

    def _keep_time(self) -> None:
        if not self._host.busy:
            self._ticks.stop()
        elif not self._ticks.isActive():
            self._ticks.start()


class HostSession(LocalSession):
    shared = True

    def __init__(self, hosting: Hosting, referee: Referee, settings: Settings) -> None:
        super().__init__(referee.match, settings)
        self._hosting, self._referee = hosting, referee
        self._seats = hosting.table.seats
        self._shown: tuple[object, ...] = ()
        self.hints_allowed = hosting.table.hints
        referee.release_bots = self._bots.release

    @property
    def here(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self._seats) if seat.at_host)

    @property
    def away(self) -> frozenset[int]:
        if self.match.finished:
            return frozenset()
        return lost_touch(tuple(seat.sitter for seat in self._seats))

    def play(self, seat: int, *moves: Event) -> None:
        self._referee.play(seat, *moves)
        self.moved_on()

    def rematch(self) -> None:
        self._hosting.table.play_again()
        self._hosting.moved_on()

    def moved_on(self) -> None:
        self.bots_held = self._referee.bots_held = self._bots.consider()
        self._hosting.share()
        # A guest's draft changes nothing here, and must not disturb the page.
        shown = (self.here, self.away, self.bots_held, *map(self.view, (None, *self.here)))
        if shown != self._shown:
            self._shown = shown
            self.changed.emit()
