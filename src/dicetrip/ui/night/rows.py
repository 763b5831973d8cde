"""A night's players and games, a line each."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import LEFT, RIGHT, inset, paint_box, paint_text, pen, square
from dicetrip.match.night import points_won
from dicetrip.match.outfits import COLORS
from dicetrip.present.marks import house_rules_of
from dicetrip.present.night import NightRow, points_name
from dicetrip.present.podium import is_class
from dicetrip.present.words import signed
from dicetrip.rules import GAMES
from dicetrip.storage.entries import Entry
from dicetrip.ui.kit.badges import paint_avatar, paint_name
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.look import Length, look
from dicetrip.words import sentences, series, stopped, tr


class _Line(Canvas):
    def __init__(self, height: Length, spoken: str) -> None:
        super().__init__(0, height)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(spoken)
        set_tooltip(self, spoken)

    def paint_ground(self, painter: QPainter, rect: QRectF, fill: str | None) -> None:
        edge = pen(look.theme.focus, 3) if self.hasFocus() else None
        paint_box(painter, inset(rect, 1.5), 12, fill, edge)


class PlayerLine(_Line):
    def __init__(self, player: NightRow, most: int) -> None:
        super().__init__((62, 38), player.spoken)
        self._player, self._most = player, max(most, 1)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, player, side = look.theme, self._player, rect.height()
        self.paint_ground(painter, rect, theme.chosen if player.place == 1 else None)
        place = QRectF(4, 0, side * 0.6, side)
        paint_text(painter, place, str(player.place), side * 0.36, theme.text, bold=True)
        paint_avatar(painter, square(QPointF(side * 1.1, side / 2), side * 0.74), player.badge)
        words = rect.adjusted(side * 1.65, side * 0.06, -side * 1.2, -side * 0.38)
        name = words.adjusted(0, 0, -words.width() * 0.22, 0)
        paint_name(painter, name, player.badge.name, side * 0.36, theme.text)
        summary = words.adjusted(name.width(), 0, 0, 0)
        paint_text(painter, summary, player.wins, 13, theme.quiet, RIGHT)
        bar = QRectF(words.left(), side * 0.66, words.width(), side * 0.17)
        paint_box(painter, bar, bar.height() / 2, theme.edge)
        bar.setWidth(bar.width() * player.points / self._most)
        paint_box(painter, bar, bar.height() / 2, COLORS[player.badge.outfit.color])
        points = rect.adjusted(0, 0, -12, 0)
        paint_text(painter, points, str(player.points), side * 0.52, theme.text, RIGHT, bold=True)


class GameLine(_Line):
    def __init__(
        self, entry: Entry, seats: tuple[int | None, ...], players: tuple[NightRow, ...]
    ) -> None:
        won = points_won(entry.places)
        seated = [(seat, p) for seat, p in zip(seats, players, strict=True) if seat is not None]
        seated.sort(key=lambda one: entry.places[one[0]])
        self._gains = [(player.badge, won[seat]) for seat, player in seated]
        self._title = GAMES[entry.game].title
        facts = [f"{entry.date:%H:%M}", *([tr("played on paper")] if entry.on_paper else [])]
        facts += house_rules_of(entry)
        self._facts = " · ".join(facts)
        gains = (
            stopped(series([badge.name, points_name(points)])) for badge, points in self._gains
        )
        super().__init__((66, 56), sentences(stopped(series([self._title, *facts])), *gains))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, half = look.theme, rect.height() / 2
        self.paint_ground(painter, rect, theme.window)
        top = QRectF(12, 3, rect.width() - 24, half - 3)
        paint_text(painter, top, self._title, 15, theme.text, LEFT, bold=True)
        paint_text(painter, top.adjusted(130, 0, 0, 0), self._facts, 13, theme.quiet, RIGHT)
        # Of a class, only the best fit. The tooltip has everyone.
        fitting = max(int(top.width() // 62), 1)
        gains = self._gains[:fitting] if is_class(len(self._gains)) else self._gains
        width = min(top.width() / len(gains), 62)
        for number, (badge, points) in enumerate(gains):
            disc = square(QPointF(23 + number * width, half * 1.4), 22)
            paint_avatar(painter, disc, badge)
            gain = QRectF(disc.right() + 2, disc.top(), 40, 22)
            paint_text(painter, gain, signed(points, "+"), 14, theme.text, LEFT, bold=True)
