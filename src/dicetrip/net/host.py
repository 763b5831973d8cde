"""The host's end of every connection: who is let in, what they are told, and who is dropped."""

from collections.abc import Callable
from contextlib import suppress

from dicetrip.match.acts import Act, Do
from dicetrip.match.change import Changes
from dicetrip.match.seats import By, Seat
from dicetrip.match.table import Table
from dicetrip.net import hosted, limits
from dicetrip.net.invitation import same_secret
from dicetrip.net.reports import ReportWriter, write_finished
from dicetrip.net.requests import Hello, act_number, read_act, read_dress
from dicetrip.net.wire import Goodbye, Link, Message, Reader, encode
from dicetrip.present.browser.reasons import Reason
from dicetrip.rules.fields import BadField, required
from dicetrip.rules.game import Illegal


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

    `keep` is called when the table has changed, before any guest is told of it.
    """

    def __init__(self, table: Table, keep: Callable[[], None]) -> None:
        self.table = table
        self._keep = keep
        self._clock = table.clock
        self._peers: dict[Link, _Peer] = {}
        self.wrong_codes = limits.WrongCodes()
        self._stop_watching = table.watch(self._publish)

    @property
    def busy(self) -> bool:
        return bool(self._peers or self.table.waiting.seats) or self.table.holding

    def connected(self, link: Link, address: str) -> None:
        unseated = [p for p in self._peers.values() if not p.seat and p.address == address]
        crowded = len(self._peers) >= limits.CONNECTIONS
        peer = self._peers[link] = _Peer(link, address, self._clock())
        if crowded or len(unseated) >= limits.UNSEATED_PER_ADDRESS:
            self._drop(peer, Reason.BUSY)

    def received(self, link: Link, data: bytes) -> None:
        if not (peer := self._peers.get(link)):
            return
        try:
            for message in peer.reader.feed(data):
                peer.heard = self._clock()
                if not peer.allowance.spend(peer.heard):
                    raise Goodbye(Reason.TOO_FAST)
                if link in self._peers:
                    self._obey(peer, message)
        except Goodbye as goodbye:
            self._part(peer, goodbye.reason)
        except BadField:
            self._part(peer, Reason.MALFORMED)

    def lost(self, link: Link) -> None:
        if peer := self._peers.get(link):
            self._part(peer, None)

    def tick(self) -> None:
        now = self._clock()
        self.table.tick()
        for peer in list(self._peers.values()):
            late = not peer.seat and now - peer.arrived > limits.TIME_TO_JOIN
            if late or now - peer.heard > limits.SILENCE:
                self._part(peer, Reason.TOO_SLOW)
            elif peer.seat and now - peer.pinged >= limits.PING_EVERY:
                peer.pinged = now
                peer.link.send(encode("ping"))

    def close(self, reason: Reason) -> None:
        self._stop_watching()
        for peer in list(self._peers.values()):
            self._drop(peer, reason)

    def unseat(self, seat: Seat) -> None:
        """Another screen takes the seat over."""
        for peer in list(self._peers.values()):
            if peer.seat is seat:
                self._drop(peer, Reason.REPLACED)

    def _publish(self, changes: Changes) -> None:
        """Tells each guest what is new to them."""
        self._keep()
        for peer in list(self._peers.values()):
            if peer.seat and peer.seat not in self.table.seats:
                self._drop(peer, Reason.REMOVED)
            elif peer.seat and (news := peer.writer.news(self.table, peer.seat)):
                peer.link.send(news)

    def _obey(self, peer: _Peer, message: Message) -> None:
        kind = required(message, "type", str)
        if peer.seat:
            self._obey_seat(peer.seat, kind, message)
        elif kind == "hello":
            self._admit(peer, Hello.read(message))
        elif kind != "ping":
            raise Goodbye(Reason.MALFORMED)

    def _obey_seat(self, seat: Seat, kind: str, message: Message) -> None:
        table = self.table
        number = table.seats.index(seat)
        match kind:
            case "ping":
                # A guest of the first release doesn't say what it has seen, but it is awake.
                ended = table.latest_finished
                if ended and message.get("seen", ended.id) == ended.id:
                    seat.owed = False
            case "act" if table.match:
                table.act(read_act(message, table.setup.game, number))
            case "act":  # It was meant for the game before this lobby.
                seat.answered, seat.refusal = max(seat.answered, act_number(message)), None
                table.announce()
            case "hinted" | "again":
                table.act(Act(Do.HINT if kind == "hinted" else Do.AGAIN, number, by=By.GUEST))
            case "rest" | "return":
                table.act(Act(Do(kind), number, by=By.GUEST))
            case "dress":
                name, outfit = read_dress(message)
                # The guest has looked, but someone may have taken the name since.
                with suppress(Illegal):
                    table.dress_guest(seat, name, outfit)
            case "leave":
                table.let_go(seat)
                raise Goodbye(Reason.CLOSED)
            case _ if kind != "hello":
                raise Goodbye(Reason.MALFORMED)

    def _admit(self, peer: _Peer, hello: Hello) -> None:
        # A token is beyond guessing, so a lock-out never keeps a guest from their own seat.
        seat = hosted.seat_of(self.table, hello.token) or self._new_seat(peer, hello)
        self.unseat(seat)
        peer.seat, seat.present, seat.left = seat, True, False
        for record in hosted.finished_since(self.table, hello.game):
            peer.link.send(write_finished(record))
        self.table.announce()

    def _new_seat(self, peer: _Peer, hello: Hello) -> Seat:
        if self.wrong_codes.lock_out(peer.address, self._clock()):
            raise Goodbye(Reason.LOCKED)
        if not (hello.name and hello.code and same_secret(hello.code, self.table.code or "")):
            self.wrong_codes.add(peer.address, self._clock())
            raise Goodbye(Reason.TOKEN if hello.code is None else Reason.CODE)
        return hosted.seat_guest(self.table, hello.name, hello.token)

    def _part(self, peer: _Peer, reason: Reason | None) -> None:
        self._drop(peer, reason)
        if peer.seat:
            self.table.announce()

    def _drop(self, peer: _Peer, reason: Reason | None) -> None:
        if self._peers.pop(peer.link, None) is None:
            return
        if reason:
            peer.link.send(encode("goodbye", reason=reason))
        peer.link.close()
        if peer.seat:
            peer.seat.present = False
