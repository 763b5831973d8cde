"""Many games in one file: a zip of their records."""

import io
import json
import re
import shutil
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from dicetrip.match.reading import MOST_BYTES, SUFFIX, BadRecord, read_bytes, read_file
from dicetrip.match.record import Record
from dicetrip.match.strict_json import BadJson, parse
from dicetrip.match.writing import write_bytes
from dicetrip.rules.fields import shown
from dicetrip.storage.files import cause_of
from dicetrip.storage.games import SavedGames
from dicetrip.storage.jobs import Job, for_each

FORMAT = "dicetrip-history"
VERSION = 1
MOST_GAMES = 100_000
_MIB = 1024 * 1024
_MOST_PACKED = 512 * _MIB
# Real games swell about tenfold. Only a small archive may swell more than this.
_MOST_SWELLING = 50
_SMALL = 64 * _MIB

_MANIFEST = "history.json"
_GAME_PATH = re.compile(r"games/[^./\\:][^/\\:]*" + re.escape(SUFFIX))
_USUAL_NAME = re.compile(r"[0-9a-f]{32}")
_NOT_OURS = "It is not a Dicetrip history."


class BadArchive(Exception):
    """Its text is a sentence that names the cause."""


class Imported(NamedTuple):
    new: int = 0
    updated: int = 0
    known: int = 0


def pack(games: SavedGames, names: Sequence[str]) -> Job[bytes]:
    """An archive of these saved games. Raises `OSError` or `BadArchive`."""
    _check_count(len(names))
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        manifest = {"format": FORMAT, "version": VERSION, "games": len(names)}
        archive.writestr(_MANIFEST, json.dumps(manifest))

        # Numbered, since a file that was put in the folder by hand may have any name.
        def add(number: int) -> None:
            data = (games.folder / names[number]).read_bytes()
            archive.writestr(f"games/{number + 1:06}{SUFFIX}", data)

        yield from for_each(range(len(names)), add)
    return packed.getvalue()


def unpack(games: SavedGames, path: Path) -> Job[Imported]:
    """Adds an archive's games to the history. Raises `BadArchive`, or `OSError` from saving.

    They gather in a folder of their own, and move in only when every one has proved good.
    """
    waiting = SavedGames(games.data / "importing")
    shutil.rmtree(waiting.data, ignore_errors=True)
    outcomes: Counter[str] = Counter()
    try:
        with _opened(path) as (archive, members):
            strays = yield from _strays(games)
            for done, member in enumerate(members, 1):
                record = _record_in(archive, member)
                is_stray = strays and write_bytes(record) in strays
                outcomes["known" if is_stray else _gather(record, games, waiting)] += 1
                yield done, len(members)
        # In one step, so that it can't be cancelled halfway.
        for file in sorted(waiting.folder.glob("*" + SUFFIX)):
            games.folder.mkdir(exist_ok=True)
            file.replace(games.folder / file.name)
    finally:
        shutil.rmtree(waiting.data, ignore_errors=True)
    return Imported(**outcomes)


def _strays(games: SavedGames) -> Job[set[bytes]]:
    """Games that were put in the folder by hand, and so can't be found by their ids."""
    found: set[bytes] = set()

    def note(path: Path) -> None:
        with suppress(BadRecord):
            found.add(write_bytes(read_file(path).record))

    odd = [path for path in games.folder.glob("*" + SUFFIX) if not _USUAL_NAME.fullmatch(path.stem)]
    yield from for_each([path for path in odd if path.is_file()], note)
    return found


def _gather(record: Record, games: SavedGames, waiting: SavedGames) -> str:
    """Returns the field of `Imported` that counts it."""
    # An archive can hold two records with one id, and each folder may give it another.
    while True:
        kept = games.merged(record)
        record = waiting.merged(kept)
        if record.id == kept.id:
            break
    assert record.id is not None
    saved, met = games.path_of(record.id), waiting.path_of(record.id).exists()
    is_new = not saved.exists()
    if not is_new and read_file(saved).record == record:
        return "known"
    waiting.store(record)
    return "known" if met else "new" if is_new else "updated"


@contextmanager
def _opened(path: Path) -> Iterator[tuple[ZipFile, list[ZipInfo]]]:
    with _refusing_damage():
        if path.exists() and not path.is_file():
            raise BadArchive("It is not a file.")
        size, file = path.stat().st_size, path.open("rb")
    with file:
        with _refusing_damage():
            _check_packed(file, size)
            archive = ZipFile(file)
        yield archive, _members(archive, size)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadArchive(f"It can't be read: {cause_of(error)}.") from None
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        raise BadArchive("It is damaged, or was cut short.") from None


def _check_packed(file: BinaryIO, size: int) -> None:
    """Opening a zip builds its whole table of contents, so that is measured first."""
    if size > _MOST_PACKED:
        raise BadArchive(f"It is larger than {_MOST_PACKED // _MIB} MiB, the limit for a history.")
    if file.read(2) != b"PK":
        raise BadArchive(_NOT_OURS)
    listed = sum(part.count(b"PK\1\2") for part in iter(lambda: file.read(_MIB), b""))
    _check_count(listed // 2)


def _check_count(games: int) -> None:
    if games > MOST_GAMES:
        raise BadArchive(f"It holds more than {MOST_GAMES:,} games, the limit for one file.")


def _members(archive: ZipFile, size: int) -> list[ZipInfo]:
    """The games, once the table of contents and the manifest have proved good."""
    if _MANIFEST not in archive.namelist():
        raise BadArchive(_NOT_OURS)
    try:
        manifest = parse(_contents(archive, archive.getinfo(_MANIFEST)))
    except BadJson as error:
        raise BadArchive(f"{_MANIFEST} in it is damaged. {error}") from None
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise BadArchive(_NOT_OURS)
    version = manifest.get("version")
    if type(version) is not int or version < 1:
        raise BadArchive(f"{_MANIFEST} in it has no valid version.")
    if version > VERSION:
        raise BadArchive("It was made by a newer version of Dicetrip. Update Dicetrip to open it.")

    members = [info for info in archive.infolist() if info.filename not in (_MANIFEST, "games/")]
    _check_count(len(members))
    for member in members:
        if not _GAME_PATH.fullmatch(member.filename):
            raise BadArchive(f"It holds {shown(member.filename)}, which no history has.")
    if sum(member.file_size for member in members) > max(size * _MOST_SWELLING, _SMALL):
        raise BadArchive("It would unpack to far more than real games do.")
    if manifest.get("games") != len(members):
        raise BadArchive(f"It doesn't hold as many games as {_MANIFEST} in it says.")
    return members


def _record_in(archive: ZipFile, member: ZipInfo) -> Record:
    try:
        return read_bytes(_contents(archive, member)).record
    except BadRecord as refusal:
        raise BadArchive(f"{shown(member.filename)} in it can't be opened. {refusal}") from None


def _contents(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.flag_bits & 1 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadArchive("It is encrypted, or packed in a way that Dicetrip doesn't use.")
    if member.file_size > MOST_BYTES:
        raise BadArchive(f"{shown(member.filename)} in it is larger than 4 MiB, a game's limit.")
    with _refusing_damage(), archive.open(member) as file:
        # With a limit, since the stated size may be a lie.
        return file.read(member.file_size + 1)
