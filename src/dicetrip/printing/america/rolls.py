"""Every die of a game, round by round."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import CENTRE, paint_box, pen
from dicetrip.drawing.symbols import paint_symbol
from dicetrip.printing.blocks import grid
from dicetrip.printing.inks import BLACK, GRAY, RULE, Inks
from dicetrip.printing.text import Text, tr
from dicetrip.rules.america.bag import ROLLS_PER_ROUND, ROUNDS
from dicetrip.rules.america.events import Die, Roll

HEIGHT = 15.0


def paint_rolls(painter: QPainter, rect: QRectF, rolls: Sequence[Roll], inks: Inks) -> None:
    """A roll's two dice are one above the other. Those not yet rolled are empty."""
    for index, cell in enumerate(grid(rect, ROUNDS, gutter=3)):
        title = Text(tr("Round {round}").format(round=index + 1), 2.6, GRAY)
        title.paint(painter, QRectF(cell.left(), cell.top(), cell.width(), 3.4))
        boxes = grid(cell.adjusted(0, 4, 0, 0), ROLLS_PER_ROUND, 2, gutter=0.7)
        for place, box in enumerate(boxes):
            die, roll = divmod(place, ROLLS_PER_ROUND)
            roll += index * ROLLS_PER_ROUND
            if roll < len(rolls):
                _paint_die(painter, box, rolls[roll].dice[die], inks)
            else:
                paint_box(painter, box, 1, None, pen(RULE, 0.15))


def _paint_die(painter: QPainter, box: QRectF, die: Die, inks: Inks) -> None:
    paint_box(painter, box, 1, inks.tints[die.color], pen(GRAY, 0.15))
    aside = QPointF(min(box.width() * 0.21, 1.5), 0)
    paint_symbol(painter, die.color, box.center() - aside, 0.95, BLACK)
    Text(str(die.value), 3.3, bold=True, align=CENTRE).paint(painter, box.translated(aside))
