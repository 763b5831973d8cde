"""One player's part of a page: name, map, score, round boxes and power boxes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPolygonF

from dicetrip.boards.geometry import HEIGHT, SCORE_SIZE, WIDTH, geometry_of
from dicetrip.drawing.map_painter import paint_cross
from dicetrip.drawing.shapes import CENTRE, RIGHT, paint_box, pen
from dicetrip.present.america.words import power_name
from dicetrip.printing.america.map import paint_map
from dicetrip.printing.blocks import Drawing, Stack, paint_within
from dicetrip.printing.inks import BLACK, GRAY, RULE, Inks
from dicetrip.printing.parts import paint_blank, paint_star
from dicetrip.printing.printout import transformed
from dicetrip.printing.text import Text
from dicetrip.rules.america.events import Power
from dicetrip.rules.america.state import Mark, Mistake
from dicetrip.rules.boards import Board
from dicetrip.words import tr

# The name and the boxes are drawn for a map this wide, and grow more slowly than the map.
_SMALL = 105.0
_ABOVE, _BELOW = 8.5, 9.0
_BOX, _STEP = 4.6, 5.3


class CardContents(NamedTuple):
    """What a player has written on the card."""

    name: str
    marks: Mapping[str, Mark]
    mistakes: Sequence[Mistake]
    rounds: int
    spent: Sequence[Power]
    score: int
    score_label: str
    score_notes: Sequence[str]
    place: str
    won: bool
    token: Drawing


def card_size(room: QSizeF) -> QSizeF:
    """The largest card that fits."""
    width = room.width()
    while _height(width) > room.height() and width > 1:
        width -= 0.5
    return QSizeF(width, _height(width))


def _zoom(width: float) -> float:
    return float(min(width / _SMALL, (width / _SMALL) ** 0.55))


def _height(width: float) -> float:
    return width * HEIGHT / WIDTH + (_ABOVE + _BELOW) * _zoom(width)


def paint_card(
    painter: QPainter,
    room: QRectF,
    board: Board,
    inks: Inks,
    entries: CardContents | None,
    name: str = "",
) -> None:
    """Paints a card in the middle of the room. With no entries, it is blank but for `name`."""
    card = QRectF(QPointF(), card_size(room.size()))
    card.moveCenter(room.center())
    zoom = _zoom(card.width())
    land = card.adjusted(0, _ABOVE * zoom, 0, -_BELOW * zoom)
    marks, mistakes = (entries.marks, entries.mistakes) if entries else ({}, ())
    paint_map(painter, land, board, inks, marks, mistakes)
    with transformed(painter, card.topLeft(), zoom):
        line = QRectF(0, 0, card.width() / zoom, 7)
        if entries:
            _paint_name(painter, line, inks, entries)
        else:
            _paint_blanks(painter, line, name)
    with transformed(painter, land.topLeft(), land.width() / WIDTH):
        _paint_score(painter, QRectF(*geometry_of(board).score, *SCORE_SIZE), inks, entries)
    with transformed(painter, land.bottomLeft(), zoom):
        _paint_boxes(painter, board, card.width() / zoom, entries)


def _paint_blanks(painter: QPainter, rect: QRectF, name: str) -> None:
    split = rect.width() * 0.64
    left = rect.adjusted(0, 0, split - rect.width() - 3, 0)
    paint_blank(painter, left, "" if name else tr("Name"))
    paint_blank(painter, rect.adjusted(split, 0, 0, 0), tr("Date"))
    if name:
        Text(name, 5, bold=True).paint_line(painter, left.adjusted(1.5, 0, 0, 0))


def _paint_name(painter: QPainter, rect: QRectF, inks: Inks, entries: CardContents) -> None:
    place = Text(entries.place, 3.2, BLACK if entries.won else GRAY, entries.won, RIGHT)
    place.paint(painter, rect)
    taken = place.width + 2
    if entries.won:
        paint_star(painter, QRectF(rect.right() - taken - 3, rect.center().y() - 2.1, 4, 4))
        taken += 4
    entries.token.paint(painter, QRectF(rect.left(), rect.top() - 0.4, 6.2, rect.height()))
    Text(entries.name, 5, bold=True).paint_line(painter, rect.adjusted(7.6, 0, -taken, 0))
    painter.setPen(pen(inks.accent, 0.35))
    painter.drawLine(rect.bottomLeft(), rect.bottomRight())


def _paint_score(painter: QPainter, rect: QRectF, inks: Inks, entries: CardContents | None) -> None:
    """Paints the score's box in the open sea, in the map's units."""
    fill = inks.highlight if entries and entries.won else None
    paint_box(painter, rect, 16, fill, pen(BLACK, 2.6))
    label = Text(entries.score_label if entries else tr("Number of Xs"), 21, GRAY, align=CENTRE)
    label.paint_line(painter, QRectF(rect.left() + 8, rect.top() + 8, rect.width() - 16, 28))
    if entries is None:
        return
    lines = [Text(str(entries.score), 64 if entries.score_notes else 80, bold=True, align=CENTRE)]
    for note in entries.score_notes:
        lines.append(Text(note, 20, align=CENTRE).shrunk_to(rect.width() - 16))
    paint_within(painter, Stack(lines, gap=-8), rect.adjusted(6, 32, -6, -4))


def _paint_boxes(
    painter: QPainter, board: Board, width: float, entries: CardContents | None
) -> None:
    # A power's name needs the room of three boxes. A long game's boxes shrink to fit.
    gap = min(width * 0.034, 6)
    scale = min((width - 3 * gap) / ((board.rounds + 3 * max(board.boxes, 3)) * _STEP), 1)
    for number, box in enumerate(_paint_group(painter, 0, tr("Rounds"), board.rounds, scale), 1):
        if entries and number <= entries.rounds:
            _paint_tick(painter, box, scale)
        else:
            Text(str(number), 2.6 * scale, RULE, align=CENTRE).paint(painter, box)
    group = ((max(board.boxes, 3) - 1) * _STEP + _BOX) * scale
    for index, power in enumerate(Power):
        left = width - group - 0.2 - (len(Power) - 1 - index) * (group + gap)
        boxes = _paint_group(painter, left, power_name(power), board.boxes, scale)
        for box in boxes[: entries.spent.count(power) if entries else 0]:
            paint_cross(painter, box.center(), 1.15 * scale, BLACK)


def _paint_group(
    painter: QPainter, left: float, label: str, count: int, scale: float
) -> list[QRectF]:
    top, step, side = _BELOW - _BOX - 0.2, _STEP * scale, _BOX * scale
    Text(label, 2.4, GRAY).paint_line(painter, QRectF(left, top - 3.4, max(count, 3) * step + 1, 3))
    boxes = [QRectF(left + 0.1 + index * step, top, side, side) for index in range(count)]
    for box in boxes:
        paint_box(painter, box, 0.9 * scale, None, pen(BLACK, 0.22))
    return boxes


def _paint_tick(painter: QPainter, box: QRectF, scale: float) -> None:
    painter.setPen(pen(BLACK, 0.48 * scale))
    stroke = [(-1.25, 0.1), (-0.35, 1.1), (1.3, -1.1)]
    painter.drawPolyline(QPolygonF([box.center() + QPointF(x, y) * scale for x, y in stroke]))
