"""The result of a game whose maps are on paper already: each player's Xs, drawn in a row."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from dicetrip.drawing.crosses import paint_crosses
from dicetrip.drawing.shapes import CENTRE, RIGHT
from dicetrip.match.record import Record
from dicetrip.present.america.words import xs
from dicetrip.present.words import place_name
from dicetrip.printing.america.sheets import tie_breaks
from dicetrip.printing.blocks import Block, Drawing, SideBySide, Stack, paint_within
from dicetrip.printing.inks import GRAY, Inks, inks_for
from dicetrip.printing.parts import above_footer, heading, paint_star, token, with_footers
from dicetrip.printing.printout import PagePainter, PrintOptions
from dicetrip.printing.text import Text
from dicetrip.rules.america.paper import CountState
from dicetrip.words import trn


def lay_out(
    record: Record, state: CountState, choices: PrintOptions, size: QSizeF
) -> list[PagePainter]:
    inks = inks_for(choices.ink_saving)
    seats = sorted(range(len(record.players)), key=state.places.__getitem__)
    whole = Stack(
        [
            heading(record, state, inks, [state.board.full_title]),
            *(_player(record, state, seat, inks) for seat in seats),
            Drawing(3),
            *(Text(note, 3) for note in tie_breaks(state.ties)),
        ]
    )
    page = partial(paint_within, block=whole, rect=above_footer(size))
    return with_footers([page], size, record.game.title)


def _player(record: Record, state: CountState, seat: int, inks: Inks) -> Block:
    def draw(painter: QPainter, rect: QRectF) -> None:
        paint_crosses(painter, rect, state.xs[seat], inks.alarm)

    won, count, powers = (
        seat in state.winners and state.xs[1:],
        state.counted[seat],
        state.powers[seat],
    )
    place = Text(place_name(state.places[seat]) if state.finished else "", 4, align=CENTRE)
    score: list[Block] = [Text("–" if count is None else xs(count), 6, bold=True, align=RIGHT)]
    if powers is not None:
        spent = trn("{count} power spent", "{count} powers spent", powers)
        score.append(Text(spent, 2.6, GRAY, align=RIGHT))
    cells: list[tuple[float | None, Block]] = [
        (16, Drawing(8, paint_star) if won else place),
        (15, token(record, seat, inks, 10)),
        (52, Text(record.names[seat], 5.5, bold=True, smallest=3)),
        (None, Drawing(14, draw)),
        (34, Stack(score)),
    ]
    return SideBySide(cells, padding=3, fill=inks.highlight if won else None, rule=0.2)
