"""Finds the copies of many games at once, from the files alone."""

from collections.abc import Iterator, Mapping

from dicetrip.jobs import Job, for_each
from dicetrip.match.reading import SUFFIX
from dicetrip.match.record import Record
from dicetrip.storage.games import SavedGames


class CopyFinder:
    """Holds the files with unusual names, so that each game needs only one more look."""

    def __init__(self, games: SavedGames, unusual: dict[str, dict[str, Record]]) -> None:
        self._games, self._unusual = games, unusual

    @classmethod
    def scan(cls, games: SavedGames) -> Job["CopyFinder"]:
        unusual: dict[str, dict[str, Record]] = {}

        def read(name: str) -> None:
            for origin, copies in games.read_by_origin([name]).items():
                unusual.setdefault(origin, {}).update(copies)

        yield from for_each(games.unusual_names(), read)
        return cls(games, unusual)

    def copies_of(self, origin: str, known: Mapping[str, Record] = {}) -> dict[str, Record]:
        """Returns the records of this origin, by their files' names. `known` are not read again."""
        first = self._games.read_by_origin({origin + SUFFIX} - known.keys()).get(origin, {})
        return {**first, **self._unusual.get(origin, {}), **known}

    def with_several_files(self) -> Iterator[dict[str, Record]]:
        return (copies for copies in map(self.copies_of, self._unusual) if len(copies) > 1)
