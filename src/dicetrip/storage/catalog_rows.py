"""The catalog's tables, and how a game's file becomes a row of them."""

import json
import os
import zlib
from typing import Any, NamedTuple, Self

from dicetrip.storage.entries import Entry

VERSION = 1
"""Raise it whenever a table, an `Entry` or their meaning changes."""


class Row(NamedTuple):
    """One file in `games/`. One that can't be read has only the first few values."""

    file: bytes
    """Its name, which need not be valid text."""
    stamp: str
    played: int
    """When it was last played, in nanoseconds since 1970."""
    modified: int
    summary: str = ""
    """Its `Entry`, as JSON. The values below repeat parts of that, for queries."""
    listed: int = 0
    """1 unless it is hidden by a copy."""
    compared: int = 1
    """0 until `listed` has been decided among its copies."""
    origin: str = ""
    heading: str = ""
    """What many games have in common: game, board, players, marks and winners."""
    moment: int = 0
    day: str = ""
    clock: str = ""
    deal: str = ""
    daily: int = 0
    disputed: int = 0
    finished: int = 0
    contest: int = 0
    """1 if it counts in a night."""
    scores: str = ""
    places: str = ""
    best: int = 0

    @classmethod
    def checked(cls, values: tuple[Any, ...]) -> Self:
        """Takes all columns of `games`. Raises `ValueError` if their checksum is wrong."""
        if _checksum(values[:-1]) != values[-1]:
            raise ValueError("A row of the catalog is damaged.")
        return cls._make(values[:-1])

    @property
    def with_checksum(self) -> tuple[Any, ...]:
        return (*self, _checksum(tuple(self)))

    @property
    def name(self) -> str:
        return os.fsdecode(self.file)

    @property
    def entry(self) -> Entry:
        return Entry._make(tuple(v) if type(v) is list else v for v in json.loads(self.summary))

    def describing(self, entry: Entry) -> Self:
        return self._replace(
            summary=_json(entry),
            listed=1,
            origin=entry.origin,
            heading=heading_of(entry),
            moment=entry.when,
            day=f"{entry.date:%m-%d}",
            clock=f"{entry.date.year}, {entry.date:%H:%M}",
            deal="" if entry.deal is None else str(entry.deal),
            daily=int(entry.daily),
            disputed=int(bool(entry.rivals)),
            finished=int(entry.finished),
            contest=int(entry.is_contest),
            scores=_json(entry.scores)[1:-1],
            places=_json(entry.places)[1:-1],
            best=min(entry.scores),
        )


SCHEMA = f"""
CREATE TABLE games ({", ".join(Row._fields)}, checksum, PRIMARY KEY (file));
CREATE INDEX by_moment ON games (listed, moment, contest, file);
CREATE INDEX by_heading ON games (listed, heading, places, moment, scores, best, file);
CREATE INDEX by_play ON games (played, modified);
CREATE INDEX by_origin ON games (origin);
CREATE INDEX by_deal ON games (deal);
CREATE INDEX dailies ON games (listed) WHERE daily;
CREATE INDEX disputed ON games (listed) WHERE disputed;
CREATE INDEX damaged ON games (file) WHERE summary = '';
CREATE INDEX uncompared ON games (origin) WHERE NOT compared;
CREATE TABLE skill (file, stamp, seat, edition, given_up, PRIMARY KEY (file, seat));
CREATE TRIGGER forget_skill AFTER DELETE ON games
    BEGIN DELETE FROM skill WHERE file = old.file; END;
CREATE TABLE deleted (path PRIMARY KEY, deal);
CREATE TABLE built (once PRIMARY KEY)
"""
PUT = f"INSERT OR REPLACE INTO games VALUES ({'?, ' * len(Row._fields)}?)"


def heading_of(entry: Entry) -> str:
    """The entry must have the names that its file has, and not today's."""
    kind = (entry.game, entry.board, entry.flags, entry.daily, entry.challenger, entry.counted)
    return _json((*kind, entry.names, entry.bots, entry.persons, entry.aids, entry.winners))


def numbers(joined: str | None) -> list[int]:
    """Reads what `group_concat` made of numbers, which is far quicker than a row for each."""
    found: list[int] = json.loads(f"[{joined or ''}]")
    return found


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _checksum(values: tuple[Any, ...]) -> int:
    """SQLite notices a broken page, but not a changed letter."""
    return zlib.crc32(ascii(values).encode())
