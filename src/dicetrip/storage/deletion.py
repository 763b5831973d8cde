"""Deleted games wait in the trash, so that a deletion can be undone even after a crash."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from dicetrip.jobs import Job, for_each
from dicetrip.match.reading import SUFFIX, BadRecord, read_file
from dicetrip.storage.copies import versions_of
from dicetrip.storage.copy_finder import CopyFinder
from dicetrip.storage.erased_deals import ErasedDeals, PlayedDeal, deals_of
from dicetrip.storage.files import JsonFile, move
from dicetrip.storage.games import SavedGames

DAYS_KEPT = 30
_HOUR = 3600
_DAY = 24 * _HOUR
# A longer gap between two looks may be a wrong clock, or its correction.
_LONGEST_STEP = 7 * _DAY


class Trash:
    """Deletes games and brings them back. Each deletion is a folder, named after its time."""

    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._folder = games.data / "deleted"
        self._erased = ErasedDeals(games.data)
        self._ages = JsonFile(games.data / "deletions.json")

    @property
    def can_undo(self) -> bool:
        return any(self.files())

    def files(self) -> Iterator[Path]:
        for deletion in self._deletions():
            yield from _games_in(deletion)

    def delete(self, chosen: Sequence[str]) -> Job[list[str]]:
        """Deletes the games in these files, and returns every file that went. Raises `OSError`.

        The copies that they hide go too, unless a game that stays hides them as well.
        """
        names = [*dict.fromkeys([*(yield from self._hidden_by(set(chosen))), *chosen])]
        # Later than every other, even if the clock was set back.
        moment = max([time.time_ns(), *(int(old.name) + 1 for old in self._deletions())])
        deletion = self._folder / str(moment)
        deletion.mkdir(parents=True)

        def throw_away(name: str) -> None:
            with suppress(FileNotFoundError):
                move(self._games.folder / name, deletion / name)

        yield from for_each(names, throw_away)
        return names

    def undo(self) -> Job[list[str]]:
        """Brings back the latest deletion, and returns its files' names. Raises `OSError`."""
        names: list[str] = []
        for deletion in reversed(self._deletions()):
            names = yield from self.restore(_games_in(deletion))
            with suppress(OSError):
                deletion.rmdir()
            if names:
                break
        return names

    def restore(self, paths: Sequence[Path]) -> Job[list[str]]:
        """Brings back some of `files`, and returns their names in the history. Raises `OSError`."""
        names: list[str] = []
        yield from for_each(paths, lambda path: names.append(self._restore(path)))
        return names

    def deals(self) -> Job[list[PlayedDeal]]:
        """Returns the deals of every game that was deleted, whether or not it is erased."""
        return self._erased.all() + (yield from _deals_in([*self.files()]))

    def erase_old(self) -> Job[None]:
        """Erases what was deleted long ago, and remembers only its deals."""
        for deletion, age in self._aged(int(time.time())).items():
            if age > DAYS_KEPT * _DAY:
                with suppress(OSError):
                    yield from self._erase(deletion)

    def _hidden_by(self, chosen: set[str]) -> Job[list[str]]:
        finder = yield from CopyFinder.scan(self._games)
        hidden: list[str] = []
        for copies in finder.with_several_files():
            versions = versions_of(copies)
            going = {name for each in versions if each.name in chosen for name in each.hides}
            hidden += going.difference(*(v.hides for v in versions if v.name not in chosen))
        return hidden

    def _deletions(self) -> list[Path]:
        """The oldest first."""
        try:
            found = [path for path in self._folder.iterdir() if path.name.isdecimal()]
        except OSError:
            return []
        return sorted(found, key=lambda path: int(path.name))

    def _aged(self, now: int) -> dict[Path, int]:
        """Each deletion's age in seconds, added up look by look, so that no jump of a clock counts.

        A clock that has gone back was wrong then or is now, so the count starts again.
        """
        deletions = self._deletions()
        if not deletions:
            return {}
        known = self._ages.read()
        looked, ages = known.get("looked"), known.get("ages")
        if type(looked) is not int or not isinstance(ages, dict) or now < looked - _HOUR:
            looked, ages = now, {}
        step = min(now - looked, _LONGEST_STEP)
        aged = {
            path: age + step if type(age := ages.get(path.name)) is int else 0 for path in deletions
        }
        if step >= _HOUR or any(path.name not in ages for path in deletions):
            with suppress(OSError):
                self._ages.write({"looked": now, "ages": {p.name: age for p, age in aged.items()}})
        return aged

    def _restore(self, path: Path) -> str:
        home = self._games.folder / path.name
        home.parent.mkdir(exist_ok=True)
        if home.exists():  # It has been imported or opened again, so this comes back as a copy.
            home = home.with_stem(f"{path.stem[:100]} {path.parent.name}")
        return move(path, home).name

    def _erase(self, deletion: Path) -> Job[None]:
        """The games stay until their deals are noted."""
        paths = _games_in(deletion)
        self._erased.add((yield from _deals_in(paths)))
        yield from for_each(paths, Path.unlink)
        deletion.rmdir()


def _deals_in(paths: Sequence[Path]) -> Job[list[PlayedDeal]]:
    deals: list[PlayedDeal] = []

    def note(path: Path) -> None:
        with suppress(BadRecord):
            deals.extend(deals_of(read_file(path).record))

    yield from for_each(paths, note)
    return deals


def _games_in(deletion: Path) -> list[Path]:
    return list(deletion.glob("*" + SUFFIX))
