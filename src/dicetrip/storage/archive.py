"""Many games in one file: a zip of their records."""

import io
import json
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from dicetrip.match.reading import MOST_BYTES, SUFFIX, BadRecord, read_bytes
from dicetrip.match.record import Record
from dicetrip.match.writing import write_bytes
from dicetrip.rules.fields import shown
from dicetrip.rules.strict_json import BadJson, parse
from dicetrip.storage.backup import Backup
from dicetrip.storage.files import cause_of
from dicetrip.storage.person import Person, read_people
from dicetrip.words import Phrase

FORMAT = "dicetrip-history"
VERSION = 1
MOST_GAMES = 100_000
_MIB = 1024 * 1024
_MOST_PACKED = 512 * _MIB
# Real games swell about tenfold. Only a small archive may swell more than this.
_MOST_SWELLING = 50
_LARGEST_MANIFEST = 32 * _MIB
_SMALL = 64 * _MIB

_MANIFEST = "history.json"
_GAME_PATH = re.compile(r"games/[^./\\:][^/\\:]*" + re.escape(SUFFIX))
# What file managers add: folders, hidden files, thumbnails, and Windows's mark of a download.
_LITTER = re.compile(
    r"(^|/)(__MACOSX/.*|\.[^/]*|(eh)?thumbs\.db|desktop\.ini|Icon\r|[^/]*Zone\.Identifier|)\Z",
    re.IGNORECASE,
)
_HIDDEN_FOLDER = re.compile(r"(^|/)(\.[^./][^/]*|@eaDir|\$RECYCLE\.BIN|System Volume Information)/")
_NOT_OURS = Phrase("It is not a Dicetrip history.")
_TOO_LARGE = Phrase(
    "It is larger than {most} MiB, the limit for a history.", most=_MOST_PACKED // _MIB
)


class BadArchive(Exception):
    """`str` names the cause, in the reader's language."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)


class Manifest(NamedTuple):
    """What `history.json` says."""

    games: int
    people: list[Person]
    backup: Backup | None
    recent: dict[int, int]
    """The games that were played last, the latest first, by their places from 0."""


class ArchiveWriter:
    """Makes an archive in memory. Its methods raise `BadArchive` for what import would refuse."""

    def __init__(self) -> None:
        self._packed = io.BytesIO()
        self._zip = ZipFile(self._packed, "w", ZIP_DEFLATED)
        self._games = 0

    def add(self, record: Record) -> int:
        """Returns the game's place, from 0."""
        self._games += 1
        _check_count(self._games)
        self._zip.writestr(f"games/{self._games:06}{SUFFIX}", write_bytes(record))
        return self._games - 1

    def finish(
        self, people: Sequence[Person], backup: Backup | None = None, recent: Mapping[int, int] = {}
    ) -> bytes:
        fields = {"format": FORMAT, "version": VERSION, "games": self._games}
        fields["people"] = [person.fields() for person in people]
        if backup:
            fields |= {"backup": backup.fields(), "recent": [*recent.items()]}
        data = json.dumps(fields).encode()
        if len(data) > _LARGEST_MANIFEST:
            raise BadArchive(_TOO_LARGE)
        _read_manifest(data)
        self._zip.writestr(_MANIFEST, data)
        self._zip.close()
        _check_sizes(self._zip.infolist(), self._packed.tell())
        return self._packed.getvalue()


@contextmanager
def opened(path: Path) -> Iterator[tuple[Manifest, Iterator[Record]]]:
    """Gives an archive's manifest, and each of its games in turn. Raises `BadArchive`."""
    with _refusing_damage():
        if path.exists() and not path.is_file():
            raise BadArchive(Phrase("It is not a file."))
        size, file = path.stat().st_size, path.open("rb")
    with file:
        with _refusing_damage():
            _check_packed(file, size)
            archive = ZipFile(file)
        members, manifest = _members(archive, size)
        yield manifest, (_record_in(archive, member) for member in members)


def fault_of(path: Path) -> BadArchive | None:
    """What is wrong with an archive, as far as can be told without reading its games."""
    try:
        with opened(path):
            return None
    except BadArchive as fault:
        return fault


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadArchive(Phrase("It can't be read: {cause}.", cause=cause_of(error))) from None
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        raise BadArchive(Phrase("It is damaged, or was cut short.")) from None


def _check_packed(file: BinaryIO, size: int) -> None:
    """Opening a zip builds its whole table of contents, so that is measured first."""
    if size > _MOST_PACKED:
        raise BadArchive(_TOO_LARGE)
    if file.read(2) != b"PK":
        raise BadArchive(_NOT_OURS)
    listed = sum(part.count(b"PK\1\2") for part in iter(lambda: file.read(_MIB), b""))
    _check_count(listed // 2)


def _check_count(games: int) -> None:
    if games > MOST_GAMES:
        raise BadArchive(
            Phrase("It holds more than {most:,} games, the limit for one file.", most=MOST_GAMES)
        )


def _check_sizes(members: Sequence[ZipInfo], packed: int) -> None:
    if packed > _MOST_PACKED:
        raise BadArchive(_TOO_LARGE)
    if sum(member.file_size for member in members) > max(packed * _MOST_SWELLING, _SMALL):
        raise BadArchive(Phrase("It would unpack to far more than real games do."))


def _members(archive: ZipFile, size: int) -> tuple[list[ZipInfo], Manifest]:
    """Returns the games and the manifest, once that and the table of contents have proved good."""
    # It may have been unpacked and zipped again, inside a folder or with Windows's backslashes.
    paths = ((info.filename.replace("\\", "/"), info) for info in archive.infolist())
    listed = [(path, info) for path, info in paths if not _LITTER.search(path)]
    manifests = [(path, info) for path, info in listed if path.rpartition("/")[2] == _MANIFEST]
    if not manifests:
        raise BadArchive(_NOT_OURS)
    place, manifest = manifests[0]
    stated = _read_manifest(_contents(archive, manifest, _LARGEST_MANIFEST))
    folder = place.removesuffix(_MANIFEST)
    listed = [item for item in listed if not _HIDDEN_FOLDER.search(item[0].removeprefix(folder))]
    members = [info for _, info in listed if info is not manifest]
    _check_count(len(members))
    for path, info in listed:
        is_game = path.startswith(folder) and _GAME_PATH.fullmatch(path, len(folder))
        if not is_game and info is not manifest:
            raise BadArchive(Phrase("It holds {file}, which no history has.", file=shown(path)))
    _check_sizes(members, size)
    if stated.games != len(members):
        raise BadArchive(
            Phrase("It doesn't hold as many games as {file} in it says.", file=_MANIFEST)
        )
    # In the order of their names, which zipping again may have changed.
    return sorted(members, key=lambda info: info.filename), stated


def _read_manifest(data: bytes) -> Manifest:
    try:
        manifest = parse(data)
    except BadJson as error:
        damaged = Phrase("{file} in it is damaged. {cause}", file=_MANIFEST, cause=error.reason)
        raise BadArchive(damaged) from None
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise BadArchive(_NOT_OURS)
    version = manifest.get("version")
    if type(version) is not int or version < 1:
        raise BadArchive(Phrase("{file} in it has no valid version.", file=_MANIFEST))
    if version > VERSION:
        raise BadArchive(
            Phrase("It was made by a newer version of Dicetrip. Update Dicetrip to open it.")
        )
    if (people := read_people(manifest.get("people", []))) is None:
        raise BadArchive(Phrase("The list of people in {file} is damaged.", file=_MANIFEST))
    backup = Backup.read(manifest.get("backup"))
    if backup is None and "backup" in manifest:
        raise BadArchive(Phrase("The backup's part of {file} is damaged.", file=_MANIFEST))
    games, recent = manifest.get("games"), manifest.get("recent")
    pairs = (each for each in recent if type(each) is list) if type(recent) is list else ()
    played = {pair[0]: pair[1] for pair in pairs if [*map(type, pair)] == [int, int]}
    return Manifest(games if isinstance(games, int) else -1, people, backup, played)


def _record_in(archive: ZipFile, member: ZipInfo) -> Record:
    try:
        return read_bytes(_contents(archive, member)).record
    except BadRecord as refusal:
        file, cause = shown(member.filename), refusal.phrase
        raise BadArchive(
            Phrase("{file} in it can't be opened. {cause}", file=file, cause=cause)
        ) from None


def _contents(archive: ZipFile, member: ZipInfo, most: int = MOST_BYTES) -> bytes:
    if member.flag_bits & 1 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadArchive(Phrase("It is encrypted, or packed in a way that Dicetrip doesn't use."))
    if member.file_size > most:
        raise BadArchive(
            Phrase(
                "{file} in it is larger than 4 MiB, a game's limit.", file=shown(member.filename)
            )
        )
    with _refusing_damage(), archive.open(member) as file:
        # With a limit, since the stated size may be a lie.
        return file.read(member.file_size + 1)
