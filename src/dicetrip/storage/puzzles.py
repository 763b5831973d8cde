"""The puzzles that people have missed, and the days on which they come back."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from dicetrip.match.fork import Fork
from dicetrip.match.reading import BadRecord, read_bytes
from dicetrip.match.writing import write_text
from dicetrip.storage.files import JsonFile
from dicetrip.storage.people import People

WAITS = (1, 3, 7)
"""In days: after a miss, and after each time that it is solved since. Then it is learned."""
MOST_PUZZLES = 200

# A record's line of options is this long only if it carries a board.
_CARRIED = re.compile(r'^ "options": (.{1000,}),$', re.MULTILINE)
_NO_OPTIONS = '\n "options": {},\n'

# Each call reads the file and may write it, on whichever thread is free.
_ONE_AT_A_TIME = Lock()


class StoredPuzzle(NamedTuple):
    id: str
    due: date
    solved: int
    seat: int
    at: int
    record: str

    def is_due(self, today: date) -> bool:
        """A day further off than any wait was set by a wrong clock."""
        return not 0 < (self.due - today).days <= max(WAITS)

    @property
    def last_tried(self) -> int:
        """The day, as a number."""
        return self.due.toordinal() - WAITS[min(self.solved, len(WAITS) - 1)]

    def fields(self, shared: list[str]) -> dict[str, Any]:
        """Options that carry a board move to `shared`, so that many puzzles store them once."""
        fields = self._asdict() | {"due": self.due.isoformat()}
        if carried := _CARRIED.search(self.record):
            if carried[1] not in shared:
                shared.append(carried[1])
            fields["record"] = self.record.replace(f"\n{carried[0]}\n", _NO_OPTIONS, 1)
            fields["options"] = shared.index(carried[1])
        return fields

    @classmethod
    def read(cls, fields: Any, shared: Any) -> "StoredPuzzle | None":
        """Reads what `fields` gave. None if it is damaged."""
        try:
            entry = cls(*(fields[key] for key in cls._fields))
            entry = entry._replace(due=date.fromisoformat(fields["due"]))
            if "options" in fields:
                options = f'\n "options": {shared[fields["options"]]},\n'
                entry = entry._replace(record=str.replace(entry.record, _NO_OPTIONS, options, 1))
        except (LookupError, TypeError, ValueError):
            return None
        counts = all(type(n) is int and n >= 0 for n in (entry.solved, entry.seat, entry.at))
        return entry if counts and type(entry.id) is type(entry.record) is str else None


class PuzzleBook:
    """A puzzle holds its own position and player, so it depends on no other file."""

    def __init__(self, data: Path) -> None:
        self.path = data / "puzzles.json"
        self._file = JsonFile(self.path)

    def due(self, today: date) -> list[Fork]:
        """Everyone's, oldest first."""
        with _ONE_AT_A_TIME:
            entries = self._read()
            found = {entry: _puzzle(entry) for entry in entries if entry.is_due(today)}
            if not all(found.values()):
                self._mend([entry for entry in entries if found.get(entry, True)])
            return [puzzle for puzzle in found.values() if puzzle]

    def note(self, puzzle: Fork, today: date, *, solved: bool) -> None:
        """Takes the outcome of a first try. Raises `OSError`."""
        with _ONE_AT_A_TIME:
            key, entries = _id_of(puzzle), self._read()
            known = next((entry for entry in entries if entry.id == key), None)
            # Solving it before its day shows only that the answer is still fresh.
            if solved and not (known and known.is_due(today)):
                return
            entries = [entry for entry in entries if entry is not known]
            times = known.solved + 1 if solved and known else 0
            if times < len(WAITS):
                due, text = today + timedelta(WAITS[times]), write_text(puzzle.record)
                entries.append(StoredPuzzle(key, due, times, puzzle.seat, puzzle.at, text))
            self._write(entries[-MOST_PUZZLES:])

    def to_export(self, people: People) -> list[StoredPuzzle]:
        """Returns every puzzle that is whole, with its players' ids and names of today."""
        with _ONE_AT_A_TIME:
            found = [(entry, _puzzle(entry)) for entry in self._read()]
        exported = []
        for entry, puzzle in found:
            if puzzle:
                people.note_players(puzzle.record.players)
                named = puzzle._replace(record=people.for_file(puzzle.record))
                exported.append(entry._replace(id=_id_of(named), record=write_text(named.record)))
        return exported

    def take_in(self, arrivals: Sequence[StoredPuzzle]) -> None:
        """Adds a backup's puzzles. Of two alike, the one tried last stays. Raises `OSError`."""
        with _ONE_AT_A_TIME:
            entries = self._read()
            # After a miss and a success on one day, it is better asked once too often.
            both = sorted([*arrivals, *entries], key=lambda e: (e.last_tried, -e.solved))
            kept = _oldest_first({entry.id: entry for entry in both}.values())[-MOST_PUZZLES:]
            if set(kept) != set(entries):
                self._write([*arrivals] if sorted(kept) == sorted(arrivals) else kept)

    def _read(self) -> list[StoredPuzzle]:
        read = read_puzzles(self._file.read())
        entries = [entry for entry in read if entry]
        if len(entries) < len(read):
            self._mend(entries)
        return entries

    def _mend(self, whole: list[StoredPuzzle]) -> None:
        self._file.keep_damaged()
        with suppress(OSError):  # They are all still in the old file.
            self._write(whole)

    def _write(self, entries: list[StoredPuzzle]) -> None:
        self._file.write(write_puzzles(entries))


def write_puzzles(entries: Iterable[StoredPuzzle]) -> dict[str, Any]:
    shared: list[str] = []
    listed = [entry.fields(shared) for entry in entries]
    return {"puzzles": listed, "puzzle_options": shared}


def read_puzzles(fields: dict[str, Any]) -> list[StoredPuzzle | None]:
    """Reads what `write_puzzles` gave. None stands for what is damaged."""
    listed, shared = fields.get("puzzles", []), fields.get("puzzle_options")
    if not isinstance(listed, list):
        return [None]
    return [StoredPuzzle.read(entry, shared) for entry in listed]


def _id_of(puzzle: Fork) -> str:
    return f"{puzzle.record.id}/{puzzle.player.person or puzzle.player.name}/{puzzle.at}"


def _oldest_first(entries: Iterable[StoredPuzzle]) -> list[StoredPuzzle]:
    return sorted(entries, key=lambda entry: (entry.last_tried, entry.at, entry.id))


def _puzzle(entry: StoredPuzzle) -> Fork | None:
    """None unless the record ends with the seat's whole answer to the position."""
    try:
        record, end = read_bytes(entry.record.encode(errors="replace"))
    except BadRecord:
        return None
    puzzle = Fork(record, entry.seat, entry.at)
    if record.game.on_paper or entry.seat not in puzzle.state.to_act or not puzzle.played:
        return None
    unanswered = record.game.simultaneous and entry.seat in end.to_act
    return None if unanswered or puzzle.as_puzzle().record != record else puzzle
