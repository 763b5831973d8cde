"""The host's end of every browser's connection: who it is, what it asks, and what it is shown."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from dicetrip.match.change import Changes
from dicetrip.match.record import Record
from dicetrip.match.seats import Seat
from dicetrip.net import hosted, limits
from dicetrip.net.admission import Admission, Claim, Visitor
from dicetrip.net.browser_seat import BrowserSeat
from dicetrip.net.connection import HttpConnection
from dicetrip.net.host import Host
from dicetrip.net.requests import read_token
from dicetrip.net.static import StaticFiles
from dicetrip.net.wire import Goodbye, Link, Message
from dicetrip.present.browser import profile, screens
from dicetrip.present.browser.patches import patches
from dicetrip.present.browser.reasons import Reason, trouble
from dicetrip.present.presenter import Action, Think
from dicetrip.present.scene import Intent
from dicetrip.present.wording import wording_of
from dicetrip.rules.fields import BadField, optional, required
from dicetrip.words import ENGLISH, Language, speaking
from dicetrip.words.catalogs import best_language


class SheetFiles(NamedTuple):
    name: str
    png: bytes
    pdf: bytes


class Helpers(NamedTuple):
    """What takes Qt."""

    colors: str
    think: Think
    draw: Callable[[Record, int], SheetFiles]
    """Given a finished game and a seat. It is called by way of `think`."""
    wake: Callable[[], object]
    """Asks for `catch_up` to be called soon, and says that the claims may have changed."""


@dataclass(eq=False)
class _Tab:
    browser: HttpConnection
    address: str
    caller: Visitor | None = None
    """None until it has said hello."""
    reader: Language = ENGLISH
    phone: BrowserSeat | None = None
    shown: dict[str, Any] | None = None
    stale: bool = False


class Server:
    def __init__(self, host: Host, helpers: Helpers) -> None:
        self._host, self._table, self._helpers = host, host.table, helpers
        self._files = StaticFiles(helpers.colors)
        self._reception = Admission(host.table, host.wrong_codes)
        self._tabs: dict[Link, _Tab] = {}
        self._phones = {seat: self._new_phone(seat) for seat in host.table.seats if seat.phone}
        self._drawing: set[Seat] = set()
        self._stop_watching = host.table.watch(self._note)

    @property
    def busy(self) -> bool:
        return bool(self._tabs or self._phones or self.claims)

    @property
    def addresses(self) -> list[str]:
        """One for each connection."""
        return [tab.address for tab in self._tabs.values()]

    @property
    def claims(self) -> list[Claim]:
        return self._reception.claims

    def connected(self, link: Link, address: str) -> None:
        self._tabs[link] = _Tab(HttpConnection(link, self._files, self._table.clock()), address)

    def received(self, link: Link, data: bytes) -> None:
        if not (tab := self._tabs.get(link)):
            return
        try:
            for message in tab.browser.feed(data, self._table.clock()):
                self._obey(tab, message)
        except Goodbye as goodbye:
            self._drop(tab, goodbye.reason)
        except BadField:
            self._drop(tab, Reason.MALFORMED)

    def lost(self, link: Link) -> None:
        if tab := self._tabs.get(link):
            self._drop(tab, None)

    def tick(self) -> None:
        for tab in list(self._tabs.values()):
            if self._table.clock() > tab.browser.deadline:
                self._drop(tab, Reason.TOO_SLOW)
        if self._reception.drop_lapsed():
            self._all_stale()
        self._take_attendance()

    def catch_up(self) -> bool:
        """Brings one page up to date, so that none holds up the window. Whether there was one."""
        tab = next((tab for tab in self._tabs.values() if tab.stale), None)
        if tab:
            self._show(tab)
        return tab is not None

    def answer(self, claim: Claim, *, agreed: bool) -> None:
        if claim not in self.claims:
            return
        seat, token = claim.seat, claim.caller.token
        claimants = [t for t in self._tabs.values() if t.caller and t.caller.token == token]
        if agreed and seat in self._table.seats and not hosted.seat_of(self._table, token):
            self._reception.withdraw(claim.caller)
            self._host.unseat(seat)
            seat.token, seat.stand_in = token, None
            self._welcome(seat)
            for tab in claimants:
                self._find_seat(tab)
            self._table.announce()
        else:
            self._reception.refuse(claim)
            for caller in filter(None, (tab.caller for tab in claimants)):
                caller.problem = Reason.TOKEN
            self._all_stale()

    def close(self, reason: Reason) -> None:
        self._stop_watching()
        for tab in list(self._tabs.values()):
            self._drop(tab, reason)

    def _note(self, changes: Changes) -> None:
        self._phones = {s: phone for s, phone in self._phones.items() if s in self._table.seats}
        for phone in self._phones.values():
            phone.note(changes)
        for seat in self._table.seats:  # The host may have seated one that was waiting.
            if seat.phone and not (seat.left or seat in self._phones):
                self._phones[seat] = self._new_phone(seat)
        self._all_stale()

    def _all_stale(self) -> None:
        for tab in self._tabs.values():
            tab.stale = tab.caller is not None
        self._helpers.wake()

    def _obey(self, tab: _Tab, message: Message) -> None:
        kind = required(message, "type", str)
        if tab.caller is None:
            if kind != "hello":
                raise Goodbye(Reason.MALFORMED)
            self._greet(tab, message)
        elif kind == "ping":
            ended = self._table.latest_finished
            if tab.phone and ended and message.get("seen") == ended.id:
                tab.phone.seat.owed = False
            tab.browser.say("pong")
        elif kind == "intent":
            intent = Intent(required(message, "kind", str), required(message, "what", str))
            if phone := self._find_seat(tab):
                self._obey_seat(phone, intent, required(message, "stamp", str))
            else:
                self._obey_caller(tab.caller, intent, optional(message, "code", str))
            self._all_stale()
            self._show(tab, answers=required(message, "number", int))
        else:
            raise Goodbye(Reason.MALFORMED)

    def _greet(self, tab: _Tab, message: Message) -> None:
        if required(message, "edition", str) != self._files.edition:
            raise Goodbye(Reason.VERSION)
        tab.reader = best_language(required(message, "languages", str).split(",")[:8])
        caller = tab.caller = Visitor(read_token(message), tab.address)
        if phone := self._find_seat(tab):
            caller.knows_code, phone.reader = True, tab.reader
            for old in [t for t in self._tabs.values() if t.phone is phone and t is not tab][
                : 1 - limits.TABS_PER_SEAT
            ]:
                self._drop(old, Reason.REPLACED)
            self._take_attendance()
        else:
            unseated = [t.address for t in self._tabs.values() if t.caller and not t.phone]
            if unseated.count(tab.address) > limits.UNSEATED_TABS_PER_ADDRESS:
                raise Goodbye(Reason.BUSY)
            if code := optional(message, "code", str):
                self._reception.try_code(caller, code)
        self._show(tab)

    def _obey_caller(self, caller: Visitor, intent: Intent, code: str | None) -> None:
        # Whoever left after a game needs no approval to sit down again.
        returning = intent.kind == "claim" and hosted.seat_of(self._table, caller.token)
        if intent.kind == "join" or returning:
            self._reception.try_code(caller, code or "")
            if seat := self._reception.join(caller, intent.what):
                self._reception.withdraw(caller)
                self._welcome(seat)
                self._table.announce()
        elif intent.kind == "claim":
            self._reception.claim(caller, intent.what)
        elif intent.kind == "withdraw":
            self._reception.stop_waiting(caller)

    def _obey_seat(self, phone: BrowserSeat, intent: Intent, stamp: str) -> None:
        if intent.kind == "sheet":
            self._draw_sheet(phone)
        elif intent.kind in profile.KINDS:
            phone.problem = profile.update_profile(self._table, phone.seat, intent)
        elif intent.kind != "leave":
            phone.intend(intent, stamp)
        elif not self._table.playing:
            for tab in self._tabs.values():
                if tab.phone is phone:
                    tab.phone = None
            del self._phones[phone.seat]
            phone.seat.present = False
            self._table.let_go(phone.seat)
            self._table.announce()

    def _welcome(self, seat: Seat) -> None:
        seat.phone, seat.present, seat.left = True, True, False
        if seat not in self._phones:
            self._phones[seat] = self._new_phone(seat)

    def _new_phone(self, seat: Seat) -> BrowserSeat:
        return BrowserSeat(self._table, seat, self._think, ENGLISH)

    def _think(self, work: Callable[[], Action]) -> None:
        def then_show(action: Action) -> None:
            action()
            self._all_stale()

        self._helpers.think(lambda: partial(then_show, work()))

    def _find_seat(self, tab: _Tab) -> BrowserSeat | None:
        """The token alone says whose seat it is, and the host may have changed that."""
        assert tab.caller is not None
        seat = hosted.seat_of(self._table, tab.caller.token)
        phone = self._phones.get(seat) if seat and not seat.left else None
        if phone and not tab.phone:
            phone.reader = tab.reader
        elif tab.phone and not phone:
            taken = tab.phone.seat in self._table.seats
            tab.caller.problem = Reason.REPLACED if taken else Reason.REMOVED
        tab.phone = phone
        return phone

    def _show(self, tab: _Tab, answers: int | None = None) -> None:
        assert tab.caller is not None
        phone = self._find_seat(tab)
        screen: dict[str, Any]
        with speaking(tab.reader):
            screen = phone.screen() if phone else {"door": self._reception.door(tab.caller)}
            screen["wardrobe"] = phone and profile.profile(self._table, phone.seat, phone.problem)
            screen["rules"] = phone and wording_of(self._table.setup.game.id).rules
            screen |= {"language": tab.reader.code, "labels": screens.labels()}
        screen["tokens"] = self._files.tokens
        changed, tab.shown, tab.stale = list(patches(tab.shown, screen)), screen, False
        if changed or answers is not None:
            tab.browser.say("screen", patches=changed, answers=answers)

    def _draw_sheet(self, phone: BrowserSeat) -> None:
        record, seat, reader = self._table.latest_finished, phone.seat, phone.reader
        if not record or (number := seat.place_in(record)) is None or seat in self._drawing:
            return

        def draw() -> Action:
            try:
                with speaking(reader):
                    name, png, pdf = self._helpers.draw(record, number)
            except Exception as fault:
                return partial(give_up, fault)
            return partial(
                send, name=name, png=b64encode(png).decode(), pdf=b64encode(pdf).decode()
            )

        def give_up(fault: Exception) -> None:
            self._drawing.discard(seat)  # So that they can ask again.
            raise fault

        def send(**sheet: str) -> None:
            self._drawing.discard(seat)
            for tab in self._tabs.values():
                if tab.phone is phone:
                    tab.browser.say("sheet", **sheet)

        self._drawing.add(seat)
        self._helpers.think(draw)

    def _take_attendance(self) -> None:
        """Phones sleep all the time, so one counts as away only while that matters."""
        table, now = self._table, self._table.clock()
        connected = {tab.phone for tab in self._tabs.values()}
        for phone in self._phones.values():
            if phone in connected:
                phone.heard = now
        gone = {s for s, phone in self._phones.items() if now - phone.heard > limits.MISSED_AFTER}
        awaited = set()
        if table.playing:
            view = table.view(None)
            numbers = view.ahead.to_act if view.implied else view.to_act
            awaited = {table.seats[number] for number in numbers}
        # While anyone else is still writing, the table isn't waiting yet.
        stuck = all(s in gone or (s.sitter.lost_touch and not s.phone) for s in awaited)
        changed = False
        for seat, phone in self._phones.items():
            missed = seat.left or (seat in gone and stuck and seat in awaited)
            present = phone in connected or not (missed or seat.stand_in)
            changed, seat.present = changed or present != seat.present, present
        if changed:
            table.announce()

    def _drop(self, tab: _Tab, reason: Reason | None) -> None:
        if self._tabs.pop(tab.browser.link, None) is None:
            return
        if reason:
            with speaking(tab.reader):
                told = "" if reason is Reason.MALFORMED else trouble(reason)
            tab.browser.say("goodbye", reason=reason, words=told)
        tab.browser.link.close()
