"""Everyone's map, side by side or in turn, to be read from across a room."""

from collections.abc import Mapping, Sequence
from functools import cache, partial, reduce
from math import ceil
from typing import cast

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QHideEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicetrip.drawing.fonts import font
from dicetrip.drawing.map_painter import fitted, paint_cross, paint_over_land
from dicetrip.drawing.map_paths import MapShape, map_shape
from dicetrip.drawing.shapes import LEFT, inset, paint_box, paint_text, pen, square
from dicetrip.present.america.display import MapRotation
from dicetrip.present.scene import PlayerRow
from dicetrip.rules.america.state import Mark
from dicetrip.rules.boards import Board
from dicetrip.ui.kit.badges import paint_avatar, paint_name
from dicetrip.ui.kit.canvas import blank_pixmap, paint_cached
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.look.themes import DARK, NAVY
from dicetrip.words import language, tr

# In the map's units, which a card is laid out in.
_HEAD = 135
_MARGIN = 22
_LARGEST_SPOT = 32
_BORDER = 3
# In the design's units: names stay legible on a small card, and modest on a large one.
_LOWEST_HEAD = 34
_TALLEST_HEAD = 58
_GAP = (10, 6)
_MOST_IN_A_ROW = 4
# Of the width, where the winner has two rivals.
_WINNERS_SHARE = 0.64
# In pixels to one of the map's units.
_ROOM_FOR_NAMES = 0.36
_MOST_IN_TURN = 3
_TURN_MS = 6000
# Of a card's width: one more is shown if it lacks no more than this.
_SQUEEZE = 0.45
_CROSSED = "#a3abbd"


class _Sheet:
    """One player's map. It repaints only the states that change, since eight change at once."""

    def __init__(self, shape: MapShape, size: QSize, ratio: float) -> None:
        self.made_for = (size, ratio, look.theme)
        self._shape = shape
        self.pixmap = blank_pixmap(size, ratio)
        room, land = QRectF(QPointF(), size), _land(shape.board)
        self._to_screen = fitted(land.size(), room).translate(-land.x(), -land.y())
        self._marks: dict[str, tuple[Mark, bool]] = {}
        with QPainter(self.pixmap) as painter:
            paint_cached(painter, room, ("land", shape.board), self._paint_land)

    def write(self, marks: Mapping[str, Mark], latest: Sequence[str]) -> None:
        before = self._marks
        self._marks = {code: (mark, code in latest) for code, mark in marks.items()}
        with QPainter(self.pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_screen)
            for code in sorted(dict(before.items() ^ self._marks.items())):
                self._paint_state(painter, code, *self._marks.get(code, (None, False)))

    def paint_top(self, corner: QPoint, painter: QPainter, rect: QRectF) -> None:
        """Paints what lies on the map at `corner`: water, lines, and names if they can be read."""
        theme = look.theme
        painter.translate(corner)
        painter.setTransform(self._to_screen, combine=True)
        style = theme.lit_map._replace(border=theme.card, water=theme.shore, border_width=1)
        paint_over_land(painter, self._shape, style)
        if look.full_names and self._to_screen.m11() >= _ROOM_FOR_NAMES:
            from dicetrip.drawing.map_names import paint_names

            paint_names(painter, self._shape.board, theme.lit_map, mark_scale=1.15)

    def _paint_land(self, painter: QPainter, rect: QRectF) -> None:
        painter.setTransform(self._to_screen, combine=True)
        for code in self._shape.states:
            self._paint_state(painter, code, None, False)

    def _paint_state(self, painter: QPainter, code: str, mark: Mark | None, latest: bool) -> None:
        """Paints a state. A filled one lights up, and the latest roll's marks are light on dark."""
        theme, state = look.theme, self._shape.states[code]
        color = theme.lit_map.fills[state.region]
        painter.setClipping(False)
        if mark:
            painter.setBrush(QColor(color if mark.number else _CROSSED))
        elif theme is DARK:  # There, a faint orange would be brown, and yellow olive.
            painter.setBrush(QColor(theme.edge))
        else:
            painter.setBrush(QColor(theme.map.fills[state.region]))
        border = pen(theme.card, _BORDER)
        # Round joins would double the work of drawing a coast.
        border.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
        painter.setPen(border)
        painter.drawPath(state.area)
        if mark is None:
            return
        # A mark must lie inside its state, for a later change to cover it.
        painter.setClipPath(state.area)
        radius, ink = min(state.radius * 1.25, _LARGEST_SPOT), "white" if latest else NAVY
        if latest:
            paint_box(painter, square(state.spot, radius * 1.8), radius, NAVY)
        if mark.number is None:
            paint_cross(painter, state.spot, radius * 0.45, ink)
            return
        if mark.guarded:
            paint_box(painter, square(state.spot, radius * 1.5), radius, None, pen(ink, 3))
        size = radius * (1.3 if mark.guarded else 1.6 if latest else 1.9)
        paint_text(painter, square(state.spot, 80), str(mark.number), size, ink, bold=True)


class MapCard(QWidget):
    def __init__(
        self, wall: QWidget, shape: MapShape, player: PlayerRow, *, tells_score: bool = True
    ) -> None:
        super().__init__(wall)
        self._shape, self._tells_score = shape, tells_score
        self._sheet: _Sheet | None = None
        self.player = player
        self.latest: Sequence[str] = ()
        self.setAccessibleName(player.spoken)
        look.changed.connect(self.update)

    def show_player(self, player: PlayerRow, latest: Sequence[str]) -> None:
        if (player, latest) != (self.player, self.latest):
            self.player, self.latest = player, latest
            self.setAccessibleName(player.spoken)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rect = look.theme, QRectF(self.rect())
        whole = _card_size(self._shape)
        scale = fitted(whole, rect).m11()
        spare = min(rect.height() - (whole.height() - _HEAD) * scale, rect.width() / 7)
        head = min(max(_HEAD * scale, spare, px(_LOWEST_HEAD)), px(_TALLEST_HEAD))
        room = inset(rect, _MARGIN * scale + px(2)).adjusted(0, head, 0, 0).toRect()
        wanted = (room.size(), self.devicePixelRatioF(), theme)
        if self._sheet is None or self._sheet.made_for != wanted:
            self._sheet = _Sheet(self._shape, *wanted[:2])
        self._sheet.write(cast("Mapping[str, Mark]", self.player.detail), self.latest)
        edge = pen(theme.accent, px(4)) if self.player.current else pen(theme.edge, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_box(painter, inset(rect, edge.widthF() / 2), px(14), theme.card, edge)
            painter.drawPixmap(room.topLeft(), self._sheet.pixmap)
            key = ("top", self._shape.board, look.full_names, language().code, room)
            paint_cached(painter, rect, key, partial(self._sheet.paint_top, room.topLeft()))
            self._paint_head(painter, QRectF(room.x(), room.y() - head, room.width(), head))

    def _paint_head(self, painter: QPainter, rect: QRectF) -> None:
        theme, player, unit = look.theme, self.player, rect.height() / 10
        badge = square(rect.topLeft() + QPointF(4.4, 4.8) * unit, 7.6 * unit)
        paint_avatar(painter, badge, player.badge)
        words = rect.adjusted(9.8 * unit, 0, 0, 0)
        name = QRectF(words.x(), words.y(), words.width(), 5.8 * unit)
        if not self._tells_score:
            paint_name(painter, words, player.name, 6 * unit, theme.text)
            return
        line = QRectF(words.x(), name.bottom(), words.width(), 4 * unit)
        summary = " · ".join(filter(None, (player.summary, player.head_start)))
        paint_text(painter, line, summary, 3.7 * unit, theme.quiet, LEFT)
        if player.status:
            name.setRight(self._paint_status(painter, name, unit) - unit)
        paint_name(painter, name, player.name, 5 * unit, theme.text)

    def _paint_status(self, painter: QPainter, line: QRectF, unit: float) -> float:
        """Paints the player's status at the end of a line, and returns where it begins."""
        theme, status, size = look.theme, self.player.status, 3.7 * unit
        width = QFontMetricsF(font(size, bold=True)).horizontalAdvance(status) + 4 * unit
        pill = line.adjusted(line.width() - min(width, line.width() / 2), 0.2 * unit, 0, 0)
        ground, ink = theme.primary, theme.on_primary
        if self.player.current:
            ground, ink = theme.accent, theme.on_accent
        paint_box(painter, pill, pill.height() / 2, ground)
        paint_text(painter, pill, status, size, ink, bold=True)
        return pill.left()


class MapWall(QWidget):
    """A family's maps, all at once."""

    def __init__(self, shape: MapShape, players: Sequence[PlayerRow]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Everyone's maps"))
        self._shape = shape
        self.cards = [MapCard(self, shape, player) for player in players]
        self._ended = False

    def show_maps(self, players: Sequence[PlayerRow], latest: Sequence[Sequence[str]]) -> None:
        for card, player in zip(self.cards, players, strict=True):
            card.show_player(player, latest[player.seat] if latest else ())

    def show_end(self) -> None:
        """Gives the maps the room that the dice had, once the game is over."""
        self._ended = True
        self._arrange()

    def sizeHint(self) -> QSize:
        """As tall as maps need to be that fill its width."""
        count, gap = len(self.cards), px(_GAP)
        rows = ceil(count / _MOST_IN_A_ROW)
        width = (self.width() + gap) / ceil(count / rows) - gap
        return QSize(0, ceil(rows * (self._height_for(width) + gap) - gap))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()
        self._arrange()

    def _arrange(self) -> None:
        winners = [card for card in self.cards if card.player.current]
        if self._ended and len(self.cards) == 3 and len(winners) == 1:
            self._arrange_beside(winners[0])
        else:
            self._arrange_in_columns()

    def _arrange_beside(self, winner: MapCard) -> None:
        gap, width = px(_GAP), round(self.width() * _WINNERS_SHARE)
        winner.setGeometry(0, 0, width, self.height())
        rivals = sorted((c for c in self.cards if c is not winner), key=lambda c: c.player.place)
        height, left = (self.height() - gap) // 2, width + gap
        for card, top in zip(rivals, (0, self.height() - height), strict=True):
            card.setGeometry(left, top, self.width() - left, height)

    def _arrange_in_columns(self) -> None:
        """Lays the cards out in as many columns as make the maps largest."""
        count, gap, whole = len(self.cards), px(_GAP), _card_size(self._shape)

        def cell(columns: int) -> QSizeF:
            rows = ceil(count / columns)
            return QSizeF((self.width() + gap) / columns - gap, (self.height() + gap) / rows - gap)

        def scale(columns: int) -> float:
            return min(
                cell(columns).width() / whole.width(), cell(columns).height() / whole.height()
            )

        columns = max(range(1, count + 1), key=scale)
        size = cell(columns)
        if not self._ended:
            size.setHeight(min(size.height(), self._height_for(size.width())))
        step = size + QSizeF(gap, gap)
        top = (self.height() + gap - ceil(count / columns) * step.height()) / 2
        for number, card in enumerate(self.cards):
            line, place = divmod(number, columns)
            left = (self.width() + gap - min(columns, count - line * columns) * step.width()) / 2
            corner = QPointF(left + place * step.width(), top + line * step.height())
            card.setGeometry(QRectF(corner, size).toRect())

    def _height_for(self, width: float) -> float:
        """The height of a card whose map fills that width."""
        whole = _card_size(self._shape)
        return width * (whole.height() - _HEAD) / whole.width() + px(_TALLEST_HEAD)


class MapsInTurn(QWidget):
    """A class's maps, as many at a time as stay large."""

    def __init__(self, shape: MapShape, players: Sequence[PlayerRow]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Everyone's maps"))
        self._shape, self._players = shape, players
        self._latest: Sequence[Sequence[str]] = ()
        self._rotation = MapRotation(len(players))
        self._all_cards = [
            MapCard(self, shape, player, tells_score=False) for player in players[:_MOST_IN_TURN]
        ]
        self.cards = self._all_cards[:1]
        """Those that there is room for."""
        self.timer = QTimer(self, interval=_TURN_MS)
        self.timer.timeout.connect(self._advance)

    def show_maps(self, players: Sequence[PlayerRow], latest: Sequence[Sequence[str]]) -> None:
        self._players, self._latest = players, latest
        self._rotation.follow(players)
        self._fill_cards()

    def showEvent(self, event: QShowEvent) -> None:
        self._fill_cards()

    def hideEvent(self, event: QHideEvent) -> None:
        self.timer.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        whole, gap = _card_size(self._shape), px(_GAP)
        fitting = self.width() / max(self.height(), 1) * whole.height() / whole.width()
        self.cards = self._all_cards[: max(1, int(fitting + _SQUEEZE))]
        step = (self.width() + gap) // len(self.cards)
        for number, card in enumerate(self._all_cards):
            card.setGeometry(number * step, 0, step - gap, self.height())
            card.setVisible(card in self.cards)
        self._fill_cards()

    def _advance(self) -> None:
        self._rotation.advance(len(self.cards))
        self._fill_cards()

    def _fill_cards(self) -> None:
        for card, seat in zip(self.cards, self._rotation.seats(len(self.cards)), strict=True):
            player = self._players[seat]._replace(current=False, status="").without_score()
            card.show_player(player, self._latest[seat] if self._latest else ())
        if self._rotation.resting or not self.isVisible():
            self.timer.stop()
        elif not self.timer.isActive():
            self.timer.start()


def _card_size(shape: MapShape) -> QSizeF:
    return _land(shape.board).size() + QSizeF(2 * _MARGIN, 2 * _MARGIN + _HEAD)


@cache
def _land(board: Board) -> QRectF:
    """A board without its sea."""
    states = map_shape(board).states.values()
    return reduce(QRectF.united, (state.area.boundingRect() for state in states))
