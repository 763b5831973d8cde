"""Rolling America's entry among the games that the window draws: its pictures and pages."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.dice import paint_die
from dicetrip.drawing.map_painter import fitted, paint_land, paint_mark
from dicetrip.drawing.map_paths import map_shape
from dicetrip.drawing.shapes import inset, paint_box, square
from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.america.state import Mark
from dicetrip.rules.boards import Board, board_for
from dicetrip.ui.kit.look import look
from dicetrip.ui.table.board import BoardView
from dicetrip.ui.table.game_ui import GameUi


def _paint_board(board: Board, painter: QPainter, rect: QRectF) -> None:
    sea = look.theme.sea
    paint_box(painter, rect, 10, sea)
    shape = map_shape(board)
    painter.setTransform(fitted(shape.size, inset(rect, rect.height() / 22)), True)
    paint_land(
        painter,
        shape,
        look.theme.lit_map._replace(border=sea, water=sea, border_width=4, frontier_width=0),
    )


def _paint_cover(painter: QPainter, rect: QRectF) -> None:
    _paint_board(board_for(), painter, rect)
    shape = map_shape(board_for())
    states = shape.states
    for code, number in shape.geometry.cover.items():
        painter.save()
        painter.translate(states[code].spot - QPointF(0, 6))
        painter.scale(1.7, 1.7)
        painter.translate(-states[code].spot)
        paint_mark(painter, states[code], Mark(number or None), look.theme.lit_map)
        painter.restore()
    for color, value, x, y, turn in (("blue", 3, 930, 440, 14), ("red", 5, 905, 580, -12)):
        painter.save()
        painter.translate(x, y)
        painter.rotate(turn)
        paint_die(painter, square(QPointF(), 116), color, value)
        painter.restore()


def _make_table_page(shell: Any, table: Any, options: Any) -> Any:
    from dicetrip.present.podium import is_class
    from dicetrip.present.presenter import is_display

    if is_display(table) and is_class(len(table.record.players)):
        from dicetrip.ui.games.america.class_display import ClassDisplay

        return ClassDisplay(shell, table, options)
    if is_display(table):
        from dicetrip.ui.games.america.display import AmericaDisplay

        return AmericaDisplay(shell, table, options)
    from dicetrip.ui.games.america.page import AmericaPage

    return AmericaPage(shell, table, options)


def _make_board() -> BoardView:
    from dicetrip.ui.games.america.board import AmericaView

    return AmericaView()


def _make_supplies() -> BoardView:
    from dicetrip.ui.games.america.board import SuppliesView

    return SuppliesView()


def _make_pad(*parts: Any) -> Any:
    from dicetrip.ui.games.america.pad import AmericaPadPage

    return AmericaPadPage(*parts)


GAME_UI = GameUi(
    ROLLING_AMERICA.id,
    _paint_cover,
    _make_table_page,
    _make_board,
    _make_pad,
    _make_supplies,
    lambda board: partial(_paint_board, board),
)
