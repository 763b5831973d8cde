"""What has changed at a table. Animation, speech and saving follow this, and detect nothing."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from dicetrip.match.acts import Act
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.rules.game import Event
from dicetrip.words import Phrase

T = TypeVar("T")


class BySeat(Mapping[int | None, T]):
    """A value for each seat, and for None, the onlooker's. Each is made when it is first wanted.

    So a move costs the same at a table of any size. Without a game, it has no seats and is empty.
    """

    def __init__(self, seats: int, make: Callable[[int | None], T]) -> None:
        self._seats, self._make = seats, make
        self._made: dict[int | None, T] = {}

    def __getitem__(self, seat: int | None) -> T:
        if seat not in self._made:
            if not 0 <= (seat or 0) < self._seats:
                raise KeyError(seat)
            self._made[seat] = self._make(seat)
        return self._made[seat]

    def __iter__(self) -> Iterator[int | None]:
        return iter((None, *range(self._seats)) if self._seats else ())

    def __len__(self) -> int:
        return self._seats and self._seats + 1


Views = Mapping[int | None, View]


@dataclass(frozen=True)
class Change:
    """As one seat sees it."""

    before: View | None
    """None if the game has only just come to the table."""
    after: View
    refusal: Phrase | None = None
    """Why an act of the seat's was refused, if it was a guest's."""

    @property
    def events(self) -> tuple[Event, ...]:
        """Those that the seat sees for the first time."""
        return self._difference[0]

    @property
    def undone(self) -> tuple[Event, ...]:
        return self._difference[1]

    @property
    def moved(self) -> bool:
        return any(self._difference)

    @property
    def rolled(self) -> bool:
        return any(isinstance(event, self.after.record.game.roll_type) for event in self.events)

    @property
    def ended(self) -> bool:
        return self.after.finished and self.before is not None and not self.before.finished

    @cached_property
    def empty(self) -> bool:
        return self.before == self.after and self.refusal is None

    @cached_property
    def _difference(self) -> tuple[tuple[Event, ...], tuple[Event, ...]]:
        if self.before is None:
            return (), ()
        old, new = self.before.record.events, self.after.record.events
        shared = in_common(old, new)
        # When drafts are revealed, a seat's own moves only take their place among the others'.
        gone, come = Counter(old[shared:]), Counter(new[shared:])
        return tuple((come - gone).elements()), tuple((gone - come).elements())


class Changes(BySeat[Change]):
    """One for each view."""

    def __init__(
        self, old: Views, new: Views, refusals: Mapping[int | None, Phrase], mover: int | None
    ) -> None:
        seats = len(new[None].bots) if new else 0
        super().__init__(seats, lambda seat: Change(old.get(seat), new[seat], refusals.get(seat)))
        self.refusals = refusals
        self.mover = mover
        """The seat whose own move or confirmation this was, if that is all that has happened."""

    @property
    def secret(self) -> bool:
        """Whether nobody but the mover can tell, as with a draft."""
        return self.mover is not None and self[None].empty


Watcher = Callable[[Changes], None]


class Watchers:
    """Tells those who watch a table of each change, in the order in which they came."""

    def __init__(self) -> None:
        self.views: Views = {}
        self._watchers: list[Watcher] = []

    def add(self, watcher: Watcher) -> Callable[[], None]:
        """Returns the way to stop watching."""
        self._watchers.append(watcher)

        def stop() -> None:
            self._watchers = [other for other in self._watchers if other is not watcher]

        return stop

    def compare(
        self, views: Views, refusals: Mapping[int | None, Phrase], mover: int | None = None
    ) -> Changes:
        old, self.views = self.views, views
        if not (old and views and same_game(old[None].record, views[None].record)):
            old = {}
        return Changes(old, views, refusals, mover if old else None)

    def notify(self, changes: Changes) -> None:
        for watcher in list(self._watchers):
            if watcher in self._watchers:
                watcher(changes)


class TableAccess(Protocol):
    """A table, as one screen reaches it: the table's own window, or a guest's browser."""

    @property
    def here(self) -> tuple[int, ...]:
        """The seats that are played at this screen."""

    @property
    def own(self) -> tuple[int, ...]:
        """The seats of this screen's people, whoever plays them just now."""

    @property
    def is_host(self) -> bool: ...

    @property
    def record(self) -> Record:
        """As much of the game as this screen may keep."""

    def view(self, seat: int | None) -> View: ...

    def act(self, act: Act) -> None:
        """Raises `Illegal` if it is refused at once. Its effect comes as a change."""

    def watch(self, watcher: Watcher) -> Callable[[], None]:
        """Returns the way to stop watching."""


def same_game(one: Record, other: Record) -> bool:
    """Names have no part in it: a player may be renamed."""
    identities = [(r.id, r.game, len(r.players), r.options) for r in (one, other)]
    return identities[0] == identities[1]


def in_common(old: tuple[Event, ...], new: tuple[Event, ...]) -> int:
    """How many events both begin with."""
    shorter = min(len(old), len(new))
    if old[:shorter] == new[:shorter]:
        return shorter
    return next(n for n in range(shorter) if old[n] != new[n])
