"""Who has played which daily map. Like a night, it is derived from the saved games."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from dicetrip.jobs import Progress, unwatched
from dicetrip.match.lineups import is_daily
from dicetrip.match.record import Aid, Player, Record
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.directory import Who
from dicetrip.storage.entries import Entry, with_unsaved
from dicetrip.storage.people import People

_DAY = timedelta(days=1)


class Diary(NamedTuple):
    """One person's daily maps. Only one that was begun on its own day adds to a streak."""

    player: Player
    days: Mapping[date, Entry]

    def done(self, day: date) -> bool:
        return day in self.days and self.days[day].played_out

    def streak(self, today: date) -> int:
        """Days in a row, up to today. It isn't broken until today is over."""
        return self._run(today) or self._run(today - _DAY)

    @property
    def longest_streak(self) -> int:
        ends = (day for day in self.days if not self._on_time(day + _DAY))
        return max(map(self._run, ends), default=0)

    def _on_time(self, day: date) -> bool:
        return self.done(day) and not self.days[day].made_up

    def _run(self, last: date) -> int:
        days = 0
        while self._on_time(last - days * _DAY):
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


def find_dailies(
    catalog: Catalog, unsaved: Iterable[Record] = (), progress: Progress = unwatched
) -> list[Entry]:
    """Every daily map that counts. It refreshes the catalog."""
    saved = catalog.answer(lambda: catalog.entries("daily"), progress)
    newest = (record for record in unsaved if record.events and is_daily(record))
    return [entry for entry in with_unsaved(saved, newest) if entry.counted]


def _claim(entry: Entry) -> tuple[object, ...]:
    """Of a day's games, the highest counts: on time, the first go, the first that was finished."""
    first_go = Aid.REPLAYED not in entry.aids[0]
    return not entry.made_up, first_go, entry.played_out, entry.progress, -entry.when
