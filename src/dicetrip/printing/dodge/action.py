"""The Action die's face, beside words about it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.actions import paint_action_die
from dicetrip.printing.blocks import Art, Block, Row
from dicetrip.printing.inks import Inks

_SIDE = 4.8


def beside_action(action: str, words: Block, inks: Inks) -> Block:
    def draw(painter: QPainter, rect: QRectF) -> None:
        paint_action_die(painter, QRectF(rect.left(), rect.top(), _SIDE, _SIDE), action)

    if not inks.pictures:
        return words
    return Row([(_SIDE + 1.6, Art(_SIDE, draw)), (None, words)], padding=0)
