"""The list of a pencil game's mistakes, numbered as on the maps."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from dicetrip.printing.america.map import paint_flag
from dicetrip.printing.blocks import (
    Block,
    Drawing,
    SideBySide,
    Stack,
    fill_columns,
    grid,
    paint_placed,
)
from dicetrip.printing.inks import GRAY, Inks
from dicetrip.printing.printout import PagePainter
from dicetrip.printing.text import Text
from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.fouls import Rule
from dicetrip.rules.america.state import Mistake
from dicetrip.words import tr


def mistake_list(name: str, mistakes: Sequence[Mistake], inks: Inks) -> list[Block]:
    if not mistakes:
        return []
    title = Text(tr("Mistakes: {name}", name=name), 3.2, bold=True, smallest=2.7)
    first, *rest = (_entry(number, mistake, inks) for number, mistake in enumerate(mistakes, 1))
    return [Stack([Drawing(3), title, Drawing(0.5), first]), *rest]


def _entry(number: int, mistake: Mistake, inks: Inks) -> Block:
    foul = mistake.foul
    assert foul.board
    when = Bag(foul.board.rounds, mistake.roll).round
    if foul.rule is Rule.TOO_FAR:
        reason = tr("Round {round}: {foul}", round=when, foul=foul.phrase)
    elif mistake.state:
        state = foul.board.name_of(mistake.state)
        reason = tr(
            "Round {round}: X in {state}. {foul}", round=when, state=state, foul=foul.phrase
        )
    else:
        reason = tr("Round {round}: Passed. {foul}", round=when, foul=foul.phrase)
    flag = Drawing(3.8, lambda painter, rect: paint_flag(painter, rect, number, inks))
    return SideBySide([(5.4, flag), (None, Text(reason, 2.8))], padding=0.5)


def mistake_pages(blocks: Sequence[Block], room: QRectF, inks: Inks) -> list[PagePainter]:
    """Lays out a list of mistakes on pages of its own, if it is too long to go beside the maps."""
    note = tr("Each mistake costs an X. Its number is on the map, unless it was a pass.")
    title = Stack([Text(tr("Pencil check"), 6.6, inks.accent, bold=True), Text(note, 2.8, GRAY)])
    top = QRectF(room.left(), room.top(), room.width(), title.height(room.width()))
    columns = grid(room.adjusted(0, top.height() + 3, 0, 0), round(room.width() / 130))
    pages: list[PagePainter] = []
    while placed := fill_columns(blocks, columns):
        pages.append(partial(paint_placed, placed=[(title, top), *placed]))
        blocks = blocks[len(placed) :]
    return pages
