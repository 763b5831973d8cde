"""Opens a table for guests, seats them, and stores and resumes its code and tokens."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from time import monotonic, time
from typing import Any

from dicetrip.match.context import NO_CONTEXT, TableContext
from dicetrip.match.names import name_key
from dicetrip.match.reading import read_name
from dicetrip.match.record import LEVELS, Player, Record
from dicetrip.match.seats import AT_HOST, Seat
from dicetrip.match.table import Clock, Table
from dicetrip.net.invitation import new_code, same_secret
from dicetrip.present.browser.problems import NotAdmitted, Problem
from dicetrip.rules.fields import BadField, Words, optional, required, typed
from dicetrip.words import Phrase

STAND_IN = Words.of("a stand-in", (AT_HOST, *LEVELS))
_HOUR = 3600
_EVENING_HOURS = 6


def open_to_guests(table: Table) -> None:
    """Gives a table a code. Its hints are off until the host allows them."""
    table.code, table.hints = new_code(), False


def close_to_guests(table: Table) -> None:
    table.code, table.hints = None, True
    table.seats = [seat for seat in table.seats if not seat.token]
    table.waiting.remove(*table.waiting.seats)
    table.notify()


def seat_of(table: Table, token: str) -> Seat | None:
    return next((s for s in table.seats if s.token and same_secret(s.token, token)), None)


def seat_guest(table: Table, name: str, token: str) -> Seat:
    """Seats a new guest, under a listed name if this is one that is free.

    Raises `NotAdmitted`, also if they are put on the waiting list instead.
    """
    waiting = table.waiting.of(token)
    if table.closed and not waiting:
        raise NotAdmitted(Problem.NO_NEWCOMERS)
    free = (seat for seat in (*table.seats, *table.absent) if seat.unpicked)
    seat = waiting or next((seat for seat in free if seat.has_name(name)), Seat(name))
    if seat in table.seats:
        seat.token, seat.present = token, True
        table.notify()
        return seat
    others = [other for other in table.waiting.seats if other is not seat]
    if table.has_name(name) or any(name_key(other.name) == name_key(name) for other in others):
        raise NotAdmitted(Problem.NAME_TAKEN)
    if not (waiting or table.has_room):
        raise NotAdmitted(Problem.FULL)
    seat.name, seat.token, seat.present = seat.name if seat.listed else name, token, True
    table.waiting.add(seat)
    table.notify()
    if seat not in table.seats:
        raise NotAdmitted(Problem.WAITING)
    return seat


def stored(table: Table) -> dict[str, Any]:
    """All that `resumed` needs beside the game's record."""
    return {
        "code": table.code,
        "hints": table.hints,
        "closed": table.closed,
        "listed": [_stored_player(p) | {"head_start": p.head_start} for p in table.listed],
        "seats": [
            {
                "token": seat.token,
                "stand_in": seat.stand_in,
                "left": seat.left,
                "lent": seat.lent,
                "lender": seat.lender,
                "skipped": seat.skipped,
                "listed": seat.listed,
                "resting": seat.resting,
                "again": seat.again,
                "next": seat.next_player and _stored_player(seat.next_player),
            }
            for seat in table.seats
        ],
        "waiting": _stored_guests(table.waiting.seats),
        "earlier": [table.previous.id] if table.previous else [],
    }


def stored_lobby(table: Table) -> dict[str, Any]:
    guests = _stored_guests([*table.seats, *table.waiting.seats])
    return {
        "code": table.code,
        "closed": table.closed,
        "guests": guests,
        "listed": [_stored_player(seat.player) for seat in table.seats if seat.listed],
        "hour": int(time() // _HOUR),
    }


def reopen_lobby(table: Table, fields: dict[str, Any]) -> None:
    """Gives a new lobby the code and guests of one that a crash closed. Raises `BadField`."""
    if abs(time() // _HOUR - required(fields, "hour", int)) > _EVENING_HOURS:
        raise BadField(Phrase("It is from another evening."))
    guests = _read_guests(required(fields, "guests", list))
    listed = [replace(Seat.of(player), listed=True) for player in _read_listed(fields, table)]
    table.code, table.closed = required(fields, "code", str), bool(optional(fields, "closed", bool))
    for guest in (*guests, *listed):
        people = (seat for seat in (*table.seats, *table.waiting.seats) if not seat.bot)
        if seat := next((seat for seat in people if _is_same(seat, guest)), None):
            seat.token, seat.listed = seat.token or guest.token, guest.listed
        elif table.has_name(guest.name):
            continue
        elif guest.token:
            table.waiting.add(guest)
        elif len(table.next_seats) < table.setup.game.seats[-1]:
            table.seats.append(guest)
    table.notify()


def resumed(
    record: Record,
    fields: dict[str, Any],
    find: Callable[[str], Record | None],
    clock: Clock = monotonic,
    context: TableContext = NO_CONTEXT,
) -> Table:
    """Raises `BadField`. `find` looks up a saved game by its id."""
    table = Table(record, required(fields, "code", str), clock, context)
    table.hints = required(fields, "hints", bool)
    table.closed, table.listed = bool(optional(fields, "closed", bool)), _read_listed(fields, table)
    entries = [typed(entry, dict, "seats") for entry in required(fields, "seats", list)]
    if len(entries) != len(table.seats):
        raise BadField(Phrase("Its seats are not this game's."))
    for seat, entry in zip(table.seats, entries, strict=True):
        seat.token = optional(entry, "token", str)
        seat.stand_in = STAND_IN.optional(entry, "stand_in")
        seat.left = required(entry, "left", bool)
        seat.lent = bool(optional(entry, "lent", bool))
        seat.lender = STAND_IN.optional(entry, "lender")
        seat.skipped = bool(optional(entry, "skipped", bool))
        seat.listed = bool(optional(entry, "listed", bool))
        seat.resting = bool(optional(entry, "resting", bool))
        seat.again = bool(optional(entry, "again", bool))
        if next_player := optional(entry, "next", dict):
            seat.next_player = _read_player(next_player)
        seat.result_unseen = bool(seat.token and record.finished and not seat.left)
    for guest in _read_guests(optional(fields, "waiting", list) or []):
        table.waiting.add(replace(guest, present=True))
    ids = [typed(game_id, str, "earlier") for game_id in required(fields, "earlier", list)]
    table.previous = find(ids[-1]) if ids else None
    table.load(record)
    return table


def _stored_guests(seats: Sequence[Seat]) -> list[dict[str, Any]]:
    return [
        _stored_player(seat.player) | {"token": seat.token, "listed": seat.listed}
        for seat in seats
        if seat.token
    ]


def _read_guests(entries: list[Any]) -> list[Seat]:
    return [
        replace(
            Seat.of(_read_player(entry)),
            token=required(entry, "token", str),
            listed=bool(optional(entry, "listed", bool)),
        )
        for entry in (typed(guest, dict, "guests") for guest in entries)
    ]


def _read_listed(fields: dict[str, Any], table: Table) -> list[Player]:
    def read(entry: dict[str, Any]) -> Player:
        amount = optional(entry, "head_start", int) or 0
        allowed = amount in table.setup.game.head_starts
        return _read_player(entry)._replace(head_start=amount if allowed else 0)

    return [read(typed(entry, dict, "listed")) for entry in optional(fields, "listed", list) or []]


def _stored_player(player: Player) -> dict[str, Any]:
    return {"name": player.name, "person": player.person}


def _read_player(fields: dict[str, Any]) -> Player:
    return Player(read_name(fields.get("name")), person=optional(fields, "person", str) or "")


def _is_same(seat: Seat, guest: Seat) -> bool:
    return seat.person == guest.person if guest.person else seat.has_name(guest.name)
