"""Real dice at a table: who has the bag, and who entered the latest roll or took it back."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetrip.rules.game import Event


class RollNews(NamedTuple):
    by: int | None
    """The seat of a guest, or None for the host."""
    roll: Event
    taken_back: bool = False
    erased_moves: bool = False


def bag_holders(known: Sequence[int], rolls: int, bots: Sequence[str | None]) -> tuple[int, ...]:
    """Who had the bag for each roll so far, and last, who has it for the next.

    It passes left, and by the bots. Holders who are `known` stay, whoever has come or gone since.
    """
    holders = [seat % len(bots) for seat in known[: rolls + 1]]
    while len(holders) <= rolls:
        holders.append(_first_person(holders[-1] + 1 if holders else 0, bots))
    return (*holders[:-1], _first_person(holders[-1], bots))


def _first_person(start: int, bots: Sequence[str | None]) -> int:
    seats = [(start + step) % len(bots) for step in range(len(bots))]
    return next((seat for seat in seats if not bots[seat]), seats[0])
