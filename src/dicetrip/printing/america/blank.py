"""Empty maps to cut apart, each with a legend, a key of names and as much of the rules as fits."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat
from math import sqrt

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from dicetrip.present.america.words import short_powers, short_rules
from dicetrip.printing.america.arrange import best_grid
from dicetrip.printing.america.card import card_size, paint_card
from dicetrip.printing.america.key import key_of_names
from dicetrip.printing.america.map import legend
from dicetrip.printing.blocks import Block, Drawing, SideBySide, Stack, paint_within
from dicetrip.printing.inks import GRAY, Inks, inks_for
from dicetrip.printing.parts import paint_cuts
from dicetrip.printing.printout import PagePainter, PrintOptions
from dicetrip.printing.text import Text
from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.boards import Board, board_for
from dicetrip.words import tr

_CUT = 9.0
_GAP = 4.0
_KEY_SHARE = 0.13
"""Of a sheet's height. Only the longest keys get half as much again: the map needs the room."""


def lay_out(choices: PrintOptions, size: QSizeF) -> list[PagePainter]:
    board = board_for(choices.board)
    inks = inks_for(choices.ink_saving)
    cells = best_grid(QRectF(QPointF(), size), choices.per_page, _CUT)

    def paint(names: Sequence[str], painter: QPainter) -> None:
        """Sheets that are left over on the last page have no name."""
        for cell, name in zip(cells, chain(names, repeat("")), strict=False):
            _paint_sheet(painter, cell, board, inks, name)
        paint_cuts(painter, cells, size, _CUT)

    firsts = range(0, max(len(choices.names), 1), len(cells))
    return [partial(paint, choices.names[first : first + len(cells)]) for first in firsts]


def _paint_sheet(painter: QPainter, cell: QRectF, board: Board, inks: Inks, name: str) -> None:
    beside = cell.width() > cell.height() * 1.2
    cell = _paint_key(painter, cell, board)
    if beside:
        width = cell.width() * 0.19
        card = cell.adjusted(0, 0, -width - _GAP, 0)
        notes = cell.adjusted(cell.width() - width, 0, 0, 0)
        block = _side_notes(board, inks, width)
    else:
        height = card_size(QSizeF(cell.width(), cell.height() * 0.75)).height()
        card = QRectF(cell.left(), cell.top(), cell.width(), height)
        notes = cell.adjusted(0, height + _GAP, 0, 0)
        block = _notes_below(board, inks, cell.width())
    paint_card(painter, card, board, inks, None, name)
    paint_within(painter, block, notes)


def _paint_key(painter: QPainter, cell: QRectF, board: Board) -> QRectF:
    """Paints the key along the bottom of a sheet, and returns the room that is left."""
    size = min(max(sqrt(cell.width() * cell.height()) / 76, 1.8), 2.8)
    key = key_of_names(board, QSizeF(cell.width(), cell.height() * _KEY_SHARE), size)
    height = min(key.height(cell.width()), cell.height() * _KEY_SHARE * 1.5)
    paint_within(painter, key, cell.adjusted(0, cell.height() - height - 0.01, 0, 0))
    return cell.adjusted(0, 0, 0, -height - _GAP / 2)


def _side_notes(board: Board, inks: Inks, width: float) -> Block:
    rules = short_rules(board) if width > 33 else _brief_rules()
    topics = _topics(rules | short_powers(board), min(max(width / 15.5, 2.25), 3.1))
    key = legend(inks, across=max(int(width // 16), 1))
    return Stack([_title(board, inks, width), key, *topics], gap=width / 20)


def _notes_below(board: Board, inks: Inks, width: float) -> Block:
    rules = short_rules(board) if width > 120 else _brief_rules()
    columns = [Stack(_topics(topics, 3), gap=1.8) for topics in (rules, short_powers(board))]
    top = SideBySide([(None, _title(board, inks, width / 2)), (None, legend(inks, 3))], padding=1.5)
    return Stack([top, SideBySide([(None, column) for column in columns], 1.5, from_top=True)])


def _title(board: Board, inks: Inks, width: float) -> Block:
    title = Text(ROLLING_AMERICA.title, 6.6, inks.accent, bold=True).shrunk_to(width)
    credit = Text(f"{board.full_title} · Dicetrip", 2.6, GRAY).shrunk_to(width)
    return Stack([Drawing(0.5), title, credit])


def _topics(topics: dict[str, str], size: float) -> list[Block]:
    return [Stack([Text(name, size, bold=True), Text(text, size)]) for name, text in topics.items()]


def _brief_rules() -> dict[str, str]:
    return {tr("Fewest Xs wins"): tr("Neighbors may differ by 1 at most. No fit? Write an X.")}
