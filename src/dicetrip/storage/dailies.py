"""Who has played which daily map. Like a night, it is derived from the saved games."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from dicetrip.match.lineups import is_daily
from dicetrip.match.reading import BadRecord, Loaded, read_bytes
from dicetrip.match.record import Aid, Player, Record
from dicetrip.storage.cache_file import CacheFile
from dicetrip.storage.deals import file_naming
from dicetrip.storage.directory import Who
from dicetrip.storage.entries import Entry, entry_of, stamp_of
from dicetrip.storage.games import SavedGames, file_name_of
from dicetrip.storage.index import VERSION
from dicetrip.storage.people import People
from dicetrip.storage.status import status_of

_LIKE_A_DAY = re.compile(rb'"seed":2\d{3}[01]\d[0-3]\d\b', re.IGNORECASE)
_FILES_A_STEP = 100
# So few files are read again sooner than the cache is written.
_WORTH_NOTING = 20
_DAY = timedelta(days=1)


class Diary(NamedTuple):
    """One person's daily maps. Each belongs to the day on which it was begun."""

    player: Player
    days: Mapping[date, Entry]

    def done(self, day: date) -> bool:
        return day in self.days and self.days[day].finished

    def streak(self, today: date) -> int:
        """Days in a row, up to today. It isn't broken until today is over."""
        return self._run(today) or self._run(today - _DAY)

    @property
    def longest_streak(self) -> int:
        ends = (day for day in self.days if not self.done(day + _DAY))
        return max(map(self._run, ends), default=0)

    def _run(self, last: date) -> int:
        days = 0
        while self.done(last - days * _DAY):
            days += 1
        return days


def diaries(dailies: Iterable[Entry], people: People) -> dict[Who, Diary]:
    """Whoever played last comes first."""
    games: dict[Who, list[Entry]] = {}
    for entry in sorted(dailies, key=lambda entry: -entry.when):
        games.setdefault(people.who(entry.players[0]), []).append(entry)
    return {
        who: Diary(
            people.labeled(own[0].players[0]),
            {entry.daily_day: entry for entry in sorted(own, key=_claim)},
        )
        for who, own in games.items()
        if not people.is_deleted(who)
    }


def daily_entry(record: Record) -> Entry:
    """For a game at hand."""
    return entry_of(file_name_of(record.id or ""), None, Loaded(record, record.state_after()))


def find_dailies(
    games: SavedGames,
    unsaved: Iterable[Record] = (),
    progress: Callable[[int, int], object] = lambda done, steps: None,
) -> list[Entry]:
    """Opens only files that have changed, and replays only those whose seed is like a date."""
    cache = CacheFile(games.data / "dailies.cache", VERSION)
    known: dict[str, Any] = cache.read() or {}
    names, found, opened = games.names(), {}, 0
    try:
        for done, name in enumerate(names):
            if done % _FILES_A_STEP == 0:
                progress(done, len(names))
            with suppress(OSError):
                status = status_of(f"{games.folder}/{name}")
                if (key := f"{name} {stamp_of(status)}") not in known:
                    loaded = _daily_in(games, name)
                    known[key] = loaded and tuple(entry_of(name, status, loaded))
                    opened += 1
                found[key] = known[key]
        known = found
    finally:
        if opened > _WORTH_NOTING:
            cache.write(known)
    entries = {row[0]: Entry(*row) for row in found.values() if row}
    newest = (daily_entry(record) for record in unsaved if record.events and is_daily(record))
    return [*(entries | {entry.file: entry for entry in newest}).values()]


def _daily_in(games: SavedGames, name: str) -> Loaded | None:
    with suppress(BadRecord):
        if data := file_naming(games.folder / name, _LIKE_A_DAY):
            loaded = read_bytes(data)
            return loaded if is_daily(loaded.record) else None
    return None


def _claim(entry: Entry) -> tuple[object, ...]:
    """Of one day's games, the highest counts: the first go, or else the first that was finished."""
    return Aid.REPLAYED not in entry.aids[0], entry.finished, entry.progress, -entry.when
