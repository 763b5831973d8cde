"""The boards' shapes, read from the SVG files that resources/maps/README.md describes."""

import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from dicetrip import __version__
from dicetrip.drawing.threads import per_thread
from dicetrip.resources import resource
from dicetrip.storage.files import write_atomically

# The numbers of each element, by its id. Those of a path are polygons.
_Parts = dict[str, list[Any]]
_MEASURES = {
    "rect": ("x", "y", "width", "height", "rx"),
    "line": ("x1", "y1", "x2", "y2"),
    "circle": ("cx", "cy", "r"),
}
_cache_folder: Path | None = None


class StateShape(NamedTuple):
    code: str
    outline: QPainterPath
    callout: QPainterPath | None
    leader: QLineF | None  # from the state to its call-out
    area: QPainterPath  # outline plus call-out: what is clickable
    spot: QPointF  # the centre of the number
    radius: float  # room for a circled number
    tag: QPointF  # the centre of the two-letter code


class MapShape(NamedTuple):
    board_id: str
    size: QSizeF
    states: Mapping[str, StateShape]

    def state_at(self, point: QPointF) -> str | None:
        """The code of the state whose outline or call-out holds `point`."""
        return next((s.code for s in self.states.values() if s.area.contains(point)), None)


def cache_maps_in(folder: Path | None) -> None:
    """Sets a folder for parsed maps, since reading an SVG file takes as long as starting Qt."""
    global _cache_folder
    _cache_folder = folder


@per_thread
def map_shape(board_id: str) -> MapShape:
    """A board's drawing. A thread always gets the same one: copy a path before changing it."""
    parts = _parts(board_id)
    codes = sorted(name for name in parts if name.isupper())
    return MapShape(board_id, QSizeF(*parts["size"]), {code: _state(code, parts) for code in codes})


def _state(code: str, parts: _Parts) -> StateShape:
    outline = QPainterPath()
    for first, *others in parts[code]:
        outline.moveTo(*first)
        for x, y in others:
            outline.lineTo(x, y)
        outline.closeSubpath()
    area = QPainterPath(outline)
    callout = leader = None
    if f"{code}-callout" in parts:
        *box, rounding = parts[f"{code}-callout"]
        callout = QPainterPath()
        callout.addRoundedRect(QRectF(*box), rounding, rounding)
        area.addPath(callout)
        leader = QLineF(*parts[f"{code}-leader"])
    x, y, radius = parts[f"{code}-spot"]
    tag = QPointF(*parts[f"{code}-tag"][:2])
    return StateShape(code, outline, callout, leader, area, QPointF(x, y), radius, tag)


def _parts(board_id: str) -> _Parts:
    svg = resource("maps", f"{board_id}.svg").read_bytes()
    if _cache_folder is None:
        return _read_svg(svg)

    def seal(numbers: bytes) -> bytes:
        """Breaks if the copy is damaged, or was made from another map or by another version."""
        return b"%d" % zlib.crc32(__version__.encode() + svg + numbers)

    copy = _cache_folder / f"{board_id}.map"
    with suppress(OSError):
        found, _, numbers = copy.read_bytes().partition(b"\n")
        if found == seal(numbers):
            return dict(json.loads(numbers))
    parts = _read_svg(svg)
    numbers = json.dumps(parts).encode()
    with suppress(OSError):
        write_atomically(copy, seal(numbers) + b"\n" + numbers)
    return parts


def _read_svg(svg: bytes) -> _Parts:
    from xml.etree.ElementTree import fromstring

    # The files have no transforms or styles to resolve, so the slower SVG.parse isn't needed.
    root = fromstring(svg)
    parts: _Parts = {"size": [float(n) for n in root.attrib["viewBox"].split()[2:]]}
    for element in root.iterfind(".//*[@id]"):
        kind, fields = element.tag.rpartition("}")[2], element.attrib
        if kind == "path":
            parts[fields["id"]] = _polygons(fields["d"])
        else:
            parts[fields["id"]] = [float(fields[name]) for name in _MEASURES[kind]]
    return parts


def _polygons(data: str) -> list[list[tuple[float, float]]]:
    import svgelements as svg

    polygons: list[list[tuple[float, float]]] = []
    for segment in svg.Path(data):
        match segment:
            case svg.Line():
                polygons[-1].append((segment.end.x, segment.end.y))
            case svg.Move():
                polygons.append([(segment.end.x, segment.end.y)])
            case svg.Close():
                pass
            case _:
                raise ValueError(f"A state's outline must be straight lines, not {segment!r}")
    return polygons
