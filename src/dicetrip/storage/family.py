"""How players compare with each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from dicetrip.match.record import Aid
from dicetrip.storage.directory import Who
from dicetrip.storage.people import People
from dicetrip.storage.statistics import Career, Figures, SeatResult


class FamilyRow(NamedTuple):
    career: Career
    seats: list[SeatResult]
    figures: Figures


class Duel(NamedTuple):
    """How often a player finished ahead of one rival, level with them, and behind."""

    ahead: int
    level: int
    behind: int


def standings(careers: Iterable[Career], board: tuple[str, str] | None) -> list[FamilyRow]:
    """On one game's board, or on all. People before bots, and among each, the most wins first."""
    found = []
    for career in careers:
        seats = career.by_board().get(board, []) if board else career.seats
        if (figures := Figures.of(seats)).scores:
            found.append(FamilyRow(career, seats, figures))
    return sorted(
        found, key=lambda s: (bool(s.career.who.bot), -s.figures.wins, s.figures.contests)
    )


def duels(seats: Iterable[SeatResult], people: People) -> dict[Who, Duel]:
    """One player's, the most played first. A game counts unless a bot stood in for either."""
    who_is = cache(people.who)
    counts: defaultdict[Who, Counter[int]] = defaultdict(Counter)
    for seat in seats:
        if not seat.contested:
            continue
        entry, own = seat
        table, mine = [*map(who_is, entry.players)], entry.places[own]
        for rival, place, aids in zip(table, entry.places, entry.aids, strict=True):
            if rival != table[own] and Aid.STAND_IN not in aids and not people.is_deleted(rival):
                counts[rival][(place > mine) - (place < mine)] += 1
    order = sorted(counts, key=lambda who: (bool(who.bot), -counts[who].total()))
    return {who: Duel(counts[who][1], counts[who][0], counts[who][-1]) for who in order}
