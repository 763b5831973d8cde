"""Paints a map and what is written on it, in the map's own units, for screen and paper."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from dicetrip.boards.geometry import channels_of, crossings_of, frontiers_of
from dicetrip.drawing.fonts import font
from dicetrip.drawing.map_paths import MapShape, StateShape, path_of
from dicetrip.drawing.shapes import CENTRE, NO_BRUSH, RIGHT, faded, pen, square
from dicetrip.drawing.symbols import paint_symbol
from dicetrip.drawing.threads import few_per_thread
from dicetrip.rules.america.state import Mark
from dicetrip.rules.boards import Board

_LARGEST_MARK = 22.0
_CHANNEL = 6.0


class MapStyle(NamedTuple):
    fills: Mapping[str, str]
    """A colour for each region."""
    border: str
    ink: str
    cross: str
    tag: str
    leader: str
    border_width: float = 2.0
    frontier_width: float = 0.0
    water: str = "white"


def fitted(size: QSizeF, room: QRectF) -> QTransform:
    """Maps a drawing of this size to the middle of `room`, as large as it fits."""
    scale = min(room.width() / size.width(), room.height() / size.height())
    corner = room.center() - QPointF(size.width(), size.height()) * scale / 2
    return QTransform(scale, 0, 0, scale, corner.x(), corner.y())


def paint_land(painter: QPainter, shape: MapShape, style: MapStyle) -> None:
    _paint_ornaments(painter, shape, style)
    border = pen(style.border, style.border_width)
    # Round joins would double the work of drawing a coast, and look no different.
    border.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    painter.setPen(border)
    for state in shape.states.values():
        painter.setBrush(QColor(style.fills[state.region]))
        painter.drawPath(state.outline)
    if style.frontier_width:
        painter.strokePath(frontiers(shape.board), pen(style.border, style.frontier_width))
    paint_over_land(painter, shape, style)
    painter.setPen(border)
    for state in shape.states.values():
        if state.callout is not None:
            painter.setBrush(QColor(style.fills[state.region]))
            painter.drawPath(state.callout)


def paint_over_land(painter: QPainter, shape: MapShape, style: MapStyle) -> None:
    """Paints water where there is no border, the borders across water, and the call-outs' lines."""
    paint_channels(painter, shape.board, style)
    painter.strokePath(path_of(crossings_of(shape.board), closed=False), pen(style.water, 3.2))
    links = path_of(shape.geometry.links, closed=False)
    painter.strokePath(links, pen(style.leader, 2.4, dashed=True))
    painter.setPen(pen(style.leader, 1.0))
    painter.drawLines([state.leader for state in shape.states.values() if state.leader])


def _paint_ornaments(painter: QPainter, shape: MapShape, style: MapStyle) -> None:
    """Paints what lies under the areas: land that is not played on, and the dividers."""
    geometry = shape.geometry
    painter.fillPath(path_of(geometry.backdrop, closed=True), faded(style.leader, 0.2))
    painter.strokePath(path_of(geometry.dividers, closed=False), pen(faded(style.leader, 0.6), 1))


def paint_channels(painter: QPainter, board: Board, style: MapStyle) -> None:
    """Paints water, with its two banks, between areas that touch but are not neighbors."""
    path = path_of(channels_of(board), closed=False)
    for stroke in (
        pen(style.border, _CHANNEL + 2 * style.border_width),
        pen(style.water, _CHANNEL),
    ):
        stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.strokePath(path, stroke)


@few_per_thread
def frontiers(board: Board) -> QPainterPath:
    return path_of(frontiers_of(board), closed=False)


def paint_tags(painter: QPainter, shape: MapShape, style: MapStyle, zoom: float = 1.3) -> None:
    """Paints each state's code and its region's symbol, as large as the board has room for."""
    size = min(round(10 * zoom), shape.geometry.tag_size)
    painter.setFont(font(size, bold=True))
    painter.setPen(QColor(style.tag))
    metrics = painter.fontMetrics()
    for code, state in shape.states.items():
        end = state.tag.x() + metrics.horizontalAdvance(code) / 2 - size * 0.4
        painter.drawText(QRectF(end - 50, state.tag.y() - 10, 50, 20), RIGHT, code)
        symbol = QPointF(end + size * 0.5, state.tag.y() - 0.2)
        paint_symbol(painter, state.region, symbol, size * 0.35, style.tag)


def mark_radius(state: StateShape) -> float:
    return min(state.radius, _LARGEST_MARK)


def paint_mark(
    painter: QPainter, state: StateShape, mark: Mark, style: MapStyle, written: float = 1.0
) -> None:
    """Paints a number, a circled number or an X. `written` is the pen's progress, from 0 to 1."""
    radius = mark_radius(state)
    if mark.number is None:
        paint_cross(painter, state.spot, radius * 0.52, style.cross, written)
        return
    box = square(state.spot, radius * 2)
    if written < 1:
        painter.save()
        painter.setClipRect(box.adjusted(0, 0, 0, -box.height() * (1 - written)))
    painter.setFont(font(radius * (1.3 if mark.guarded else 1.6), bold=True))
    painter.setPen(QColor(style.ink))
    painter.drawText(box.adjusted(0, -radius, 0, radius * 1.06), CENTRE, str(mark.number))
    if written < 1:
        painter.restore()
    if mark.guarded:
        painter.setPen(pen(style.ink, radius * 0.12))
        painter.setBrush(NO_BRUSH)
        painter.drawArc(square(state.spot, radius * 1.72), 90 * 16, round(-360 * 16 * written))


def paint_cross(
    painter: QPainter, centre: QPointF, reach: float, color: QColor | str, written: float = 1.0
) -> None:
    painter.setPen(pen(color, reach * 0.42))
    for stroke, slant in enumerate((1, -1)):
        done = min(written * 2 - stroke, 1)
        if done > 0:
            arm = QPointF(reach * slant, reach)
            painter.drawLine(centre - arm, centre - arm + arm * 2 * done)
