"""A game's players and their scores, one of whom is being looked at."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup

from dicetrip.drawing.shapes import RIGHT, paint_text, square
from dicetrip.match.view import View
from dicetrip.rules import GAMES
from dicetrip.ui.history import words
from dicetrip.ui.look import look
from dicetrip.ui.table.players import PlayerRow, PlayersModel
from dicetrip.ui.text import tooltip
from dicetrip.ui.widgets.avatar import paint_avatar, paint_name
from dicetrip.ui.widgets.buttons import PaintedButton
from dicetrip.ui.widgets.layouts import Panel, column

_MOST_SEATS = max(game.seats[-1] for game in GAMES.values())


class Seats(Panel):
    chosen = Signal()

    def __init__(self, height: int) -> None:
        super().__init__()
        self._players = PlayersModel(self)
        self._group = QButtonGroup(self)
        self._buttons = [_Seat(height) for _ in range(_MOST_SEATS)]
        for seat, button in enumerate(self._buttons):
            self._group.addButton(button, seat)
        self._group.idToggled.connect(lambda _, checked: checked and self.chosen.emit())
        self.setLayout(column(*self._buttons, gap=0))

    @property
    def seat(self) -> int:
        return max(self._group.checkedId(), 0)

    def choose(self, seat: int) -> None:
        self._buttons[seat].setChecked(True)

    def show_view(self, view: View) -> None:
        self._players.show_view(view, None)
        rows = self._players.rows
        for seat, button in enumerate(self._buttons):
            button.setVisible(seat < len(rows))
            if seat < len(rows):
                button.show_player(rows[seat], len(rows) > 1 and seat in view.state.winners)


class _Seat(PaintedButton):
    def __init__(self, height: int) -> None:
        super().__init__(100, height)
        self.setCheckable(True)
        self._player: PlayerRow | None = None
        self._won = False

    def show_player(self, player: PlayerRow, won: bool) -> None:
        self._player, self._won = player, won
        self.setAccessibleName(player.spoken)
        self.setToolTip(tooltip(words.player(player.name, player.bot)))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (player := self._player):
            return
        ink, side = look.theme.text, rect.height()
        self.paint_ground(painter, rect, 9)
        badge = square(QRectF(2, 0, side, side).center(), side * 0.72)
        paint_avatar(painter, badge, player.seat, player.name, bool(player.bot))
        name = rect.adjusted(side + 6, 0, -66 if self._won else -44, 0)
        paint_name(painter, name, player.name, 15, ink)
        score = "★ " * self._won + str(player.score).replace("-", "−")
        paint_text(painter, rect.adjusted(0, 0, -10, 0), score, 16, ink, RIGHT, bold=True)


def usual_seat(view: View) -> int:
    """The first person's, or with only bots, the first."""
    return next((seat for seat, bot in enumerate(view.bots) if not bot), 0)
