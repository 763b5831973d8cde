"""Where things lie on Dodge Dice's table, in the table's own units."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dicetrip.drawing.shapes import square
from dicetrip.rules.dodge.state import DODGE_DICE
from dicetrip.ui.kit.look import look


class TableLayout(NamedTuple):
    size: QSizeF
    felt: QRectF
    well: QRectF
    aside: QRectF
    center: QRectF
    penalty: QRectF
    action: QRectF
    column: float
    """The width of the words below those two dice."""
    seat: QSizeF
    corner: float
    text: float

    def in_well(self, number: int, dice: int) -> QRectF:
        """Where one of the rolled dice lies. Many dice lie in a zigzag."""
        height, zigzag = self.well.height(), dice > 4
        step = min(self.well.width() / (dice + 0.3), height * 0.58)
        down = height * (0.06 + 0.08 * (-1) ** number * zigzag)
        return square(self.well.center() + QPointF((number - (dice - 1) / 2) * step, down), step)

    def set_aside(self, number: int) -> QRectF:
        step = (self.aside.width() - self.corner) / DODGE_DICE
        across = self.corner / 2 + step * (number + 0.5)
        return square(
            self.aside.topLeft() + QPointF(across, self.aside.height() * 0.66), step * 1.08
        )

    def seat_room(self, seat: int, seats: int) -> QRectF:
        """Where a seat is. They go clockwise, so that the turn passes to each player's left."""
        on_top = (seats + 1) // 2
        if seat < on_top:
            across, y = seat - (on_top - 1) / 2, 0.0
        else:
            across = (seats - on_top - 1) / 2 - (seat - on_top)
            y = self.size.height() - self.seat.height()
        x = (self.size.width() - self.seat.width()) / 2 + across * (self.seat.width() + self.corner)
        return QRectF(QPointF(x, y), self.seat)


_ROOMY = TableLayout(
    size=QSizeF(960, 530),
    felt=QRectF(0, 46, 960, 438),
    well=QRectF(214, 128, 532, 180),
    aside=QRectF(214, 320, 366, 88),
    center=QRectF(584, 334, 170, 64),
    penalty=square(QPointF(114, 226), 128),
    action=square(QPointF(846, 226), 128),
    column=172,
    seat=QSizeF(250, 98),
    corner=18,
    text=15,
)
_COMPACT = TableLayout(
    size=QSizeF(660, 316),
    felt=QRectF(0, 24, 660, 268),
    well=QRectF(152, 62, 356, 116),
    aside=QRectF(152, 184, 214, 66),
    center=QRectF(368, 186, 144, 64),
    penalty=square(QPointF(80, 120), 68),
    action=square(QPointF(580, 120), 68),
    column=136,
    seat=QSizeF(208, 58),
    corner=10,
    text=13,
)


_LARGE = _ROOMY._replace(seat=QSizeF(304, 108), text=16)


def table_layout(*, large: bool) -> TableLayout:
    return _COMPACT if look.compact else _LARGE if large else _ROOMY
