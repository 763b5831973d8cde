"""Decides whose place is told. A family sees everyone's, and a class the podium and their own.

Every screen, speech and sheet asks here, so that none shows a class who came last.
"""

from collections.abc import Collection, Sequence
from itertools import groupby

from dicetrip.present.scene import PlayerRow, PodiumStep
from dicetrip.present.words import short_names

_LARGEST_FAMILY = 8
_STEPS = 3


def is_class(players: int) -> bool:
    return players > _LARGEST_FAMILY


def on_podium(place: int) -> bool:
    return 1 <= place <= _STEPS


def told_seats(places: Sequence[int], own: Collection[int | None] = ()) -> list[int]:
    """The seats whose final place a screen may tell, the best first. `own` are its players'."""
    seats = sorted(range(len(places)), key=places.__getitem__)
    if not is_class(len(places)):
        return seats
    return [seat for seat in seats if on_podium(places[seat]) or seat in own]


def steps_of(standings: Sequence[PlayerRow], names: Sequence[str]) -> tuple[PodiumStep, ...]:
    """The podium, from rows that have the best first. Those who are tied share a step."""
    steps, short = [], short_names(names)
    for place, tied in groupby(standings, lambda row: row.place):
        rows = list(tied)
        badges, called = tuple(row.badge for row in rows), tuple(short[row.seat] for row in rows)
        steps.append(PodiumStep(place, rows[0].score, badges, called))
    return tuple(step for step in steps if on_podium(step.place))
