"""How the window draws a game, without knowing which it is."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from dicetrip.present.wording import Wording, wording_of
from dicetrip.rules.boards import Board
from dicetrip.ui.kit.canvas import PaintFunction
from dicetrip.ui.table.board import BoardView

if TYPE_CHECKING:
    from dicetrip.match.score_pad import ScorePad
    from dicetrip.match.table import Table
    from dicetrip.ui.shell.shell import Shell
    from dicetrip.ui.table.pad import PadPage
    from dicetrip.ui.table.page import TableOptions, TablePage

# Named, not imported: a game's widgets load only when it is shown.
_FOLDERS = {"rolling-america": "dicetrip.ui.games.america", "dodge-dice": "dicetrip.ui.games.dodge"}


class GameUi(NamedTuple):
    game_id: str
    art: PaintFunction
    make_table_page: "Callable[[Shell, Table, TableOptions], TablePage]"
    make_board: Callable[[], BoardView]
    make_pad: "Callable[[Shell, ScorePad], PadPage[Any]]"
    make_supplies: Callable[[], BoardView | None] = lambda: None
    """For the dice and the powers, where the board doesn't show them."""
    board_art: Callable[[Board], PaintFunction] | None = None

    @property
    def words(self) -> Wording:
        return wording_of(self.game_id)


@cache
def game_ui(game_id: str) -> GameUi:
    ui: GameUi = import_module(f"{_FOLDERS[game_id]}.game_ui").GAME_UI
    return ui
