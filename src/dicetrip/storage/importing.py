"""Adds games from outside to the history: all of a file's, or none."""

import shutil
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Record
from dicetrip.match.writing import write_text
from dicetrip.storage.archive import opened
from dicetrip.storage.files import is_zip, move
from dicetrip.storage.games import SavedGames, is_usual_name
from dicetrip.storage.jobs import Job, for_each
from dicetrip.storage.merging import extends
from dicetrip.storage.people import People
from dicetrip.words import Phrase


class Imported(NamedTuple):
    new: int = 0
    updated: int = 0
    known: int = 0


def import_file(games: SavedGames, path: Path, people: People | None = None) -> Job[Imported]:
    """A history or one game. Raises `BadArchive`, `BadRecord`, or `OSError` from saving."""
    if not is_zip(path):
        if (record := read_file(path).record).is_invitation:
            raise BadRecord(Phrase("It is a challenge. Open it by itself to play it."))
        return (yield from _import(games, 1, [record]))
    with opened(path) as (count, records, arrivals):
        imported = yield from _import(games, count, records)
    if people:
        people.take_in(arrivals)
    return imported


def _import(games: SavedGames, count: int, records: Iterable[Record]) -> Job[Imported]:
    """They gather in a folder of their own, and move in only when every one has proved good."""
    waiting = SavedGames(games.data / "importing")
    shutil.rmtree(waiting.data, ignore_errors=True)
    outcomes: Counter[str] = Counter()
    try:
        strays = yield from _strays(games)
        for done, record in enumerate(records, 1):
            copies = strays.get(_key(record), []) if strays else []
            if any(extends(copy, record) for copy in copies):
                outcome = "known"
            else:
                outcome = _gather(record, games, waiting)
            if outcome == "new" and any(extends(record, copy) for copy in copies):
                outcome = "updated"
            outcomes[outcome] += 1
            yield done, count
        yield from _move_in(waiting, games)
    finally:
        shutil.rmtree(waiting.data, ignore_errors=True)
    return Imported(**outcomes)


def _strays(games: SavedGames) -> Job[dict[str, list[Record]]]:
    """Games that were put in the folder by hand or by a sync program, under other names."""
    found: dict[str, list[Record]] = {}

    def note(path: Path) -> None:
        with suppress(BadRecord):
            record = read_file(path).record
            found.setdefault(_key(record), []).append(record)

    odd = [games.folder / name for name in games.names() if not is_usual_name(name)]
    yield from for_each([path for path in odd if path.is_file()], note)
    return found


def _key(record: Record) -> str:
    return record.id or write_text(record)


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


def _move_in(waiting: SavedGames, games: SavedGames) -> Job[None]:
    """First under hidden names, since `games/` may be on another disk, and that may fill."""
    hidden = {name: games.folder / f".{name}.new" for name in waiting.names()}
    try:
        if hidden:
            games.folder.mkdir(exist_ok=True)
        yield from for_each([*hidden], lambda name: move(waiting.folder / name, hidden[name]))
        # In one step, so that it can't be cancelled halfway.
        for name in sorted(hidden):
            move(hidden[name], games.folder / name)
            del hidden[name]
    finally:
        for path in hidden.values():
            with suppress(OSError):
                path.unlink()
