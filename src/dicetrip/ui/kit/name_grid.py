"""Paints any number of players, each a badge and a name, as large as a rectangle allows."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import LEFT, paint_text, square
from dicetrip.present.scene import Badge
from dicetrip.ui.kit.badges import paint_avatar

# In heights of a line.
_LETTERS, _INDENT, _GAP = 0.68, 1.05, 0.35
_MEASURED_AT = 100
# Names are shortened only if that makes them this much larger.
_WORTH_SHORTENING = 1.1


def paint_name_grid(
    painter: QPainter,
    rect: QRectF,
    badges: Sequence[Badge],
    short_names: Sequence[str],
    tallest: float,
    ink: str,
    *,
    standing: bool = False,
) -> None:
    """Lines run down columns from the top left, or if `standing`, rest centered on the bottom."""
    if not badges:
        return
    names: Sequence[str] = [badge.name for badge in badges]
    line, rows, widths = _fit(rect, names, tallest)
    if (shortened := _fit(rect, short_names, tallest))[0] > line * _WORTH_SHORTENING:
        names, (line, rows, widths) = short_names, shortened
    corner = rect.topLeft()
    if standing:
        left = rect.center().x() - (sum(widths) - _GAP) * line / 2
        corner = QPointF(left, rect.bottom() - rows * line)
    for number, (badge, name) in enumerate(zip(badges, names, strict=True)):
        column, row = divmod(number, rows)
        at = corner + QPointF(sum(widths[:column]), row) * line
        paint_avatar(painter, square(at + QPointF(line, line) / 2, line * 0.86), badge)
        room = QRectF(at.x() + _INDENT * line, at.y(), (widths[column] - _INDENT) * line, line)
        paint_text(painter, room, name, max(int(line * _LETTERS), 1), ink, LEFT, bold=True)


def _fit(rect: QRectF, names: Sequence[str], tallest: float) -> tuple[float, int, list[float]]:
    """The tallest line that fits, the lines to a column, and each column's width in lines."""
    measure = QFontMetricsF(font(_MEASURED_AT, bold=True)).horizontalAdvance
    wanted = [_INDENT + measure(name) / _MEASURED_AT * _LETTERS + _GAP for name in names]
    ways = []
    for rows in {ceil(len(names) / columns) for columns in range(1, len(names) + 1)}:
        widths = [max(wanted[first : first + rows]) for first in range(0, len(names), rows)]
        ways.append((min(tallest, rect.height() / rows, rect.width() / sum(widths)), rows, widths))
    return max(ways)
