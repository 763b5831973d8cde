"""How shared screens speak of a game, without knowing which it is."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from dicetrip.rules.boards import Board
from dicetrip.rules.game import Event
from dicetrip.words import per_language, tr

# Named, not imported: a game's words load only when it is spoken of.
FOLDERS = {"rolling-america": "dicetrip.present.america", "dodge-dice": "dicetrip.present.dodge"}


class Choice(NamedTuple):
    value: str | Board
    title: str
    words: str


class Option(NamedTuple):
    """One of the game's options, as a new game offers it."""

    key: str
    title: str
    choices: tuple[Choice, ...]


class Measure(NamedTuple):
    """What the coach's values stand for."""

    figure: str
    """Holds `{value}`, once that is multiplied by `scale`."""
    scale: int
    lower_is_better: bool
    bounds: tuple[float, float] | None
    curve_title: str
    luck: tuple[str, str, str]
    """That luck cost `{figure}`, made no difference, or helped by `{figure}`."""
    given_up: str
    """What a plot of skill shows."""


class Wording(NamedTuple):
    blurb: str
    rules: tuple[tuple[str, str], ...]
    """In short: each one's heading, if it has one, and its words."""
    keys: tuple[tuple[str, str], ...]
    """The game's keys, each with what it does."""
    custom: str
    """Who starts by custom, as a sentence."""
    options: Callable[[], tuple[Option, ...]]
    """Asked for apart, since they read every shipped board."""
    real_dice: bool
    score_words: Callable[[int], str]
    value_words: Callable[[float], str]
    """For the coach's expected result."""
    measure: Measure
    face_name: Callable[[str], str]
    """Given a face of any of the game's dice."""
    moment_words: Callable[[Any], str]
    """Where in the game a state lies."""
    move_words: Callable[[Any, Sequence[Event], Sequence[str]], str]
    """Given the state before the moves, and the players' names."""
    result_words: Callable[[Any, Sequence[str]], str]
    """What a finished game's scores don't tell, such as a tie-break."""
    glance: Callable[[Any], str] = lambda state: ""
    """A finished solo game as a line of emoji, which gives no roll away."""


def board_choice(board: Board) -> Choice:
    """A board as set-up offers it."""
    return Choice(
        board.option, board.title, tr(board.shipping.description) if board.shipping else ""
    )


@per_language
def wording_of(game_id: str, board: Board | None = None, length: int | None = None) -> Wording:
    """`rules`, `keys` and `custom` are for this board and length, or else the default ones."""
    wording: Wording = import_module(f"{FOLDERS[game_id]}.words").wording(board, length)
    return wording
