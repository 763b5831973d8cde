"""The catalog: a summary of every saved game, in SQLite. The games' files are the truth.

`refresh` brings it up to date, and a query tells what it knows just now. For an answer that is
sure to be complete, pass the query to `answer`:

    catalog = Catalog(SavedGames(data))
    entries = catalog.answer(catalog.entries)
"""

import json
import os
import stat
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from dicetrip.jobs import Job, Progress, finish, for_each, unwatched
from dicetrip.match.reading import BadRecord, Loaded, read_file
from dicetrip.match.record import Player
from dicetrip.storage import old_files
from dicetrip.storage.catalog_rows import PUT, SCHEMA, VERSION, Row, check_indexes
from dicetrip.storage.copies import versions_of
from dicetrip.storage.database import CacheDatabase
from dicetrip.storage.entries import Entry, entry_of, stamp_of
from dicetrip.storage.files import cause_of
from dicetrip.storage.games import SavedGames
from dicetrip.storage.status import status_of
from dicetrip.words import Phrase

T = TypeVar("T")

_FILES_A_STEP = 200
# `catch_up` compares a folder with at most so many files, and reads at most so many of them.
_SMALL_FOLDER, _READ_AT_ONCE = 500, 12


class Group(NamedTuple):
    """The listed games that have the same game, board, players, marks and winners.

    There are far fewer of them than games. So whatever depends on who is who, or on the reader's
    language, is worked out for each group, and the catalog need not know it.
    """

    heading: str
    latest: Entry
    games: int


class Catalog:
    """Any thread may use it. It raises no error for trouble with its own file."""

    def __init__(self, games: SavedGames) -> None:
        self.games = games
        self.database = CacheDatabase(games.data / "cache" / "catalog.sqlite3", SCHEMA, VERSION)
        self._writes = 0
        self._checked: int | None = None
        """The database's generation at the last whole refresh."""
        self._groups: tuple[object, list[Group]] = (None, [])

    @property
    def changes(self) -> tuple[int, int]:
        """Differs whenever a query's result may."""
        return self.database.generation, self._writes

    @property
    def complete(self) -> bool:
        """Whether it has been refreshed, and no query has found it lost since."""
        return self._checked == self.database.generation

    def answer(self, query: Callable[[], T], progress: Progress = unwatched) -> T:
        """Refreshes, and runs the query. If the catalog is lost meanwhile, it begins again."""
        self.database.return_to_disk()
        while True:
            generation = finish(self._refresh(), progress)
            result = query()
            if generation == self.database.generation:
                return result

    def refresh(self) -> Job[None]:
        """Reads every file that is new or has changed. What it has read is kept if it is canceled.

        Its progress counts the files to be read, and is 0 of 0 while it looks for them.
        """
        self.database.return_to_disk()
        yield from self._refresh()

    def catch_up(self) -> None:
        """A quick part of `refresh`, for the games that are shown first."""
        finish(self._note_played())
        names = [*islice(self.games.scan(), _SMALL_FOLDER + 1)]
        if len(names) <= _SMALL_FOLDER:
            stale = finish(self._stale_files(verify=False))
        else:
            stale = [] if self._is_built() else sorted(self._played, key=self._played.__getitem__)
        finish(self.look_at(stale[-_READ_AT_ONCE:]))

    def look_at(self, names: Sequence[str]) -> Job[None]:
        """Brings these files' rows up to date."""
        yield from for_each(names, self._read)
        yield from self._compare_copies()

    def close(self) -> None:
        """Notes what was played, and lets go of the file."""
        finish(self._note_played())
        self.database.close()

    def execute(self, sql: str, *values: object) -> list[Any]:
        return self.database.run(lambda db: db.execute(sql, values).fetchall())

    def rows(self, clauses: str, *values: object) -> list[Row]:
        """The rows of `games` that these SQL clauses choose."""
        sql = f"SELECT * FROM games {clauses}"
        return self.database.run(lambda db: [*map(Row.checked, db.execute(sql, values))])

    def row_of(self, name: str) -> Row | None:
        return next(iter(self._rows_of([name])), None)

    def entries(self, condition: str = "1", *values: object) -> list[Entry]:
        """The listed games that meet an SQL condition, the oldest first."""
        rows = self.rows(f"WHERE listed = 1 AND ({condition})", *values)
        return sorted((row.entry for row in rows), key=lambda entry: (entry.when, entry.file))

    def entries_of(self, names: Iterable[str]) -> dict[str, Entry]:
        """Of those of these files that it knows as games, listed or not."""
        return {row.name: row.entry for row in self._rows_of(names) if row.summary}

    def count(self) -> int:
        """How many games are listed."""
        return int(self.execute("SELECT count(*) FROM games WHERE listed = 1")[0][0])

    def files(self, most: int = -1) -> list[str]:
        """The listed games' files, the newest first."""
        sql = "SELECT file FROM games WHERE listed = 1 ORDER BY moment DESC LIMIT ?"
        return self.names(sql, most)

    def names(self, sql: str, *values: object) -> list[str]:
        """Runs a query that selects `file`."""
        return [os.fsdecode(file) for (file,) in self.execute(sql, *values)]

    def groups(self) -> list[Group]:
        """The latest first, so that a name is met as it was last spelled."""

        def read(db: Connection) -> list[Group]:
            found = db.execute(
                "SELECT games.*, size FROM (SELECT rowid AS id, max(moment), count(*) AS size"
                " FROM games WHERE listed = 1 GROUP BY heading)"
                " CROSS JOIN games ON games.rowid = id ORDER BY moment DESC"
            )
            rows = ((Row.checked(values[:-1]), values[-1]) for values in found)
            return [Group(row.heading, row.entry, size) for row, size in rows]

        if self._groups[0] != (changes := self.changes):
            self._groups = changes, self.database.run(read)
        return self._groups[1]

    def players(self) -> list[Player]:
        """Each different one, as the files have them, with those of the latest game last."""
        latest = (player for group in self.groups() for player in group.latest.players)
        return [*dict.fromkeys(latest)][::-1]

    def files_in(self, groups: Iterable[Group]) -> list[str]:
        condition, value = among(groups)
        return self.names(f"SELECT file FROM games WHERE listed = 1 AND {condition}", value)

    def rivals(self) -> list[Entry]:
        """The versions of games of which only a user can say which is right."""
        return self.entries("disputed")

    def damaged(self) -> list[str]:
        """The files that can't be read. `fault_of` tells why."""
        return self.names("SELECT file FROM games WHERE summary = '' ORDER BY file")

    def fault_of(self, name: str) -> Phrase | None:
        try:
            self._load(name, self._status(name))
        except OSError as error:
            return Phrase("It can't be read: {cause}.", cause=cause_of(error))
        except BadRecord as refusal:
            return refusal.phrase
        return None

    @cached_property
    def _played(self) -> dict[str, int]:
        """When games were played here, as far as that is known apart from their files."""
        return old_files.take_over(self.games.data)

    def _refresh(self) -> Job[int]:
        """Returns the generation of the database that is now complete."""
        while True:
            yield from self._note_played()
            built, generation = self._is_built(), self.database.generation
            stale = yield from self._stale_files(verify=not self.complete)
            for done, name in enumerate(reversed(stale)):
                if generation != self.database.generation:
                    break
                self._read(name)
                yield done, len(stale)
            yield from self._compare_copies()
            if generation == self.database.generation and not built:
                self.execute("INSERT OR IGNORE INTO built VALUES (1)")
            self._is_built()  # Finds out whether the file is still there.
            if generation == self.database.generation:
                self._checked = generation
                return generation

    def _is_built(self) -> bool:
        return bool(self.execute("SELECT * FROM built"))

    def _stale_files(self, verify: bool) -> Job[list[str]]:
        """Forgets the files that have gone, and returns those to be read, the latest last.

        With `verify`, it tests every row's checksum, and the indexes, on the way.
        """
        stale: dict[str, int] = {}
        known: set[str] = set()

        def compare(name: str, stamp: str) -> None:
            known.add(name)
            try:
                status = self._status(name)
            except (FileNotFoundError, NotADirectoryError):
                self._forget(name)
            except OSError:
                stale[name] = 0
            else:
                if stamp_of(status) != stamp:
                    stale[name] = max(status.st_mtime_ns, played.get(name, 0))

        played, after = self._played, 0
        while step := self._stamps_after(after, verify):
            for after, name, stamp in step:  # noqa: B007 (the next step begins there)
                writes = self._writes
                compare(name, stamp)
                if writes != self._writes:
                    yield 0, 0
            yield 0, 0
        for number, name in enumerate(self.games.scan()):
            if name not in known:
                compare(name, "")
            if number % _FILES_A_STEP == 0:
                yield 0, 0
        return sorted(stale, key=stale.__getitem__)

    def _stamps_after(self, rowid: int, verify: bool) -> list[tuple[int, str, str]]:
        """The next rows' numbers, names and stamps."""

        def read(db: Connection) -> list[tuple[int, str, str]]:
            columns = "*" if verify else "file, stamp"
            sql = f"SELECT rowid, {columns} FROM games WHERE rowid > ? ORDER BY rowid LIMIT ?"
            found = db.execute(sql, (rowid, _FILES_A_STEP)).fetchall()
            if verify and found:
                for values in found:
                    Row.checked(values[1:])
                check_indexes(db, found[0][0], found[-1][0])
            return [(values[0], os.fsdecode(values[1]), values[2]) for values in found]

        return self.database.run(read)

    def _note_played(self) -> Job[None]:
        """Gives the games that this program has saved or imported their places in the order."""
        while play := self.games.next_played():
            name, when = play
            if when is None:
                ((top,),) = self.execute("SELECT coalesce(max(played), 0) FROM games")
                # Later than every other, even if the clock was set back.
                self._played[name] = max(time.time_ns(), top + 1, *self._played.values())
            else:
                self._played[name] = max(min(when, time.time_ns()), self._played.get(name, 0))
            self._read(name, imported=when is not None)
            finish(self._compare_copies())
            yield 0, 0

    def _read(self, name: str, imported: bool = False) -> None:
        """Makes a file's row anew, unless it is up to date. An import is no sign of play."""
        old = self.row_of(name)
        played = self._played.get(name, 0)
        row = Row(os.fsencode(name), "", old.played if old else played, 0)
        try:
            # The status comes first, so that a change during the reading is noticed next time.
            status = self._status(name)
            if old and old.stamp == stamp_of(status) and old.played >= played:
                return
            modified = min(max(status.st_mtime_ns, 0), time.time_ns())
            row = row._replace(played=row.played or modified)
            entry = entry_of(name, status, self._load(name, status))
        except (FileNotFoundError, NotADirectoryError):
            self._forget(name)
        except (OSError, BadRecord):
            # It has no stamp, and is tried at every refresh: the cause may pass.
            if row != old:
                self._replace(row.file, old, row)
        else:
            before = old.played if old else 0
            played = max(played, before if imported else self._guess_played(entry, modified, old))
            row = Row(row.file, entry.stamp, played, modified).describing(entry)
            self._replace(row.file, old, row)

    def _guess_played(self, entry: Entry, modified: int, old: Row | None) -> int:
        """When a game was last played. A file's time may only be that of an import or a copy."""
        if old and old.summary:
            moved_on = old.entry.progress != entry.progress
            return max(old.played, modified * moved_on)
        if entry.finished or self._is_built():
            return min(max(entry.when, 0) * 10**9, modified)
        return modified

    def _forget(self, name: str) -> None:
        if old := self.row_of(name):
            self._replace(old.file, old, None)

    def _replace(self, file: bytes, old: Row | None, new: Row | None) -> None:
        """Writes or removes a row, and notes that its copies must be compared again."""

        def write(db: Connection) -> None:
            if old and not (new and new.stamp == old.stamp):
                db.execute("DELETE FROM games WHERE file = ?", (file,))
            row = new
            for origin in {each.origin for each in (old, new) if each and each.origin}:
                sql = "SELECT * FROM games WHERE origin = ? AND file != ? LIMIT 1"
                if copy := db.execute(sql, (origin, file)).fetchone():
                    db.execute(PUT, Row.checked(copy)._replace(compared=0).with_checksum)
                    if row and row.origin == origin:
                        row = row._replace(listed=old.listed if old else 0, compared=0)
            if row:
                db.execute(PUT, row.with_checksum)

        self.database.run(write)
        self._writes += 1

    def _compare_copies(self) -> Job[None]:
        """Decides which files are listed, of each game whose files have changed."""
        while origins := self.execute("SELECT DISTINCT origin FROM games WHERE NOT compared"):
            for done, (origin,) in enumerate(origins):
                yield from ((done, len(origins)) for _ in self._compare(origin))

    def _compare(self, origin: str) -> Iterator[None]:
        rows = {row.name: row for row in self.rows("WHERE origin = ?", origin)}
        loaded: dict[str, Loaded] = {}
        statuses: dict[str, os.stat_result] = {}
        for name in rows:
            with suppress(OSError, BadRecord):
                statuses[name] = self._status(name)
                loaded[name] = self._load(name, statuses[name])
            yield
        decided = {
            # One that could not be read loses its stamp, and so is tried again.
            name: row._replace(listed=0, compared=1, stamp=row.stamp * (name in loaded))
            for name, row in rows.items()
        }
        # A common beginning that was played late belongs to no one of the games that hide it.
        played = max((row.played for row in rows.values()), default=0)
        for name, record, hides, rivals, counted in versions_of(
            {name: each.record for name, each in loaded.items()}
        ):
            entry = entry_of(name, statuses[name], loaded[name]._replace(record=record))
            entry = entry._replace(hides=hides, rivals=rivals, counted=counted)
            decided[name] = decided[name]._replace(played=played).describing(entry)
        self._put_unless_changed(origin, [*rows.values()], decided.values())

    def _put_unless_changed(self, origin: str, old: list[Row], new: Iterable[Row]) -> None:
        """Replaces one game's rows. If another thread has changed them, they stay uncompared."""
        values = [row.with_checksum for row in new]

        def write(db: Connection) -> None:
            now = db.execute("SELECT * FROM games WHERE origin = ?", (origin,))
            if {*map(Row.checked, now)} == {*old}:
                db.executemany(PUT, values)

        self.database.run(write)
        self._writes += 1

    def _rows_of(self, names: Iterable[str]) -> list[Row]:
        files, found = map(os.fsencode, names), []
        while some := [*islice(files, _FILES_A_STEP)]:
            found += self.rows(f"WHERE file IN ({', '.join('?' * len(some))})", *some)
        return found

    def _load(self, name: str, status: os.stat_result) -> Loaded:
        if not stat.S_ISREG(status.st_mode):
            raise BadRecord(Phrase("It is not a file."))
        return read_file(self.games.folder / name)

    def _status(self, name: str) -> os.stat_result:
        return status_of(f"{self.games.folder}/{name}")


def among(groups: Iterable[Group]) -> tuple[str, str]:
    """An SQL condition that holds for the games of these groups, and its one value."""
    return "heading IN (SELECT value FROM json_each(?))", json.dumps([g.heading for g in groups])
