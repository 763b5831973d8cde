"""Compared plays on the map, and what they leave to the areas that a reason names."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.map_painter import mark_radius, paint_mark
from dicetrip.drawing.map_paths import MapShape, StateShape
from dicetrip.drawing.shapes import inset, paint_box, paint_text, square
from dicetrip.present.america.scene import Overlay
from dicetrip.present.america.words import pill_text
from dicetrip.rules.america.state import Mark
from dicetrip.ui.kit.look.themes import LIGHT
from dicetrip.ui.table.play_notes import paint_dashed, paint_note

# In pixels, since a small map must stay legible.
_SMALLEST_NOTE, _SMALLEST_PILL = 21, 16


def paint_plays(painter: QPainter, shape: MapShape, overlay: Overlay) -> None:
    """The painter is in the map's units."""
    pixel = 1 / painter.worldTransform().m11()
    for code, area in overlay.named.items():
        state, height = shape.states[code], max(24, _SMALLEST_PILL * pixel)
        pills = [(area.advised, True)]
        if area.other != area.advised:
            pills.append((area.other, False))
        shown = [(allowed, advised) for allowed, advised in pills if allowed is not None]
        taken = code in overlay.sketch or code in overlay.other_play
        top = _note_side(state, pixel) / 2 if taken else -height * len(shown) / 2
        for number, (allowed, advised) in enumerate(shown):
            corner = state.spot + QPointF(-height * 0.95, top + number * (height + 1))
            _paint_pill(
                painter, QRectF(corner.x(), corner.y(), height * 1.9, height), allowed, advised
            )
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


def _paint_pill(painter: QPainter, pill: QRectF, allowed: Sequence[int], advised: bool) -> None:
    radius = pill.height() / 2
    if advised:
        paint_box(painter, pill, radius, LIGHT.primary)
    else:
        paint_dashed(painter, pill, radius)
    ink = LIGHT.on_primary if advised else LIGHT.text if allowed else LIGHT.danger
    size = pill.height() * (0.7 if allowed else 0.58)
    # A lone digit would look like one that is played.
    text = f"({allowed[0]})" if len(allowed) == 1 else pill_text(allowed)
    paint_text(painter, pill, text, size, ink, bold=True)
