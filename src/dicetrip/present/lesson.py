"""A guided game: a table with prepared dice, which takes only the lesson's moves."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.record import Record
from dicetrip.match.table import Table
from dicetrip.present.scene import Prompt, Scene
from dicetrip.rules.game import Move, Throw
from dicetrip.words import tr

LEARNER = 0


class Step(NamedTuple):
    title: str
    words: str
    move: Move
    """A `Throw` stands for any roll. Another seat's move waits for the learner's press."""
    reply: Move | None = None
    """Follows at once."""
    also: Move | None = None
    """Another way to make the same move."""
    refused: bool = False
    """Whether the move is only tried, to see the rules refuse it."""
    skips: tuple[Move, ...] = ()
    """Played for the learner after the roll, to get to a later position. A `Throw` rolls again."""

    @property
    def events(self) -> int:
        """How many it adds to the record."""
        return 0 if self.refused else 1 + (self.reply is not None) + len(self.skips)


class LessonTable(Table):
    def __init__(
        self, record: Record, steps: tuple[Step, ...], on_wrong_move: Callable[[], object]
    ) -> None:
        """The record's seed gives the dice that the steps speak of.

        A move that isn't the lesson's is left unplayed, and `on_wrong_move` is called instead.
        """
        super().__init__(record)
        self.hints, self.pace = False, "step"
        self._on_wrong_move = on_wrong_move
        self._steps = steps
        self._tried: set[Step] = set()
        self.load(record)

    @property
    def steps_done(self) -> int:
        """It is read from the record, so undo and redo move through the lesson too."""
        events = len(self.record.events)
        for number, step in enumerate(self._steps):
            if events <= 0 and step not in self._tried:
                return number
            events -= step.events
        return len(self._steps)

    @property
    def step(self) -> Step | None:
        """None once the lesson is over."""
        return next(iter(self._steps[self.steps_done :]), None)

    def act(self, act: Act) -> None:
        step = self.step
        if act.kind in (ActKind.UNDO, ActKind.REDO):
            super().act(act)
        elif step and act.kind is ActKind.GO_ON and step.move.player != LEARNER:
            self._play(step.move, step.reply)
        elif step and act.kind in (ActKind.ROLL, ActKind.CONFIRM) and isinstance(step.move, Throw):
            if step.skips:
                self._skip_ahead(step.skips)
            else:
                super().act(act)
        elif step and act.moves in ((step.move,), (step.also,)):
            self._play(*act.moves, step.reply)
        else:
            self._on_wrong_move()

    def amend(self, scene: Scene[Any]) -> Scene[Any]:
        """Ends the game on screen once the lesson is over."""
        if self.step:
            return scene
        words = tr("Well done!"), tr("The guided game ends here.")
        prompt = Prompt.of(self.view(LEARNER), LEARNER, *words)
        return scene._replace(prompt=prompt, main=scene.main._replace(enabled=False))

    def see_refusal(self) -> None:
        """The presenter asks the rules itself, so a refused move never reaches the table."""
        if self.step and self.step.refused:
            self._tried.add(self.step)

    def _skip_ahead(self, moves: tuple[Move, ...]) -> None:
        match = self._match
        for move in (Throw(LEARNER), *moves):
            if isinstance(move, Throw):
                match.confirm(LEARNER)
                match.roll()
            else:
                match.play(LEARNER, move)
        self.notify()

    def _play(self, *moves: object) -> None:
        for move in moves:
            if isinstance(move, Move):
                super().act(Act.of(move.player, move, by=self.seats[move.player].played_by))
