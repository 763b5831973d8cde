"""One slim line above a shared table: how the connections are, and what to do about it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.shapes import paint_box, paint_text, square
from dicetrip.present.seating import Connections, Handover
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import ElidedLabel, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, restyle, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.speech import announce


class ConnectionBar(Panel):
    def __init__(
        self,
        hand_over: Callable[[Handover], object],
        go_without: Callable[[], object],
        *always: QWidget,
    ) -> None:
        """`always` are buttons at the far end."""
        super().__init__(height=32)
        self._hand_over = hand_over
        self._shown = Connections("")
        self._lamp = Canvas(24, 24, self._paint_lamp)
        self.status = ElidedLabel(role="quiet")
        self._buttons = [self._button(number) for number in range(2)]
        self._go_without = Button("", go_without, "small")
        self._go_without.hide()
        parts = (self._lamp, self.status, *self._buttons, STRETCH, self._go_without, *always)
        self.setLayout(row(*parts, gap=6))

    def show_connections(self, connections: Connections) -> None:
        text, handovers, warning, usual, go_without = connections
        self._go_without.set_caption(go_without)
        self._go_without.setVisible(bool(go_without))
        aloud = not usual or bool(self._shown.handovers)
        self._shown = connections
        restyle(self.status, "role", "error" if warning else "strong" if handovers else "quiet")
        for number, button in enumerate(self._buttons):
            button.setVisible(number < len(handovers))
            if number < len(handovers):
                button.set_caption(handovers[number].caption)
                button.setAccessibleDescription(text)
        if text != self.status.text():
            self.status.setText(text)
            set_tooltip(self.status, text)
            self._lamp.update()
            if aloud:
                announce(self, text)

    def _button(self, number: int) -> Button:
        button = Button("", lambda: self._hand_over(self._shown.handovers[number]), "small")
        button.setProperty("advised", True)
        button.hide()
        return button

    def _paint_lamp(self, painter: QPainter, rect: QRectF) -> None:
        theme = look.theme
        if self._shown.warning:
            paint_box(painter, square(rect.center(), 20), 10, theme.danger)
            paint_text(painter, rect, "!", 15, theme.card, bold=True)
            return
        for number in range(3):
            bar = QRectF(4 + number * 6, 13 - number * 4, 4, 6 + number * 4)
            paint_box(painter, bar, 1.5, theme.primary)
