"""The strip above the board: whose move it is, and what to do."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicetrip.present.scene import Prompt
from dicetrip.ui.kit.badges import BadgeButton
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, restyle, row
from dicetrip.ui.kit.look import px

_HEIGHT, _TALLEST = 86, 140


class _Message(Label):
    """It takes smaller letters rather than a third line, for which the banner would grow."""

    resized = Signal()

    def setText(self, text: str) -> None:
        super().setText(text)
        self._choose_size()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._choose_size()
        self.resized.emit()

    def _choose_size(self) -> None:
        if holder := self.parentWidget():
            usual = holder.fontMetrics()
            room = QRect(0, 0, self.width(), 0)
            lines = usual.boundingRect(room, Qt.TextFlag.TextWordWrap, self.text())
            restyle(self, "role", "dense" if lines.height() > 2.5 * usual.height() else "")


class Banner(Panel):
    badge_pressed = Signal(int)
    """With the seat."""

    def __init__(self, *, large: bool = False, editable: bool = False) -> None:
        """A `large` one is read from afar. In an `editable` one, the badge can be pressed."""
        super().__init__(role="card", height=0 if large else _HEIGHT)
        self.heading = ElidedLabel(role="title" if large else "heading")
        self.message = Label(role="lead", wrap=True) if large else _Message(wrap=True)
        if isinstance(self.message, _Message):
            self.message.resized.connect(self._fit_words)
        self._large = large
        self._fitted = "", 0
        self._editable = editable
        self._avatar = BadgeButton((58, 38), 50)
        self._avatar.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard has the menu.
        self._avatar.clicked.connect(self._press_badge)
        self._buttons = row(gap=6)
        words = column(STRETCH, self.heading, self.message, STRETCH, gap=0)
        strut = Canvas(2, (90, 70) if large else 2)
        self.setLayout(
            row(
                self._avatar,
                (words, 1),
                self._buttons,
                strut,
                gap=8,
                margin=12 if large else 6,
            )
        )

    def add_buttons(self, *buttons: QWidget) -> None:
        for button in buttons:
            self._buttons.addWidget(button)

    def show_prompt(self, prompt: Prompt) -> None:
        badge = prompt.badge
        self._avatar.show_badge(badge, editable=self._editable)
        self.heading.setText(prompt.heading)
        self.message.setText(prompt.message)
        if self._large:
            self._avatar.setVisible(prompt.badge is not None)
            self.message.setVisible(bool(prompt.message))
        restyle(self, "role", "warning" if prompt.refused else "card")
        self._fit_words()

    def _fit_words(self) -> None:
        """Long names get a smaller heading and a taller banner, rather than be cut short."""
        if self._large or not self.message.testAttribute(Qt.WidgetAttribute.WA_Resized):
            return
        heading, room = self.heading, self.message.width()
        if (heading.text(), room) != self._fitted:
            self._fitted = heading.text(), room
            for role in ("heading", "strong", "dense"):
                restyle(heading, "role", role)
                if heading.sizeHint().width() <= room:
                    break
        words = heading.sizeHint().height() + self.message.heightForWidth(room)
        margins = self.height() - self.contentsRect().height() + 2 * px(6)
        self.setFixedHeight(max(px(_HEIGHT), min(words + margins, px(_TALLEST))))

    def _press_badge(self) -> None:
        if badge := self._avatar.badge:
            self.badge_pressed.emit(badge.seat)
