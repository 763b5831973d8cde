"""The night's tally in one line."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import LEFT, RIGHT, inset, paint_box, paint_text, pen, square
from dicetrip.match.night import NightTally
from dicetrip.present.night import NightRow, told_night_board
from dicetrip.ui.kit.badges import paint_avatar
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import Panel, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr

_MOST_SHOWN = 8


class NightBar(Panel):
    def __init__(self, open_night: Callable[[], object], *, large: bool = False) -> None:
        """Builds the bar. A `large` one is to be read from across a room."""
        super().__init__()
        self.tally: NightTally | None = None
        self.title = Label(role="heading" if large else "strong")
        self.players = _Players(large)
        button = Button(tr("The whole night…"), open_night, "small")
        self.setLayout(row(self.title, (self.players, 1), button))
        self.hide()

    def show_tally(self, tally: NightTally | None) -> None:
        if tally == self.tally:
            return
        self.tally = tally
        self.setVisible(tally is not None)
        if tally:
            board = told_night_board(tally)
            self.title.setText(board.title)
            self.players.rows = board.rows[:_MOST_SHOWN]
            self.players.setAccessibleName(board.spoken)
            self.players.update()
            set_tooltip(self, board.rule)
            announce(self, board.spoken)


class _Players(Canvas):
    def __init__(self, large: bool) -> None:
        super().__init__(0, (46, 30) if large else (34, 28))
        self.rows: tuple[NightRow, ...] = ()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, side = look.theme, rect.height()
        size, left = side * 0.48, 0.0
        measure = QFontMetricsF(font(size, bold=True)).horizontalAdvance
        bare = [side * 1.6 + measure(str(player.points)) * 1.2 for player in self.rows]
        names = [measure(player.badge.name) + 2 for player in self.rows]
        widths = _divide_width(names, rect.width() - sum(bare))
        for player, fixed, name_width in zip(self.rows, bare, widths, strict=True):
            pill = QRectF(left, 0, fixed + name_width - side * 0.15, side)
            left += fixed + name_width
            leads = player.place == 1
            ground, ink = (theme.accent, theme.on_accent) if leads else (theme.card, theme.text)
            paint_box(painter, inset(pill, 0.5), side / 2, ground, pen(theme.edge, 1))
            badge = square(pill.topLeft() + QPointF(side, side) / 2, side * 0.78)
            paint_avatar(painter, badge, player.badge)
            name = QRectF(pill.left() + side * 0.98, 0, name_width, side)
            if name_width >= min(measure(player.badge.name), 2 * size):
                paint_text(painter, name, player.badge.name, size, ink, LEFT)
            points = pill.adjusted(0, 0, -side * 0.3, 0)
            paint_text(painter, points, str(player.points), size * 1.2, ink, RIGHT, bold=True)
        if self.hasFocus():
            paint_box(painter, inset(rect, 1.5), side / 2, None, pen(theme.focus, 3))


def _divide_width(wanted: list[float], room: float) -> list[float]:
    """Divides the room among names: short ones stay whole, and long ones share what is left."""
    most = 0.0
    for taken, width in enumerate(sorted(wanted)):
        most = min(width, max(room, 0) / (len(wanted) - taken))
        room -= most
    return [min(width, most) for width in wanted]
