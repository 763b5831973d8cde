"""Dodge Dice's entry among the games that the window draws: its pictures and pages."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from dicetrip.drawing.actions import paint_action_die
from dicetrip.drawing.dice import paint_chip, paint_plain_die
from dicetrip.drawing.map_painter import fitted
from dicetrip.drawing.shapes import paint_box, square
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.ui.kit.look import look
from dicetrip.ui.table.board import BoardView
from dicetrip.ui.table.game_ui import GameUi

# (face, x, y, size, turn)
_THROWN = (
    ("blue", 48, 50, 46, -14),
    ("green", 40, 132, 46, 18),
    ("red", 108, 176, 46, -6),
    ("blue", 318, 44, 46, 22),
    ("green", 246, 30, 40, -20),
    ("penalty", 138, 82, 84, -11),
    ("stop", 236, 126, 92, 10),
)


def _paint_cover(painter: QPainter, rect: QRectF) -> None:
    paint_box(painter, rect, 10, look.theme.felt)
    painter.setTransform(fitted(QSizeF(370, 220), rect), True)
    for face, x, y, size, turn in _THROWN:
        painter.save()
        painter.translate(x, y)
        painter.rotate(turn)
        cube = square(QPointF(), size)
        if face == "stop":
            paint_action_die(painter, cube, face)
        elif face == "penalty":
            paint_plain_die(painter, cube, "red", 40)
        else:
            paint_plain_die(painter, cube, face)
        painter.restore()
    for x, y in ((334, 140), (316, 180), (338, 172)):
        paint_chip(painter, QPointF(x, y), 21)


def _make_table_page(*parts: Any) -> Any:
    from dicetrip.ui.games.dodge.page import DodgePage

    return DodgePage(*parts)


def _make_board() -> BoardView:
    from dicetrip.ui.games.dodge.board import DodgeView

    return DodgeView()


def _make_pad(*parts: Any) -> Any:
    from dicetrip.ui.games.dodge.pad import DodgePadPage

    return DodgePadPage(*parts)


GAME_UI = GameUi(DODGE_DICE.id, _paint_cover, _make_table_page, _make_board, _make_pad)
