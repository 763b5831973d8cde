"""What each player's moves gave up in each game. It is only a cache, of the coach's slow work."""

import json
import math
from contextlib import suppress
from typing import NamedTuple

from dicetrip.storage.files import write_atomically
from dicetrip.storage.games import SavedGames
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


class SkillCache:
    """A line for each finding, so that none is lost when the work is cut short."""

    def __init__(self, games: SavedGames, game_id: str, edition: str) -> None:
        """Another `edition` of the coach has other opinions, so its findings don't count."""
        self._games, self._edition = games, edition
        self.path = games.data / "cache" / f"{game_id}.skill"

    def load(self) -> dict[SkillSample, float]:
        """Also rids the file of all that is damaged or out of date."""
        try:
            data = self.path.read_bytes()
        except OSError:
            return {}
        files = set(self._games.names())
        findings = filter(None, map(self._read, data.splitlines()))
        latest = {(played.file, played.seat): (played, lost) for played, lost in findings}
        found = {played: lost for played, lost in latest.values() if played.file in files}
        if (tidy := b"".join(self._line(*finding) for finding in found.items())) != data:
            with suppress(OSError):
                write_atomically(self.path, tidy)
        return found

    def add(self, played: SkillSample, given_up: float) -> None:
        with suppress(OSError):  # It will only have to be worked out again.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                file.write(self._line(played, given_up))

    def _line(self, played: SkillSample, given_up: float) -> bytes:
        return json.dumps([VERSION, self._edition, *played, given_up]).encode() + b"\n"

    def _read(self, line: bytes) -> tuple[SkillSample, float] | None:
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case [version, edition, str(file), str(stamp), int(seat), float(lost)]:
                    if (version, edition) == (VERSION, self._edition) and math.isfinite(lost):
                        return SkillSample(file, stamp, seat), lost
        return None
