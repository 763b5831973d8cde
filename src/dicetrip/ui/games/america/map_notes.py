"""What the screen shows on the map besides the player's own marks, in the map's units."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.map_painter import mark_radius, paint_cross, paint_mark
from dicetrip.drawing.map_paths import StateShape
from dicetrip.drawing.shapes import NO_BRUSH, faded, paint_box, paint_text, pen, square
from dicetrip.present.america.scene import StateRow
from dicetrip.present.america.words import number_range, pill_text
from dicetrip.rules.america.events import FACES
from dicetrip.rules.america.state import Mark
from dicetrip.ui.kit.canvas import paint_cached
from dicetrip.ui.kit.look import look
from dicetrip.words import tr


def paint_target(painter: QPainter, state: StateShape, crossing: bool) -> None:
    """Marks a lit state, for those who can't tell it by its colour."""
    ink, radius = look.theme.lit_map.ink, max(mark_radius(state) * 0.82, 14.5)
    painter.setPen(pen(ink, 1.8, dashed=True))
    painter.setBrush(faded("white", 0.6))
    painter.drawEllipse(state.spot, radius, radius)
    if crossing:
        paint_cross(painter, state.spot, radius * 0.36, faded(ink, 0.45))


def paint_allowed(painter: QPainter, state: StateShape, allowed: Sequence[int], ink: str) -> None:
    size = max(mark_radius(state) * 0.66, 13)
    # A lone digit would look like one that is written.
    text = number_range(allowed) if allowed[1:] else f"({allowed[0]})"
    paint_text(painter, square(state.spot, 50), text, size, ink)


def paint_dead_end(painter: QPainter, state: StateShape, ink: str) -> None:
    radius = mark_radius(state) * 0.45
    painter.setPen(pen(ink, 2))
    painter.setBrush(NO_BRUSH)
    painter.drawEllipse(state.spot, radius, radius)
    slash = QPointF(radius, -radius) * 0.7
    painter.drawLine(state.spot - slash, state.spot + slash)


def paint_sketch(painter: QPainter, state: StateShape, mark: Mark) -> None:
    """Paints a Dupe's first copy, which isn't made yet."""
    theme = look.theme
    # Square, since a circle means a Guard.
    note = square(state.spot, mark_radius(state) * 1.85)
    paint_box(painter, note.translated(2, 3), 7, faded(theme.on_accent, 0.4))
    paint_box(painter, note, 7, "white", pen(theme.on_accent, 2.5))
    paint_mark(painter, state, mark, theme.lit_map)


def paint_mistake(painter: QPainter, state: StateShape, label: str) -> None:
    badge = square(state.spot + QPointF(0.85, 0.6) * mark_radius(state), 19)
    paint_box(painter, badge, 10, look.theme.danger)
    paint_text(painter, badge, label, 12, look.theme.danger_ground, bold=True)


def paint_pill(painter: QPainter, state: StateShape, allowed: Sequence[int], main: bool) -> None:
    """Paints the numbers that the state under the pointer allows, or a move leaves a neighbor."""
    theme = look.theme
    ground, ink = (theme.text, theme.card) if main else (theme.accent, theme.on_accent)
    if not allowed:
        ground, ink = theme.danger, theme.danger_ground
    pill = QRectF(state.spot.x() - 22, state.spot.y() - 13, 44, 26)
    paint_box(painter, pill, 13, ground)
    paint_text(painter, pill, pill_text(allowed), 16 if allowed else 14, ink, bold=True)


def paint_plate(painter: QPainter, plate: QRectF, row: StateRow) -> None:
    """Paints the box that names a state, and says what it holds or allows."""
    theme = look.theme
    paint_box(painter, plate, 12, theme.card, pen(theme.edge, 1))
    title = QRectF(plate.x() + 4, plate.y() + 8, plate.width() - 8, 28)
    paint_text(painter, title, row.name, 19, theme.text, bold=True)
    below = title.translated(0, 33)
    if not row.allowed:
        holds = row.holds if row.allowed is None else tr("nothing fits")
        paint_text(painter, below, holds, 17, theme.quiet)
    else:
        paint_cached(painter, below, ("allowed", row.allowed), partial(_paint_faces, row.allowed))


def _paint_faces(allowed: Sequence[int], painter: QPainter, rect: QRectF) -> None:
    theme = look.theme
    for value in FACES:
        cell = square(rect.center() + QPointF((value - 3.5) * 27, 0), 24)
        if value in allowed:
            paint_box(painter, cell, 6, theme.primary)
            paint_text(painter, cell, str(value), 16, theme.on_primary, bold=True)
        else:
            paint_box(painter, cell, 6, theme.sunken)
