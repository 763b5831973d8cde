"""Adds games from outside to the history: all of a file's, or none."""

import shutil
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Outfit, Record
from dicetrip.storage.archive import Manifest, opened
from dicetrip.storage.backup import restore_backup
from dicetrip.storage.copies import Relation, compare, id_of, origin_of, version_with, versions_of
from dicetrip.storage.copy_finder import CopyFinder
from dicetrip.storage.directory import Directory
from dicetrip.storage.files import cause_of, is_zip, move
from dicetrip.storage.games import UNSAVED, SavedGames, file_name_of
from dicetrip.storage.jobs import Job, for_each
from dicetrip.storage.user_data import UserData
from dicetrip.words import Phrase


class Imported(NamedTuple):
    """How many of a file's games were new, replaced an earlier version, or were here already."""

    new: int = 0
    updated: int = 0
    known: int = 0


class PartlyImported(OSError):
    """The games were added, but something else could not be stored. Importing again mends that."""


def import_file(user: UserData, path: Path) -> Job[Imported]:
    """Imports a history or one game. Raises `BadArchive`, `BadRecord`, or `OSError` from saving."""
    if not is_zip(path):
        if (record := read_file(path).record).is_invitation:
            raise BadRecord(Phrase("It is a challenge. Open it by itself to play it."))
        return (yield from _add_games(user.games, Manifest(1, [], None, []), [record]))
    with opened(path) as (manifest, records):
        imported = yield from _add_games(user.games, manifest, records)
    user.people.take_in(manifest.people)
    try:
        if manifest.backup:
            restore_backup(user, manifest.backup)
    except OSError as error:
        raise PartlyImported(cause_of(error)) from error
    if not user.people.flush():
        raise PartlyImported(user.people.trouble)
    return imported


def _add_games(games: SavedGames, manifest: Manifest, records: Iterable[Record]) -> Job[Imported]:
    """They gather in a folder of their own, and move in only when every one has proved good."""
    staging = _Staging(games, (yield from CopyFinder.scan(games)))
    theirs = Directory(manifest.people)
    outcomes: Counter[str] = Counter()
    names: list[str] = []
    restoring = not games.names()
    staging.clear()
    try:
        for done, record in enumerate(records, 1):
            # A seat without an id is one of the archive's own people, whoever has that name here.
            outcome, name = staging.add(theirs.for_file(replace(record, id=id_of(record))))
            outcomes[outcome] += 1
            names.append(name)
            yield done, manifest.games
        yield from staging.move_in()
    finally:
        staging.clear()
    for place in reversed(manifest.recent if restoring else []):
        if 0 <= place < len(names):
            games.note_played(names[place])
    return Imported(**outcomes)


class _Staging:
    """The files that an import will add or replace, while they wait in `importing/`."""

    def __init__(self, games: SavedGames, finder: CopyFinder) -> None:
        self._games, self._finder = games, finder
        self._waiting = SavedGames(games.data / "importing")
        self._names: dict[str, set[str]] = {}
        """For each origin."""

    def clear(self) -> None:
        shutil.rmtree(self._waiting.data, ignore_errors=True)

    def add(self, record: Record) -> tuple[str, str]:
        """Stages what this record changes.

        Returns the field of `Imported` that counts it, and the file that holds it.
        """
        origin = origin_of(record)
        staged = self._names.setdefault(origin, set())
        here = self._finder.copies_of(origin) | self._waiting.read_by_origin(staged).get(origin, {})
        for name, copy in here.items():  # The usual case, and far quicker than the rule.
            if _content(copy) == _content(record):
                return "known", name
        before = {version.name: version.record for version in versions_of(here)}
        after = version_with(UNSAVED, here | {UNSAVED: record})
        replaced = [name for name in (after.name, *after.hides) if name in before]
        if not replaced:
            outcome = "new"
        elif replaced[0] not in staged and _is_news(after.record, before[replaced[0]]):
            outcome = "updated"
        else:
            outcome = "known"
        name, kept = self._place(record, {name: here[name] for name in replaced}, staged)
        if kept != here.get(name):
            self._waiting.store(kept, name)
            staged.add(name)
        return outcome, name

    def _place(
        self, record: Record, related: dict[str, Record], staged: set[str]
    ) -> tuple[str, Record]:
        """Returns the file for a record, and what that is to hold.

        A copy with corrections is kept even if it is hidden. They may bear on a copy that has yet
        to arrive, and the result must not depend on which came first.
        """
        for name, copy in related.items():
            (first, *others) = versions_of({name: copy, UNSAVED: record})
            hidden = record if first.name == name else copy
            if not (others or hidden.taken_back or hidden.seat_changes):
                return name, replace(first.record, id=id_of(copy))
        kept = self._games.with_free_id(record, staged)
        return file_name_of(id_of(kept)), kept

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


def _content(record: Record) -> Record:
    """Returns a record without what may differ between equal copies."""
    players = (p._replace(name="", outfit=Outfit()) if p.person else p for p in record.players)
    return replace(record, id=None, players=tuple(players))


def _is_news(new: Record, old: Record) -> bool:
    """Whether a player could tell the two apart. Ids and dates that were missing are no news."""
    marks = [[*map(record.aids_of, range(len(record.players)))] for record in (new, old)]
    changed = marks[0] != marks[1] or set(new.seat_changes) != set(old.seat_changes)
    return changed or compare(new, old) is not Relation.SAME
