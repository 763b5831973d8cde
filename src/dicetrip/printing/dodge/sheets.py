"""A game's table of rounds, over as many pages as it needs."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from dicetrip.drawing.actions import paint_action_die
from dicetrip.drawing.shapes import CENTRE, RIGHT
from dicetrip.match.record import Record
from dicetrip.present.dodge.words import action_name, effect_name
from dicetrip.present.podium import told_seats
from dicetrip.present.words import signed
from dicetrip.printing.blocks import Block, Drawing, SideBySide, Stack, fill_columns, paint_placed
from dicetrip.printing.inks import GRAY, Inks, inks_for
from dicetrip.printing.parts import (
    StandingsColumn,
    above_footer,
    heading,
    paint_star,
    standings,
    swatch,
    token,
    with_footers,
)
from dicetrip.printing.printout import PagePainter, PrintOptions
from dicetrip.printing.text import Text
from dicetrip.rules.dodge.events import POINTS
from dicetrip.rules.dodge.paper import PLAIN
from dicetrip.rules.dodge.state import DodgeState, Round
from dicetrip.words import tr

_NUMBER, _PENALTY, _ENDING = 13.0, 17.0, 36.0
# Each adds about 10 kB to a PDF.
_MOST_PICTURES = 80


def lay_out(
    record: Record, state: DodgeState, choices: PrintOptions, size: QSizeF
) -> list[PagePainter]:
    inks, room = inks_for(choices.ink_saving), above_footer(size)
    if len(state.rounds) > _MOST_PICTURES:
        inks = inks._replace(pictures=False)
    figures: dict[str, StandingsColumn] = {tr("Points"): state.scores}
    if not record.game.on_paper:
        figures[tr("Chips")] = state.chips
    table = standings(record, state, inks, figures, told_seats(state.places))
    top = SideBySide(
        [(None, heading(record, state, inks)), (6, Drawing()), (None, table)], 0, from_top=True
    )
    titles = _titles(record, inks)
    rows = _rows(record, state, inks)
    key = tr("Scores are running totals. The points taken in a round are in parentheses.")
    opening: list[Block] = [
        Stack([top, Drawing(3), Text(key, 2.6, GRAY, align=RIGHT), Drawing(1), titles])
    ]
    pages: list[PagePainter] = []
    while rows:
        placed = fill_columns([*opening, *rows], [QRectF(room)])
        pages.append(partial(paint_placed, placed=placed))
        rows, opening = rows[len(placed) - 1 :], [titles]
    return with_footers(pages, size, record.game.title)


def _row(lead: Sequence[Block], seats: Sequence[Block], fill: str | None, rule: float) -> Block:
    cells = [*zip((_NUMBER, _PENALTY, _ENDING), lead, strict=True), *((None, s) for s in seats)]
    return SideBySide(cells, padding=1.5, fill=fill, rule=rule, grid=True)


def _titles(record: Record, inks: Inks) -> Block:
    lead = [Text(t, 2.8, GRAY, align=CENTRE) for t in (tr("Round"), tr("Penalty"), tr("Ended by"))]
    names = [Text(name, 3.8, bold=True, align=CENTRE, smallest=2.4) for name in record.names]
    heads = [Stack([token(record, seat, inks, 6), name], 0.6) for seat, name in enumerate(names)]
    return _row(lead, heads, inks.band, 0.4)


def _rows(record: Record, state: DodgeState, inks: Inks) -> list[Block]:
    rows: list[Block] = []
    for index, ended in enumerate(state.rounds):
        row = _round(index + 1, ended, record.names, inks)
        if ended.play_off and not state.rounds[index - 1].play_off:
            row = Stack([_play_off(inks), row])
        rows.append(row)
    if state.play_off and not state.rounds[-1].play_off:
        rows.append(_play_off(inks))
    # The totals never stand alone on a page.
    return [*rows[:-1], Stack([*rows[-1:], _totals(state, inks)])]


def _round(number: int, ended: Round, names: Sequence[str], inks: Inks) -> Block:
    points = Text(str(POINTS[ended.penalty]))
    penalty = SideBySide([(7, swatch(ended.penalty, inks, 4.4)), (None, points)], padding=0)
    lead: list[Block] = [Text(str(number), align=CENTRE), penalty, _ending(ended, names, inks)]
    scores: list[Block] = [Text(signed(score), 3.2, GRAY, align=CENTRE) for score in ended.scores]
    total, change = signed(ended.scores[ended.taker]), signed(ended.points, "+")
    taken = Text(tr("{total} ({change})", total=total, change=change), 3.4, bold=True, align=CENTRE)
    scores[ended.taker] = Drawing(4.4, taken.paint_line)
    return _row(lead, scores, None, 0.15)


def _ending(ended: Round, names: Sequence[str], inks: Inks) -> Block:
    if ended.action == PLAIN:
        return Text(effect_name(PLAIN), 2.8, smallest=2.2)
    endings = {
        "stop": action_name("stop"),
        "chip": tr("Last die"),
        "double": tr("Last die, doubled"),
        "triple": tr("Last die, tripled"),
        "subtract": tr("Last die, subtracted"),
        "give": tr("Given by {name}", name=names[ended.roller]),
    }
    return beside_action(ended.action, Text(endings[ended.action], 2.8, smallest=2.2), inks)


def _play_off(inks: Inks) -> Block:
    words = tr("Play-off: those tied for the lowest score play on, until one is left")
    return SideBySide([(None, Text(words, 3, bold=True, align=CENTRE))], 1.2, inks.band, 0.15)


def _totals(state: DodgeState, inks: Inks) -> Block:
    label = Text(tr("Total") if state.finished else tr("Total so far"), 4, bold=True)
    cells: list[tuple[float | None, Block]] = [(_NUMBER + _PENALTY + _ENDING, label)]
    for seat, score in enumerate(state.scores):
        total: Block = Drawing(6.4, Text(signed(score), 5, bold=True, align=CENTRE).paint_line)
        if seat in state.winners:
            winner = Text(tr("Winner"), 2.6, bold=True, align=CENTRE)
            total = Stack([Drawing(3.4, paint_star), total, winner])
        cells.append((None, total))
    return SideBySide(cells, padding=1.5, fill=inks.band, rule=0.4, grid=True)


_SIDE = 4.8


def beside_action(action: str, words: Block, inks: Inks) -> Block:
    def draw(painter: QPainter, rect: QRectF) -> None:
        paint_action_die(painter, QRectF(rect.left(), rect.top(), _SIDE, _SIDE), action)

    if not inks.pictures:
        return words
    return SideBySide([(_SIDE + 1.6, Drawing(_SIDE, draw)), (None, words)], padding=0)
