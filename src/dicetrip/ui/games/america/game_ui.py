"""Rolling America's entry among the games that the window can draw."""

from functools import partial
from typing import Any

from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.america.boards import BOARDS
from dicetrip.ui.games.america import art
from dicetrip.ui.table.board import BoardView
from dicetrip.ui.table.game_ui import GameUi


def _make_table(shell: Any, side: Any, options: Any) -> Any:
    from dicetrip.present.presenter import is_display

    if is_display(side):
        from dicetrip.ui.games.america.display import AmericaDisplay

        return AmericaDisplay(shell, side, options)
    from dicetrip.ui.games.america.page import AmericaPage

    return AmericaPage(shell, side, options)


def _make_board() -> BoardView:
    from dicetrip.ui.games.america.board import AmericaView

    return AmericaView()


def _make_supplies() -> BoardView:
    from dicetrip.ui.games.america.supplies import Supplies

    return Supplies()


def _make_pad(*parts: Any) -> Any:
    from dicetrip.ui.games.america.pad import AmericaPadPage

    return AmericaPadPage(*parts)


GAME_UI = GameUi(
    ROLLING_AMERICA.id,
    art.paint_cover,
    {board: partial(art.paint_board, board) for board in BOARDS},
    _make_table,
    _make_board,
    _make_pad,
    _make_supplies,
)
