"""What the history knows of a game without opening its file."""

import json
import os
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import Any, NamedTuple

from dicetrip.match.dates import date_of
from dicetrip.match.lineups import is_daily, is_made_up
from dicetrip.match.match import Match, now
from dicetrip.match.reading import FLAGS, Loaded
from dicetrip.match.record import Aid, Player, Record
from dicetrip.match.view import View
from dicetrip.rules import GAMES
from dicetrip.rules.game import Move
from dicetrip.storage.copies import origin_of, progress_of
from dicetrip.storage.games import file_name_of
from dicetrip.storage.people import People

_AIDS = {aid.value for aid in Aid}
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Entry(NamedTuple):
    """A game's summary. It holds only plain values, which the catalog stores as JSON."""

    file: str
    stamp: str
    when: int
    """When it ended, or else began, in seconds since 1970."""
    game: str
    board: str
    """Its `results_id`, or empty."""
    names: tuple[str, ...]
    bots: tuple[str | None, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    round: int
    seed: int | None
    flags: str
    """Those of the record's flags that are set, between spaces."""
    dice: str
    """Left as JSON until `dice_seen` is asked."""
    offset: int
    """How many seconds the players' clock was ahead of UTC."""
    progress: tuple[int, int]
    id: str | None
    origin: str
    """What its copies share."""
    persons: tuple[str, ...]
    aids: tuple[str, ...]
    """Each seat's, between spaces."""
    places: tuple[int, ...]
    daily: bool
    made_up: bool
    """Whether it is a daily map that was begun after its day."""
    challenger: str
    """The name of whoever was to be beaten."""
    head_starts: tuple[int, ...]
    """They are off the `scores` already."""
    other_length: int | None
    ended_early: bool
    hides: tuple[str, ...] = ()
    """This and the rest are as in a `Version`."""
    rivals: tuple[str, ...] = ()
    counted: bool = True

    @property
    def players(self) -> tuple[Player, ...]:
        return _players(self.names, self.bots, self.persons)

    @property
    def daily_day(self) -> date:
        """Of a daily map, whose deal number spells it."""
        return date.fromisoformat(str(self.seed))

    @property
    def date(self) -> datetime:
        """As the players' clock showed it."""
        return _EPOCH.replace(tzinfo=None) + timedelta(seconds=self.when + self.offset)

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def played_out(self) -> bool:
        return self.finished and not self.ended_early

    @property
    def comparable(self) -> bool:
        """Whether its scores belong in bests and means: the whole game, at its usual length.

        Where players take turns, anyone's head start changes how long all play.
        """
        bent = self.other_length or (any(self.head_starts) and not GAMES[self.game].simultaneous)
        return self.played_out and not bent

    def own_score(self, seat: int) -> int:
        """What was really scored, without the head start."""
        return self.scores[seat] + self.head_starts[seat]

    @property
    def is_contest(self) -> bool:
        """Whether it counts in a night."""
        return self.counted and self.finished and len(self.names) > 1

    @property
    def on_paper(self) -> bool:
        return "paper" in self.flags

    @property
    def conditions(self) -> list[str]:
        """The flags that are about the whole table, and no seat's aid."""
        return [flag for flag in self.flags.split() if flag not in _AIDS]

    @property
    def deal(self) -> int | None:
        return None if "real_dice" in self.flags else self.seed

    def dice_seen(self, seat: int) -> list[list[int]]:
        """For each of the game's kinds of dice, how often each different face came up."""
        seats: list[list[list[int]]] = json.loads(self.dice)
        return seats[seat % len(seats)]


def stamp_of(status: os.stat_result) -> str:
    """Changes whenever a file does."""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def public_view(loaded: Loaded) -> View:
    """A saved game without the moves that are still secret."""
    record, state = loaded
    if state.finished and not record.drafting:
        bots = tuple(player.bot for player in record.players)
        return View(None, record, state, frozenset(), bots, finished=True)
    return Match(record).view(None)


def entry_of(file: str, status: os.stat_result | None, loaded: Loaded) -> Entry:
    """A game that has yet to reach the disk has no `status`."""
    record, view = loaded.record, public_view(loaded)
    moment = date_of(record, finished=view.finished) or _modified(status)
    return Entry(
        file,
        stamp_of(status) if status else "",
        int(moment.replace(microsecond=0).timestamp()),
        record.game.id,
        record.board.results_id if record.board else "",
        record.names,
        view.bots,
        view.state.scores,
        view.state.winners,
        view.state.round,
        record.seed,
        " ".join(
            [flag for flag in FLAGS if getattr(record, flag)] + ["paper"] * record.game.on_paper
        ),
        json.dumps(_dice_seen(record), separators=(",", ":")),
        int((moment.utcoffset() or timedelta()).total_seconds()),
        progress_of(record),
        record.id,
        origin_of(record),
        tuple(player.person for player in record.players),
        tuple(" ".join(sorted(record.marks_of(n))) for n in range(len(record.players))),
        view.state.places,
        is_daily(record),
        is_made_up(record),
        record.challenge.names[0] if record.challenge else "",
        record.head_starts,
        record.other_length,
        record.ended_early,
    )


def unsaved_entry(record: Record) -> Entry:
    """For a game at hand."""
    return entry_of(file_name_of(record.id or ""), None, Loaded(record, record.state_after()))


def with_unsaved(entries: Iterable[Entry], unsaved: Iterable[Record]) -> list[Entry]:
    """Adds games that have yet to reach the disk, each in place of what its file holds."""
    newest = {entry.file: entry for entry in map(unsaved_entry, unsaved)}
    return [*(e for e in entries if not newest.keys() & {e.file, *e.hides}), *newest.values()]


def as_known(entries: Iterable[Entry], people: People) -> list[Entry]:
    """With their players' names as lists show them today."""

    @cache
    def label(name: str, bot: str | None, person: str) -> str:
        today = people.person_of(Player(name, bot, person=person))
        return people.label(today) if today else name

    @cache
    def names_of(*lineup: Any) -> tuple[str, ...]:
        names = tuple(map(label, *lineup))
        if len({*names}) == len(names):
            return names
        # Two who were merged have played each other.
        return tuple(player.name for player in people.current(_players(*lineup)))

    return [
        entry
        if (names := names_of(entry.names, entry.bots, entry.persons)) == entry.names
        else entry._replace(names=names)
        for entry in entries
    ]


@lru_cache(maxsize=4096)
def _players(
    names: tuple[str, ...], bots: tuple[str | None, ...], persons: tuple[str, ...]
) -> tuple[Player, ...]:
    seats = zip(names, bots, persons, strict=True)
    return tuple(Player(name, bot, person=person) for name, bot, person in seats)


def _modified(status: os.stat_result | None) -> datetime:
    if status is None:
        return now()
    with suppress(OSError, OverflowError, ValueError):
        return (_EPOCH + timedelta(seconds=status.st_mtime)).astimezone()
    return _EPOCH


def _dice_seen(record: Record) -> list[list[list[int]]]:
    """One tally for each seat, or a single one if every roll is for the whole table."""
    game = record.game
    own_rolls = issubclass(game.roll_type, Move)
    rolls = [event for event in record.events if isinstance(event, game.roll_type)]
    seats = []
    for seat in range(len(record.players) if own_rolls else 1):
        theirs = [roll for roll in rolls if not isinstance(roll, Move) or roll.player == seat]
        tallies = []
        for kind in game.dice:
            seen = Counter(face for roll in theirs for face in kind.shown(roll))
            tallies.append([seen[face] for face in dict.fromkeys(kind.faces)])
        seats.append(tallies)
    return seats
