"""What each player's moves gave up in each game, and to which ideas. The catalog keeps it."""

import json
import math
import os
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from dicetrip.storage.catalog import Catalog
from dicetrip.storage.statistics import SeatResult

VERSION = 1
"""Raise it when the coach gives a play another cost or idea. New weights are noticed anyway."""


class SkillSample(NamedTuple):
    """One seat of one file, for as long as that stays as it is."""

    file: str
    stamp: str
    seat: int

    @classmethod
    def of(cls, seat: SeatResult) -> "SkillSample":
        return cls(seat.entry.file, seat.entry.stamp, seat.number)


class IdeaUse(NamedTuple):
    """How one idea went in one game."""

    followed: int = 0
    misses: tuple[tuple[int, float], ...] = ()
    """For each, the number of events before it, and its cost."""


class Finding(NamedTuple):
    given_up: float
    ideas: Mapping[str, IdeaUse] | None = None
    """By id, if they were looked for."""
    untried: str = ""
    """The id of one that was never tried at all."""


def known_skill(catalog: Catalog, edition: str) -> dict[SkillSample, Finding]:
    """As far as this edition of the coach has worked it out."""
    sql = "SELECT file, stamp, seat, given_up, ideas FROM skill WHERE edition = ?"
    return {
        SkillSample(os.fsdecode(file), stamp, seat): _finding(given_up, ideas)
        for file, stamp, seat, given_up, ideas in catalog.execute(sql, f"{VERSION} {edition}")
        if type(file) is bytes and type(given_up) is float and math.isfinite(given_up)
    }


def note_skill(catalog: Catalog, edition: str, sample: SkillSample, found: Finding) -> None:
    """A finding without ideas doesn't take the place of the same one with them."""
    ideas = None if found.ideas is None else json.dumps([found.ideas, found.untried])
    row = (os.fsencode(sample.file), sample.stamp, sample.seat, f"{VERSION} {edition}")
    sql = (
        "INSERT INTO skill VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (file, seat) DO UPDATE SET"
        " stamp = excluded.stamp, edition = excluded.edition, given_up = excluded.given_up,"
        " ideas = coalesce(excluded.ideas,"
        " CASE WHEN (stamp, edition) = (excluded.stamp, excluded.edition) THEN ideas END)"
    )
    catalog.execute(sql, *row, found.given_up, ideas)


def _finding(given_up: float, ideas: str | None) -> Finding:
    """Ideas that are damaged count as not looked for."""
    if ideas is not None:
        with suppress(AttributeError, TypeError, ValueError):
            uses, untried = json.loads(ideas)
            read = {
                idea: IdeaUse(int(followed), tuple((int(at), float(cost)) for at, cost in misses))
                for idea, (followed, misses) in uses.items()
            }
            return Finding(given_up, read, str(untried))
    return Finding(given_up)
