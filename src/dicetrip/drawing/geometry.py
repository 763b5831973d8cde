"""The boards' shapes, read from the SVG files that resources/maps/README.md describes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from xml.etree.ElementTree import Element, parse

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from dicetrip.resources import resource


@dataclass(frozen=True)
class StateShape:
    code: str
    outline: QPainterPath
    callout: QPainterPath | None
    leader: QLineF | None  # from the state to its call-out
    area: QPainterPath  # outline plus call-out: what is clickable
    spot: QPointF  # the centre of the number
    radius: float  # room for a circled number
    tag: QPointF  # the centre of the two-letter code


@dataclass(frozen=True)
class MapShape:
    size: QSizeF
    states: Mapping[str, StateShape]

    def state_at(self, point: QPointF) -> str | None:
        """The code of the state whose outline or call-out holds `point`."""
        return next((s.code for s in self.states.values() if s.area.contains(point)), None)


@cache
def map_shape(board_id: str) -> MapShape:
    """A board's drawing. Every caller gets the same one: copy a path before changing it."""
    # The files have no transforms or styles to resolve, so the slower SVG.parse isn't needed.
    root = parse(resource("maps", f"{board_id}.svg")).getroot()
    parts = {element.attrib["id"]: element for element in root.iterfind(".//*[@id]")}
    _, _, width, height = map(float, root.attrib["viewBox"].split())
    codes = sorted(name for name in parts if "-" not in name)
    return MapShape(QSizeF(width, height), {code: _state(code, parts) for code in codes})


def _state(code: str, parts: Mapping[str, Element]) -> StateShape:
    outline = _outline(parts[code].attrib["d"])
    area = QPainterPath(outline)
    callout = leader = None
    if (box := parts.get(f"{code}-callout")) is not None:
        x, y, width, height, rounding = _numbers(box, "x", "y", "width", "height", "rx")
        callout = QPainterPath()
        callout.addRoundedRect(QRectF(x, y, width, height), rounding, rounding)
        area.addPath(callout)
        leader = QLineF(*_numbers(parts[f"{code}-leader"], "x1", "y1", "x2", "y2"))
    x, y, radius = _numbers(parts[f"{code}-spot"], "cx", "cy", "r")
    tag = QPointF(*_numbers(parts[f"{code}-tag"], "cx", "cy"))
    return StateShape(code, outline, callout, leader, area, QPointF(x, y), radius, tag)


def _outline(data: str) -> QPainterPath:
    from svgelements import Close, Line, Move, Path

    outline = QPainterPath()
    for segment in Path(data):
        match segment:
            case Line():
                outline.lineTo(segment.end.x, segment.end.y)
            case Move():
                outline.moveTo(segment.end.x, segment.end.y)
            case Close():
                outline.closeSubpath()
            case _:
                raise ValueError(f"A state's outline must be straight lines, not {segment!r}")
    return outline


def _numbers(element: Element, *names: str) -> list[float]:
    return [float(element.attrib[name]) for name in names]
