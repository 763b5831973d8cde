"""Lets a browser take a seat: a new one by the table's code, or its old one by a claim."""

from dataclasses import dataclass
from typing import NamedTuple

from dicetrip.match import profiles
from dicetrip.match.names import name_key
from dicetrip.match.reading import read_name, tidy_name
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.net import hosted, limits
from dicetrip.net.invitation import same_secret, tidy_code
from dicetrip.net.limits import WrongCodes
from dicetrip.present.browser import screens
from dicetrip.present.browser.problems import NotAdmitted, Problem
from dicetrip.rules.fields import BadField
from dicetrip.rules.game import Illegal


@dataclass(eq=False)
class Visitor:
    """What is known of whoever has a page open."""

    token: str
    address: str
    knows_code: bool = False
    problem: Problem | None = None
    namesake: Seat | None = None


class Claim(NamedTuple):
    """A request for a guest's seat from a browser that lacks its token."""

    seat: Seat
    visitor: Visitor
    made: float


class Admission:
    def __init__(self, table: Table, wrong_codes: WrongCodes) -> None:
        self.claims: list[Claim] = []
        """Those that wait for the host's answer, the oldest first."""
        self._table, self._wrong_codes = table, wrong_codes

    def join_screen(self, visitor: Visitor) -> screens.JoinScreen:
        if claim := next((c for c in self.claims if c.visitor.token == visitor.token), None):
            return screens.claiming(claim.seat)
        if seat := self._table.waiting.of(visitor.token):
            visitor.problem = Problem.WAITING
            return screens.waiting(self._table, seat)
        if visitor.problem is Problem.WAITING:  # They waited, and the host has turned them away.
            visitor.problem = Problem.REMOVED
        return screens.join_screen(
            self._table, visitor.knows_code, visitor.problem, visitor.namesake
        )

    def try_code(self, visitor: Visitor, code: str) -> None:
        if visitor.knows_code or self._locked_out(visitor):
            return
        visitor.knows_code = same_secret(tidy_code(code), self._table.code or "")
        visitor.problem = None if visitor.knows_code else Problem.WRONG_CODE
        if not visitor.knows_code:
            self._wrong_codes.add(visitor.address, visitor.token, self._table.clock())

    def join(self, visitor: Visitor, name: str, code: str) -> Seat | None:
        had_code = visitor.knows_code
        self.try_code(visitor, code)
        if not visitor.knows_code:
            return None
        free = [seat for seat in (*self._table.seats, *self._table.absent) if seat.unpicked]
        # Whoever typed the code is shown the list first, lest Tom join a second time as Tommy.
        if free and not (had_code or any(seat.has_name(name) for seat in free)):
            return None
        visitor.problem, visitor.namesake = None, self._guest_named(name)
        try:
            name = read_name(tidy_name(name))
            # Someone who left after a game has a seat until the next one.
            if seat := hosted.seat_of(self._table, visitor.token):
                if name_key(name) == name_key(seat.name):
                    seat.next_player = None
                else:
                    profiles.pass_on_as_guest(self._table, seat, name)
                return seat
            return hosted.seat_guest(self._table, name, visitor.token)
        except BadField:
            visitor.problem = Problem.BAD_NAME
        except Illegal:
            visitor.problem = Problem.NAME_TAKEN
        except NotAdmitted as refusal:
            visitor.problem = refusal.problem
        return None

    def claim(self, visitor: Visitor, name: str) -> None:
        seat = self._guest_named(name)
        if not (seat and visitor.knows_code) or self._locked_out(visitor):
            return
        self.withdraw(visitor)
        # The host's question mustn't come to mean another phone while it is being read.
        if any(claim.seat is seat for claim in self.claims):
            visitor.problem = Problem.CLAIM_REFUSED
        else:
            visitor.problem = None
            self.claims.append(Claim(seat, visitor, self._table.clock()))

    def withdraw(self, visitor: Visitor) -> None:
        self.claims = [claim for claim in self.claims if claim.visitor.token != visitor.token]

    def stop_waiting(self, visitor: Visitor) -> None:
        self.withdraw(visitor)
        visitor.problem = None
        self._table.stop_waiting(self._table.waiting.of(visitor.token))

    def refuse(self, claim: Claim) -> None:
        """It counts as a wrong code, so that nobody can pester the host."""
        self.withdraw(claim.visitor)
        self._wrong_codes.add(claim.visitor.address, claim.visitor.token, self._table.clock())

    def drop_lapsed(self) -> bool:
        """Drops claims that are too old, or whose seat has gone. Returns whether there were any."""
        oldest, before = self._table.clock() - limits.CLAIM_LAPSES, len(self.claims)
        self.claims = [c for c in self.claims if c.made > oldest and c.seat in self._table.seats]
        return len(self.claims) < before

    def _locked_out(self, visitor: Visitor) -> bool:
        now = self._table.clock()
        if locked := self._wrong_codes.lock_out(visitor.address, visitor.token, now):
            visitor.problem = Problem.LOCKED_OUT
        return locked

    def _guest_named(self, name: str) -> Seat | None:
        guests = (seat for seat in self._table.seats if self._table.may_be_claimed(seat))
        return next((seat for seat in guests if name_key(seat.name) == name_key(name)), None)
