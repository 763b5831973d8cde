"""What has changed at a table. Animation, speech and saving follow this, and detect nothing."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from dicetrip.match.acts import Act
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.rules.game import Event
from dicetrip.words import Phrase

Views = Mapping[int | None, View]
"""One for each seat, and for None, the onlooker's."""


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

    @property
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


Changes = Mapping[int | None, Change]
"""One for each view. There is none while no game is at the table."""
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

    def compare(self, views: Views, refusals: Mapping[int | None, Phrase]) -> Changes:
        old, self.views = self.views, views
        if not (old and views and same_game(old[None].record, views[None].record)):
            old = {}
        return {s: Change(old.get(s), view, refusals.get(s)) for s, view in views.items()}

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
