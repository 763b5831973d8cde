"""The user's saved games: one record to a file, named after its id."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from dicetrip.match.corrections import with_seat_given
from dicetrip.match.reading import MOST_BYTES, SUFFIX, BadRecord, Loaded, read_bytes, read_file
from dicetrip.match.record import Player, Record
from dicetrip.match.writing import write_bytes, write_text
from dicetrip.storage.copies import id_of
from dicetrip.storage.files import JsonFile, LeftAlone, move, patiently, write_atomically
from dicetrip.storage.merging import extends, identity_of, joined, progress_of, with_facts_of

_REMEMBERED = 24
_SAFE_NAME = re.compile(r"[0-9a-z-]{8,64}")
_LOOKED_INTO = 50
_USUAL_LENGTH = 32 + len(SUFFIX)


class Recent(NamedTuple):
    games: list[Loaded]
    unreadable: list[tuple[Path, BadRecord]]


class Clash(NamedTuple):
    """A save found that something else, such as another computer, had changed the game's file."""

    game_id: str
    theirs: Record | None
    """What the file holds, and still does. None if it can't be read."""
    ours: Record | None
    """Our game, as it was kept under a new id. None if theirs holds all of it."""


class _Written(NamedTuple):
    data: bytes
    record: Record


class SavedGames:
    """`save` and `withdraw` may run on another thread than the rest."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.folder = data / "games"
        # So that starting up never has to look at each of 10,000 files.
        self._recent_file = JsonFile(data / "recent.json")
        self._recent: list[str] | None = None
        self._lock = RLock()
        self._seen: dict[str | None, list[Record]] = {}
        self._written: _Written | None = None
        self._forks: dict[str, str | None] = {}

    def path_of(self, game_id: str) -> Path:
        return self.folder / file_name_of(game_id)

    def saw(self, record: Record) -> None:
        """Notes that the player had this position, so that a save may take moves of it back."""
        with self._lock:
            self._seen.setdefault(record.id, []).append(record)

    def save(self, record: Record) -> Clash | None:
        """Stores a game that is being played, as the most recent. Raises `OSError`.

        It overwrites no move that the player has not seen.
        """
        assert record.id is not None
        with self._lock:
            try:
                saved = self._saved(record.id)
            except BadRecord:
                return self._fork(record, None)
            if saved and not self._covers(record, saved):
                if not extends(saved, record):
                    return self._fork(record, saved)
                self._put_first(file_name_of(record.id))
                return Clash(record.id, with_facts_of(record, saved), None)
            self._write(record, saved)
            self._forks.pop(record.id, None)
            return None

    def withdraw(self, record: Record) -> Clash | None:
        """In place of `save`, for a game with no event: removes what there was of it."""
        assert record.id is not None
        with self._lock:
            with suppress(BadRecord):
                saved = self._saved(record.id)
                if saved and not self._covers(record, saved):
                    return Clash(record.id, saved, None)
                # One that was only opened is left as it was found.
                if saved and (saved.events or record.id in self._seen):
                    patiently(self.path_of(record.id).unlink)
            return None

    def store(self, record: Record) -> None:
        """Writes a record that `merged` has just given."""
        assert record.id is not None
        write_atomically(self.path_of(record.id), write_bytes(record))

    def give_seat(self, name: str, seat: int, player: Player) -> Record:
        """Corrects who played a seat of the game in this file. Raises `OSError` or `BadRecord`."""
        with self._lock:
            saved = read_file(self.folder / name).record
            record = with_seat_given(replace(saved, id=id_of(saved)), seat, player)
            write_atomically(self.folder / name, write_bytes(record))
            return record

    def recent(self, most: int) -> Recent:
        found = Recent([], [])
        copies = self._oddly_named()
        listed: set[object] = set()
        for name in self.recent_names():
            path = self.folder / name
            if len(found.games) == most:
                break
            try:
                loaded = read_file(path)
            except BadRecord as refusal:
                if _exists(path):
                    found.unreadable.append((path, refusal))
                continue
            game = identity_of(loaded.record) if loaded.record.id else name
            if game not in listed:
                listed.add(game)
                found.games.append(self._furthest(name, loaded, copies)[1])
        return found

    def merged(self, outside: Record) -> Record:
        """The record to keep, given one from outside. Nothing is written.

        Of two records with one id, the one that extends the other wins. If they diverge, the
        newcomer gets an id made from its content, so that meeting it again makes no duplicate.
        """
        record = outside if outside.id else _renamed(outside)
        while True:
            assert record.id is not None
            path = self.path_of(record.id)
            if not _exists(path):
                return record
            with suppress(BadRecord):
                if kept := joined(replace(read_file(path).record, id=record.id), record):
                    return kept
            record = _renamed(record)

    def resumed(self, record: Record) -> Record:
        """The record to play on, given one that was read a while ago, or comes from outside."""
        if record.id is None:
            return self.merged(record)
        name, (furthest, _) = self._furthest("", Loaded(record, None), self._oddly_named())
        if name and extends(furthest, record):
            return self.adopted(name, with_facts_of(record, furthest))
        return self.merged(record)

    def adopted(self, name: str, record: Record) -> Record:
        """The record to play on. A copy, or a file put here by hand, takes the proper name."""
        copy = self.folder / name
        with self._lock, suppress(OSError, BadRecord):
            saved = self._saved(record.id) if record.id else None
            if saved and _is_ahead(record, saved):
                proper = self.path_of(saved.id or "")
                # It is still one game, so a line of play that it lacks is kept as a copy.
                if not extends(record, saved):
                    move(proper, proper.with_stem(f"{proper.stem} {_renamed(saved).id}"))
                record = with_facts_of(saved, record)
                move(copy, proper)
        record = self.merged(record)
        assert record.id is not None
        if not _exists(path := self.path_of(record.id)):
            with suppress(OSError):
                move(copy, path)
        return record

    def names(self) -> list[str]:
        try:
            found = os.listdir(self.folder)  # noqa: PTH208 (Paths take ten times as long)
        except OSError:
            return []
        return [name for name in found if name.endswith(SUFFIX) and not name.startswith(".")]

    def top_up_recent(self, newest: Iterable[str]) -> None:
        """Fills a list of recent games that has run short, with these files."""
        there = [name for name in self.recent_names() if _exists(self.folder / name)]
        # Until then a deleted game keeps its place, in case it is brought back.
        if len(there) < _REMEMBERED // 2:
            names = list(dict.fromkeys([*there, *newest]))[:_REMEMBERED]
            if len(names) > len(there):
                self._list(names)

    def recent_names(self) -> list[str]:
        """The files of the latest games. Some may have been deleted since."""
        with self._lock:
            if self._recent is None:
                listed = self._recent_file.read().get("games")
                if isinstance(listed, list) and all(map(_is_file_name, listed)):
                    self._recent = listed
                else:
                    self._recent = self._newest_names()
                    if self._recent:
                        self._list(self._recent)
            return self._recent

    def _saved(self, game_id: str) -> Record | None:
        """What the game's file holds now. Raises `OSError` or `BadRecord`."""
        try:
            with patiently(lambda: self.path_of(game_id).open("rb")) as file:
                data = file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES) + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        ours = self._written
        record = ours.record if ours and ours.data == data else read_bytes(data).record
        return replace(record, id=game_id)

    def _covers(self, record: Record, saved: Record) -> bool:
        return any(extends(known, saved) for known in (record, *self._seen.get(record.id, ())))

    def _write(self, record: Record, saved: Record | None) -> None:
        assert record.id is not None
        path = self.path_of(record.id)
        # Before the write, which may fail: what the player sees may be undone all the same.
        self._seen[record.id] = [record, saved] if saved else [record]
        record = with_facts_of(saved, record) if saved else record
        data = write_bytes(record)
        # The list goes first: after a crash, a listed game may be missing, but none is unlisted.
        self._put_first(path.name)
        if record != saved:
            write_atomically(path, data, durably=True)
            self._seen[record.id] = [record]
        self._written = _Written(data, record)

    def _fork(self, record: Record, theirs: Record | None) -> Clash | None:
        """Keeps both. A table that can't change its id goes on saving to the same new file."""
        assert record.id is not None
        if known := self._forks.get(record.id):
            return self.save(replace(record, id=known))
        ours = self.merged(_renamed(record))
        self.save(ours)
        self._forks[record.id] = ours.id
        return Clash(record.id, theirs, ours)

    def _oddly_named(self) -> list[str]:
        return [name for name in self.names() if not is_usual_name(name)]

    def _furthest(self, name: str, loaded: Loaded, odd: list[str]) -> tuple[str, Loaded]:
        """Of a game and its copies."""
        record = loaded.record
        if record.id is None:
            return name, loaded
        proper = file_name_of(record.id)
        stem = proper.removesuffix(SUFFIX)
        found = [(name, loaded)]
        # Sync programs name a copy after its original. Others are found only among a few.
        likely = {other for other in odd if stem in other}
        if len(odd) <= _LOOKED_INTO:
            likely |= {other for other in odd if _mentions(self.folder / other, record.id)}
        for other in sorted({proper, *likely} - {name}):
            with suppress(BadRecord):
                copy = read_file(self.folder / other)
                if identity_of(copy.record) == identity_of(record):
                    found.append((other, copy))
        return max(found, key=lambda one: (_reach(one[1].record), one[0] == proper, one[0]))

    def _newest_names(self) -> list[str]:
        try:
            files = sorted(self.folder.glob("*" + SUFFIX), key=lambda path: -path.lstat().st_mtime)
        except OSError:
            return []
        return [path.name for path in files[:_REMEMBERED]]

    def _put_first(self, name: str) -> None:
        names = self.recent_names()
        if names[:1] != [name]:
            self._list([name, *(other for other in names if other != name)][:_REMEMBERED])

    def _list(self, names: list[str]) -> None:
        # If this fails, the next save tries again.
        with self._lock, suppress(OSError):
            with suppress(LeftAlone):
                self._recent_file.write({"games": names})
            self._recent = names


def file_name_of(game_id: str) -> str:
    # An id from outside may hold anything, such as "../".
    return (game_id if _SAFE_NAME.fullmatch(game_id) else _digest(game_id.encode())) + SUFFIX


def is_usual_name(name: str) -> bool:
    """Whether it looks like the file of an id that Dicetrip made."""
    return len(name) == _USUAL_LENGTH and not name[:32].strip("0123456789abcdef")


def _mentions(path: Path, game_id: str) -> bool:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= MOST_BYTES:
            return game_id.encode() in path.read_bytes()
    return False


def _is_ahead(copy: Record, saved: Record) -> bool:
    return identity_of(copy) == identity_of(saved) and _reach(copy) > _reach(saved)


def _reach(record: Record) -> tuple[tuple[int, int], int]:
    return progress_of(record), len(record.players)


def _renamed(record: Record) -> Record:
    return replace(record, id=_digest(write_text(record).encode()))


def _digest(data: bytes) -> str:
    import hashlib  # It loads OpenSSL, which starting up doesn't need.

    return hashlib.sha256(data).hexdigest()[:32]


def _is_file_name(name: object) -> bool:
    if not isinstance(name, str):
        return False
    return name.endswith(SUFFIX) and name.isprintable() and Path(name).name == name


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
