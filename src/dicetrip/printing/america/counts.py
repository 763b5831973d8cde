"""The result of a game whose maps are on paper already: each player's Xs, drawn in a row."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from dicetrip.drawing.crosses import paint_crosses
from dicetrip.drawing.shapes import CENTRE, RIGHT
from dicetrip.match.record import Record
from dicetrip.present.america.words import xs
from dicetrip.present.podium import is_class
from dicetrip.present.words import place_name, signed
from dicetrip.printing.america.standings import (
    class_standings,
    score_figures,
    seats_beside,
    tie_breaks,
)
from dicetrip.printing.blocks import Block, Drawing, SideBySide, Stack, grid, page_of, paint_within
from dicetrip.printing.inks import GRAY, Inks, inks_for
from dicetrip.printing.parts import (
    above_footer,
    heading,
    paint_cuts,
    paint_star,
    token,
    with_footers,
)
from dicetrip.printing.printout import PagePainter, PrintOptions
from dicetrip.printing.text import Text
from dicetrip.rules.america.paper import CountState
from dicetrip.words import tr, trn

_CUT = 12.0


def lay_out(
    record: Record, state: CountState, choices: PrintOptions, size: QSizeF
) -> list[PagePainter]:
    inks, room = inks_for(choices.ink_saving), above_footer(size)
    seats = range(len(record.players))
    if not is_class(len(seats)):
        return with_footers(
            [page_of(_result(record, state, seats, inks), room)], size, record.game.title
        )
    figures = score_figures(record, state.counted, state.scores)
    if any(spent is not None for spent in state.powers):
        figures[tr("Powers")] = state.powers
    top, notes = (
        heading(record, state, inks, [state.board.full_title]),
        tie_breaks(state.ties, len(seats)),
    )
    pages = [class_standings(record, state, inks, room, top, figures, notes)]
    cells = grid(room, 1, 2, _CUT)

    def paint_slips(first: int, painter: QPainter) -> None:
        """Each pupil's result, to cut apart and keep with their map."""
        for seat, cell in zip(seats[first:], cells, strict=False):
            name = Text(record.names[seat], 5, bold=True, align=RIGHT)
            paint_within(painter, Stack([name, _result(record, state, [seat], inks)]), cell)
        paint_cuts(painter, cells, room.size(), _CUT)

    if not choices.standings_only:
        pages += [partial(paint_slips, first) for first in seats[:: len(cells)]]
    return with_footers(pages, size, record.game.title)


def _result(record: Record, state: CountState, own: Sequence[int], inks: Inks) -> Block:
    seats = seats_beside(state, own)
    return Stack(
        [
            heading(record, state, inks, [state.board.full_title]),
            *(_player(record, state, seat, inks) for seat in seats),
            Drawing(3),
            *(Text(note, 3) for note in tie_breaks(state.ties, len(record.players))),
        ]
    )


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
    if (start := record.head_starts[seat]) and count is not None:
        ahead = tr("Head start {start}, score {score}", start=start, score=signed(count - start))
        score.append(Text(ahead, 2.6, align=RIGHT, smallest=2))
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
