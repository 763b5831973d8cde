"""The things on the Dodge Dice table, each a widget so that a screen reader finds it."""

from typing import cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dicetrip.drawing.actions import paint_action_die
from dicetrip.drawing.dice import paint_chip, paint_plain_die
from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import LEFT, RIGHT, faded, inset, paint_box, paint_text, pen
from dicetrip.present.dodge.scene import DieRole, DieRow
from dicetrip.present.scene import PlayerRow
from dicetrip.present.words import signed
from dicetrip.ui.kit.badges import paint_avatar, paint_name
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.look.animation import TUMBLE_MS, Animation, tumble

_CHIPS_DRAWN = 5


class TablePiece(QWidget):
    """A widget on the table, which the table places. It paints in the table's units."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.room = QRectF(0, 0, 1, 1)

    def describe(self, words: str) -> None:
        self.setAccessibleName(words)
        set_tooltip(self, words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / self.room.width(), self.height() / self.room.height())
            self.paint(painter, QRectF(QPointF(), self.room.size()))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError


class DiePiece(TablePiece):
    def __init__(self, table: QWidget, spin: int) -> None:
        super().__init__(table)
        self.row = DieRow(DieRole.IN_PLAY, None, "")
        self._spin = spin
        self.tumbling = Animation(self, TUMBLE_MS, self._repaint)

    def show_die(self, row: DieRow) -> None:
        self.row = row
        self.describe(row.spoken)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, kind, face = look.theme, self.row.kind, self.row.face
        cube = inset(rect, rect.width() * 0.11)
        if face is None:
            outline = pen(faded(theme.on_felt, 0.55), 2, dashed=True)
            paint_box(painter, cube, cube.width() / 5, faded(theme.on_felt, 0.1), outline)
            paint_text(painter, cube, "?", cube.width() / 2, theme.on_felt, bold=True)
            return
        if kind is DieRole.MATCHED and self.tumbling.progress == 1:
            paint_box(painter, inset(rect, 2), rect.width() / 4, None, pen(theme.accent, 3.5))
        tumble(painter, cube, self.tumbling.progress, self._spin)
        if kind is DieRole.ACTION:
            paint_action_die(painter, cube, face)
        else:
            paint_plain_die(painter, cube, face, self.row.points)

    def _repaint(self) -> None:
        self.update()


class SeatPiece(TablePiece):
    def __init__(self, table: QWidget, player: PlayerRow, *, large: bool) -> None:
        super().__init__(table)
        self._large = large
        self.marked = False
        """Whether a hint points at this seat."""
        self.show_player(player)

    def show_player(self, player: PlayerRow) -> None:
        self.player = player
        self.describe(player.spoken)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, player = look.theme, self.player
        edge = pen(theme.accent, 5) if player.current or self.marked else None
        paint_box(painter, inset(rect, 3), 14, theme.chosen if self.marked else theme.card, edge)
        if look.compact:
            self._paint_in_two_lines(painter, rect)
        elif self._large:
            self._paint_large(painter, rect)
        else:
            self._paint_in_three_lines(painter, rect)

    def _paint_large(self, painter: QPainter, rect: QRectF) -> None:
        theme, player = look.theme, self.player
        paint_avatar(painter, QRectF(14, 11, 38, 38), player.badge)
        paint_name(
            painter,
            QRectF(60, 10, rect.width() - 72, 40),
            player.name,
            27,
            theme.text,
            player.head_start,
        )
        score = QRectF(0, 44, rect.width() - 16, 60)
        paint_text(painter, score, signed(player.score), 54, theme.text, RIGHT, bold=True)
        chips = QRectF(52, 52 if player.status else 62, 120, 28)
        paint_chip(painter, QPointF(33, chips.center().y()), 13)
        paint_text(painter, chips, player.detail_words, 21, theme.text, LEFT)
        status = QRectF(18, 79, rect.width() - 130, 22)
        self._paint_status(painter, status, 17, LEFT)

    def _paint_in_three_lines(self, painter: QPainter, rect: QRectF) -> None:
        theme, player = look.theme, self.player
        paint_avatar(painter, QRectF(14, 13, 28, 28), player.badge)
        name = QRectF(50, 10, rect.width() - 62, 34)
        paint_name(painter, name, player.name, 17, theme.text, player.head_start)
        score = QRectF(0, 44, rect.width() - 16, 40)
        paint_text(painter, score, signed(player.score), 34, theme.text, RIGHT, bold=True)
        chips = cast(int, player.detail)
        for chip in range(min(chips, _CHIPS_DRAWN)):
            paint_chip(painter, QPointF(27 + chip * 11, 58), 11)
        after = 34 + min(chips, _CHIPS_DRAWN) * 11 if chips else 16
        paint_text(painter, QRectF(after, 47, 80, 24), player.detail_words, 14, theme.quiet, LEFT)
        status = QRectF(16, 71, rect.width() - 90, 18)
        self._paint_status(painter, status, 13, LEFT)

    def _paint_in_two_lines(self, painter: QPainter, rect: QRectF) -> None:
        theme, player = look.theme, self.player
        above, below = rect.adjusted(12, 6, -12, -27), rect.adjusted(12, 31, -12, -7)
        paint_avatar(painter, QRectF(11, 8, 22, 22), player.badge)
        paint_name(
            painter, above.adjusted(27, 0, -42, 0), player.name, 15, theme.text, player.head_start
        )
        paint_text(painter, above, signed(player.score), 22, theme.text, RIGHT, bold=True)
        paint_chip(painter, QPointF(22, below.center().y()), 8)
        chips = str(player.detail) if player.status else player.detail_words
        paint_text(painter, below.adjusted(22, 0, 0, 0), chips, 13, theme.quiet, LEFT)
        self._paint_status(painter, below.adjusted(40, 0, 0, 0), 13, RIGHT)

    def _paint_status(
        self, painter: QPainter, rect: QRectF, size: int, align: Qt.AlignmentFlag
    ) -> None:
        """It takes smaller letters rather than lose any."""
        status = self.player.status
        while QFontMetricsF(font(size, bold=True)).horizontalAdvance(status) > rect.width() - 1:
            size -= 1
        paint_text(painter, rect, status, size, look.theme.text, align, bold=True)


class ChipPile(TablePiece):
    """The centre's chips."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._count = 0
        self._words = ""

    def show_chips(self, count: int, words: str) -> None:
        self._count, self._words = count, words
        self.describe(words)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        for chip in range(self._count):
            stack, level = chip % 6, chip // 6
            paint_chip(painter, QPointF(rect.center().x() + (stack - 2.5) * 22, 26 - level * 5), 12)
        below = QRectF(0, 42, rect.width(), 20)
        paint_text(painter, below, self._words, 14, look.theme.on_felt)


class FlyingChips(QWidget):
    """Chips on their way between a seat and the centre, above everything else."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._flights: list[tuple[QPointF, QPointF]] = []
        self._radius = 1.0
        self.flying = Animation(self, 520, self._repaint)

    def throw(self, flights: list[tuple[QPointF, QPointF]], radius: float) -> None:
        self._flights, self._radius = flights, radius
        self.raise_()
        self.flying.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self.flying.progress
        if time < 1:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                way, lift = time * time * (3 - 2 * time), 1 + 2 * time * (1 - time)
                for number, (start, end) in enumerate(self._flights):
                    spread = QPointF(number * self._radius, 0)
                    paint_chip(painter, start + (end - start) * way + spread, self._radius * lift)

    def _repaint(self) -> None:
        self.update()
