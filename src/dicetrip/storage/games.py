"""The user's saved games: one record to a file, named after its id."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from dicetrip.match.reading import FLAGS, SUFFIX, BadRecord, Loaded, read_file
from dicetrip.match.record import Record
from dicetrip.match.writing import write_bytes
from dicetrip.storage.files import JsonFile, write_atomically

_REMEMBERED = 24
_SAFE_NAME = re.compile(r"[0-9a-z-]{8,64}")


class Recent(NamedTuple):
    games: list[Loaded]
    unreadable: list[tuple[Path, BadRecord]]


class SavedGames:
    def __init__(self, data: Path) -> None:
        self.data = data
        self.folder = data / "games"
        # So that starting up never has to list a folder of 10,000 games.
        self._recent_file = JsonFile(data / "recent.json")
        self._recent: list[str] | None = None

    def path_of(self, game_id: str) -> Path:
        # An id from outside may hold anything, such as "../".
        name = game_id if _SAFE_NAME.fullmatch(game_id) else _digest(game_id.encode())
        return self.folder / (name + SUFFIX)

    def save(self, record: Record) -> None:
        """Stores a game that is being played, as the most recent. Raises `OSError`."""
        assert record.id is not None
        # The list goes first: after a crash, a listed game may be missing, but none is unlisted.
        self._put_first(self.path_of(record.id).name)
        self.store(record)

    def store(self, record: Record) -> None:
        assert record.id is not None
        write_atomically(self.path_of(record.id), write_bytes(record))

    def recent(self, most: int) -> Recent:
        found = Recent([], [])
        for name in self.recent_names():
            path = self.folder / name
            if len(found.games) == most:
                break
            try:
                found.games.append(read_file(path))
            except BadRecord as refusal:
                if _exists(path):
                    found.unreadable.append((path, refusal))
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
                saved = replace(read_file(path).record, id=record.id)
                for longer, shorter in ((saved, record), (record, saved)):
                    if _extends(longer, shorter):
                        return _with_facts_of(shorter, longer)
            record = _renamed(record)

    def adopted(self, name: str, record: Record) -> Record:
        """The record to play on. A file that was put here by hand gets its proper name."""
        record = self.merged(record)
        assert record.id is not None
        if not _exists(path := self.path_of(record.id)):
            with suppress(OSError):
                (self.folder / name).rename(path)
        return record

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
        if self._recent is None:
            listed = self._recent_file.read().get("games")
            if isinstance(listed, list) and all(map(_is_file_name, listed)):
                self._recent = listed
            else:
                self._recent = self._newest_names()
                if self._recent:
                    self._list(self._recent)
        return self._recent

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
        with suppress(OSError):
            self._recent_file.write({"games": names})
            self._recent = names


def _extends(longer: Record, shorter: Record) -> bool:
    setups = [(r.game, r.names, r.options) for r in (longer, shorter)]
    progress = [(len(r.events), -len(r.drafting)) for r in (longer, shorter)]
    return (
        setups[0] == setups[1]
        and progress[0] >= progress[1]
        and longer.events[: len(shorter.events)] == shorter.events
    )


def _with_facts_of(loser: Record, winner: Record) -> Record:
    """A copy that lacks the seed or a flag must not change the dice or unmark the game."""
    flags: dict[str, Any] = {flag: True for flag in FLAGS if getattr(loser, flag)}
    seed = loser.seed if winner.seed is None else winner.seed
    return replace(winner, seed=seed, started=winner.started or loser.started, **flags)


def _renamed(record: Record) -> Record:
    return replace(record, id=_digest(write_bytes(record)))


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
