"""What a game must offer for the match, storage, network and command line to play it."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from dicetrip.rules.boards import Board, board_for
from dicetrip.words import Phrase

# Given n, returns one of 0 to n - 1. Chance always comes from outside the rules.
Chance = Callable[[int], int]
# Each value is one of the option's choices, or a whole board that is not shipped.
Options = Mapping[str, str | Board]

TITLES = {"rolling-america": "Rolling America", "dodge-dice": "Dodge Dice"}
"""Each game's, by its id, for those who needn't load its rules."""


class Illegal(Exception):
    """The rules refuse an event. `str` says why, in the reader's language."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


class Event:
    """Something that happened at the table."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Move(Event):
    """An event that belongs to a seat."""

    player: int


@dataclass(frozen=True, slots=True)
class Throw(Move):
    """The choice to roll. It is never recorded: the match puts the roll itself in its place."""


@dataclass(frozen=True, slots=True)
class End(Event):
    """The table ends the game early, and it is scored as it stands."""


class DieKind(NamedTuple):
    """Dice that have the same faces."""

    title: str
    """In English: `tr` translates it."""
    faces: tuple[str, ...]
    """Each is as likely as any other, so one that is likelier is listed more often."""
    shown: Callable[[Any], Sequence[str]]
    """The faces that dice of this kind show in a roll."""


class Position(Protocol):
    """What every game's frozen state can tell."""

    @property
    def rolls(self) -> int:
        """How many rolls there have been."""

    @property
    def roll_due(self) -> bool:
        """Whether the game waits for a roll that is no seat's choice."""

    @property
    def to_act(self) -> frozenset[int]:
        """The seats that have a move to make."""

    @property
    def round(self) -> int:
        """The round in play, from 1."""

    @property
    def finished(self) -> bool: ...

    @property
    def scores(self) -> tuple[int, ...]:
        """Those that decide the places, so with head starts taken off. Lower is better."""

    @property
    def head_starts(self) -> tuple[int, ...]:
        """What comes off each seat's score, which is 0 for most."""

    @property
    def may_end(self) -> bool:
        """Whether the rules allow `End` now."""

    @property
    def ended_early(self) -> bool: ...

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Equals share a place."""

    @property
    def winners(self) -> tuple[int, ...]:
        """Ascending, and empty until the game is finished."""


State = TypeVar("State", bound=Position)
_Started = TypeVar("_Started", bound=Position, covariant=True)


class Start(Protocol[_Started]):
    def __call__(self, players: int, options: Options, head_starts: Sequence[int] = ()) -> _Started:
        """Returns the state before any event. `head_starts` has one for each seat, or none."""


@dataclass(frozen=True, eq=False)
class Game(Generic[State]):
    """A game's facts, and the pure functions that play it."""

    id: str
    seats: range
    """The numbers of players that it allows."""
    options: Mapping[str, tuple[str, ...]]
    """Each option's choices, the default first."""
    head_starts: range
    """Those that a player may have."""
    simultaneous: bool
    """Whether everyone answers each roll at once, in secret, and may undo until they confirm."""
    roll_type: type[Event]
    dice: tuple[DieKind, ...]
    start: Start[State]
    apply: Callable[[State, Event], State]
    """Returns the next state, or raises `Illegal`."""
    roll: Callable[[State, Chance], Event]
    read_event: Callable[[dict[str, Any]], Event]
    write_event: Callable[[Event], dict[str, Any]]
    forced: Callable[[State, int], Move | None] = lambda state, seat: None
    """A move that is made for the seat, since nothing that they do could change it."""
    implied: Callable[[State], Move | None] = lambda state: None
    """A move that goes without saying once the next player acts."""
    may_reconsider: Callable[[State], bool] = lambda state: False
    """Whether the implied move's player could still choose another."""
    as_draft: Callable[[State], State] = lambda state: state
    """A finished state as it looks while its last move can still be undone."""
    untold: Callable[[State, int], int] = lambda state, seat: 0
    """What a seat has added to its score, but learns of only at the end."""
    board_option: str | None = None
    """The option that chooses what it is played on. Results on different boards don't compare."""
    length_option: str | None = None
    """The option, a house rule, that says at which score it ends."""
    daily: Mapping[str, str] | None = None
    """The options of the deal that everyone plays alone on one day, if it has such a deal."""
    on_paper: bool = False
    """Whether it is played away from the computer, so that its events are only scores."""

    @property
    def title(self) -> str:
        return TITLES[self.id]

    @property
    def lengths(self) -> list[int]:
        """The scores at which it can be made to end, the lowest first."""
        return sorted(map(int, self.options[self.length_option])) if self.length_option else []

    def board_of(self, options: Options) -> Board | None:
        """None for a game that has no boards."""
        return board_for(options.get(self.board_option)) if self.board_option else None

    def in_force(self, options: Options) -> dict[str, str | Board]:
        """These options as a record holds them: with the defaults, but no published length."""
        full = {key: choices[0] for key, choices in self.options.items()} | dict(options)
        unsaid = None if self.other_length(options) else self.length_option
        return {key: value for key, value in full.items() if key != unsaid}

    def other_length(self, options: Options) -> int | None:
        """The score at which the game ends, unless that is the published one."""
        key = self.length_option
        if key is None or options.get(key) in (None, self.options[key][0]):
            return None
        return int(str(options[key]))


class _NoRoll(Event):
    """No event of a game on paper is a roll."""


def scored_on_paper(
    game: Game[Any],
    start: Start[State],
    apply: Callable[[State, Event], State],
    read_event: Callable[[dict[str, Any]], Event],
    write_event: Callable[[Event], dict[str, Any]],
) -> Game[State]:
    """The same game under the same id, with its dice left to the players."""
    kept = (game.board_option, game.length_option)
    return Game(
        id=game.id,
        seats=game.seats,
        options={key: each for key, each in game.options.items() if key in kept},
        head_starts=game.head_starts,
        simultaneous=False,
        roll_type=_NoRoll,
        dice=(),
        start=start,
        apply=apply,
        roll=lambda state, chance: _NoRoll(),
        read_event=read_event,
        write_event=write_event,
        board_option=game.board_option,
        length_option=game.length_option,
        on_paper=True,
    )


def is_played_out(state: Position) -> bool:
    """Whether it is over for good. An early end can be taken back, and then the dice go on."""
    return state.finished and not state.ended_early


def less_head_starts(points: Sequence[int], head_starts: Sequence[int]) -> tuple[int, ...]:
    return tuple([own - off for own, off in zip(points, head_starts, strict=True)])


def places_by(keys: list[tuple[int, ...]]) -> tuple[int, ...]:
    """Places in a contest where the lowest key wins."""
    ranking = sorted(keys)
    return tuple([1 + bisect_left(ranking, key) for key in keys])
