"""Where moves are public at once, a person may still take one back until the next roll."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetrip.match.record import Record
from dicetrip.match.seats import Seat
from dicetrip.match.view import implied_move
from dicetrip.rules.game import Move


class Slip(NamedTuple):
    seat: int
    kept: int
    """How many events came before it."""


def latest_slip(record: Record, seats: Sequence[Seat]) -> Slip | None:
    """A person's latest choice. It takes along what bots did since, and a move that it implied."""
    game, events = record.game, record.events
    for number in reversed(range(len(events))):
        move = events[number]
        if isinstance(move, game.roll_type) or not isinstance(move, Move):
            break
        if seats[move.player].bot_now:
            continue
        if number + 1 < len(events) and _went_without_saying(record, seats, number):
            break
        implies = number > 0 and _went_without_saying(record, seats, number - 1)
        return Slip(move.player, number - implies)
    return None


def _went_without_saying(record: Record, seats: Sequence[Seat], number: int) -> bool:
    return record.events[number] == implied_move(record.game, record.state_after(number), seats)
