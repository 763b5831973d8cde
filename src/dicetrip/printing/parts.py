"""What the sheets of every game have: a heading, standings and a footer."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from dicetrip.drawing.dates import long_day
from dicetrip.drawing.shapes import CENTRE, RIGHT, paint_box, pen, square
from dicetrip.drawing.symbols import paint_symbol
from dicetrip.drawing.tokens import paint_token
from dicetrip.match.dates import date_of
from dicetrip.match.outfits import COLORS
from dicetrip.match.record import Player, Record
from dicetrip.present.marks import head_start_words, house_rules_of, marks_in
from dicetrip.present.scene import Badge
from dicetrip.present.words import level_name, signed
from dicetrip.printing.blocks import Block, Drawing, SideBySide, Stack
from dicetrip.printing.inks import BLACK, GRAY, RULE, WHITE, Inks
from dicetrip.printing.printout import PagePainter, transformed
from dicetrip.printing.text import Text
from dicetrip.rules.game import Position, is_played_out
from dicetrip.words import capitalized, tr, trn

_FOOTER = 5.0
_TOKEN = 100
_LONGEST_DEAL = 10**20


StandingsColumn = Sequence[int | None]
"""By seat."""


def heading(
    record: Record,
    state: Position,
    inks: Inks,
    facts: Sequence[str] = (),
    seats: Collection[int] | None = None,
) -> Block:
    """The game, its date, how it was played, and who won. It tells only of help for `seats`."""
    lines: list[Block] = [Text(record.game.title, 6.6, inks.accent, bold=True)]
    if moment := date_of(record, finished=state.finished):
        lines.append(Text(long_day(moment)))
    if notes := [*facts, *_conditions(record, state, seats)]:
        lines.append(Text(" · ".join(notes), 2.8, GRAY))
    verdict = Text(_verdict(record, state), 4.2, bold=True, smallest=3.2)
    return Stack([*lines, Drawing(2.5), verdict, Drawing(2.5)])


def _conditions(record: Record, state: Position, seats: Collection[int] | None) -> list[str]:
    marks = {
        tr("Played on paper"): record.game.on_paper,
        tr("Real dice"): record.real_dice,
    }
    told = [*house_rules_of(record, seats), *marks_in(record, seats)]
    found = [*map(capitalized, told), *(mark for mark in marks if marks[mark])]
    # Before the end, the deal's number would give away the dice to come.
    seed = record.seed if is_played_out(state) and not record.real_dice else None
    if seed is not None and abs(seed) < _LONGEST_DEAL:
        found.append(tr("Deal {number}", number=seed))
    return found


def _verdict(record: Record, state: Position) -> str:
    if not state.finished:
        return tr("Unfinished, in round {round}", round=state.round)
    if len(record.players) == 1:
        return tr("Solo game")
    match [record.names[seat] for seat in state.winners]:
        case [name]:
            return tr("{name} wins", name=name)
        case [one, other]:
            return tr("{one} and {other} share the win", one=one, other=other)
        case names:
            return trn("{count} player wins", "{count} players share the win", len(names))


def standings(
    record: Record,
    state: Position,
    inks: Inks,
    figures: Mapping[str, StandingsColumn],
    seats: Sequence[int],
) -> Block:
    """A table of these seats, in this order. `figures` are its columns, the score first."""
    titles = [Text(title, 2.5, GRAY, align=RIGHT) for title in figures]
    widths = [max(title.width, 5.5) + 2.2 for title in titles]
    caption = Text(tr("Standings") if state.finished else tr("Standings so far"), 2.5, GRAY)
    rows = [SideBySide([(None, caption), *zip(widths, titles, strict=True)], rule=0.3)]
    places, winners = state.places, state.winners
    for seat in seats:
        won = seat in winners and len(record.players) > 1
        numbers = [
            Text(_figure(column[seat]), 3.2, GRAY if index else BLACK, not index, RIGHT)
            for index, column in enumerate(figures.values())
        ]
        cells: list[tuple[float | None, Block]] = [
            (5.6, Drawing(3.4, paint_star) if won else Text(str(places[seat]), align=CENTRE)),
            (6.2, token(record, seat, inks, 4.8)),
            (None, _player(record.players[seat], won)),
            *zip(widths, numbers, strict=True),
        ]
        rows.append(SideBySide(cells, fill=inks.highlight if won else None, rule=0.15))
    return Stack(rows)


def _figure(number: int | None) -> str:
    return "" if number is None else signed(number)


def _player(player: Player, won: bool) -> Block:
    name = Text(player.name, bold=won, smallest=2.4)
    notes = (player.bot and level_name(player.bot), head_start_words(player.head_start))
    below = [Text(note, 2.2, GRAY) for note in notes if note]
    return Stack([name, *below]) if below else name


def token(record: Record, seat: int, inks: Inks, side: float) -> Drawing:
    badge = Badge.of(seat, record.players[seat])

    def draw(painter: QPainter, rect: QRectF) -> None:
        disc, drawn = square(rect.center(), side), None if badge.bot else badge.outfit.token
        ground, ink = (COLORS[badge.outfit.color], WHITE) if inks.pictures else (WHITE, BLACK)
        # Letters can't be had in millimeters.
        with transformed(painter, disc.topLeft(), side / _TOKEN):
            paint_token(painter, QRectF(0, 0, _TOKEN, _TOKEN), drawn, badge.name, ground, ink)

    return Drawing(side, draw)


def paint_star(painter: QPainter, rect: QRectF) -> None:
    paint_symbol(painter, "wild", rect.center(), rect.height() * 0.42, BLACK)


def swatch(color: str, inks: Inks, side: float) -> Block:
    """A color's tint and its symbol."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        box = square(rect.center(), side)
        paint_box(painter, box, side * 0.22, inks.tints[color], pen(GRAY, 0.15))
        paint_symbol(painter, color, box.center(), side * 0.27, BLACK)

    return Drawing(side, draw)


def paint_blank(painter: QPainter, rect: QRectF, label: str, size: float = 2.8) -> None:
    """Paints a label, and a line to write on."""
    text = Text(label, size, GRAY)
    text.paint(painter, QRectF(rect.left(), rect.bottom() - size, rect.width(), size))
    painter.setPen(pen(RULE, 0.2))
    painter.drawLine(rect.bottomLeft() + QPointF(text.width + 1.5, 0), rect.bottomRight())


def paint_cuts(painter: QPainter, cells: Sequence[QRectF], size: QSizeF, gutter: float) -> None:
    """Paints dotted lines for the scissors between a page's cells, of which there may be four."""
    painter.setPen(pen(RULE, 0.25, dashed=True))
    last = cells[-1].topLeft() - QPointF(gutter, gutter) / 2
    if last.x() > 0:
        painter.drawLine(QLineF(last.x(), 0, last.x(), size.height()))
    if last.y() > 0:
        painter.drawLine(QLineF(0, last.y(), size.width(), last.y()))


def above_footer(size: QSizeF) -> QRectF:
    return QRectF(0, 0, size.width(), size.height() - _FOOTER)


def with_footers(pages: Sequence[PagePainter], size: QSizeF, title: str) -> list[PagePainter]:
    def paint(index: int, painter: QPainter) -> None:
        pages[index](painter)
        line = QRectF(0, size.height() - 3, size.width(), 3)
        credit = tr("{game}, played with Dicetrip", game=title)
        Text(credit, 2.2, GRAY).paint(painter, line)
        if len(pages) > 1:
            number = tr("Page {page} of {pages}", page=index + 1, pages=len(pages))
            Text(number, 2.2, GRAY, align=RIGHT).paint(painter, line)

    return [partial(paint, index) for index in range(len(pages))]
