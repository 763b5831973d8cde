"""How a phone gets a seat: by the table's code, or by claiming its old one."""

from dataclasses import dataclass
from typing import NamedTuple

from dicetrip.match.lineups import same_name
from dicetrip.match.reading import read_name, tidy_name
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.net import hosted, limits
from dicetrip.net.invitation import same_secret, tidy_code
from dicetrip.net.limits import WrongCodes
from dicetrip.net.wire import Goodbye
from dicetrip.present.browser import screens
from dicetrip.present.browser.reasons import Reason
from dicetrip.rules.fields import BadField


@dataclass(eq=False)
class Visitor:
    """What is known of whoever has a page open."""

    token: str
    address: str
    knows_code: bool = False
    problem: Reason | None = None
    namesake: Seat | None = None


class Claim(NamedTuple):
    seat: Seat
    caller: Visitor
    made: float


class Admission:
    def __init__(self, table: Table, wrong_codes: WrongCodes) -> None:
        self.claims: list[Claim] = []
        """Those that wait for the host's answer, the oldest first."""
        self._table, self._wrong_codes = table, wrong_codes

    def door(self, caller: Visitor) -> screens.DoorScreen:
        if claim := next((c for c in self.claims if c.caller.token == caller.token), None):
            return screens.claiming(claim.seat)
        if seat := self._table.waiting.of(caller.token):
            return screens.waiting(seat)
        return screens.door(self._table, caller.knows_code, caller.problem, caller.namesake)

    def try_code(self, caller: Visitor, code: str) -> None:
        if caller.knows_code or self._locked_out(caller):
            return
        caller.knows_code = same_secret(tidy_code(code), self._table.code or "")
        caller.problem = None if caller.knows_code else Reason.CODE
        if not caller.knows_code:
            self._wrong_codes.add(caller.address, self._table.clock())

    def join(self, caller: Visitor, name: str) -> Seat | None:
        if not caller.knows_code:
            return None
        caller.problem, caller.namesake = None, self._guest_named(name)
        # Someone who left after a game has a seat until the next one.
        if seat := hosted.seat_of(self._table, caller.token):
            return seat
        try:
            name = read_name(tidy_name(name))
            return hosted.seat_guest(self._table, name, caller.token, phone=True)
        except BadField:
            caller.problem = Reason.MALFORMED
        except Goodbye as refusal:
            caller.problem = refusal.reason
        return None

    def claim(self, caller: Visitor, name: str) -> None:
        seat = self._guest_named(name)
        if not (seat and caller.knows_code) or self._locked_out(caller):
            return
        self.withdraw(caller)
        # The host's question mustn't come to mean another phone while it is being read.
        if any(claim.seat is seat for claim in self.claims):
            caller.problem = Reason.TOKEN
        else:
            caller.problem = None
            self.claims.append(Claim(seat, caller, self._table.clock()))

    def withdraw(self, caller: Visitor) -> None:
        self.claims = [claim for claim in self.claims if claim.caller.token != caller.token]

    def stop_waiting(self, caller: Visitor) -> None:
        self.withdraw(caller)
        self._table.waiting.remove(self._table.waiting.of(caller.token))
        caller.problem = None

    def refuse(self, claim: Claim) -> None:
        """It counts as a wrong code, so that nobody can pester the host."""
        self.withdraw(claim.caller)
        self._wrong_codes.add(claim.caller.address, self._table.clock())

    def drop_lapsed(self) -> bool:
        """Whether there were any."""
        oldest, before = self._table.clock() - limits.CLAIM_LAPSES, len(self.claims)
        self.claims = [c for c in self.claims if c.made > oldest and c.seat in self._table.seats]
        return len(self.claims) < before

    def _locked_out(self, caller: Visitor) -> bool:
        if locked := self._wrong_codes.lock_out(caller.address, self._table.clock()):
            caller.problem = Reason.LOCKED
        return locked

    def _guest_named(self, name: str) -> Seat | None:
        guests = (seat for seat in self._table.seats if seat.token)
        return next((seat for seat in guests if same_name(seat.name) == same_name(name)), None)
