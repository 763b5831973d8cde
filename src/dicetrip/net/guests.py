"""Does at the table what browsers ask, and says what each is to show. It knows nothing of HTTP."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from dicetrip.match.change import Changes
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.net import hosted, limits
from dicetrip.net.admission import Admission, Claim, Visitor
from dicetrip.net.browser_seat import BrowserSeat
from dicetrip.net.client import Client
from dicetrip.net.invitation import same_secret
from dicetrip.present.browser import profile, screens
from dicetrip.present.browser.par import TablePar
from dicetrip.present.browser.problems import Problem
from dicetrip.present.presenter import Action, Think
from dicetrip.present.scene import Intent
from dicetrip.present.wording import wording_of
from dicetrip.words import ENGLISH, speaking


class Guests:
    def __init__(
        self,
        table: Table,
        admission: Admission,
        clients: Collection[Client],
        think: Think,
        changed: Callable[[str | None], None],
    ) -> None:
        """`clients` is kept up to date by its owner. `changed` gets the token of a stale screen."""
        self._table, self._admission, self._clients = table, admission, clients
        self._think, self._changed = think, changed
        self._seats: dict[Seat, BrowserSeat] = {}
        self._par = TablePar(think, self._show_all)
        self._add_seats()

    @property
    def any_seated(self) -> bool:
        return bool(self._seats)

    def seat_of(self, token: str) -> BrowserSeat | None:
        seat = hosted.seat_of(self._table, token)
        return self._seats.get(seat) if seat and not seat.left else None

    def follow(self, changes: Changes) -> None:
        """Takes note of a change at the table. Screens are built later, as they are sent."""
        if changes.mover is None:
            kept = (seat for seat in self._table.seats if seat.token and seat in self._seats)
            self._seats = {seat: self._seats[seat] for seat in kept}
            self._add_seats()  # The host may have seated one that was waiting.
        for number, refusal in changes.refusals.items():
            if guest := self._seats.get(self._table.seats[number or 0]):
                guest.note_refusal(refusal)

    def greet(self, client: Client, code: str | None) -> None:
        # A token is beyond guessing, so a lock-out never keeps a guest from their own seat.
        if self._find_seat(client):
            client.visitor.knows_code = True
            self.take_attendance()
        elif code:
            self._admission.try_code(client.visitor, code)

    def obey(self, client: Client, intent: Intent, stamp: str, code: str) -> str | None:
        """Returns the stamp that follows from the intent alone, if it was one of the game's."""
        seat = self._find_seat(client)
        if seat is None:
            self._obey_visitor(client.visitor, intent, code)
        elif intent.kind in profile.KINDS:
            seat.problem = profile.update_profile(self._table, seat.seat, intent)
        elif intent.kind == "leave":
            self._let_go(seat)
        else:
            return seat.intend(intent, stamp, stale=client.stale)
        return None

    def screen(self, client: Client) -> dict[str, Any]:
        table, seat = self._table, self._find_seat(client)
        screen: dict[str, Any]
        with speaking(client.reader):
            screen = (
                seat.screen() if seat else {"join": self._admission.join_screen(client.visitor)}
            )
            screen["profile"] = seat and profile.profile(table, seat.seat, seat.problem)
            setup = table.setup
            screen["rules"] = (
                seat and wording_of(setup.game.id, setup.board, setup.other_length).rules
            )
            return screen | {"language": client.reader.code, "labels": screens.labels()}

    def answer(self, claim: Claim, *, agreed: bool) -> None:
        """Gives the claimant the seat, or tells them that the host has refused."""
        if claim not in self._admission.claims:
            return
        seat, token = claim.seat, claim.visitor.token
        claimants = [client for client in self._clients if client.visitor.token == token]
        if agreed and seat in self._table.seats and not hosted.seat_of(self._table, token):
            self._admission.withdraw(claim.visitor)
            seat.token, seat.stand_in = token, None
            self._welcome(seat)
            for client in self._clients:
                self._find_seat(client)
            self._table.notify()
        else:
            self._admission.refuse(claim)
            for client in claimants:
                client.visitor.problem = Problem.CLAIM_REFUSED
            self._changed(token)

    def take_attendance(self) -> None:
        """Marks who is away. Phones sleep all the time, so that is only while it matters."""
        table, now = self._table, self._table.clock()
        connected = {client.seat for client in self._clients}
        for guest in self._seats.values():
            if guest in connected:
                guest.heard = now
        gone = {s for s, guest in self._seats.items() if now - guest.heard > limits.MISSED_AFTER}
        awaited = set()
        if table.playing:
            awaited = {table.seats[number] for number in table.view(None).awaited}
        elif any(seat.again for seat in table.seats):
            # Those at the host need not ask: their Play again starts the game.
            awaited = {seat for seat in table.deciders if seat.token and not seat.again}
        # While anyone else is still writing, the table isn't waiting yet.
        stuck = awaited <= gone
        changed = False
        for seat, guest in self._seats.items():
            missed = seat.left or (seat in gone and stuck and seat in awaited)
            present = guest in connected or not (missed or seat.stand_in)
            changed, seat.present = changed or present != seat.present, present
        if changed:
            table.notify()

    def _obey_visitor(self, visitor: Visitor, intent: Intent, code: str) -> None:
        # Whoever left after a game needs no approval to sit down again.
        returning = intent.kind == "claim" and hosted.seat_of(self._table, visitor.token)
        if intent.kind == "join" or returning:
            if seat := self._admission.join(visitor, intent.what, code):
                self._admission.withdraw(visitor)
                if seat.left:  # A new guest's arrival has been told already.
                    self._welcome(seat)
                    self._table.notify()
        elif intent.kind == "claim":
            self._admission.claim(visitor, intent.what)
        elif intent.kind == "withdraw":
            self._admission.stop_waiting(visitor)

    def _welcome(self, seat: Seat) -> None:
        seat.present, seat.left = True, False
        self._add_seats()

    def _let_go(self, guest: BrowserSeat) -> None:
        if self._table.playing:
            return
        for client in self._clients:
            if client.seat is guest:
                client.seat = None
        del self._seats[guest.seat]
        guest.seat.present = False
        self._table.let_go(guest.seat)

    def _add_seats(self) -> None:
        for seat in self._table.seats:
            if seat.token and not (seat.left or seat in self._seats):
                think = partial(self._think_then_show, seat)
                self._seats[seat] = BrowserSeat(self._table, seat, think, self._par, ENGLISH)

    def _show_all(self) -> None:
        for seat in self._seats:
            self._changed(seat.token)

    def _think_then_show(self, seat: Seat, work: Callable[[], Action]) -> None:
        def show(action: Action) -> None:
            action()
            self._changed(seat.token)

        self._think(lambda: partial(show, work()))

    def _find_seat(self, client: Client) -> BrowserSeat | None:
        """Looks up the client's seat by its token, and notes if the host has taken it away."""
        seat = client.seat
        if not (seat and self._is_still_theirs(seat, client.visitor.token)):
            seat = self.seat_of(client.visitor.token)
        if seat and not client.seat:
            seat.reader, client.visitor.problem = client.reader, None
        elif client.seat and not seat:
            old = client.seat.seat
            taken = old in self._table.seats and old.token and not old.left
            client.visitor.problem = Problem.REPLACED if taken else Problem.REMOVED
        client.seat = seat
        return seat

    def _is_still_theirs(self, guest: BrowserSeat, token: str) -> bool:
        seat = guest.seat
        return (
            self._seats.get(seat) is guest
            and not seat.left
            and same_secret(seat.token or "", token)
        )
