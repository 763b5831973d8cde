"""What a player's games add up to."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from dicetrip.match.names import name_key
from dicetrip.match.record import Aid, Player
from dicetrip.rules import GAMES
from dicetrip.rules.boards import shipped_ids
from dicetrip.rules.game import DieKind
from dicetrip.storage.catalog import Catalog, Group, among
from dicetrip.storage.directory import Directory, Who
from dicetrip.storage.entries import Entry
from dicetrip.storage.people import People

# The chi-squared test can't be trusted until every face is expected this often.
_LEAST_EXPECTED = 5
_SHORTEST_TREND = 5
_RECENT_GAMES = 10

BoardKey = tuple[str, str]
"""A game's id, and its board's `results_id`."""


def in_order(boards: Iterable[BoardKey]) -> list[BoardKey]:
    """By game, and then the shipped boards as in set-up, before the others by name."""
    games, shipped = [*GAMES], shipped_ids()

    def place(board: BoardKey) -> tuple[int, int, str, str]:
        game, results_id = board
        number = shipped.index(results_id) if results_id in shipped else len(shipped)
        return games.index(game), number, name_key(results_id.partition(" ")[2]), results_id

    return sorted(boards, key=place)


class SeatResult(NamedTuple):
    """One player's part in one game."""

    entry: Entry
    number: int

    @property
    def score(self) -> int:
        return self.entry.own_score(self.number)

    @property
    def assisted(self) -> bool:
        """Whether the result is not all the player's own."""
        return bool(self.entry.aids[self.number])

    @property
    def contested(self) -> bool:
        """Whether the player could win it: it has ended, had rivals, and no bot stood in."""
        entry = self.entry
        return (
            entry.finished and len(entry.names) > 1 and Aid.STAND_IN not in entry.aids[self.number]
        )

    @property
    def won(self) -> bool:
        return self.contested and self.number in self.entry.winners

    @property
    def sets_records(self) -> bool:
        return self.entry.comparable and not (self.assisted or self.entry.conditions)


class Career(NamedTuple):
    """How much one player has played."""

    who: Who
    player: Player
    """With their name and outfit of today."""
    boards: Counter[BoardKey]
    """Their games on each, finished or not."""
    finished: Counter[BoardKey]

    @property
    def name(self) -> str:
        return self.player.name


def counted_groups(catalog: Catalog, board: BoardKey | None = None) -> list[Group]:
    """The games that count in statistics, on one board or on all. The latest come first."""
    groups = [group for group in catalog.groups() if group.latest.counted]
    if board is None:
        return groups
    return [g for g in groups if _unnamed(g.latest.game, g.latest.board) == _unnamed(*board)]


def board_keys(groups: Sequence[Group]) -> list[BoardKey]:
    """Each group's, given the latest first. A renamed board goes by its latest name in all."""
    latest: dict[BoardKey, BoardKey] = {}
    keys = ((group.latest.game, group.latest.board) for group in groups)
    return [latest.setdefault(_unnamed(*key), key) for key in keys]


def _unnamed(game: str, results_id: str) -> BoardKey:
    return game, results_id.partition(" ")[0]


def seats_by_player(
    players: Sequence[Player], places: Sequence[int], who_is: Callable[[Player], Who]
) -> dict[Who, int]:
    """Two who were merged may have played each other. The better one's seat counts."""
    seats: dict[Who, int] = {}
    for seat in sorted(range(len(players)), key=places.__getitem__):
        seats.setdefault(who_is(players[seat]), seat)
    return seats


def careers(catalog: Catalog, people: People) -> list[Career]:
    """The family, bots and then each class, and among each, whoever has played most."""
    who_is = cache(people.who)
    found: dict[Who, Career] = {}
    groups = counted_groups(catalog)
    for (_, entry, games), board in zip(groups, board_keys(groups), strict=True):
        for who, seat in seats_by_player(entry.players, entry.places, who_is).items():
            if who not in found:
                found[who] = Career(who, people.labeled(entry.players[seat]), Counter(), Counter())
            found[who].boards[board] += games
            found[who].finished[board] += games * entry.finished
    return sorted(
        (career for career in found.values() if not people.is_deleted(career.who)),
        key=lambda c: (
            people.class_of_player(c.player),
            bool(c.who.bot),
            -c.finished.total(),
            -c.boards.total(),
            name_key(c.name),
            c.who,
        ),
    )


def seats_of(catalog: Catalog, people: Directory, who: Who, board: BoardKey) -> list[SeatResult]:
    """One player's games on one board, the oldest first."""
    who_is = cache(people.who)
    groups = (g for g in counted_groups(catalog, board) if who in map(who_is, g.latest.players))
    return [
        SeatResult(entry, seats_by_player(entry.players, entry.places, who_is)[who])
        for entry in catalog.entries(*among(groups))
    ]


def recent_seats(catalog: Catalog, people: Directory, who: Who, game_id: str) -> list[SeatResult]:
    """One player's last finished games whose moves are all known and theirs, the latest first."""
    who_is = cache(people.who)

    def seat_in(entry: Entry) -> int | None:
        return seats_by_player(entry.players, entry.places, who_is).get(who)

    groups = (
        group
        for group in counted_groups(catalog)
        if (entry := group.latest).game == game_id and entry.finished and not entry.on_paper
        if (seat := seat_in(entry)) is not None and Aid.STAND_IN not in entry.aids[seat]
    )
    condition, value = among(groups)
    sql = f"SELECT file FROM games WHERE listed = 1 AND {condition} ORDER BY moment DESC LIMIT ?"
    files = catalog.names(sql, value, _RECENT_GAMES)
    entries = filter(None, map(catalog.entries_of(files).get, files))
    return [SeatResult(each, seat) for each in entries if (seat := seat_in(each)) is not None]


class Figures(NamedTuple):
    """Of finished games."""

    games: int
    scores: list[int]
    """Of those games that are `comparable`."""
    contests: int
    """The games that had rivals. Only those can be won."""
    wins: int
    best_at: int | None
    """Where in `scores` the record was set."""
    aided: int
    """The games that can set no personal best: assisted ones, and those with real dice."""
    assisted: frozenset[int] = frozenset()
    """Where in `scores` the player had hints, a stand-in, or dice that they knew."""

    @classmethod
    def of(cls, seats: Sequence[SeatResult]) -> "Figures":
        ended = [seat for seat in seats if seat.entry.finished]
        scored = [seat for seat in ended if seat.entry.comparable]
        scores = [seat.score for seat in scored]
        won = [seat.won for seat in ended if seat.contested]
        unaided = [at for at, seat in enumerate(scored) if seat.sets_records]
        best_at = min(unaided, key=scores.__getitem__, default=None)
        assisted = frozenset(at for at, seat in enumerate(scored) if seat.assisted)
        aided = len(scored) - len(unaided)
        return cls(len(ended), scores, len(won), sum(won), best_at, aided, assisted)

    @property
    def own(self) -> list[tuple[int, int]]:
        """The unassisted scores, each after its game's number, which counts from 1."""
        return [(at + 1, score) for at, score in enumerate(self.scores) if at not in self.assisted]

    @property
    def best(self) -> int | None:
        return None if self.best_at is None else self.scores[self.best_at]

    @property
    def mean(self) -> float | None:
        own = self.own
        return sum(score for _, score in own) / len(own) if own else None

    def trend(self, span: int) -> list[tuple[int, float]]:
        """The mean of every `span` unassisted games in a row, after the last one's number."""
        return running_means(self.own, span)


def trend_span(games: int) -> int:
    """How many games a trend takes together."""
    return max(games // 50 * 5, _SHORTEST_TREND)


def running_means(games: Sequence[tuple[int, float]], span: int) -> list[tuple[int, float]]:
    sums = [0, *accumulate(value for _, value in games)]
    return [(games[n - 1][0], (sums[n] - sums[n - span]) / span) for n in range(span, len(sums))]


class DiceCounts(NamedTuple):
    """How often each face of one kind of dice came up."""

    kind: DieKind
    seen: dict[str, int]

    @property
    def total(self) -> int:
        return sum(self.seen.values())

    @property
    def expected(self) -> dict[str, float]:
        faces = self.kind.faces
        return {face: self.total * sides / len(faces) for face, sides in Counter(faces).items()}

    @property
    def chance(self) -> float | None:
        """How often fair dice stray at least this far, or None if these are too few to tell."""
        expected = self.expected
        if min(expected.values()) < _LEAST_EXPECTED:
            return None
        distance = sum((self.seen[face] - due) ** 2 / due for face, due in expected.items())
        return chi_squared_tail(distance, len(expected) - 1)


def tallies(game_id: str, seats: Sequence[SeatResult]) -> list[DiceCounts]:
    """The computer's dice, in unfinished games too: people give up on bad ones.

    A deal counts once, since the same dice again are no further evidence.
    """
    found = [DiceCounts(kind, dict.fromkeys(kind.faces, 0)) for kind in GAMES[game_id].dice]
    deals: set[int | None] = set()
    for entry, number in seats:
        if (
            "real_dice" in entry.flags
            or entry.on_paper
            or (entry.seed is not None and entry.seed in deals)
        ):
            continue
        deals.add(entry.seed)
        for tally, counts in zip(found, entry.dice_seen(number), strict=True):
            for face, count in zip(tally.seen, counts, strict=True):
                tally.seen[face] += count
    return found


def chi_squared_tail(distance: float, freedom: int) -> float:
    """The chance of this distance or more, by the closed form for whole degrees of freedom."""
    half, odd = distance / 2, freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    terms = sum(half**power / math.gamma(power + 1) for power in powers)
    return odd * math.erfc(math.sqrt(half)) + math.exp(-half) * terms
