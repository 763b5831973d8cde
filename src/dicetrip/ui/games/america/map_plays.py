"""Compared plays on the map, and what the worse one leaves to its neighbors."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.map_painter import mark_radius, paint_mark
from dicetrip.drawing.map_paths import MapShape, StateShape
from dicetrip.drawing.shapes import inset, paint_text, square
from dicetrip.present.america.scene import Oval, Overlay
from dicetrip.rules.america.state import Mark
from dicetrip.ui.kit.look.themes import LIGHT
from dicetrip.ui.table.play_notes import paint_dashed, paint_note

# In pixels, since a small map must stay legible.
_SMALLEST_NOTE, _SMALLEST_OVAL = 21, 15


def paint_plays(painter: QPainter, shape: MapShape, overlay: Overlay) -> None:
    """The painter is in the map's units."""
    pixel = 1 / painter.worldTransform().m11()
    height = max(22, _SMALLEST_OVAL * pixel)
    for code, oval in overlay.named.items():
        if oval:
            _paint_oval(painter, shape.states[code].spot, height, oval)
    for code in {**overlay.other_play, **overlay.sketch}:
        state = shape.states[code]
        advised_mark, other_mark = overlay.sketch.get(code), overlay.other_play.get(code)
        _paint_marks(painter, state, advised_mark, other_mark, _note_side(state, pixel))


def _note_side(state: StateShape, pixel: float) -> float:
    return max(mark_radius(state) * 1.85, _SMALLEST_NOTE * pixel)


def _paint_marks(
    painter: QPainter, state: StateShape, advised: Mark | None, other: Mark | None, side: float
) -> None:
    """Different marks for one area stand side by side. A shared one has both frames."""
    apart = side * 0.55 if advised and other and advised != other else 0
    if other and other == advised:
        paint_dashed(painter, inset(square(state.spot, side), -side * 0.17), side * 0.3)
    elif other:
        _paint_mark_on_note(painter, state, other, side, -apart, advised=False)
    if advised:
        _paint_mark_on_note(painter, state, advised, side, apart, advised=True)


def _paint_mark_on_note(
    painter: QPainter, state: StateShape, mark: Mark, side: float, shift: float, *, advised: bool
) -> None:
    painter.save()
    painter.translate(state.spot + QPointF(shift, 0))
    paint_note(painter, square(QPointF(), side), advised=advised)
    scale = side / (mark_radius(state) * 2)
    painter.scale(scale, scale)
    painter.translate(-state.spot)
    paint_mark(painter, state, mark, LIGHT.lit_map)
    painter.restore()


def _paint_oval(painter: QPainter, spot: QPointF, height: float, oval: Oval) -> None:
    is_range = oval.text[0].isdigit()
    box = QRectF(0, 0, height * (2.3 if " " in oval.text else 1.9), height)
    box.moveCenter(spot)
    paint_dashed(painter, box, height / 2)
    ink = LIGHT.danger if oval.dead_end else LIGHT.text
    paint_text(painter, box, oval.text, height * (0.7 if is_range else 0.62), ink, bold=True)
