"""A guest's end of the connection: it joins, acts, and calls again when the line is lost."""

from collections.abc import Callable
from time import monotonic

from dicetrip.match.acts import Act, Do, Snag
from dicetrip.match.record import Outfit, Record
from dicetrip.match.seats import By
from dicetrip.match.table import Clock
from dicetrip.net import limits
from dicetrip.net.reports import Report, ReportReader, read_finished
from dicetrip.net.requests import Hello, write_act
from dicetrip.net.wire import Goodbye, Link, Message, Reader, encode
from dicetrip.present.browser.reasons import Reason
from dicetrip.rules.fields import Words, required
from dicetrip.rules.game import Event, Illegal
from dicetrip.words import Phrase

_REASON = Words("a reason", {reason.value: reason for reason in Reason})
# After these, calling again would get the same answer, or take the seat from another window.
_FINAL = {Reason.VERSION, Reason.TOKEN, Reason.REPLACED, Reason.REMOVED, Reason.CLOSED}


class Guest:
    """A transport provides `dial`, and calls `received`, `lost`, and `tick` until `gave_up`."""

    def __init__(
        self,
        hello: Hello,
        dial: Callable[[], Link],
        changed: Callable[[], None],
        clock: Clock = monotonic,
    ) -> None:
        self.hello = hello
        self.report: Report | None = None
        """The latest, which stays when the line is lost."""
        self.online = False
        self.trouble: Reason | None = None
        self.gave_up = False
        self.pending: Act | None = None
        self.refusal: Phrase | None = None
        """Why the latest act was refused, until the table changes again."""
        self.finished: dict[str | None, Record] = {}
        """Finished games, for the owner to take away, save and `acknowledge`."""
        self._dial, self._changed, self._clock = dial, changed, clock
        self._link: Link | None = None
        self._number = 0
        self._hinted: str | None = None
        self._last_finished: str | None = None
        self._acknowledged: str | None = None

    def call(self) -> None:
        self.gave_up = False
        self._heard = self._pinged = self._clock()
        self._reader, self._reports = Reader(limits.HOST_MESSAGE_BYTES), ReportReader()
        self._link = self._dial()
        self._link.send(self.hello.encoded())

    def act(self, do: Do, *events: Event) -> None:
        """Does nothing while an earlier act is on its way: that is a double press."""
        if not (self.online and self.report and self.report.play):
            raise Snag.OFFLINE.refusal()
        if self.pending is None:
            self._number = max(self._number, self.report.answered) + 1
            self.pending = Act(do, None, events, By.GUEST, self._number, self.report.play.position)
            self._send(write_act(self.pending, self.report.game))

    def mark_hinted(self) -> None:
        self._hinted = self.hello.game
        self._send(encode("hinted"))

    def dress(self, name: str, outfit: Outfit) -> None:
        """Only for a host that `dresses`. What is left empty stays as it is."""
        self._send(encode("dress", name=name, **outfit._asdict()))

    def ask_again(self) -> None:
        if not self.online:
            raise Snag.NO_TABLE.refusal()
        self._send(encode("again"))

    def hand_over(self, do: Do) -> None:
        """To a bot, or back."""
        if not self.online:
            raise Snag.OFFLINE.refusal()
        self._send(encode(do))

    def acknowledge(self) -> None:
        """Tells the host that the finished games are saved here."""
        if self._acknowledged != self._last_finished:
            self._acknowledged = self._last_finished
            self._ping()

    def leave(self) -> None:
        self._send(encode("leave"))
        self._hang_up()
        self.gave_up = True

    def received(self, link: Link, data: bytes) -> None:
        if link is not self._link:
            return
        before, had = self.report, self._last_finished
        try:
            for message in self._reader.feed(data):
                self._heard = self._clock()
                self._take(message)
        except Goodbye as goodbye:
            self._part(goodbye.reason)
        except Illegal:
            self._part(Reason.MALFORMED)
        else:
            if self.report is not before or self._last_finished != had:
                self._changed()

    def lost(self, link: Link) -> None:
        if link is self._link:
            self._part(Reason.UNREACHABLE)

    def tick(self) -> None:
        now = self._clock()
        if self._link is None:
            if not self.gave_up and now - self._heard >= limits.CALL_AGAIN_AFTER:
                self.call()
        elif now - self._heard > limits.SILENCE:
            self._part(Reason.UNREACHABLE)
        elif now - self._pinged >= limits.PING_EVERY:
            self._ping()

    def _ping(self) -> None:
        self._pinged = self._clock()
        self._send(encode("ping", seen=self._acknowledged))

    def _take(self, message: Message) -> None:
        match required(message, "type", str):
            case "table":
                self._take_report(self._reports.read(message))
            case "record":
                self._keep(read_finished(message))
            case "goodbye":
                raise Goodbye(_REASON.required(message, "reason"))
            case "ping":
                pass
            case _:
                raise Goodbye(Reason.MALFORMED)

    def _take_report(self, report: Report) -> None:
        back = not self.online
        self.report, self.online, self.trouble, self.refusal = report, True, None, None
        view = report.play and report.play.onlooker
        self.hello = Hello(self.hello.token, game=view.record.id if view else None)
        if view and view.finished:
            self._keep(view.record)
        if self.pending and report.answered >= self.pending.number:
            self.pending, self.refusal = None, report.refusal
        if back and self.pending:
            self._send(write_act(self.pending, report.game))
        if back and view and view.record.id == self._hinted:
            self._send(encode("hinted"))

    def _keep(self, record: Record) -> None:
        if record.id != self._last_finished:
            self._last_finished, self.finished[record.id] = record.id, record

    def _send(self, data: bytes) -> None:
        if self._link and self.online:
            self._link.send(data)

    def _part(self, reason: Reason) -> None:
        self._hang_up()
        # A host who said that they were pausing is no more lost for not answering.
        if (self.trouble, reason) != (Reason.PAUSED, Reason.UNREACHABLE):
            self.trouble = reason
        self.gave_up = reason in _FINAL or self.hello.code is not None
        self._changed()

    def _hang_up(self) -> None:
        if self._link:
            self._link.close()
        self._link, self.online, self._heard = None, False, self._clock()
