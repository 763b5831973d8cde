"""Dodge Dice's entry among the games that the window can draw."""

from typing import Any

from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.ui.games.dodge import art
from dicetrip.ui.table.board import BoardView
from dicetrip.ui.table.game_ui import GameUi


def _make_table(*parts: Any) -> Any:
    from dicetrip.ui.games.dodge.page import DodgePage

    return DodgePage(*parts)


def _make_board() -> BoardView:
    from dicetrip.ui.games.dodge.board import DodgeView

    return DodgeView()


def _make_pad(*parts: Any) -> Any:
    from dicetrip.ui.games.dodge.pad import DodgePadPage

    return DodgePadPage(*parts)


GAME_UI = GameUi(DODGE_DICE.id, art.paint_cover, {}, _make_table, _make_board, _make_pad)
