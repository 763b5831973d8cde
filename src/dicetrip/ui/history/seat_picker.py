"""A game's players and their scores, one of whom is being looked at."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import RIGHT, paint_text, square
from dicetrip.match.view import View
from dicetrip.present.players import player_rows
from dicetrip.present.scene import PlayerRow
from dicetrip.present.words import name_with_level, signed
from dicetrip.ui.kit.badges import paint_avatar, paint_name
from dicetrip.ui.kit.buttons import PaintedButton
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.layouts import Panel, ScrollArea, column
from dicetrip.ui.kit.look import Length, look, px

_AT_ONCE = 8
"""So many seats are in view. A class scrolls."""


class SeatPicker(Panel):
    chosen = Signal()

    def __init__(self, height: Length) -> None:
        super().__init__()
        self.seat = 0
        self._height, self._count = height, 0
        self._buttons: list[_Seat] = []
        self._list = column(gap=0)
        self._scroller = ScrollArea(self._list)
        self.setLayout(column(self._scroller))
        self._add_seat()
        look.changed.connect(self._rescale)

    def choose(self, seat: int) -> None:
        if seat != self.seat and seat < len(self._buttons):
            self._scroller.reveal(self._buttons[seat])
        self.seat = seat
        for number, button in enumerate(self._buttons):
            button.setChecked(number == seat)

    def show_view(self, view: View) -> None:
        rows = player_rows(view)
        while len(self._buttons) < len(rows):
            self._add_seat()
        self._count = len(rows)
        self._rescale()
        for seat, button in enumerate(self._buttons):
            button.setVisible(seat < len(rows))
            if seat < len(rows):
                button.show_player(rows[seat], len(rows) > 1 and seat in view.state.winners)

    def _add_seat(self) -> None:
        # Not in a button group, whose only stop for Tab may be a seat that the next game lacks.
        seat, button = len(self._buttons), _Seat(self._height)
        button.clicked.connect(lambda: self._press(seat))
        self._list.addWidget(button)
        if self._buttons:
            self.setTabOrder(self._buttons[-1], button)
        self._buttons.append(button)
        if seat == self.seat:
            button.setChecked(True)
            self._scroller.reveal(button)

    def _rescale(self) -> None:
        self._scroller.setFixedHeight(px(self._height) * min(self._count, _AT_ONCE))

    def _press(self, seat: int) -> None:
        self.choose(seat)
        self.chosen.emit()


class _Seat(PaintedButton):
    def __init__(self, height: Length) -> None:
        super().__init__(100, height)
        self.make_radio()
        self._player: PlayerRow | None = None
        self._won = False

    def show_player(self, player: PlayerRow, won: bool) -> None:
        self._player, self._won = player, won
        self.setAccessibleName(player.spoken)
        set_tooltip(self, name_with_level(player.name, player.bot))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (player := self._player):
            return
        ink, side = look.theme.text, rect.height()
        self.paint_ground(painter, rect, 9)
        badge = square(QRectF(2, 0, side, side).center(), side * 0.72)
        paint_avatar(painter, badge, player.badge)
        name = rect.adjusted(side + 6, 0, -66 if self._won else -44, 0)
        paint_name(painter, name, player.name, 15, ink, player.head_start)
        score = "★ " * self._won + signed(player.score)
        paint_text(painter, rect.adjusted(0, 0, -10, 0), score, 16, ink, RIGHT, bold=True)
