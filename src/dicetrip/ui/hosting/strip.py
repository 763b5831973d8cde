"""One slim line above a shared table: how the connections are, and what to do about it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.shapes import paint_box, paint_text, square
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import ElidedLabel, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, restyle, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.speech import announce

Remedy = tuple[str, Callable[[], object]]


class ConnectionBar(Panel):
    def __init__(self, *always: QWidget) -> None:
        super().__init__(height=32)
        self._warning = False
        self._remedies: tuple[Remedy, ...] = ()
        self._lamp = Canvas(24, 24, self._paint_lamp)
        self.status = ElidedLabel(role="quiet")
        self._buttons = [self._button(number) for number in range(2)]
        self.setLayout(row(self._lamp, self.status, *self._buttons, STRETCH, *always, gap=6))

    def show_status(
        self, text: str, *remedies: Remedy, warning: bool = False, usual: bool = False
    ) -> None:
        """That all is as `usual` is worth saying aloud only after trouble."""
        aloud = not usual or self._warning or bool(self._remedies)
        self._remedies, self._warning = remedies, warning
        restyle(self.status, "role", "error" if warning else "strong" if remedies else "quiet")
        for number, button in enumerate(self._buttons):
            button.setVisible(number < len(remedies))
            if number < len(remedies):
                button.set_caption(remedies[number][0])
                button.setAccessibleDescription(text)
        if text != self.status.text():
            self.status.setText(text)
            set_tooltip(self.status, text)
            self._lamp.update()
            if aloud:
                announce(self, text)

    def _button(self, number: int) -> Button:
        button = Button("", lambda: self._remedies[number][1](), "small")
        button.setProperty("advised", True)
        button.hide()
        return button

    def _paint_lamp(self, painter: QPainter, rect: QRectF) -> None:
        theme = look.theme
        if self._warning:
            paint_box(painter, square(rect.center(), 20), 10, theme.danger)
            paint_text(painter, rect, "!", 15, theme.card, bold=True)
            return
        for number in range(3):
            bar = QRectF(4 + number * 6, 13 - number * 4, 4, 6 + number * 4)
            paint_box(painter, bar, 1.5, theme.primary)
