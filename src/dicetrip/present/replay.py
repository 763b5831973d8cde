"""The logic of the replay's screen: a game cut into steps, and which of them is shown."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from dicetrip.match.fork import Fork
from dicetrip.match.view import View
from dicetrip.present.narrator import spoken
from dicetrip.present.scene import Intent, Offer, Prompt
from dicetrip.present.study import Evaluation
from dicetrip.present.wording import wording_of
from dicetrip.present.words import explained, verdict
from dicetrip.rules.game import Event, Move
from dicetrip.words import listed, sentences, tr, tr_as

PREVIOUS, NEXT = Intent("previous"), Intent("next")
PLAY, PAUSE = Intent("play"), Intent("pause")


class ReplayScene(NamedTuple):
    step: int
    seat: int
    """Whose sheet is shown."""
    view: View
    sketch: Sequence[Event]
    """Moves to show on the board before they are made."""
    prompt: Prompt
    position: str
    """Such as "Replay, step 3 of 25"."""
    play: Offer
    """Play or Pause. While it is `chosen`, the page sends `NEXT` at intervals."""
    fork: Fork | None
    """The position to play on from, unless the game is over here."""
    value: str
    remark: str
    risk: Mapping[str, float]
    risks_offered: bool
    risks_shown: bool

    @property
    def speech(self) -> str:
        """What a screen reader says."""
        return spoken(self.prompt.heading, self.prompt.message, self.value, self.remark)


class ReplayPresenter:
    """Steps through a game, as far as it is public, following one seat.

    Besides the intents above, it takes ("step", number), ("seat", number) and ("risks", "on").
    """

    def __init__(self, whole: View, seat: int) -> None:
        self._whole, self._steps = whole, ReplaySteps(whole)
        self.last_step = len(self._steps) - 1
        self._step, self._seat = 0, seat
        self._playing = self._risks_offered = False
        self._risks_shown = True
        self._evaluations: dict[tuple[int, int], Evaluation] = {}

    def scene(self) -> ReplayScene:
        step, seat = self._step, self._seat
        view, sketch, about, heading, message = self._steps.at(step, seat)
        fork = self._steps.fork(step, seat)
        found = self._evaluation_of(fork) if fork else None
        value, remark = found.worded(self._whole.record, seat) if found else ("", "")
        play = Offer(PLAY, tr_as("start a replay", "Play"))
        return ReplayScene(
            step,
            seat,
            view,
            sketch,
            Prompt.of(view, about, heading, message),
            tr("Replay, step {step} of {steps}", step=step, steps=self.last_step),
            Offer(PAUSE, tr("Pause"), chosen=True) if self._playing else play,
            fork,
            value,
            remark,
            found.risk if found and self._risks_shown else {},
            self._risks_offered,
            self._risks_shown,
        )

    def intend(self, intent: Intent) -> None:
        if intent.kind == "step":
            self._go_to(int(intent.what))
        elif intent in (PREVIOUS, NEXT):
            self._go_to(self._step + (1 if intent == NEXT else -1))
        elif intent == PLAY:
            self._playing = True
            self._go_to((self._step + 1) % len(self._steps))
        elif intent == PAUSE:
            self._playing = False
        elif intent.kind == "seat":
            self._seat = int(intent.what)
        elif intent.kind == "risks":
            self._risks_shown = intent.what == "on"

    def to_evaluate(self) -> Fork | None:
        """The position that the coach should look at next: this step's, then those beside it."""
        # In a game that isn't over, an evaluation would be a hint that leaves no mark.
        if not self._whole.finished:
            return None
        near = (self._steps.fork(self._step + by, self._seat) for by in (0, 1, -1, 2))
        return next((fork for fork in near if fork and not self._evaluation_of(fork)), None)

    def add_evaluation(self, fork: Fork, evaluation: Evaluation) -> None:
        self._evaluations[fork.seat, fork.at] = evaluation
        self._risks_offered |= bool(evaluation.risk)

    def _evaluation_of(self, fork: Fork) -> Evaluation | None:
        return self._evaluations.get((fork.seat, fork.at))

    def _go_to(self, step: int) -> None:
        self._step = max(0, min(step, self.last_step))
        if self._step == self.last_step:
            self._playing = False


class ReplayStep(NamedTuple):
    view: View
    sketch: Sequence[Event]
    """Moves to show on the board before they are made."""
    seat: int | None
    """Whom it is about."""
    heading: str
    message: str


class ReplaySteps:
    """A game cut into steps: its events, or where all answer a roll at once, its rolls."""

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
        """The position at a step. None where there is no step, or nothing left to play."""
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
