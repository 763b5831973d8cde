"""The user's saved games: one record to a file, named after its id."""

import os
import re
import time
from collections import deque
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from dicetrip.match.corrections import with_seat_given
from dicetrip.match.reading import MOST_BYTES, SUFFIX, BadRecord, read_bytes, read_file
from dicetrip.match.record import Player, Record
from dicetrip.match.writing import write_bytes, write_text
from dicetrip.storage.copies import (
    Version,
    combined,
    covers,
    digest,
    forked,
    id_of,
    is_alike,
    may_bear_on_others,
    origin_of,
    preferred,
    version_with,
)
from dicetrip.storage.files import with_retries, write_atomically

_SAFE_NAME = re.compile(r"[0-9a-z-]{8,64}")
_USUAL_NAME = re.compile("[0-9a-f]{32}" + re.escape(SUFFIX))
UNSAVED = "/" * 256
"""Among copies, names one that is in no file. Being longer than any file's name, it wins no tie."""


class SaveConflict(NamedTuple):
    """A save found that something else, such as another computer, had changed the game's file."""

    game_id: str
    theirs: Record | None
    """What the file holds, and still does. None if it can't be read."""
    ours: Record | None
    """Our game, as it was kept under a new id. None if theirs holds all of it."""


class PlayedAt(NamedTuple):
    """Tells the catalog when a file's game was played."""

    name: str
    when: int | None
    """In nanoseconds since 1970. None means just now."""


class _Written(NamedTuple):
    data: bytes
    record: Record


class SavedGames:
    """Reads and writes `games/`. `save` and `discard` may run on another thread than the rest."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.folder = data / "games"
        self._played: deque[PlayedAt] = deque()
        self._lock = RLock()
        self._shown: dict[str | None, list[Record]] = {}
        self._written: _Written | None = None
        self._forks: dict[str, str | None] = {}

    def path_of(self, game_id: str) -> Path:
        return self.folder / file_name_of(game_id)

    def note_shown(self, record: Record) -> None:
        """Notes that the player had this position, so that a save may take moves of it back."""
        with self._lock:
            self._shown.setdefault(record.id, []).append(record)

    def save(self, record: Record) -> SaveConflict | None:
        """Stores a game that is being played, as the most recent. Raises `OSError`.

        It overwrites no move that the player has not seen.
        """
        assert record.id is not None
        with self._lock:
            try:
                saved = self._saved(record.id)
            except BadRecord:
                return self._fork(record, None)
            if saved and not self._may_overwrite(record, saved):
                if not covers(saved, record):
                    return self._fork(record, saved)
                self.note_played(file_name_of(record.id))
                return SaveConflict(record.id, combined(saved, record), None)
            self._write(record, saved)
            self._forks.pop(record.id, None)
            return None

    def discard(self, record: Record) -> SaveConflict | None:
        """Removes the file of a game that has no event left, in place of `save`."""
        assert record.id is not None
        with self._lock:
            with suppress(BadRecord):
                saved = self._saved(record.id)
                if saved and not self._may_overwrite(record, saved):
                    return SaveConflict(record.id, saved, None)
                # One that was only opened is left as it was found.
                if saved and (saved.events or record.id in self._shown):
                    with_retries(self.path_of(record.id).unlink)
            return None

    def store(self, record: Record, name: str = "") -> None:
        """Writes a record to this file, or to its id's, whatever that holds. Raises `OSError`."""
        with self._lock:
            path = self.folder / (name or file_name_of(id_of(record)))
            write_atomically(path, write_bytes(record))

    def give_seat(self, name: str, seat: int, player: Player) -> Record:
        """Corrects who played a seat of the game in this file. Raises `OSError` or `BadRecord`."""
        with self._lock:
            file, latest, *_ = self.version_in(name)
            record = with_seat_given(replace(latest, id=id_of(latest)), seat, player)
            self.store(record, file)
            return record

    def choose_version(self, name: str, *, keep_rivals: bool = False) -> None:
        """Makes the version in this file replace its rivals, here and wherever it meets them.

        With `keep_rivals` they stay, as games of their own. Raises `OSError` or `BadRecord`.
        """
        with self._lock:
            chosen = self.version_in(name)
            record = replace(chosen.record, id=id_of(chosen.record))
            for rival in [self.version_in(file).record for file in chosen.rivals]:
                if keep_rivals:
                    self.store(self.with_free_id(replace(rival, id=digest(write_text(rival)))))
                record = preferred(record, rival)
            self.store(record, chosen.name)

    def open(self, record: Record, name: str = "") -> Record:
        """Returns the game to play on, given a record from outside, or from the file `name`.

        That is the latest version that holds the record, with an id under which it can be saved
        without harm to any other. If its file has another name than that id's, it is renamed.
        """
        with self._lock:
            record = replace(record, id=id_of(record))
            saved = self.copies_of(record, also=name)
            version = version_with(UNSAVED, saved | {UNSAVED: record})
            own = [file for file in (version.name, *version.hides) if file in saved]
            proper = [id_of(saved[f]) for f in own if file_name_of(id_of(saved[f])) == f]
            latest = replace(version.record, id=id_of(version.record))
            latest = replace(latest, id=proper[0]) if proper else self.with_free_id(latest)
            going = [file for file in own if file == file_name_of(id_of(latest))]
            staying = [copy for file, copy in saved.items() if file not in going]
            for copy in (record, *map(saved.__getitem__, going)):
                if may_bear_on_others(copy, latest) and not any(is_alike(copy, s) for s in staying):
                    with suppress(OSError):
                        self.store(self.with_free_id(forked(copy)))
                    staying.append(copy)
            if version.name in saved and version.name != file_name_of(id_of(latest)):
                with suppress(OSError):  # The game's first save fails too, and tells the player.
                    self.store(latest)
                    with_retries((self.folder / version.name).unlink)
            return latest

    def has_rivals(self, record: Record) -> bool:
        """Whether a saved version of this game differs, so that a user must choose."""
        return bool(version_with(UNSAVED, self.copies_of(record) | {UNSAVED: record}).rivals)

    def with_free_id(self, record: Record, reserved: Container[str] = ()) -> Record:
        """Returns the record with its own id if no file has that name, or else with a new one."""
        record = replace(record, id=id_of(record))
        while (name := file_name_of(id_of(record))) in reserved or _exists(self.folder / name):
            record = forked(record)
        return record

    def version_in(self, name: str) -> Version:
        """Returns the game in this file, or the one that hides it. Raises `BadRecord`."""
        record = read_file(self.folder / name).record
        return version_with(name, self.copies_of(record) | {name: record})

    def copies_of(self, record: Record, also: str = "") -> dict[str, Record]:
        """Reads the files that have this record's origin. `also` names one more that may."""
        origin = origin_of(record)
        # Sync programs name a copy after its original, and so does a fork.
        likely = [
            name
            for name in self.unusual_names()
            if origin in name or _mentions(self.folder / name, record.id or origin)
        ]
        names = {origin + SUFFIX, file_name_of(id_of(record)), *likely, also} - {""}
        return self.read_by_origin(names).get(origin, {})

    def read_by_origin(self, names: Iterable[str]) -> dict[str, dict[str, Record]]:
        """Reads these files, and groups them. Those that can't be read are left out."""
        found: dict[str, dict[str, Record]] = {}
        for name in names:
            with suppress(BadRecord, OSError):
                if (path := self.folder / name).is_file():  # A pipe would wait forever.
                    record = read_file(path).record
                    found.setdefault(origin_of(record), {})[name] = record
        return found

    def unusual_names(self) -> list[str]:
        """Returns the files that may be copies: all that don't look like a game's first file."""
        return [name for name in self.names() if not _USUAL_NAME.fullmatch(name)]

    def names(self) -> list[str]:
        return [*self.scan()]

    def scan(self) -> Iterator[str]:
        """Yields the names of the games' files, as the folder is read."""
        with suppress(OSError), os.scandir(self.folder) as found:
            for file in found:
                if file.name.endswith(SUFFIX) and not file.name.startswith("."):
                    yield file.name

    def note_played(self, name: str, when: int | None = None) -> None:
        """Moves this file's game among the recent ones, as soon as the catalog is next used."""
        with suppress(IndexError):
            if self._played[-1] == (name, when):
                return
        self._played.append(PlayedAt(name, when))

    def next_played(self) -> PlayedAt | None:
        """For the catalog: takes the earliest of the files that were noted as played."""
        with suppress(IndexError):
            return self._played.popleft()
        return None

    def _saved(self, game_id: str) -> Record | None:
        """What the game's file holds now. Raises `OSError` or `BadRecord`."""
        try:
            with with_retries(lambda: self.path_of(game_id).open("rb")) as file:
                data = file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES) + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        ours = self._written
        record = ours.record if ours and ours.data == data else read_bytes(data).record
        return replace(record, id=game_id)

    def _may_overwrite(self, record: Record, saved: Record) -> bool:
        return any(covers(known, saved) for known in (record, *self._shown.get(record.id, ())))

    def _write(self, record: Record, saved: Record | None) -> None:
        assert record.id is not None
        path = self.path_of(record.id)
        # Before the write, which may fail: what the player sees may be undone all the same.
        self._shown[record.id] = [record, saved] if saved else [record]
        record = combined(record, saved) if saved else record
        data = write_bytes(record)
        if record != saved:
            write_atomically(path, data, durably=True)
            self._shown[record.id] = [record]
            # After a crash this orders the recent games, and the disk's own clock is coarse.
            with suppress(OSError):
                os.utime(path, ns=(time.time_ns(),) * 2)
        self._written = _Written(data, record)
        self.note_played(path.name)

    def _fork(self, record: Record, theirs: Record | None) -> SaveConflict | None:
        """Keeps both. A table that can't change its id goes on saving to the same new file."""
        assert record.id is not None
        if known := self._forks.get(record.id):
            return self.save(replace(record, id=known))
        ours = self.open(forked(record))
        self.save(ours)
        self._forks[record.id] = ours.id
        return SaveConflict(record.id, theirs, ours)


def file_name_of(game_id: str) -> str:
    # An id from outside may hold anything, such as "../".
    return (game_id if _SAFE_NAME.fullmatch(game_id) else digest(game_id)) + SUFFIX


def _mentions(path: Path, game_id: str) -> bool:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= MOST_BYTES:
            return game_id.encode() in path.read_bytes().replace(b"\0", b"")  # UTF-16 has those.
    return False


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
