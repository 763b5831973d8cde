"""A game cut into steps, as far as it is public."""

from bisect import bisect_left
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from dicetrip.match.fork import Fork
from dicetrip.match.view import View
from dicetrip.present.wording import wording_of
from dicetrip.present.words import explained, verdict
from dicetrip.rules.game import Event
from dicetrip.words import listed, sentences, tr


class Step(NamedTuple):
    at: int
    """How many events lie before it."""
    view: View
    played: tuple[Event, ...]
    """What was chosen there: the seat's answer to the roll, or else the move in turn."""
    heading: str
    message: str = ""
    news: str = ""
    """For screen readers alone: the dice that were just rolled."""


class Steps:
    """One for each event, or where all answer a roll at once, for each roll. The end is one too."""

    def __init__(self, whole: View) -> None:
        self.whole = whole
        record, game = whole.record, whole.record.game
        self._states = list(accumulate(record.events, game.apply, initial=record.state_after(0)))
        counted = enumerate(record.events, 1)
        self._rolls = [count for count, event in counted if isinstance(event, game.roll_type)]
        end = len(record.events)
        self._stops = sorted({0, *self._rolls, end}) if game.simultaneous else [*range(end + 1)]
        self.last = len(self._stops) - 1

    def number_at(self, at: int) -> int:
        """The step after so many events, or else the next one."""
        return bisect_left(self._stops, at)

    def place(self, at: int) -> float:
        """Where the position after so many events lies on a chart: roll n at n, its moves after."""
        roll = bisect_left(self._rolls, at + 1)
        start, end = [0, *self._rolls, len(self._states)][roll : roll + 2]
        return roll + (at - start) / (end - start)

    def nearest(self, place: float) -> int:
        gaps = [abs(self.place(at) - place) for at in self._stops]
        return gaps.index(min(gaps))

    def moment(self, at: int) -> str:
        return wording_of(self.whole.record.game.id).moment_words(self._states[at])

    def step(self, number: int, seat: int) -> Step:
        record, at = self.whole.record, self._stops[number]
        state, last = self._states[at], number == self.last
        if last and self.whole.finished:
            view = replace(self.whole, seat=seat)
            return Step(at, view, (), verdict(view), explained(view))
        so_far = replace(record, events=record.events[:at])
        view = View(seat, so_far, state, state.to_act, self.whole.bots, state.roll_due)
        played = Fork(record, seat, at).played
        if not (at or played):
            return Step(at, view, (), tr("The start"), tr("Nothing has been rolled yet."))
        heading = self.moment(at)
        if not record.game.simultaneous and state.to_act:
            name = record.names[min(state.to_act)]
            heading = tr("{moment}: {name}", moment=heading, name=name)
        message = tr("The game has gone no further.") if last else ""
        return Step(at, view, played, heading, message, self._dice(at))

    def _dice(self, at: int) -> str:
        if at not in self._rolls:
            return ""
        record = self.whole.record
        roll, face_name = record.events[at - 1], wording_of(record.game.id).face_name
        shown = {tr(kind.title): [*map(face_name, kind.shown(roll))] for kind in record.game.dice}
        return sentences(
            *(
                tr("{dice}: {faces}.", dice=dice, faces=listed(faces))
                for dice, faces in shown.items()
                if faces
            )
        )
