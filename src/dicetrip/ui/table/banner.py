"""The strip above the board: whose move it is, and what to do."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.shapes import square
from dicetrip.match.view import View
from dicetrip.ui.text import announce
from dicetrip.ui.widgets.avatar import paint_avatar
from dicetrip.ui.widgets.canvas import Canvas, paint_kept
from dicetrip.ui.widgets.labels import Label, Line
from dicetrip.ui.widgets.layouts import STRETCH, Panel, column, restyle, row


class Banner(Panel):
    def __init__(self) -> None:
        super().__init__(role="card", height=86)
        self.heading = Line(role="heading")
        self.message = Label(wrap=True)
        self._who: tuple[int, str, bool] | None = None
        self._said = ("", "", "")
        self._avatar = Canvas(58, 50, self._paint_avatar)
        self._buttons = row(gap=6)
        words = column(STRETCH, self.heading, self.message, STRETCH, gap=0)
        self.setLayout(row(self._avatar, (words, 1), self._buttons, Canvas(2, 2), gap=8, margin=6))

    def add_buttons(self, *buttons: QWidget) -> None:
        for button in buttons:
            self._buttons.addWidget(button)

    def say(self, view: View, seat: int | None, heading: str, message: str, news: str = "") -> None:
        """`news` is for screen readers alone: what others see on the board, such as a roll."""
        who = None if seat is None else (seat, view.record.names[seat], bool(view.bots[seat]))
        if who != self._who:
            self._who = who
            self._avatar.update()
        self.heading.setText(heading)
        self._show_message(message, "card")
        said = (news, heading, message)
        fresh = [now for now, before in zip(said, self._said, strict=True) if now != before]
        self._said = said
        if any(fresh):
            announce(self, " ".join(_sentence(part) for part in fresh if part))

    def refuse(self, reason: str) -> None:
        self._show_message(reason, "warning")
        self._said = (*self._said[:2], reason)
        announce(self, reason)

    def _show_message(self, message: str, role: str) -> None:
        self.message.setText(message)
        restyle(self, "role", role)

    def _paint_avatar(self, painter: QPainter, rect: QRectF) -> None:
        if self._who:
            seat, name, bot = self._who
            badge = partial(paint_avatar, seat=seat, name=name, bot=bot)
            paint_kept(painter, square(rect.center(), 48).translated(2, 0), self._who, badge)


def _sentence(text: str) -> str:
    return text if text[-1] in ".!?" else text + "."
