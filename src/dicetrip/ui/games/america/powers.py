"""The powers: a row of boxes for each."""

from collections.abc import Hashable
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dicetrip.drawing.map_painter import paint_cross
from dicetrip.drawing.shapes import LEFT, paint_box, paint_text, pen, square
from dicetrip.present.america.scene import PowerRow
from dicetrip.rules.america.events import Power
from dicetrip.ui.kit.buttons import PaintedButton
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.rows_model import RowsModel
from dicetrip.ui.table.offers import OfferHandler
from dicetrip.words import sentences, tr

# The dice have 1 and 2.
_FIRST_KEY = 3


class PowerButton(PaintedButton):
    def __init__(self, take: OfferHandler, key: int) -> None:
        super().__init__(200, (45, 34))
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._key = key
        self.row: PowerRow | None = None
        self.clicked.connect(lambda: self.row and take(self.row.offer))

    def show_power(self, row: PowerRow) -> None:
        if self.row is None:
            effect = sentences(row.effect, tr("Key: {key}", key=self._key))
            set_tooltip(self, effect)
        if row != self.row:
            self.row = row
            self.setAccessibleName(row.spoken)
            self.setChecked(row.offer.chosen)
            self.setEnabled(row.offer.enabled)
            self.update()

    def nextCheckState(self) -> None:
        """Keeps a click from toggling the button: the scene says which powers are armed."""

    def cache_key(self) -> Hashable:
        return self.row and (
            self.row.offer.caption,
            self.row.boxes,
            self.row.left,
            self.row.pending,
        )

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, row = look.theme, self.row
        if row is None:
            return
        self.paint_ground(painter, rect, 10, theme.sunken if self.isEnabled() else None)
        ink, gist = (theme.text, theme.quiet) if self.isEnabled() else (theme.outline,) * 2
        has_gist = rect.height() >= 42
        line = QRectF(11, rect.center().y() - (18 if has_gist else 9), rect.width() - 96, 19)
        paint_text(painter, line, row.offer.caption, 15, ink, LEFT, bold=True)
        if has_gist:
            paint_text(painter, line.translated(0, 18), row.gist, 12, gist, LEFT)
        spent = row.boxes - row.left
        # More than three boxes take two lines, in the room of three.
        lines = 1 if row.boxes <= 3 else 2
        across, scale = ceil(row.boxes / lines), 1 if lines == 1 else min(rect.height() / 52, 0.9)
        for number in range(row.boxes):
            down, along = divmod(number, across)
            offset = QPointF((along + 1 - across) * 25, (down - (lines - 1) / 2) * 23) * scale
            middle = QPointF(rect.right() - 22, rect.center().y()) + offset
            pending = spent <= number < spent + row.pending
            ground = theme.accent if pending else theme.card
            paint_box(
                painter, square(middle, 19 * scale), 5 * scale, ground, pen(theme.outline, 1.5)
            )
            if number < spent:
                paint_cross(painter, middle, 5 * scale, theme.text)
            elif pending:
                paint_box(painter, square(middle, 7 * scale), 4, theme.on_accent)


class PowersPanel(Panel):
    def __init__(self, take: OfferHandler) -> None:
        super().__init__(role="card")
        self.model: RowsModel[PowerRow] = RowsModel(self)
        self.buttons = [PowerButton(take, key) for key, _ in enumerate(Power, _FIRST_KEY)]
        self.setLayout(column(*self.buttons, gap=2, margin=6))
        self.model.changed.connect(self._show_powers)

    def _show_powers(self) -> None:
        for button, row in zip(self.buttons, self.model.rows, strict=True):
            button.show_power(row)
