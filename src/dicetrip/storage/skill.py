"""What each player's moves gave up in each game. The catalog keeps the coach's slow findings."""

import math
import os
from typing import NamedTuple

from dicetrip.storage.catalog import Catalog
from dicetrip.storage.statistics import SeatResult

VERSION = 1
"""Raise it when the coach judges otherwise. New weights are noticed without that."""


class SkillSample(NamedTuple):
    """One seat of one file, for as long as that stays as it is."""

    file: str
    stamp: str
    seat: int

    @classmethod
    def of(cls, seat: SeatResult) -> "SkillSample":
        return cls(seat.entry.file, seat.entry.stamp, seat.number)


def known_skill(catalog: Catalog, edition: str) -> dict[SkillSample, float]:
    """What was given up, as far as this edition of the coach has worked it out."""
    sql = "SELECT file, stamp, seat, given_up FROM skill WHERE edition = ?"
    return {
        SkillSample(os.fsdecode(file), stamp, seat): given_up
        for file, stamp, seat, given_up in catalog.execute(sql, f"{VERSION} {edition}")
        if type(file) is bytes and type(given_up) is float and math.isfinite(given_up)
    }


def note_skill(catalog: Catalog, edition: str, sample: SkillSample, given_up: float) -> None:
    row = (os.fsencode(sample.file), sample.stamp, sample.seat, f"{VERSION} {edition}", given_up)
    catalog.execute("INSERT OR REPLACE INTO skill VALUES (?, ?, ?, ?, ?)", *row)
