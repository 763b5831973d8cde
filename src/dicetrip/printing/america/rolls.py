"""Every die of a game, round by round."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import CENTRE, paint_box, pen
from dicetrip.drawing.symbols import paint_symbol
from dicetrip.printing.blocks import Block, Drawing, Stack, grid
from dicetrip.printing.inks import BLACK, GRAY, RULE, Inks
from dicetrip.printing.text import Text
from dicetrip.rules.america.bag import ROLLS_PER_ROUND
from dicetrip.rules.america.events import Die, Roll
from dicetrip.words import tr

_LABEL = 4.0
_WIDEST = 64.0


def rolls_table(rounds: int, rolls: Sequence[Roll], inks: Inks) -> Block:
    """A table of the dice, with a row for each round. Dice not yet rolled are empty."""
    rows = [Drawing(5, partial(_paint_round, index, rolls, inks)) for index in range(rounds)]
    return Stack([Drawing(3), Text(tr("The dice, by round"), 2.5, GRAY), *rows], gap=0.9)


def _paint_round(
    index: int, rolls: Sequence[Roll], inks: Inks, painter: QPainter, rect: QRectF
) -> None:
    Text(str(index + 1), 2.8, GRAY).paint(painter, rect)
    dice = rect.adjusted(_LABEL, 0, min(_WIDEST - rect.width(), 0), 0)
    for roll, pair in enumerate(grid(dice, ROLLS_PER_ROUND, gutter=2), index * ROLLS_PER_ROUND):
        for die, box in enumerate(grid(pair, 2, gutter=0.5)):
            if roll < len(rolls):
                _paint_die(painter, box, rolls[roll].dice[die], inks)
            else:
                paint_box(painter, box, 1, None, pen(RULE, 0.15))


def _paint_die(painter: QPainter, box: QRectF, die: Die, inks: Inks) -> None:
    paint_box(painter, box, 1, inks.tints[die.color], pen(GRAY, 0.15))
    aside = QPointF(1.45, 0)
    paint_symbol(painter, die.color, box.center() - aside, 0.95, BLACK)
    Text(str(die.value), 3.3, bold=True, align=CENTRE).paint(painter, box.translated(aside))
