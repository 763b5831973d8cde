"""Everyone's map in small, with the standings."""

from collections.abc import Mapping, Sequence
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAccessible, QColor, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from dicetrip.drawing.geometry import MapShape
from dicetrip.drawing.map_painter import fitted, paint_cross
from dicetrip.drawing.shapes import LEFT, RIGHT, inset, paint_box, paint_text, pen, square
from dicetrip.rules.america.boards import REGION_OF
from dicetrip.rules.america.state import Mark
from dicetrip.ui.look import look, px
from dicetrip.ui.table.players import PlayerRow, PlayersModel, place_words
from dicetrip.ui.text import tr
from dicetrip.ui.widgets.avatar import paint_avatar
from dicetrip.ui.widgets.canvas import blank_pixmap
from dicetrip.ui.widgets.rows_model import Index

_TALLEST = 200
# From this height on, the map goes below the name instead of beside it.
_STACKED = 140
# Above this scale, a map has room for its numbers.
_LEGIBLE = 0.17


class _SmallMap:
    """Repaints only the states that have changed, since eight of these may change at once."""

    def __init__(self, shape: MapShape, size: QSize, ratio: float) -> None:
        self.made_for = (size, ratio, look.theme)
        self._shape = shape
        self._pixmap = blank_pixmap(size, ratio)
        self._to_screen = fitted(shape.size, QRectF(0, 0, size.width(), size.height()))
        self._painted: dict[str, Mark | None] = {}

    def showing(self, marks: Mapping[str, Mark]) -> QPixmap:
        stale = [c for c in self._shape.states if self._painted.get(c, False) != marks.get(c)]
        if stale:
            with QPainter(self._pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self._to_screen)
                for code in stale:
                    self._painted[code] = marks.get(code)
                    self._paint_state(painter, code, marks.get(code))
        return self._pixmap

    def _paint_state(self, painter: QPainter, code: str, mark: Mark | None) -> None:
        theme, state = look.theme, self._shape.states[code]
        ground = theme.edge
        if mark:
            ground = theme.lit_map.fills[REGION_OF[code]] if mark.number else theme.text
        # A hairline is far quicker to draw than a wide pen.
        painter.setPen(pen(theme.card, 0))
        painter.setBrush(QColor(ground))
        painter.drawPath(state.area)
        if mark is None or (mark.number and self._to_screen.m11() <= _LEGIBLE):
            return
        # Whatever is painted here must lie inside the state, for a later change to cover it.
        painter.setClipPath(state.area)
        if mark.number is None:
            paint_cross(painter, state.spot, 12, theme.card)
        else:
            number = str(mark.number)
            paint_text(painter, square(state.spot, 80), number, 44, theme.lit_map.ink, bold=True)
        painter.setClipping(False)


class _Card(QStyledItemDelegate):
    def __init__(self, view: "Standings", shape: MapShape) -> None:
        super().__init__(view)
        self._view, self._shape = view, shape
        self._maps: dict[int, _SmallMap] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room = self._view.maximumViewportSize()
        return QSize(room.width(), min(room.height() // len(self._view.players.rows), px(_TALLEST)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, zoom, player = look.theme, look.zoom, self._view.players.rows[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        painter.scale(zoom, zoom)
        card = QRectF(0, 0, option.rect.width() / zoom, option.rect.height() / zoom - 3)
        edge = pen(theme.accent, 3) if player.current else pen(theme.edge, 1)
        if self._view.hasFocus() and self._view.currentIndex() == index:
            edge = pen(theme.focus, 3)
        paint_box(painter, inset(card, 1.5), 12, theme.card, edge)
        room = self._paint_words(painter, card, player)
        painter.restore()

        size = (room.size() * zoom).toSize().expandedTo(QSize(1, 1))
        wanted = (size, self._view.devicePixelRatioF(), theme)
        if player.seat not in self._maps or self._maps[player.seat].made_for != wanted:
            self._maps[player.seat] = _SmallMap(self._shape, *wanted[:2])
        picture = self._maps[player.seat].showing(cast("Mapping[str, Mark]", player.detail))
        painter.drawPixmap(option.rect.topLeft() + (room.topLeft() * zoom).toPoint(), picture)

    def _paint_words(self, painter: QPainter, card: QRectF, player: PlayerRow) -> QRectF:
        """Returns the room that is left for the map."""
        theme = look.theme
        if card.height() >= _STACKED:
            room = card.adjusted(8, 54, -8, -6)
            words = QRectF(10, 7, card.width() - 20, 44)
        else:
            room = QRectF(card.right() - 98, 4, 93, card.height() - 8)
            words = QRectF(9, card.center().y() - 29, card.width() - 110, 58)
        badge = square(words.topLeft() + QPointF(10, 11), 20)
        paint_avatar(painter, badge, player.seat, player.name, bool(player.bot))
        name = QRectF(words.x() + 25, words.y(), words.width() - 25, 22)
        paint_text(painter, name, player.name, 15, theme.text, LEFT, bold=True)
        line = QRectF(words.x(), words.y() + 22, words.width(), 20)
        score = f"{place_words(player.place)} · {player.score_words}"
        paint_text(painter, line, score, 15, theme.text, LEFT)
        if card.height() >= _STACKED:
            paint_text(painter, line, player.status, 13, theme.quiet, RIGHT)
        else:
            paint_text(painter, line.translated(0, 17), player.status, 13, theme.quiet, LEFT)
        return room


class Standings(QListView):
    def __init__(self, players: PlayersModel, shape: MapShape) -> None:
        super().__init__()
        self.players = players
        self.setModel(players)
        self.setItemDelegate(_Card(self, shape))
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Standings"))
        self.setAccessibleDescription(tr("Choose a player to look at their map."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """Qt would lay all the cards out again, and repaint them only after a timer."""
        for row in range(first.row(), last.row() + 1):
            self.update(self.players.index(row))
        if QAccessible.isActive():
            super().dataChanged(first, last, roles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
