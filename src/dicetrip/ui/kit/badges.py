"""How a player appears: a round badge with their token, and their name."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QSizePolicy

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import KEEP_END, LEFT, inset, paint_box, paint_text, pen, square
from dicetrip.drawing.tokens import paint_token
from dicetrip.match.outfits import COLORS
from dicetrip.present.scene import Badge
from dicetrip.ui.kit.buttons import PaintedButton
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.look import Length, look
from dicetrip.words import tr


class BadgeButton(PaintedButton):
    """A player's badge, which leads to their name, color and token."""

    def __init__(self, width: Length, height: Length) -> None:
        super().__init__(width, height)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.badge: Badge | None = None
        self.setEnabled(False)
        self.setAccessibleName(tr("Change name, color or token"))

    def show_badge(self, badge: Badge | None, *, editable: bool) -> None:
        editable = editable and bool(badge and badge.name and not badge.bot)
        if (badge, editable) != (self.badge, self.isEnabled()):
            self.badge = badge
            self.setEnabled(editable)
            self.setAccessibleDescription(badge.name if badge else "")
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            set_tooltip(self, self.accessibleName() if editable else "")
            self.update()

    def cache_key(self) -> Hashable:
        return "badge", self.badge

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.badge:
            disc = square(rect.center(), min(rect.width(), rect.height()) - 2)
            if self.hasFocus() or (self.underMouse() and self.isEnabled()):
                paint_box(painter, disc, disc.width() / 2, None, pen(look.theme.focus, 2))
                disc = inset(disc, 2.5)
            paint_avatar(painter, disc, self.badge)


def paint_avatar(painter: QPainter, rect: QRectF, badge: Badge) -> None:
    color, token = badge.outfit
    paint_token(painter, rect, None if badge.bot else token, badge.name, COLORS[color])


def paint_name(
    painter: QPainter, rect: QRectF, name: str, size: float, ink: str, note: str = ""
) -> None:
    """Paints a name. A long one takes two lines and smaller letters before it loses any."""
    name = " ".join(name.split())
    if note:  # It takes the second line.
        size = min(size, rect.height() * 0.52)
        paint_text(
            painter,
            rect.translated(0, -size * 0.45),
            name,
            size,
            ink,
            LEFT,
            bold=True,
            elide=KEEP_END,
        )
        paint_text(painter, rect.translated(0, size * 0.52), note, size * 0.8, ink, LEFT)
        return
    if QFontMetricsF(font(size, bold=True)).horizontalAdvance(name) <= rect.width():
        paint_text(painter, rect, name, size, ink, LEFT, bold=True)
        return
    largest = int(min(size * 0.85, rect.height() * 0.44))
    for small in range(largest, largest - 3, -1):
        lines = _two_lines(name, QFontMetricsF(font(small, bold=True)), rect.width() - 1)
        if lines[0] == name or lines[0][-1] in " -":
            break
    for number, line in enumerate(lines):
        shift = (number - (len(lines) - 1) / 2) * small * 1.1
        place = rect.translated(0, shift)
        paint_text(painter, place, line, small, ink, LEFT, bold=True, elide=KEEP_END)


def _two_lines(name: str, metrics: QFontMetricsF, width: float) -> list[str]:
    """Breaks a name in two, after a space or a hyphen if the rest then fits too."""
    fits = len(name)
    while fits > 1 and metrics.horizontalAdvance(name[:fits]) > width:
        fits -= 1
    tidy = max(name.rfind(" ", 0, fits), name.rfind("-", 0, fits)) + 1
    if fits < len(name) and metrics.horizontalAdvance(name[tidy:]) <= width:
        fits = tidy
    return [line for line in (name[:fits], name[fits:]) if line]
