"""The map on paper, where heavy lines and symbols tell the regions apart without color."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from dicetrip.boards.geometry import WIDTH
from dicetrip.drawing.map_painter import (
    MapStyle,
    frontiers,
    mark_radius,
    paint_channels,
    paint_land,
    paint_mark,
    paint_tags,
)
from dicetrip.drawing.map_paths import map_shape
from dicetrip.drawing.shapes import CENTRE, inset, paint_box, pen, square
from dicetrip.drawing.threads import few_per_thread
from dicetrip.present.america.words import color_name
from dicetrip.printing.blocks import Block, SideBySide, Stack
from dicetrip.printing.inks import BLACK, GRAY, WHITE, Inks
from dicetrip.printing.parts import swatch
from dicetrip.printing.printout import transformed
from dicetrip.printing.text import Text
from dicetrip.rules.america.state import Mark, Mistake
from dicetrip.rules.boards import REGIONS, Board
from dicetrip.words import capitalized

_FRONTIER = 4.2
_SMALLEST_TAG = 0.19  # millimetres to one of the map's units


class _Lines(NamedTuple):
    state: float
    coast: float


_HEAVY, _FINE = _Lines(1.5, 4.2), _Lines(1.0, 1.9)


def paint_map(
    painter: QPainter,
    rect: QRectF,
    board: Board,
    inks: Inks,
    marks: Mapping[str, Mark],
    mistakes: Sequence[Mistake],
) -> None:
    shape = map_shape(board)
    lines = _HEAVY if shape.geometry.blocky else _FINE
    style = MapStyle(inks.tints, GRAY, BLACK, inks.alarm, "#303030", GRAY, lines.state)
    scale = rect.width() / WIDTH
    with transformed(painter, rect.topLeft(), scale):
        paint_land(painter, shape, style)
        painter.strokePath(_region_outlines(board), pen(BLACK, lines.coast))
        painter.strokePath(frontiers(board), pen(BLACK, _FRONTIER))
        paint_channels(painter, board, style._replace(border=BLACK, border_width=lines.coast))
        paint_tags(painter, shape, style, max(_SMALLEST_TAG / scale, 1))
        for number, mistake in enumerate(mistakes, 1):
            if mistake.state:
                state = shape.states[mistake.state]
                reach = mark_radius(state) * 0.8
                frame = square(state.spot, reach * 2)
                paint_box(painter, frame, 3, WHITE, pen(inks.alarm, 2))
                paint_flag(painter, square(frame.bottomRight(), 19), number, inks)
        for code, mark in marks.items():
            paint_mark(painter, shape.states[code], mark, style)


def paint_flag(painter: QPainter, rect: QRectF, number: int, inks: Inks) -> None:
    """Paints a mistake's number, which ties the map to the list."""
    box = square(rect.center(), rect.height())
    paint_box(painter, box, box.width() / 2, inks.alarm)
    label = Text(str(number), box.width() * 0.72, WHITE, bold=True, align=CENTRE)
    label.paint_line(painter, inset(box, box.width() * 0.04))


@few_per_thread
def _region_outlines(board: Board) -> QPainterPath:
    states = map_shape(board).states
    borders = QPainterPath()
    for codes in board.regions.values():
        region = QPainterPath()
        for code in codes:
            region = region.united(states[code].outline)
        borders.addPath(region)
    return borders


def legend(inks: Inks, across: int) -> Block:
    """Which symbol stands for which color."""
    entries = [
        SideBySide(
            [(4.6, swatch(color, inks, 3.8)), (None, Text(capitalized(color_name(color)), 2.6))],
            padding=0.3,
        )
        for color in REGIONS
    ]
    rows = [entries[first : first + across] for first in range(0, len(entries), across)]
    return Stack([SideBySide([(None, entry) for entry in row], padding=0) for row in rows])
