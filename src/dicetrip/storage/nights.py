"""Nights are never stored. They are read from the saved games, and only their ends are noted."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from dicetrip.match.night import PAUSE, NightTally, Standing, points_won
from dicetrip.match.reading import BadRecord, Loaded, read_file
from dicetrip.match.record import Player, Record
from dicetrip.rules.game import places_by
from dicetrip.storage.directory import Who
from dicetrip.storage.entries import Entry, entry_of
from dicetrip.storage.games import SavedGames, file_name_of
from dicetrip.storage.index import Index
from dicetrip.storage.people import People
from dicetrip.storage.settings import Setting, Settings

# When the last game ended, of each night that its players have ended themselves.
_ENDS: Setting[list[int]] = Setting("night_ends", [], lambda ends: {*map(type, ends)} <= {int})
_LONGEST_NIGHT = 48 * 3600
# After an import every file is new. The index then knows them, and is quicker to ask.
_READ_WITHOUT_INDEX = 40
_MOST_READ = 100


class Night(NamedTuple):
    games: tuple[Entry, ...]
    """The oldest first."""
    tally: NightTally
    seats: tuple[tuple[int | None, ...], ...]
    """For each game, the seat of each player in the tally."""


def in_nights(entries: Iterable[Entry], settings: Settings) -> list[list[Entry]]:
    """The finished games that had rivals, night by night, the oldest first."""
    ends = sorted(settings[_ENDS], reverse=True)
    nights: list[list[Entry]] = []
    counted = (entry for entry in entries if entry.finished and len(entry.names) > 1)
    for entry in sorted(counted, key=lambda entry: (entry.when, entry.file)):
        ended = False
        while ends and ends[-1] < entry.when:
            ends.pop()
            ended = True
        if ended or not nights or entry.when - nights[-1][-1].when > PAUSE:
            nights.append([])
        nights[-1].append(entry)
    return nights


def is_recent(games: Sequence[Entry], now: float) -> bool:
    """Whether another game could still belong to their night."""
    return abs(now - games[-1].when) <= PAUSE


def was_ended(games: Sequence[Entry], settings: Settings) -> bool:
    return any(0 <= end - games[-1].when <= PAUSE for end in settings[_ENDS])


def set_ended(games: Sequence[Entry], settings: Settings, ended: bool) -> None:
    last = games[-1].when
    others = [end for end in settings[_ENDS] if not 0 <= end - last <= PAUSE]
    settings[_ENDS] = others + [last] * ended


def tonight(entries: Iterable[Entry], settings: Settings, now: float) -> list[Entry]:
    """The games of the night that is going on, if one is."""
    recent = [games for games in in_nights(entries, settings) if is_recent(games, now)]
    return recent[-1] if recent and not was_ended(recent[-1], settings) else []


def night_of(games: Sequence[Entry], people: People) -> Night:
    people.note_players(*(entry.players for entry in games))
    players: dict[Who, Player] = {}
    seated: list[dict[Who, int]] = []
    for entry in games:
        seated.append({})
        # Two who were merged may have played each other. The better one counts.
        for seat in sorted(range(len(entry.names)), key=entry.places.__getitem__):
            who = people.who(entry.players[seat])
            players[who] = entry.players[seated[-1].setdefault(who, seat)]

    def sums(who: Who) -> tuple[int, int]:
        played = [(e, seats[who]) for e, seats in zip(games, seated, strict=True) if who in seats]
        points = sum(points_won(entry.places)[seat] for entry, seat in played)
        return points, sum(seat in entry.winners for entry, seat in played)

    figures = {who: sums(who) for who in players}
    order = sorted(players, key=figures.__getitem__, reverse=True)
    places = places_by([(-figures[who][0],) for who in order])
    rows = zip(order, people.current([players[who] for who in order]), places, strict=True)
    standings = tuple(Standing(player, place, *figures[who]) for who, player, place in rows)
    seats = tuple(tuple(map(seats.get, order)) for seats in seated)
    return Night(tuple(games), NightTally(len(games), standings), seats)


def latest_games(games: SavedGames, unsaved: Iterable[Record], now: float) -> list[Entry]:
    """All that tonight can hold, without reading the whole history. Any thread may ask."""
    statuses: dict[str, os.stat_result] = {}
    for name in games.names():
        with suppress(OSError):
            status = os.stat(f"{games.folder}/{name}")  # noqa: PTH116 (a Path is ten times slower)
            if status.st_mtime > now - _LONGEST_NIGHT and status.st_size:
                statuses[name] = status
    found: list[Entry] = []
    if len(statuses) > _READ_WITHOUT_INDEX:
        found = [entry for entry in map(Index(games).current, statuses) if entry]
    unknown = statuses.keys() - {entry.file for entry in found}
    played = set(games.recent_names())
    likeliest = sorted(unknown, key=lambda name: (name not in played, -statuses[name].st_mtime))
    for name in likeliest[:_MOST_READ]:
        with suppress(BadRecord):
            found.append(entry_of(name, statuses[name], read_file(games.folder / name)))
    found = [entry for entry in found if entry.when > now - _LONGEST_NIGHT]
    return with_unsaved(sorted(found, key=lambda entry: entry.progress), unsaved)


def with_unsaved(entries: Iterable[Entry], unsaved: Iterable[Record]) -> list[Entry]:
    """One for each game. Of a sync program's copies, the last counts."""
    found = {entry.copy_of or entry.file: entry for entry in entries}
    for record in unsaved:
        name = file_name_of(record.id or "")
        found[name] = entry_of(name, None, Loaded(record, record.state_after()))
    return [*found.values()]
