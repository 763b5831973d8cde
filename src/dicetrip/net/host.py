"""The host's end of every connection: who is let in, what they are told, and who is dropped."""

from collections.abc import Callable
from time import monotonic

from dicetrip.net import limits
from dicetrip.net.invitation import same_secret
from dicetrip.net.referee import Referee
from dicetrip.net.reports import ReportWriter, write_finished
from dicetrip.net.requests import Act, Hello, act_number
from dicetrip.net.seats import Seat
from dicetrip.net.table import Table
from dicetrip.net.wire import Clock, Goodbye, Link, Message, Reader, Reason, encode
from dicetrip.rules.fields import BadField, required


class _Peer:
    def __init__(self, link: Link, address: str, now: float) -> None:
        self.link, self.address = link, address
        self.arrived = self.heard = self.pinged = now
        self.reader = Reader(limits.GUEST_MESSAGE_BYTES)
        self.writer = ReportWriter()
        self.allowance = limits.Allowance(now)
        self.seat: Seat | None = None


class Host:
    """A transport calls `connected`, `received` and `lost`, and `tick` while the host is `busy`.

    `changed` is called when a guest has changed the table, before any guest is told of it.
    """

    def __init__(self, table: Table, changed: Callable[[], None], clock: Clock = monotonic) -> None:
        self.table = table
        self._changed = changed
        self._clock = clock
        self._peers: dict[Link, _Peer] = {}
        self._wrong_codes = limits.WrongCodes()
        self._referee: Referee | None = None

    @property
    def referee(self) -> Referee | None:
        """None in the lobby."""
        match = self.table.match
        if match is None:
            self._referee = None
        elif self._referee is None or self._referee.match is not match:
            self._referee = Referee(match, self.table.seats, self._clock)
        return self._referee

    @property
    def busy(self) -> bool:
        return bool(self._peers or (self.referee and self.referee.holding))

    def connected(self, link: Link, address: str) -> None:
        unseated = [p for p in self._peers.values() if not p.seat and p.address == address]
        crowded = len(self._peers) >= limits.CONNECTIONS
        peer = self._peers[link] = _Peer(link, address, self._clock())
        if crowded or len(unseated) >= limits.UNSEATED_PER_ADDRESS:
            self._drop(peer, Reason.BUSY)

    def received(self, link: Link, data: bytes) -> None:
        if not (peer := self._peers.get(link)):
            return
        news = False
        try:
            for message in peer.reader.feed(data):
                peer.heard = self._clock()
                if not peer.allowance.spend(peer.heard):
                    raise Goodbye(Reason.TOO_FAST)
                news |= self._obey(peer, message)
        except Goodbye as goodbye:
            news |= self._drop(peer, goodbye.reason)
        except BadField:
            news |= self._drop(peer, Reason.MALFORMED)
        self._tell(news)

    def lost(self, link: Link) -> None:
        if peer := self._peers.get(link):
            self._tell(self._drop(peer, None))

    def tick(self) -> None:
        now = self._clock()
        news = self.referee is not None and self.referee.go_ahead()
        for peer in list(self._peers.values()):
            late = not peer.seat and now - peer.arrived > limits.TIME_TO_JOIN
            if late or now - peer.heard > limits.SILENCE:
                news |= self._drop(peer, Reason.TOO_SLOW)
            elif peer.seat and now - peer.pinged >= limits.PING_EVERY:
                peer.pinged = now
                peer.link.send(encode("ping"))
        self._tell(news)

    def publish(self) -> None:
        """Tells each guest what is new to them. Call this after any change to the table."""
        for peer in list(self._peers.values()):
            if peer.seat and peer.seat not in self.table.seats:
                self._drop(peer, Reason.REMOVED)
            elif peer.seat and (news := peer.writer.news(self.table, self.referee, peer.seat)):
                peer.link.send(news)

    def close(self, reason: Reason) -> None:
        for peer in list(self._peers.values()):
            self._drop(peer, reason)

    def _tell(self, news: bool) -> None:
        if news:
            self._changed()
            self.publish()

    def _obey(self, peer: _Peer, message: Message) -> bool:
        """Returns whether the table may have changed."""
        table, seat, referee = self.table, peer.seat, self.referee
        match required(message, "type", str):
            case "ping":
                return False
            case "hello" if not seat:
                self._admit(peer, Hello.read(message))
            case _ if not seat:
                raise Goodbye(Reason.MALFORMED)
            case "act" if seat and referee:
                referee.take(table.seats.index(seat), Act.read(message, table.setup.game))
            case "act" if seat:  # It was meant for the game before this lobby.
                seat.answered, seat.refusal = max(seat.answered, act_number(message)), None
            case "hinted" if table.match and table.playing and table.hints:
                table.match.mark_hinted()
            case "again" if seat and table.match and table.match.finished:
                seat.again = True
            case "leave" if seat:
                table.let_go(seat)
                raise Goodbye(Reason.CLOSED)
            case "hello" | "hinted" | "again":
                return False
            case _:
                raise Goodbye(Reason.MALFORMED)
        return True

    def _admit(self, peer: _Peer, hello: Hello) -> None:
        # A token is beyond guessing, so a lock-out never keeps a guest from their own seat.
        seat = self.table.seat_of(hello.token) or self._new_seat(peer, hello)
        for other in list(self._peers.values()):
            if other.seat is seat:
                self._drop(other, Reason.REPLACED)
        peer.seat, seat.present, seat.left = seat, True, False
        for record in self.table.finished_since(hello.game):
            peer.link.send(write_finished(record))

    def _new_seat(self, peer: _Peer, hello: Hello) -> Seat:
        if self._wrong_codes.lock_out(peer.address, self._clock()):
            raise Goodbye(Reason.LOCKED)
        if not (hello.name and hello.code and same_secret(hello.code, self.table.code)):
            self._wrong_codes.add(peer.address, self._clock())
            raise Goodbye(Reason.TOKEN if hello.code is None else Reason.CODE)
        return self.table.seat_guest(hello.name, hello.token)

    def _drop(self, peer: _Peer, reason: Reason | None) -> bool:
        """Returns whether the peer had a seat."""
        del self._peers[peer.link]
        if reason:
            peer.link.send(encode("goodbye", reason=reason))
        peer.link.close()
        if peer.seat:
            peer.seat.present = False
        return peer.seat is not None
