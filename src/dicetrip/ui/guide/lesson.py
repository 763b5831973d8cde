"""What a guided game is made of."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtWidgets import QWidget

from dicetrip.match.record import Record
from dicetrip.rules.game import Move

if TYPE_CHECKING:
    from dicetrip.ui.guide.session import LessonSession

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

    @property
    def events(self) -> int:
        """How many it adds to the record."""
        return 0 if self.refused else 1 + (self.reply is not None)


class Cue(NamedTuple):
    """The very next thing to do, given all that is picked and switched on at the table."""

    words: str
    keys: str
    target: QWidget
    beside: bool = False
    """Whether the arrow comes from the right, since something to read lies above the target."""


class Lesson(NamedTuple):
    record: Record
    """Its seed gives the dice that the steps speak of."""
    steps: tuple[Step, ...]
    ending: str
    cue: Callable[[Any, Step], Cue]
    """Given the game's table."""
    set_up: Callable[[Any, "LessonSession"], None]
    """Adapts the game's table to the lesson."""
