"""What a guided game is made of."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from dicetrip.match.record import Record
from dicetrip.present.lesson import LessonTable, Step


class Instruction(NamedTuple):
    """The very next thing to do, given all that is picked and switched on at the table."""

    words: str
    keys: str
    target: QWidget
    beside: bool = False
    """Whether the arrow comes from the right, since something to read lies above the target."""


class Lesson(NamedTuple):
    """A game's lesson: its steps, and how to point them out on the game's page."""

    record: Record
    """Its seed gives the dice that the steps speak of."""
    steps: tuple[Step, ...]
    ending: str
    instruction: Callable[[Any, Step], Instruction]
    """Given the game's page."""
    set_up: Callable[[Any, LessonTable], None]
    """Adapts the game's page to the lesson."""
