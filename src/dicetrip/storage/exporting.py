"""Prepares games for leaving the program: one as a copy, or many as an archive."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from dicetrip.jobs import Job, for_each
from dicetrip.match.record import Player, Record
from dicetrip.match.secrets import has_secret_seed, without_secrets
from dicetrip.storage.archive import ArchiveWriter
from dicetrip.storage.backup import make_backup
from dicetrip.storage.copies import Version, id_of, version_with
from dicetrip.storage.copy_finder import CopyFinder
from dicetrip.storage.erased_deals import PlayedDeal, deals_of
from dicetrip.storage.user_data import UserData


class Exported(NamedTuple):
    data: bytes
    games: int
    unreadable: int
    """How many files were left out for that reason."""


def copy_to_send(user: UserData, record: Record) -> Record:
    """Returns a game as it may leave: with today's names, and without a host's secrets."""
    # The id comes first, since a missing one is made from the content.
    record = replace(record, id=id_of(record))
    if user.network_games.hosted(record.id) is not None or has_secret_seed(record):
        record = without_secrets(record)
    user.people.note_players(record.players)
    return user.people.for_file(record)


def export_games(
    user: UserData, chosen: Sequence[str] | None = None, recent: Mapping[str, int] = {}
) -> Job[Exported]:
    """Makes an archive of the games in these files, or else a backup of everything.

    `recent` is what `last_played` gives. Raises `BadArchive`.
    """
    finder = yield from CopyFinder.scan(user.games)
    archive = ArchiveWriter()
    numbers: dict[str, int] = {}
    players: set[Player] = set()
    withheld: list[PlayedDeal] = []
    unreadable: list[str] = []

    def add(name: str) -> None:
        if (version := _version_in(name, user, finder)) is None:
            unreadable.append(name)
        elif version.name not in numbers:
            copy = _dated(copy_to_send(user, version.record), user.games.folder / version.name)
            numbers[version.name] = archive.add(copy)
            players.update(copy.players)
            if copy.seed is None:
                withheld.extend(deals_of(version.record))

    yield from for_each(sorted(user.games.names()) if chosen is None else chosen, add)
    if chosen is None:
        backup = yield from make_backup(user, withheld)
        played = {numbers[name]: when for name, when in recent.items() if name in numbers}
        data = archive.finish(user.people.to_export(), backup, played)
    else:
        data = archive.finish(user.people.to_export(players))
    return Exported(data, len(numbers), len(unreadable))


def _version_in(name: str, user: UserData, finder: CopyFinder) -> Version | None:
    for origin, own in user.games.read_by_origin([name]).items():
        return version_with(name, finder.copies_of(origin, known=own))
    return None


def _dated(record: Record, path: Path) -> Record:
    """A record without a date is listed under its file's, which would not survive the journey."""
    if not (record.started or record.finished):
        with suppress(OSError, OverflowError, ValueError):
            moment = datetime.fromtimestamp(int(path.stat().st_mtime), UTC).astimezone()
            if record.is_over:
                return replace(record, finished=moment)
            return replace(record, started=moment)
    return record
