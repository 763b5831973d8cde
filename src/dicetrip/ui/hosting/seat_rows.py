"""A lobby's seats, to look at or, for the host, to arrange."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import LEFT, paint_box, paint_text, pen, square
from dicetrip.match.record import LEVELS
from dicetrip.match.seats import Sitter
from dicetrip.present.scene import Badge
from dicetrip.present.seating import kind_of
from dicetrip.present.words import level_name
from dicetrip.ui.kit.badges import BadgeButton
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.inputs import ComboBox, LineEdit
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import Panel, restyle, row
from dicetrip.ui.kit.look import look
from dicetrip.words import tr

_ROW = (48, 36)
ROW_GAP = 3


class SeatRow(Panel):
    editable = False

    def __init__(self, seat: int) -> None:
        super().__init__(height=_ROW)
        self._seat = seat
        self.avatar = BadgeButton(_ROW, _ROW)
        self.name, self.kind = ElidedLabel(role="heading"), Label(role="quiet")
        self.parts = row(self.avatar, (self.name, 1), self.kind, gap=6)
        self.setLayout(self.parts)

    def show_sitter(self, sitter: Sitter | None) -> None:
        self.setVisible(sitter is not None)
        if sitter:
            self.name.setText(sitter.name)
            self.kind.setText(kind_of(sitter))
            restyle(self.kind, "role", "error" if sitter.away else "quiet")
            self.avatar.show_badge(Badge.of(self._seat, sitter), editable=self.editable)


class FreeSeats(Canvas):
    """Empty places, as many as are free and there is room for."""

    def __init__(self) -> None:
        super().__init__(0, 0)
        self._count = 0

    def show_count(self, count: int) -> None:
        self._count = count
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, side = look.theme, look.pick(_ROW)
        for number in range(min(self._count, int(rect.height() / (side + ROW_GAP)))):
            line = QRectF(0, number * (side + ROW_GAP), rect.width(), side)
            badge = square(line.topLeft() + QPointF(side, side) / 2, side - 6)
            paint_box(painter, badge, side / 2, None, pen(theme.outline, 1.5, dashed=True))
            words = line.adjusted(side + 6, 0, 0, 0)
            paint_text(painter, words, tr("Free seat"), 15, theme.quiet, LEFT)


class EditedSeatRow(SeatRow):
    """The host may rename their own people and bots, and move or remove anyone."""

    editable = True
    edited = Signal()
    moved = Signal(int)
    removed = Signal()

    def __init__(self, seat: int) -> None:
        super().__init__(seat)
        self.name_field = LineEdit(tr("Name of player {number}", number=seat + 1))
        self.name_field.textEdited.connect(self.edited)
        self.level = ComboBox(tr("Who plays seat {number}", number=seat + 1))
        self.level.addItem(tr("Person here"), None)
        for level in LEVELS:
            self.level.addItem(level_name(level), level)
        self.level.activated.connect(self.edited)
        self.up = Button("↑", partial(self.moved.emit, -1), "small")
        self.down = Button("↓", partial(self.moved.emit, 1), "small")
        self.remove = Button("✕", self.removed.emit, "small")
        self.parts.addWidget(self.name_field, 1)
        for part in (self.level, self.up, self.down, self.remove):
            self.parts.addWidget(part)

    def show_sitter(self, sitter: Sitter | None) -> None:
        super().show_sitter(sitter)
        if sitter is None:
            return
        for label, field in ((self.name, self.name_field), (self.kind, self.level)):
            label.setVisible(sitter.guest)
            field.setVisible(not sitter.guest)
        self.level.setCurrentIndex(max(self.level.findData(sitter.bot), 0))
        for button, words in (
            (self.up, tr("Move {name} up")),
            (self.down, tr("Move {name} down")),
            (self.remove, tr("Remove {name}")),
        ):
            button.setAccessibleName(words.format(name=sitter.name))
            button.setAccessibleDescription(kind_of(sitter))
