"""The catalog's tables, and how a game's file becomes a row of them."""

import json
import os
import zlib
from sqlite3 import Connection
from typing import Any, NamedTuple, Self

from dicetrip.storage.entries import Entry

VERSION = 5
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
    """What many games have in common: game, board, players, house rules, marks and winners."""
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


# Each index's columns, and the condition for the rows that it holds.
_INDEXES = {
    "by_file": ("file", "1"),
    "by_moment": ("listed, moment, contest, file", "1"),
    "by_heading": ("listed, heading, places, moment, scores, best, file", "1"),
    "by_play": ("played, modified", "1"),
    "by_origin": ("origin", "1"),
    "by_deal": ("deal", "1"),
    "dailies": ("listed", "daily"),
    "disputed": ("listed", "disputed"),
    "damaged": ("file", "summary = ''"),
    "uncompared": ("origin", "NOT compared"),
}


def _create_index(name: str, columns: str, condition: str) -> str:
    unique, where = "UNIQUE" * (name == "by_file"), f"WHERE {condition}" * (condition != "1")
    return f"CREATE {unique} INDEX {name} ON games ({columns}) {where};"


def _is_missing_from(name: str, columns: str, condition: str) -> str:
    same = " AND ".join(f"{column} = g.{column}" for column in [*columns.split(", "), "rowid"])
    entry = f"SELECT 1 FROM games INDEXED BY {name} WHERE {condition} AND {same}"
    return f"({condition} AND NOT EXISTS ({entry}))"


_NOT_INDEXED = " OR ".join(_is_missing_from(name, *index) for name, index in _INDEXES.items())

SCHEMA = f"""
CREATE TABLE games ({", ".join(Row._fields)}, checksum);
{"".join(_create_index(name, *index) for name, index in _INDEXES.items())}
CREATE TABLE skill (file, stamp, seat, edition, given_up, ideas, PRIMARY KEY (file, seat));
CREATE TRIGGER forget_skill AFTER DELETE ON games
    BEGIN DELETE FROM skill WHERE file = old.file; END;
CREATE TABLE deleted (path PRIMARY KEY, deal);
CREATE TABLE built (once PRIMARY KEY)
"""
PUT = f"INSERT OR REPLACE INTO games VALUES ({'?, ' * len(Row._fields)}?)"


def check_indexes(db: Connection, first: int, last: int) -> None:
    """Raises `ValueError` unless every index finds the rows with these numbers.

    SQLite's own `integrity_check` can't be taken in short steps.
    """
    sql = f"SELECT 1 FROM games AS g WHERE rowid BETWEEN ? AND ? AND ({_NOT_INDEXED})"
    if db.execute(sql, (first, last)).fetchone():
        raise ValueError("An index of the catalog is damaged.")


def heading_of(entry: Entry) -> str:
    """The entry must have the names that its file has, and not today's."""
    kind = (entry.game, entry.board, entry.flags, entry.daily, entry.challenger, entry.counted)
    house_rules = (entry.head_starts, entry.other_length, entry.ended_early)
    seats = (entry.names, entry.bots, entry.persons, entry.aids, entry.winners)
    return _json((*kind, *house_rules, *seats))


def numbers(joined: str | None) -> list[int]:
    """Reads what `group_concat` made of numbers, which is far quicker than a row for each."""
    found: list[int] = json.loads(f"[{joined or ''}]")
    return found


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _checksum(values: tuple[Any, ...]) -> int:
    """SQLite notices a broken page, but not a changed letter."""
    return zlib.crc32(ascii(values).encode())
