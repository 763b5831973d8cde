"""A reminder of the Action die's six faces."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.actions import paint_action_die
from dicetrip.drawing.shapes import LEFT, paint_box, paint_text
from dicetrip.present.dodge import words
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.look import look
from dicetrip.words import tr

_LINE = 30


class ActionLegend(Canvas):
    def __init__(self) -> None:
        super().__init__(0, 8 * _LINE + 4)
        self._lines = words.action_key()
        self.setAccessibleName(tr("The Action die"))
        self.setAccessibleDescription(
            " ".join(f"{name}: {words.action_effect(a)}" for a, name, _ in self._lines if a)
        )

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme = look.theme
        paint_box(painter, rect, 10, theme.sunken)
        for number, (action, name, gist) in enumerate(self._lines):
            line = QRectF(10, number * _LINE, rect.width() - 14, _LINE)
            if action is None:
                paint_text(painter, line.translated(0, 2), gist, 13, theme.quiet, LEFT, bold=True)
                continue
            paint_action_die(painter, QRectF(10, line.y() + 1, 28, 28), action)
            paint_text(painter, line.adjusted(35, 0, 0, 0), name, 13, theme.text, LEFT, bold=True)
            paint_text(painter, line.adjusted(94, 0, 0, 0), gist, 13, theme.quiet, LEFT)
