"""A game cut into the steps of a replay."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from dicetrip.match.fork import Fork
from dicetrip.match.view import View
from dicetrip.present.wording import wording_of
from dicetrip.present.words import explained, verdict
from dicetrip.rules.game import Event, Move
from dicetrip.words import listed, sentences, tr


class ReplayStep(NamedTuple):
    view: View
    sketch: Sequence[Event]
    """Moves to show on the board before they are made."""
    seat: int | None
    """Whom it is about."""
    heading: str
    message: str


class ReplaySteps:
    """Where all answer a roll at once, a step is a roll with its answers. Otherwise, an event."""

    def __init__(self, whole: View) -> None:
        self._whole = whole
        record, game = whole.record, whole.record.game
        self._states = list(accumulate(record.events, game.apply, initial=record.state_after(0)))
        counted = enumerate(record.events, 1)
        rolls = [count for count, event in counted if isinstance(event, game.roll_type)]
        end = len(record.events)
        # Each is a number of events.
        self._stops = sorted({0, *rolls, end}) if game.simultaneous else list(range(end + 1))

    def __len__(self) -> int:
        return len(self._stops)

    def fork(self, step: int, seat: int) -> Fork | None:
        """None where there is no step, or nothing left to play."""
        if step not in range(len(self)) or self._states[self._stops[step]].finished:
            return None
        return Fork(self._whole.record, seat, self._stops[step])

    def at(self, step: int, seat: int) -> ReplayStep:
        record, count = self._whole.record, self._stops[step]
        events, state = record.events[:count], self._states[count]
        last = step == len(self) - 1
        view = replace(self._whole, seat=seat)
        if last and view.finished:
            return ReplayStep(view, (), state.winners[0], verdict(view), explained(view))
        so_far = replace(record, events=events)
        view = View(seat, so_far, state, state.to_act, view.bots, state.roll_due)
        if not events:
            return ReplayStep(view, (), None, tr("The start"), tr("Nothing has been rolled yet."))

        sketch: list[Event] = []
        if record.game.simultaneous:
            answers = record.events[count : None if last else self._stops[step + 1]]
            sketch = [move for move in answers if isinstance(move, Move) and move.player == seat]
            before = state
            message = self._words(count, sketch) if sketch else ""
        else:
            move, before = events[-1], self._states[count - 1]
            seat = move.player if isinstance(move, Move) else seat
            message = self._words(count - 1, [move])
        if last:
            message = sentences(message, tr("The game has gone no further."))
        moment = wording_of(record.game.id).moment_words(before)
        heading = tr("{moment}: {name}", moment=moment, name=record.names[seat])
        return ReplayStep(view, sketch, seat, heading, message)

    def _words(self, count: int, moves: Sequence[Event]) -> str:
        record = self._whole.record
        game, wording = record.game, wording_of(record.game.id)
        if isinstance(moves[0], game.roll_type):
            shown = {
                tr(kind.title): [*map(wording.face_name, kind.shown(moves[0]))]
                for kind in game.dice
            }
            return sentences(
                *(
                    tr("{dice}: {faces}.", dice=dice, faces=listed(faces))
                    for dice, faces in shown.items()
                )
            )
        return tr("{moves}.", moves=wording.move_words(self._states[count], moves, record.names))
