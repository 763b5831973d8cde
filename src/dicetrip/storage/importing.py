"""Adds games from outside to the history: all of a file's, or none."""

import shutil
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dicetrip.jobs import Job, for_each
from dicetrip.match.dates import date_of
from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Player, Record
from dicetrip.storage.archive import Manifest, opened
from dicetrip.storage.backup import restore_backup
from dicetrip.storage.copies import (
    Relation,
    compare,
    forked,
    id_of,
    is_alike,
    may_bear_on_others,
    origin_of,
    version_with,
    versions_of,
)
from dicetrip.storage.copy_finder import CopyFinder
from dicetrip.storage.directory import Directory
from dicetrip.storage.files import cause_of, is_zip, move
from dicetrip.storage.games import UNSAVED, PlayedAt, SavedGames, file_name_of
from dicetrip.storage.user_data import UserData
from dicetrip.words import Phrase


class Imported(NamedTuple):
    """How many of a file's games were new, replaced an earlier version, or were here already."""

    new: int = 0
    updated: int = 0
    known: int = 0


class _Added(NamedTuple):
    outcome: str
    """The field of `Imported` that counts it."""
    file: str
    met_other_moves: bool = False
    """Whether it hides, or is hidden by, a copy from another time in the game."""


class PartlyImported(OSError):
    """The games were added, but something else could not be stored. Importing again mends that."""


def import_file(user: UserData, path: Path) -> Job[Imported]:
    """Imports a history or one game. Raises `BadArchive`, `BadRecord`, or `OSError` from saving."""
    if not is_zip(path):
        if (record := read_file(path).record).is_invitation:
            raise BadRecord(Phrase("It is a challenge. Open it by itself to play it."))
        manifest = Manifest(1, [], None, {})
        imported = yield from _add_games(user, manifest, [record])
    else:
        with opened(path) as (manifest, records):
            imported = yield from _add_games(user, manifest, records)
    try:
        if manifest.backup:
            restore_backup(user, manifest.backup)
    except OSError as error:
        raise PartlyImported(cause_of(error)) from error
    if not user.people.flush():
        raise PartlyImported(user.people.trouble)
    return imported


def _add_games(user: UserData, manifest: Manifest, records: Iterable[Record]) -> Job[Imported]:
    """They gather in a folder of their own, and move in only when every one has proved good."""
    games = user.games
    theirs = Directory(manifest.people)
    staging = _Staging(games, (yield from CopyFinder.scan(games)), (theirs, user.people))
    outcomes: Counter[str] = Counter()
    played: list[PlayedAt] = []
    staging.clear()
    try:
        for place, record in enumerate(records):
            # A seat without an id is one of the archive's own people, whoever has that name here.
            added = staging.add(theirs.with_ids(replace(record, id=id_of(record))))
            outcomes[added.outcome] += 1
            if added.met_other_moves or place in manifest.recent:
                played.append(PlayedAt(added.file, manifest.recent.get(place, _time_of(record))))
            yield place + 1, manifest.games
        yield from staging.move_in()
    finally:
        staging.clear()
    user.people.take_in(manifest.people)
    user.people.note_imported(staging.players)
    for play in played:
        games.note_played(*play)
    return Imported(**outcomes)


class _Staging:
    """The files that an import will add or replace, while they wait in `importing/`."""

    def __init__(self, games: SavedGames, finder: CopyFinder, people: Sequence[Directory]) -> None:
        self._games, self._finder, self._people = games, finder, people
        self._waiting = SavedGames(games.data / "importing")
        self._names: dict[str, set[str]] = {}
        """For each origin."""
        self.players: dict[Player, None] = {}
        """In order. Those without ids are left out if their game was here already."""

    def clear(self) -> None:
        shutil.rmtree(self._waiting.data, ignore_errors=True)

    def add(self, record: Record) -> _Added:
        """Stages what this record changes."""
        origin = origin_of(record)
        staged = self._names.setdefault(origin, set())
        here = self._finder.copies_of(origin) | self._waiting.read_by_origin(staged).get(origin, {})
        self.players |= dict.fromkeys(player for player in record.players if player.person)
        named = all(any(each.states_name_of(p) for each in self._people) for p in record.players)
        for name, copy in here.items():  # The usual case, and far quicker than the rule.
            if is_alike(copy, record) and (named or copy.names == record.names):
                return _Added("known", name)
        before = {version.name: version.record for version in versions_of(here)}
        after = version_with(UNSAVED, here | {UNSAVED: record})
        replaced = [name for name in (after.name, *after.hides) if name in before]
        if not replaced:
            outcome = "new"
        elif replaced[0] not in staged and _is_news(after.record, before[replaced[0]]):
            outcome = "updated"
        else:
            outcome = "known"
        if outcome != "known":
            self.players |= dict.fromkeys(after.record.players)
        related = {name: here[name] for name in replaced}
        file = self._place(record, related, staged)
        times = {(each.events, each.finished) for each in (record, *related.values())}
        return _Added(outcome, file, len(times) > 1)

    def _place(self, record: Record, related: dict[str, Record], staged: set[str]) -> str:
        """Stages a record in the file of a copy that it hides or that hides it, or in a new one."""
        for name, copy in related.items():
            first, *others = versions_of({name: copy, UNSAVED: record})
            if not others:
                kept, hidden = (copy, record) if first.name == name else (record, copy)
                if may_bear_on_others(hidden, first.record):
                    # Both stay as they came, since a third copy may combine with them otherwise.
                    self._stage(self._games.with_free_id(forked(hidden), staged), staged)
                else:
                    kept = first.record
                if (kept := replace(kept, id=id_of(copy))) != copy:
                    self._stage(kept, staged, name)
                return name
        return self._stage(self._games.with_free_id(record, staged), staged)

    def _stage(self, record: Record, staged: set[str], name: str = "") -> str:
        name = name or file_name_of(id_of(record))
        self._waiting.store(record, name)
        staged.add(name)
        return name

    def move_in(self) -> Job[None]:
        """First under hidden names, since `games/` may be on another disk, and that may fill."""
        source, target = self._waiting.folder, self._games.folder
        hidden = {name: target / f".{name[:200]}.new" for name in self._waiting.names()}
        try:
            if hidden:
                target.mkdir(exist_ok=True)
            yield from for_each([*hidden], lambda name: move(source / name, hidden[name]))
            # In one step, so that it can't be canceled halfway.
            for name in sorted(hidden):
                move(hidden[name], target / name)
                del hidden[name]
        finally:
            for path in hidden.values():
                with suppress(OSError):
                    path.unlink()


def _time_of(record: Record) -> int:
    """Its date, in nanoseconds since 1970."""
    return int(moment.timestamp()) * 10**9 if (moment := date_of(record)) else 0


def _is_news(new: Record, old: Record) -> bool:
    """Whether a player could tell the two apart. Ids and dates that were missing are no news."""
    marks = [[*map(record.aids_of, range(len(record.players)))] for record in (new, old)]
    changed = marks[0] != marks[1] or set(new.seat_changes) != set(old.seat_changes)
    return changed or compare(new, old) is not Relation.SAME
