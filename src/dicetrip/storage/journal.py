"""Holds moves while their save waits for the disk, so that a crash in that moment costs none."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from dicetrip.match.reading import BadRecord, Loaded, read_bytes, read_file
from dicetrip.match.record import Record
from dicetrip.match.writing import write_text
from dicetrip.storage.copies import covers
from dicetrip.storage.games import SavedGames


class Journal:
    """Whole records, one to a line. It never waits for the disk, and never raises."""

    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._path = games.data / "unsaved.jsonl"
        self._in_use: set[Path] = set()

    def add(self, record: Record) -> bool:
        """Appends a position, and returns whether it could."""
        self._in_use.add(self._path)
        try:
            with self._path.open("ab") as file:
                # The break comes first, in case the line before was cut short.
                file.write(b"\n" + write_text(record).replace("\n", "").encode())
        except OSError:
            return False
        return True

    def records(self, hosted: Iterable[str] = ()) -> list[Record]:
        """The positions that the player has had, the oldest first."""
        found = [record for game_id in hosted for record in self._of_first_release(game_id)]
        found += [loaded.record for loaded in self._read(self._path)]
        return [record for record in found if record.id]

    def clear(self) -> None:
        """Deletes the journal. Call this once all that was added or read is saved."""
        while self._in_use:
            with suppress(OSError):
                self._in_use.pop().unlink()

    def _of_first_release(self, game_id: str) -> list[Record]:
        """It kept a journal beside each hosted game, without the position that was saved."""
        path = self._games.path_of(game_id)
        noted = self._read(path.with_suffix(".journal"))
        records = [loaded.record for loaded in noted]
        with suppress(BadRecord):
            if noted and (saved := read_file(path)).record not in records:
                # It may have outlived a later save. Only its content decides, never a clock.
                if _progress(saved) > _progress(noted[-1]):
                    return []
                if covers(records[-1], _up_to_last_roll(saved.record)):
                    return [saved.record, *records]
        return records

    def _read(self, path: Path) -> list[Loaded]:
        noted = []
        with suppress(OSError):
            for line in path.read_bytes().splitlines():
                with suppress(BadRecord):  # A crash may cut a line short.
                    noted.append(read_bytes(line))
            self._in_use.add(path)
        return noted


def _progress(loaded: Loaded) -> tuple[int, bool]:
    return loaded.state.rolls, loaded.record.finished is not None


def _up_to_last_roll(record: Record) -> Record:
    """What no undo can have changed."""
    events = record.events
    while events and not isinstance(events[-1], record.game.roll_type):
        events = events[:-1]
    return replace(record, events=events, drafting=tuple(range(len(record.players))))
