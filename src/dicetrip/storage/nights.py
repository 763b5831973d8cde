"""Nights are never stored. They are read from the saved games, and only their ends are noted."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from dicetrip.jobs import Progress, unwatched
from dicetrip.match.night import PAUSE, NightTally, Standing, points_won
from dicetrip.match.record import Player, Record
from dicetrip.rules.game import places_by
from dicetrip.storage.catalog import Catalog, among
from dicetrip.storage.catalog_rows import numbers
from dicetrip.storage.directory import Directory, Who
from dicetrip.storage.entries import Entry, unsaved_entry, with_unsaved
from dicetrip.storage.people import People
from dicetrip.storage.settings import Setting, Settings
from dicetrip.storage.statistics import seats_by_player

# When the last game ended, of each night that its players have ended themselves.
_ENDS: Setting[list[int]] = Setting("night_ends", [], lambda ends: {*map(type, ends)} <= {int})
# The ends that were taken back, once for each time, so that an old backup can't bring one back.
_UNDONE: Setting[list[int]] = Setting("night_ends_undone", [], _ENDS.valid)


class Span(NamedTuple):
    """When a night's first and last games ended, in seconds since 1970, and whose night it is."""

    first: int
    last: int
    class_name: str = ""
    """Each class has nights of its own, and the family those without a name."""


class NightEnds(NamedTuple):
    """The nights that players have ended themselves, by when the last game of each ended."""

    ends: list[int]
    undone: list[int]

    @property
    def changes(self) -> Counter[int]:
        """How often each was ended or taken back. So an odd number means that it is ended."""
        return Counter([*{*self.ends}, *self.undone * 2])


class Night(NamedTuple):
    games: tuple[Entry, ...]
    """The oldest first."""
    tally: NightTally
    seats: tuple[tuple[int | None, ...], ...]
    """For each game, the seat of each player in the tally."""


def find_nights(
    catalog: Catalog, settings: Settings, people: Directory, unsaved: Sequence[Record] = ()
) -> list[Span]:
    """Every night that the catalog knows, the oldest first. `games_in` gives one's games."""
    newest = [*map(unsaved_entry, unsaved)]
    class_at = cache(people.class_at)
    groups = catalog.groups() if any(person.class_name for person in people.all) else []
    classes = {class_at(e.players) for e in (*newest, *(g.latest for g in groups))} - {""}
    family, found = Counter(_times(catalog, unsaved)), []
    for name in classes:
        played = [group for group in groups if class_at(group.latest.players) == name]
        times = [
            entry.when
            for entry in with_unsaved(catalog.entries(*among(played)), unsaved)
            if entry.is_contest and class_at(entry.players) == name
        ]
        family -= Counter(times)
        found += [span._replace(class_name=name) for span in _spans(sorted(times), settings[_ENDS])]
    found += _spans(sorted(family), settings[_ENDS])
    return sorted(found, key=lambda span: (span.last, span.class_name))


def games_in(
    catalog: Catalog, night: Span, people: Directory, unsaved: Sequence[Record] = ()
) -> list[Entry]:
    """The oldest first."""
    return games_of(night.class_name, _games_during(catalog, night, unsaved), people)


def games_of(class_name: str, entries: Iterable[Entry], people: Directory) -> list[Entry]:
    """Those that a class played, or without a name, those that no class did."""
    return [entry for entry in entries if people.class_at(entry.players) == class_name]


def latest_games(
    catalog: Catalog, unsaved: Sequence[Record], now: float, progress: Progress = unwatched
) -> list[Entry]:
    """All games that `tonight` may need, whichever nights are ended. It refreshes the catalog."""

    def query() -> list[Entry]:
        runs = _spans(_times(catalog, unsaved), ())
        near = [run for run in runs if run.first <= now + PAUSE and run.last >= now - PAUSE]
        return [entry for run in near for entry in _games_during(catalog, run, unsaved)]

    return catalog.answer(query, progress)


def is_recent(games: Sequence[Entry], now: float) -> bool:
    """Whether another game could still belong to their night."""
    return abs(now - games[-1].when) <= PAUSE


def was_ended(games: Sequence[Entry], settings: Settings) -> bool:
    return any(0 <= end - games[-1].when <= PAUSE for end in settings[_ENDS])


def set_ended(games: Sequence[Entry], settings: Settings, ended: bool) -> None:
    """Ends a night, or takes that back. Raises `OSError`, and then changes nothing."""
    last = games[-1].when
    ends = {end for end in settings[_ENDS] if not 0 <= end - last <= PAUSE}
    ends.update([last] if ended else [])
    undone = [*settings[_UNDONE], *{*settings[_ENDS]} - ends]
    settings.commit({_ENDS: sorted(ends), _UNDONE: sorted(undone)})


def night_ends(settings: Settings) -> NightEnds:
    return NightEnds(settings[_ENDS], settings[_UNDONE])


def add_night_ends(settings: Settings, theirs: NightEnds) -> None:
    """Takes a backup's word for each night that it has seen more changes of. Raises `OSError`."""
    ours = night_ends(settings).changes
    if (both := ours | theirs.changes) != ours:
        ends = [end for end in sorted(both) if both[end] % 2]
        undone = [end for end in sorted(both) for _ in range(both[end] // 2)]
        settings.commit({_ENDS: ends, _UNDONE: undone})


def tonight(entries: Iterable[Entry], settings: Settings, now: float) -> list[Entry]:
    """Of one class's games or the family's, those of the night that is going on, if one is."""
    contests = sorted((e for e in entries if e.is_contest), key=lambda e: (e.when, e.file))
    spans = _spans([entry.when for entry in contests], settings[_ENDS])
    recent = [
        [entry for entry in contests if first <= entry.when <= last]
        for first, last, _ in spans
        if abs(now - last) <= PAUSE
    ]
    return recent[-1] if recent and not was_ended(recent[-1], settings) else []


def night_of(games: Sequence[Entry], people: People) -> Night:
    people.note_players(*dict.fromkeys(entry.players for entry in games))
    who_is = cache(people.who)
    players: dict[Who, Player] = {}
    seated: list[dict[Who, int]] = []
    for entry in games:
        seated.append(seats_by_player(entry.players, entry.places, who_is))
        players |= {who: entry.players[seat] for who, seat in seated[-1].items()}

    def sums(who: Who) -> tuple[int, int]:
        played = [(e, seats[who]) for e, seats in zip(games, seated, strict=True) if who in seats]
        points = sum(points_won(entry.places)[seat] for entry, seat in played)
        return points, sum(seat in entry.winners for entry, seat in played)

    figures = {who: sums(who) for who in players}
    order = sorted(players, key=figures.__getitem__, reverse=True)
    places = places_by([(-figures[who][0],) for who in order])
    rows = zip(order, people.as_listed([players[who] for who in order]), places, strict=True)
    standings = tuple(Standing(player, place, *figures[who]) for who, player, place in rows)
    seats = tuple(tuple(map(seats.get, order)) for seats in seated)
    most = max((len(entry.players) for entry in games), default=0)
    return Night(tuple(games), NightTally(len(games), standings, most_players=most), seats)


def _games_during(catalog: Catalog, span: Span, unsaved: Sequence[Record]) -> list[Entry]:
    first, last, _ = span
    saved = catalog.entries("moment BETWEEN ? AND ? AND contest", first, last)
    found = (e for e in with_unsaved(saved, unsaved) if e.is_contest and first <= e.when <= last)
    return sorted(found, key=lambda entry: (entry.when, entry.file))


def _times(catalog: Catalog, unsaved: Sequence[Record]) -> list[int]:
    """When each game that counts in a night ended, in order."""
    newest = [*map(unsaved_entry, unsaved)]
    sql = (
        "SELECT group_concat(moment) FROM games INDEXED BY by_moment WHERE listed = 1 AND contest"
        f" AND file NOT IN ({', '.join('?' * len(newest))})"
    )
    files = [os.fsencode(entry.file) for entry in newest]
    times = catalog.database.run(lambda db: numbers(db.execute(sql, files).fetchone()[0]))
    return sorted([*times, *(entry.when for entry in newest if entry.is_contest)])


def _spans(times: Iterable[int], ends: Iterable[int]) -> list[Span]:
    """Splits the games' times at each pause, and at each of the players' own ends."""
    left = sorted(ends, reverse=True)
    spans: list[Span] = []
    for time in times:
        ended = False
        while left and left[-1] < time:
            left.pop()
            ended = True
        if ended or not spans or time - spans[-1].last > PAUSE:
            spans.append(Span(time, time))
        else:
            spans[-1] = spans[-1]._replace(last=time)
    return spans
