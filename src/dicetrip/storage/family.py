"""How players compare with each other."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from sqlite3 import Connection
from typing import NamedTuple

from dicetrip.match.record import Aid, Player
from dicetrip.storage.catalog import Catalog, Group, among
from dicetrip.storage.catalog_rows import numbers
from dicetrip.storage.directory import Who
from dicetrip.storage.entries import Entry
from dicetrip.storage.people import People
from dicetrip.storage.statistics import (
    BoardKey,
    SeatResult,
    board_keys,
    counted_groups,
    in_order,
    seats_by_player,
)


@dataclass
class FamilyRow:
    """One player's finished games, counted as in `statistics.Figures`."""

    who: Who
    player: Player
    games: int = 0
    contests: int = 0
    wins: int = 0
    best: int | None = None
    unassisted: int = 0
    unassisted_sum: int = 0
    class_name: str = ""

    @property
    def mean(self) -> float | None:
        return self.unassisted_sum / self.unassisted if self.unassisted else None

    def add(self, seat: SeatResult, scores: list[int]) -> None:
        """Counts games that are like this one in all but their scores."""
        scores = [score + seat.entry.head_starts[seat.number] for score in scores]
        self.games += len(scores)
        self.contests += len(scores) * seat.contested
        self.wins += len(scores) * seat.won
        if seat.entry.comparable and not seat.assisted:
            self.unassisted += len(scores)
            self.unassisted_sum += sum(scores)
        if seat.sets_records:
            self.best = min(scores if self.best is None else [self.best, *scores])


class Duel(NamedTuple):
    """How often a player finished ahead of one rival, level with them, and behind."""

    rival: Player
    ahead: int
    level: int
    behind: int


class _Outcome(NamedTuple):
    """The games of one group that ended in the same places."""

    entry: Entry
    """Any of the group's. Its own places and scores may be others."""
    places: list[int]
    scores: list[int]
    """Each seat's, game after game."""


def boards_played(catalog: Catalog) -> list[BoardKey]:
    """Those with a finished game."""
    return in_order({*board_keys(_finished(catalog, None))})


def standings(catalog: Catalog, people: People, board: BoardKey | None) -> list[FamilyRow]:
    """On one board, or on all. People before bots, and among each, the most wins first."""
    who_is = cache(people.who)
    rows: dict[Who, FamilyRow] = {}
    for entry, places, scores in _outcomes(catalog, _finished(catalog, board)):
        for who, seat in seats_by_player(entry.players, places, who_is).items():
            if who not in rows:
                player = entry.players[seat]
                rows[who] = FamilyRow(who, people.labeled(player))
                rows[who].class_name = people.class_of_player(player)
            rows[who].add(SeatResult(entry, seat), scores[seat :: len(places)])
    return sorted(
        (row for row in rows.values() if not people.is_deleted(row.who)),
        key=lambda row: (bool(row.who.bot), -row.wins, row.contests, -row.games, row.player.name),
    )


def duels(catalog: Catalog, people: People, who: Who, board: BoardKey | None) -> list[Duel]:
    """One player's, the most played first. A game counts unless a bot stood in for either."""
    who_is = cache(people.who)
    theirs = [g for g in _finished(catalog, board) if who in map(who_is, g.latest.players)]
    counts: defaultdict[Who, Counter[int]] = defaultdict(Counter)
    rivals: dict[Who, Player] = {}
    for entry, places, scores in _outcomes(catalog, theirs):
        seats = seats_by_player(entry.players, places, who_is)
        own = seats.pop(who)
        for rival, seat in seats.items():
            if Aid.STAND_IN not in entry.aids[own] + entry.aids[seat]:
                rivals.setdefault(rival, entry.players[seat])
                lead = (places[seat] > places[own]) - (places[seat] < places[own])
                counts[rival][lead] += len(scores) // len(places)
    found = [
        Duel(people.labeled(rivals[rival]), count[1], count[0], count[-1])
        for rival, count in counts.items()
        if not people.is_deleted(rival)
    ]
    return sorted(found, key=lambda duel: (bool(duel.rival.bot), -sum(duel[1:]), duel.rival.name))


def _finished(catalog: Catalog, board: BoardKey | None) -> list[Group]:
    return [group for group in counted_groups(catalog, board) if group.latest.finished]


def _outcomes(catalog: Catalog, groups: list[Group]) -> list[_Outcome]:
    """The latest group's come first."""
    condition, value = among(groups)
    sql = (
        "SELECT heading, places, group_concat(scores) FROM games INDEXED BY by_heading"
        f" WHERE listed = 1 AND {condition} GROUP BY heading, places"
    )

    def read(db: Connection) -> list[_Outcome]:
        found = defaultdict(list)
        for heading, places, scores in db.execute(sql, (value,)).fetchall():
            found[heading].append((numbers(places), numbers(scores)))
        return [_Outcome(g.latest, *each) for g in groups for each in found[g.heading]]

    return catalog.database.run(read)
