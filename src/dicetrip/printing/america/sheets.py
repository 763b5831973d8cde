"""A game's score sheets: the players' maps, and the standings."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from dicetrip.match.record import Record
from dicetrip.present.marks import head_start_words
from dicetrip.present.podium import is_class
from dicetrip.present.words import place_name, signed
from dicetrip.printing.america.arrange import Arrangement, arrange
from dicetrip.printing.america.card import CardContents, paint_card
from dicetrip.printing.america.map import legend
from dicetrip.printing.america.mistakes import mistake_list, mistake_pages
from dicetrip.printing.america.rolls import rolls_table
from dicetrip.printing.america.standings import (
    class_standings,
    score_figures,
    seats_beside,
    tie_breaks,
)
from dicetrip.printing.blocks import Block, Drawing, Stack, paint_placed
from dicetrip.printing.inks import GRAY, Inks, inks_for
from dicetrip.printing.parts import (
    StandingsColumn,
    above_footer,
    heading,
    standings,
    token,
    with_footers,
)
from dicetrip.printing.printout import PagePainter, PrintOptions
from dicetrip.printing.text import Text
from dicetrip.rules.america.events import Roll
from dicetrip.rules.america.state import AmericaState
from dicetrip.words import capitalized, tr, trn
from dicetrip.words.areas import tr_area

# How far maps may shrink to keep the mistakes on their page.
_LEAST_SHARE = 0.88


def lay_out(
    record: Record, state: AmericaState, choices: PrintOptions, size: QSizeF
) -> list[PagePainter]:
    seats = list(range(len(record.players))) if choices.seat is None else [choices.seat]
    # Pages are filled evenly: five players are three and two.
    per_page = ceil(len(seats) / ceil(len(seats) / choices.per_page))
    inks, room = inks_for(choices.ink_saving), above_footer(size)
    pages = []
    if is_class(len(seats)):
        top, notes = _heading(record, state, inks), tie_breaks(state.ties, len(seats))
        pages.append(
            class_standings(record, state, inks, room, top, _figures(record, state), notes)
        )
    for first in () if pages and choices.standings_only else range(0, len(seats), per_page):
        pages += _pages(record, state, seats[first : first + per_page], inks, room)
    return with_footers(pages, size, record.game.title)


def _pages(
    record: Record, state: AmericaState, seats: Sequence[int], inks: Inks, room: QRectF
) -> list[PagePainter]:
    """A page of maps, and any more that their mistakes need."""
    summary = _summary(record, state, seats, inks)
    mistakes = [
        block
        for seat in seats
        for block in mistake_list(record.names[seat], state.mistakes(seat), inks)
    ]
    pointer = Stack([Drawing(3), Text(tr("The mistakes are listed on the next page."), 2.7)])
    way = arrange(room, len(seats), [*summary, pointer] if mistakes else summary)
    assert way is not None
    if mistakes and (together := way.extended(room, [*summary, *mistakes], _LEAST_SHARE)):
        way, mistakes = together, []
    dice = rolls_table(
        state.board.rounds, [event for event in record.events if isinstance(event, Roll)], inks
    )
    way = way.extended(room, [*(block for block, _ in way.summary), dice]) or way

    def paint(way: Arrangement, painter: QPainter) -> None:
        paint_placed(painter, way.summary)
        for seat, cell in zip(seats, way.cards, strict=True):
            paint_card(painter, cell, state.board, inks, _entries(record, state, seat, inks))

    return [partial(paint, way), *mistake_pages(mistakes, room, inks)]


def _heading(
    record: Record, state: AmericaState, inks: Inks, seats: Sequence[int] | None = None
) -> Block:
    facts = [state.board.full_title, *([tr("Pencil checking")] if state.pencil else [])]
    return heading(record, state, inks, facts, seats)


def _figures(record: Record, state: AmericaState) -> dict[str, StandingsColumn]:
    figures = score_figures(record, state.xs, state.scores)
    if len(state.sheets) == 1:
        figures[tr_area(state.board.word, "Filled")] = (state.sheets[0].written,)
    else:
        figures[tr("Powers")] = state.spent
    return figures


def _summary(record: Record, state: AmericaState, own: Sequence[int], inks: Inks) -> list[Block]:
    seats, ties = seats_beside(state, own), tie_breaks(state.ties, len(state.sheets))
    notes = [Stack([Drawing(1.5), Text(note, 2.7)]) for note in ties]
    key = Text(tr("A circled number is guarded."), 2.6, GRAY)
    table = standings(record, state, inks, _figures(record, state), seats)
    return [
        _heading(record, state, inks, seats),
        Stack([table, *notes, Drawing(3)]),
        Stack([legend(inks, across=3), Drawing(0.8), key]),
    ]


def _entries(record: Record, state: AmericaState, seat: int, inks: Inks) -> CardContents:
    sheet, mistakes, solo = state.sheets[seat], state.mistakes(seat), len(state.sheets) == 1
    filled = tr_area(state.board.word, "Areas filled: {count}", count=sheet.written)
    won = seat in state.winners and not solo
    place = tr("Place {place} of {players}", place=state.places[seat], players=len(state.sheets))
    if solo:
        place = filled
    elif won:
        place = tr("Winner")
    elif not state.finished:
        place = ""
    elif is_class(len(state.sheets)):
        place = place_name(state.places[seat])
    mistaken = trn("{count} for a mistake", "{count} for mistakes", len(mistakes))
    notes = [mistaken] if mistakes else []
    if record.head_starts[seat]:
        notes.append(capitalized(head_start_words(record.head_starts[seat])))
        notes.append(tr("Score: {score}", score=signed(state.scores[seat])))
    return CardContents(
        record.names[seat],
        state.marks(seat),
        mistakes,
        state.rounds_done,
        sheet.spent,
        state.xs[seat],
        tr("Number of Xs") if state.finished else tr("Xs so far"),
        notes,
        place,
        won,
        token(record, seat, inks, 6.2),
    )
