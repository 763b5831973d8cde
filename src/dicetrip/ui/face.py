"""What the window needs to know of a game, beyond its rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtWidgets import QWidget

from dicetrip.match.view import View
from dicetrip.rules.game import Event
from dicetrip.ui.widgets.canvas import Art

if TYPE_CHECKING:
    from dicetrip.ui.sessions.session import Session
    from dicetrip.ui.table.page import TablePage
    from dicetrip.ui.window import MainWindow

_FOLDERS = {"rolling-america": "dicetrip.ui.america", "dodge-dice": "dicetrip.ui.dodge"}


class Choice(NamedTuple):
    value: str
    title: str
    words: str
    art: Art | None = None


class Option(NamedTuple):
    """One of the game's options, as a new game offers it."""

    key: str
    title: str
    choices: tuple[Choice, ...]


class Measure(NamedTuple):
    """What the coach's values stand for."""

    title: str
    figure: str
    """Holds `{}` for a value, once that is multiplied by `scale`."""
    scale: int
    lower_is_better: bool
    bounds: tuple[float, float] | None
    luck: str
    """All that counts as luck."""


class BoardView(QWidget):
    """A position to look at, without controls."""

    one_serves_all = False
    """Whether different moves look so much alike that a comparison needs only one board."""

    def show_view(self, view: View, moves: Sequence[Event] = ()) -> None:
        """Shows the position from the view's seat, with `moves` sketched in."""
        raise NotImplementedError


@dataclass(frozen=True)
class Face:
    blurb: str
    art: Art
    custom: str
    """Who starts, by custom."""
    options: tuple[Option, ...]
    real_dice: bool
    make_table: Callable[["MainWindow", "Session"], "TablePage"]
    make_board: Callable[[], BoardView]
    score_words: Callable[[int], str]
    value_words: Callable[[float], str]
    """For the coach's expected result."""
    measure: Measure
    moment_words: Callable[[Any], str]
    """Where in the game a state lies."""
    move_words: Callable[[Any, Sequence[Event], Sequence[str]], str]
    """Given the state before the moves, and the players' names."""
    result_words: Callable[[Any, Sequence[str]], str]
    """What a finished game's scores don't tell, such as a tie-break."""


@cache
def face_of(game_id: str) -> Face:
    face: Face = import_module(_FOLDERS[game_id]).make_face()
    return face
