"""A real match that follows a lesson, and is never saved."""

from PySide6.QtCore import Signal

from dicetrip.match.match import Match
from dicetrip.match.view import View
from dicetrip.rules.game import Event, Move, Throw
from dicetrip.ui.guide.lesson import LEARNER, Lesson, Step
from dicetrip.ui.sessions.session import Session


class LessonSession(Session):
    strayed = Signal()
    """A move was left unplayed, since it isn't the lesson's."""
    refusal_seen = Signal()
    """A step is done, though the match hasn't changed."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self._match = Match(lesson.record)
        self._steps = lesson.steps
        self._tried: set[Step] = set()

    @property
    def steps_done(self) -> int:
        """It is read from the record, so undo and redo move through the lesson too."""
        events = len(self._match.record.events)
        for number, step in enumerate(self._steps):
            if events == 0 and step not in self._tried:
                return number
            events -= step.events
        return len(self._steps)

    @property
    def step(self) -> Step | None:
        """None once the lesson is over."""
        return next(iter(self._steps[self.steps_done :]), None)

    @property
    def here(self) -> tuple[int, ...]:
        return (LEARNER,)

    def view(self, seat: int | None) -> View:
        return self._match.view(seat)

    def play(self, seat: int, *moves: Event) -> None:
        step = self.step
        if step is None or moves not in ((step.move,), (step.also,)):
            self.strayed.emit()
            return
        for move in (*moves, step.reply):
            if isinstance(move, Move):
                self._make(move)
        self._moved_on()

    def confirm(self, seat: int) -> None:
        self.roll()

    def roll(self, real: Event | None = None) -> None:
        self.play(LEARNER, Throw(LEARNER))

    def go_on(self) -> None:
        if self.step and self.bots_held:
            self.play(self.step.move.player, self.step.move)

    def undo(self, seat: int) -> None:
        self._match.undo(seat)
        self._moved_on()

    def redo(self, seat: int) -> None:
        self._match.redo(seat)
        self._moved_on()

    def see_refusal(self) -> None:
        if self.step and self.step.refused:
            self._tried.add(self.step)
            self.refusal_seen.emit()

    def _make(self, move: Move) -> None:
        match = self._match
        if isinstance(move, Throw) and match.game.simultaneous:
            for seat in match.to_act:
                match.confirm(seat)
            match.roll()
        else:
            match.play(move.player, move)

    def _moved_on(self) -> None:
        self.bots_held = self.step is not None and self.step.move.player != LEARNER
        self.changed.emit()
