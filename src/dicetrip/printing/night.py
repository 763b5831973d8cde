"""A night's keepsake: its podium, its games, and room for a few words.

A class's table of points has pages of its own, so that the first can go on the wall.
"""

from functools import partial
from itertools import groupby
from math import sin

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from dicetrip.drawing.dates import long_day
from dicetrip.drawing.dice import GOLD, PLASTICS
from dicetrip.drawing.shapes import CENTRE, NO_BRUSH, paint_box, pen, square
from dicetrip.drawing.symbols import paint_symbol
from dicetrip.drawing.tokens import paint_token
from dicetrip.match.night import points_won
from dicetrip.match.outfits import COLORS
from dicetrip.match.record import Aid
from dicetrip.present.marks import house_rules_of
from dicetrip.present.night import NightRow, night_board, night_verdict, points_name, rule
from dicetrip.present.podium import is_class, on_podium, told_seats
from dicetrip.present.wording import wording_of
from dicetrip.present.words import signed, winners_verdict
from dicetrip.printing.blocks import Block, Drawing, SideBySide, Stack, page_of, paint_within
from dicetrip.printing.inks import BLACK, GRAY, WHITE, Inks, inks_for
from dicetrip.printing.parts import above_footer, paint_blank, with_footers
from dicetrip.printing.printout import PagePainter, Printout
from dicetrip.printing.text import Text
from dicetrip.rules import GAMES
from dicetrip.storage.entries import Entry
from dicetrip.storage.nights import Night
from dicetrip.words import sentences, series, tr

_FLAGS_IN_A_SWAG = 7
_STEP_HEIGHTS = {1: 34.0, 2: 25.0, 3: 19.0}
_STEP_TINTS = {1: "#ffe08a", 2: "#dfe4ec", 3: "#f3cfae"}
_MOST_STEPS = 5
_MOST_COLUMNS = 10
_PODIUM = 82.0
_LOWEST_PODIUM = 52.0
_GAME, _NAME = 42.0, 58.0
_NOTE_LINE = 9.0
_MOST_NOTE_LINES = 4


def keepsake(night: Night, ink_saving: bool) -> Printout:
    return Printout(tr("Game night"), False, partial(_lay_out, night, inks_for(ink_saving)))


def _lay_out(night: Night, inks: Inks, size: QSizeF) -> list[PagePainter]:
    room, rows = above_footer(size), night_board(night.tally).rows
    head = Stack(
        [
            Drawing(20, partial(_paint_bunting, inks)),
            Text(tr("Game night"), 15, inks.accent, bold=True, align=CENTRE),
            Text(long_day(night.games[0].date), 4.6, GRAY, align=CENTRE),
            Drawing(3),
            Text(night_verdict(night.tally, over=True), 7, bold=True, align=CENTRE, smallest=4.5),
            Drawing(2),
        ]
    )
    key, more = Text(_key(night), 2.8, GRAY), []
    if is_class(night.tally.most_players):
        table = Stack([Drawing(6), *map(partial(_winners, rows), night.games, night.seats)])
        firsts = range(0, len(night.games), _MOST_COLUMNS)
        tables = (_long_table(night, slice(n, n + _MOST_COLUMNS), rows, inks) for n in firsts)
        more = [page_of(Stack([each, Drawing(2), key]), room) for each in tables]
    else:
        table = Stack([Drawing(6), _table(night, rows, inks), Drawing(2), key])
    # A long night takes room from the notes, then from the podium, and only then gets smaller.
    left = room.height() - head.height(room.width()) - table.height(room.width()) - 0.1
    podium = min(max(left - _NOTE_LINE, _LOWEST_PODIUM), _PODIUM)
    lines = min(max(int((left - podium) / _NOTE_LINE), 0), _MOST_NOTE_LINES)
    labels = [tr("To remember"), *[""] * lines][:lines]
    notes = [Drawing(_NOTE_LINE, partial(paint_blank, label=label, size=3.4)) for label in labels]
    whole = Stack([head, Drawing(podium, partial(_paint_podium, rows, inks)), table, *notes])
    return with_footers([page_of(whole, room), *more], size, tr("Game night"))


def _key(night: Night) -> str:
    helped = any(Aid.STAND_IN in aids for entry in night.games for aids in entry.aids)
    return sentences(
        rule(),
        tr("Under the points is each game's own score."),
        tr("An asterisk marks a game in which a bot stood in.") * helped,
    )


def _table(night: Night, rows: tuple[NightRow, ...], inks: Inks) -> Block:
    def line(lead: Block, cells: list[Block], fill: str | None, weight: float) -> Block:
        return SideBySide(
            [(_GAME, lead), *((None, cell) for cell in cells)], 1.2, fill, weight, grid=True
        )

    heads: list[Block] = [
        Stack(
            [
                Drawing(9, partial(_paint_player, row, inks)),
                Text(row.badge.name, 3.4, bold=True, align=CENTRE, smallest=2.2),
            ],
            0.6,
        )
        for row in rows
    ]
    games = [
        line(_game(entry), [_result(entry, seat, inks) for seat in seats], None, 0.15)
        for entry, seats in zip(night.games, night.seats, strict=True)
    ]
    totals: list[Block] = [
        Drawing(7, Text(str(row.points), 5.5, bold=True, align=CENTRE).paint_line) for row in rows
    ]
    total = line(Text(tr("The night's points"), 4, bold=True), totals, inks.band, 0.4)
    return Stack([line(Drawing(), heads, None, 0.4), *games, total])


def _winners(rows: tuple[NightRow, ...], entry: Entry, seats: tuple[int | None, ...]) -> Block:
    won = [number for number, seat in enumerate(seats) if seat in entry.winners]
    verdict = Text(winners_verdict([row.badge.name for row in rows], won), 3.6)
    return SideBySide([(_GAME, _game(entry)), (None, verdict)], 1.2, rule=0.15)


def _long_table(night: Night, shown: slice, rows: tuple[NightRow, ...], inks: Inks) -> Block:
    """A line for each player, and a column for each game that is shown."""
    games = [*zip(night.games, night.seats, strict=True)][shown]

    def line(lead: list[Block], cells: list[Block], fill: str | None, weight: float) -> Block:
        widths = zip((8, 8, _NAME), lead, strict=True)
        return SideBySide([*widths, *((None, cell) for cell in cells)], 0.4, fill, weight)

    heads: list[Block] = [
        Text(f"{game.date:%H:%M}", 2.8, GRAY, align=CENTRE, smallest=1.8) for game, _ in games
    ]
    heads.append(Text(tr("Points"), 2.8, bold=True, align=CENTRE, smallest=1.8))
    lines = [line([Drawing(), Drawing(), Text(tr("Standings"), 4, bold=True)], heads, None, 0.4)]
    for number, row in enumerate(rows):
        lead: list[Block] = [
            Text(str(row.place), align=CENTRE),
            Drawing(5.5, partial(_paint_player, row, inks)),
            Text(row.badge.name, 3.4, bold=row.place == 1, smallest=2.4),
        ]
        cells = [_result(entry, seats[number], inks) for entry, seats in games]
        cells.append(Text(str(row.points), 4.2, bold=True, align=CENTRE, smallest=2.4))
        lines.append(line(lead, cells, inks.highlight if row.place == 1 else None, 0.15))
    return Stack(lines)


def _game(entry: Entry) -> Block:
    facts = [f"{entry.date:%H:%M}", *([tr("played on paper")] if entry.on_paper else [])]
    facts += house_rules_of(entry, told_seats(entry.places))
    return Stack(
        [Text(GAMES[entry.game].title, 3.3, bold=True), Text(" · ".join(facts), 2.3, GRAY)]
    )


def _result(entry: Entry, seat: int | None, inks: Inks) -> Block:
    """The points that the game earned, over the player's own score in it."""
    if seat is None:
        return Text("–", 3.2, GRAY, align=CENTRE)
    gained = signed(points_won(entry.places)[seat], "+") + "*" * (Aid.STAND_IN in entry.aids[seat])
    points = Text(gained, 3.6, bold=seat in entry.winners, align=CENTRE)
    score = Text(wording_of(entry.game).score_words(entry.scores[seat]), 2.3, GRAY, align=CENTRE)

    def draw(painter: QPainter, rect: QRectF) -> None:
        points.paint_line(painter, rect)
        if seat in entry.winners:
            beside = rect.center() - QPointF(points.width / 2 + 2.4, 0.1)
            paint_symbol(painter, "wild", beside, 1.6, "#d99a00" if inks.pictures else BLACK)

    return Stack([Drawing(4.2, draw), Drawing(3, score.paint_line)])


def _paint_player(row: NightRow, inks: Inks, painter: QPainter, rect: QRectF) -> None:
    badge, disc = row.badge, square(rect.center(), min(rect.width(), rect.height()))
    token = None if badge.bot else badge.outfit.token
    if inks.pictures:
        paint_token(painter, disc, token, badge.name, COLORS[badge.outfit.color])
    else:
        paint_token(painter, disc, token, badge.name, WHITE, BLACK)
        paint_box(painter, disc, disc.width() / 2, None, pen(BLACK, 0.3))


def _paint_podium(rows: tuple[NightRow, ...], inks: Inks, painter: QPainter, rect: QRectF) -> None:
    """Paints the podium: the best in the middle, and the others to the left and right in turn."""
    best = [[row] for row in rows if on_podium(row.place)]
    if len(best) > _MOST_STEPS:  # Then those who are tied share a step.
        best = [list(tied) for _, tied in groupby(rows[: len(best)], lambda row: row.place)]
    best = [*reversed(best[1::2]), *best[::2]]
    width, unit = min(rect.width() / len(best), 52), rect.height() / _PODIUM
    for number, (row, *tied) in enumerate(best):
        left, tall = rect.center().x() + (number - len(best) / 2) * width, _STEP_HEIGHTS[row.place]
        step = QRectF(left + 0.6, rect.bottom() - tall * unit, width - 1.2, tall * unit)
        tint = _STEP_TINTS[row.place] if inks.pictures else None
        paint_box(painter, step, 2, tint, None if tint else pen(BLACK, 0.3))
        place = Text(str(row.place), 9 * unit, bold=True, align=CENTRE)
        points = Text(points_name(row.points), 3.8 * unit, align=CENTRE)
        Stack([Drawing(10 * unit, place.paint_line), points]).paint(painter, step)
        if tied:
            names = Text(
                series([each.badge.name for each in (row, *tied)]), 4.4, bold=True, align=CENTRE
            )
            above = QRectF(step.left(), rect.top(), step.width(), step.top() - rect.top() - 1)
            above.setTop(max(above.top(), above.bottom() - names.height(above.width()) - 0.1))
            paint_within(painter, names, above)
            continue
        name = QRectF(step.left(), step.top() - 9 * unit, step.width(), 8.5 * unit)
        Text(row.badge.name, 5.2 * unit, bold=True, align=CENTRE, smallest=3 * unit).paint(
            painter, name
        )
        side = (27 if row.place == 1 else 21) * unit
        disc = square(QPointF(step.center().x(), name.top() - side / 2 - unit), side)
        _paint_player(row, inks, painter, disc)
        if row.place == 1:
            _paint_stars(painter, disc, GOLD if inks.pictures else BLACK)


def _paint_stars(painter: QPainter, disc: QRectF, color: str) -> None:
    for across, up, size in ((0, 0.69, 0.13), (0.37, 0.57, 0.09), (0.62, 0.27, 0.06)):
        for way in {across, -across}:
            spot = disc.center() + QPointF(way, -up) * disc.width()
            paint_symbol(painter, "wild", spot, size * disc.width(), color)


def _paint_bunting(inks: Inks, painter: QPainter, rect: QRectF) -> None:
    """Two swags of flags in the dice's colors."""
    colors = [color for color in PLASTICS if color != "wild"]
    flags = 2 * _FLAGS_IN_A_SWAG

    def on_string(at: float) -> QPointF:
        sag = abs(sin(at / _FLAGS_IN_A_SWAG * 3.14159))
        return QPointF(rect.left() + rect.width() * at / flags, rect.top() + 0.5 + 6 * sag)

    for number in range(flags):
        color = colors[number % len(colors)]
        start, end = on_string(number + 0.1), on_string(number + 0.9)
        along, middle = end - start, (start + end) / 2
        down = QPointF(-along.y(), along.x()) * 1.05
        painter.setPen(pen(PLASTICS[color].body if inks.pictures else BLACK, 0.3))
        painter.setBrush(QColor(PLASTICS[color].body if inks.pictures else WHITE))
        painter.drawPolygon(QPolygonF([start, end, middle + down]))
        ink = PLASTICS[color].ink if inks.pictures else BLACK
        paint_symbol(painter, color, middle + down * 0.32, 1.6, ink)
    painter.setPen(pen(GRAY, 0.4))
    painter.setBrush(NO_BRUSH)
    painter.drawPolyline([on_string(step / 4) for step in range(4 * flags + 1)])
