"""A game's set-up and its events so far: a save, a finished game and a shared game alike."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import reduce
from typing import Any, NamedTuple

from dicetrip.rules.boards import Board
from dicetrip.rules.game import End, Event, Game, Move, Options

FORK = "-fork-"
"""In an id, it comes between what all copies of a game share and 8 hex digits."""
LEVELS = ("easy", "normal", "expert")
LONGEST_NAME = 40


class Aid(StrEnum):
    """A mark on a seat, whose result is then not all its player's own."""

    HINTED = "hinted"
    REPLAYED = "replayed"
    """The player had seen these dice before."""
    STAND_IN = "stand_in"
    """A bot made some of a person's moves."""


_FLAGGED = (Aid.HINTED, Aid.REPLAYED)


class Outfit(NamedTuple):
    """How a player appears, by the names of a color and a token. Empty leaves it open."""

    color: str = ""
    token: str = ""


class Player(NamedTuple):
    name: str
    bot: str | None = None
    outfit: Outfit = Outfit()
    person: str = ""
    """The id that says who this is. Only a player without one is known by name."""
    aids: frozenset[Aid] = frozenset()
    """In this game. `Record.aids_of` knows older games' too."""
    head_start: int = 0
    """What comes off their score: one of the game's `head_starts`, or 0."""


@dataclass(frozen=True)
class Record:
    game: Game[Any]
    players: tuple[Player, ...]
    options: Options = field(default_factory=dict)
    events: tuple[Event, ...] = ()
    seed: int | None = None
    id: str | None = None
    started: datetime | None = None
    finished: datetime | None = None
    drafting: tuple[int, ...] = ()
    """Seats that have played the latest roll but not confirmed it, and so may still undo."""
    hinted: bool = False
    """Whether anyone took a hint. If no player has that mark, it may have been any of them."""
    real_dice: bool = False
    replayed: bool = False
    """Whether anyone had seen these dice before. If no player has that mark, all have."""
    daily: bool = False
    """Marks a daily map that doesn't look like one: played late, or joined by a late-comer."""
    ahead: tuple[Event, ...] = ()
    """While a late-comer catches up: the later rolls, and the others' moves in them."""
    bag: tuple[int, ...] = ()
    """Until a game with real dice is over: who had the bag for each roll, and who has it next."""
    challenge: "Record | None" = None
    """Someone's finished game with these dice, which the first seat is to beat."""
    taken_back: tuple[str, ...] = ()
    """The fingerprint of each position that a correction has undone, once for each time."""
    seat_changes: tuple[str, ...] = ()
    """A name for each time that a user has corrected who played."""
    removed: tuple[int, ...] = ()
    """The number that each seat had when the host removed it from the game, the earliest first."""

    @property
    def board(self) -> Board | None:
        """None for a game that has no boards."""
        return self.game.board_of(self.options)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def head_starts(self) -> tuple[int, ...]:
        return tuple([player.head_start for player in self.players])

    @property
    def other_length(self) -> int | None:
        return self.game.other_length(self.options)

    @property
    def ended_early(self) -> bool:
        # On paper, the Xs are counted after the end.
        return End() in (self.events if self.game.on_paper else self.events[-1:])

    @property
    def is_invitation(self) -> bool:
        """Whether it is a challenge that nobody has taken up."""
        return self.challenge is not None and not (self.started or self.events)

    @property
    def is_over(self) -> bool:
        """Whether it has a result. This replays it, since `finished` may be missing or stale."""
        return not (self.drafting or self.ahead) and bool(self.state_after().finished)

    def on_equal_terms(self, other: "Record") -> bool:
        ours, theirs = ((r.game, r.seed, r.real_dice, dict(r.options)) for r in (self, other))
        return ours == theirs

    def aids_of(self, seat: int) -> frozenset[Aid]:
        flagged = {Aid.HINTED: self.hinted, Aid.REPLAYED: self.replayed}
        shared = {aid for aid, flag in flagged.items() if flag}
        return self.players[seat].aids | shared.difference(*(p.aids for p in self.players))

    def marks_of(self, seat: int) -> frozenset[Aid]:
        """Those to be shown and counted. A bot takes no hints, and remembers no dice."""
        return frozenset() if self.players[seat].bot else self.aids_of(seat)

    def aided(self, aid: Aid | None = None, *seats: int) -> "Record":
        """With these seats marked too."""
        each = [
            self.aids_of(seat) | ({aid} if aid and seat in seats else set())
            for seat in range(len(self.players))
        ]
        hinted, replayed = (any(flag in aids for aids in each) for flag in _FLAGGED)
        # The record's own flag is enough for a mark that everyone has.
        shared = set(_FLAGGED).intersection(*each)
        marked = zip(self.players, each, strict=True)
        players = tuple(player._replace(aids=aids - shared) for player, aids in marked)
        return replace(self, players=players, hinted=hinted, replayed=replayed)

    def with_player(self, player: Player) -> "Record":
        """With one more seat, which has none of the others' marks."""
        others = (other._replace(aids=self.aids_of(n)) for n, other in enumerate(self.players))
        return replace(self, players=(*others, player)).aided()

    def alone(self, seat: int) -> "Record":
        """Without the others, in a game where nothing that they do matters to this seat."""
        events = tuple(
            replace(event, player=0) if isinstance(event, Move) else event
            for event in self.events
            if not isinstance(event, Move) or event.player == seat
        )
        return replace(self, players=(self.players[seat],), events=events)

    def state_after(self, events: int | None = None) -> Any:
        """The game's state after so many events, or after all of them."""
        start = self.game.start(len(self.players), self.options, self.head_starts)
        return self.played(start, self.events[:events])

    def played(self, state: Any, events: Iterable[Event]) -> Any:
        return reduce(self.game.apply, events, state)
