"""A game that is played with the real box, while the computer keeps the score."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from dicetrip.match.acts import TableRefusal
from dicetrip.match.corrections import with_events
from dicetrip.match.match import new_id, now
from dicetrip.match.reading import MOST_EVENTS
from dicetrip.match.record import Player, Record
from dicetrip.match.view import View
from dicetrip.rules.game import End, Event


class ScorePad:
    """It has no dice and no secrets, so anything on it can be undone, even the end."""

    def __init__(self, record: Record, on_change: Callable[[], object] = lambda: None) -> None:
        self.record = replace(record, id=record.id or new_id(), started=record.started or now())
        self.view = View.of_record(self.record)
        self._on_change = on_change
        self._undone: Sequence[Event] = ()
        # Mending an old game must not move it to today.
        self._ended = record.finished if self.view.finished else None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def note(self, event: Event) -> None:
        self.rewrite((*self.record.events, event))

    def end(self) -> None:
        """Ends the game early. Raises `Illegal`."""
        if not self.view.state.may_end:
            raise TableRefusal.TOO_SOON_TO_END.refusal()
        self.note(End())

    def rename(self, players: tuple[Player, ...]) -> None:
        self.record = replace(self.record, players=players)
        self.view = replace(self.view, record=self.record)
        self._on_change()

    def undo(self) -> None:
        events = self.record.events
        self.rewrite(events[:-1], (*events[-1:], *self._undone))

    def redo(self) -> None:
        self.rewrite((*self.record.events, *self._undone[:1]), self._undone[1:])

    def rewrite(self, events: Sequence[Event], undone: Sequence[Event] = ()) -> None:
        """Raises `Illegal`, and then changes nothing."""
        if len(events) > MOST_EVENTS:
            raise TableRefusal.TOO_LONG.refusal()
        record = with_events(self.record, events)
        state = record.state_after()
        self.record = replace(record, finished=(self._ended or now()) if state.finished else None)
        self.view, self._undone = View.of_record(self.record, state=state), undone
        self._on_change()
