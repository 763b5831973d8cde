"""A board's geometry as Qt's paths and points."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from dicetrip.boards.geometry import (
    CALLOUT_ROUNDING,
    HEIGHT,
    WIDTH,
    Geometry,
    Line,
    Shape,
    geometry_of,
)
from dicetrip.drawing.threads import few_per_thread
from dicetrip.rules.boards import Board


class StateShape(NamedTuple):
    code: str
    region: str
    outline: QPainterPath
    callout: QPainterPath | None
    leader: QLineF | None  # from the state to its call-out
    area: QPainterPath  # outline plus call-out: what is clickable
    spot: QPointF  # the centre of the number
    radius: float  # room for a circled number
    tag: QPointF  # the centre of the code


class MapShape(NamedTuple):
    board: Board
    geometry: Geometry
    size: QSizeF
    states: Mapping[str, StateShape]

    def state_at(self, point: QPointF) -> str | None:
        """The code of the state whose call-out, or else whose outline, holds `point`."""
        holding = [state for state in self.states.values() if state.area.contains(point)]
        on_top = [state for state in holding if state.callout and state.callout.contains(point)]
        return (on_top or holding)[-1].code if holding else None


@few_per_thread
def map_shape(board: Board) -> MapShape:
    """A board's drawing. A thread always gets the same one: copy a path before changing it."""
    geometry = geometry_of(board)
    states = {
        code: _state(code, board.region_of[code], shape) for code, shape in geometry.shapes.items()
    }
    return MapShape(board, geometry, QSizeF(WIDTH, HEIGHT), states)


def path_of(lines: Iterable[Line], *, closed: bool) -> QPainterPath:
    path = QPainterPath()
    for first, *others in lines:
        path.moveTo(*first)
        for x, y in others:
            path.lineTo(x, y)
        if closed:
            path.closeSubpath()
    return path


def _state(code: str, region: str, shape: Shape) -> StateShape:
    outline = path_of(shape.rings, closed=True)
    area = QPainterPath(outline)
    callout = leader = None
    if shape.callout:
        box, (start, end) = shape.callout
        callout = QPainterPath()
        callout.addRoundedRect(QRectF(*box), CALLOUT_ROUNDING, CALLOUT_ROUNDING)
        area.addPath(callout)
        leader = QLineF(*start, *end)
    spot, tag = QPointF(*shape.spot), QPointF(*shape.tag)
    return StateShape(code, region, outline, callout, leader, area, spot, shape.radius, tag)
