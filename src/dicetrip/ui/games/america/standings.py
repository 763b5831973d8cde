"""Everyone's map in small, with the standings."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QAccessible, QColor, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from dicetrip.drawing.map_painter import fitted, paint_cross
from dicetrip.drawing.map_paths import MapShape
from dicetrip.drawing.shapes import LEFT, RIGHT, inset, paint_box, paint_text, pen, square
from dicetrip.present.scene import PlayerRow
from dicetrip.rules.america.state import Mark
from dicetrip.ui.kit.badges import paint_avatar, paint_name
from dicetrip.ui.kit.canvas import blank_pixmap, paint_cached
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.rows_model import Index, RowsModel
from dicetrip.words import tr

_TALLEST = 200
_AT_ONCE = 8
"""So many of a class's cards are in view, and the list scrolls. One more is squeezed in."""
# From this height on, the map goes below the name instead of beside it.
_STACKED = 96
_BESIDE = QSizeF(204, 66)
"""The least card with room for a map beside the words."""
# Above this scale, a map has room for its numbers and Xs. Below it, a crossed state is only dark.
_LEGIBLE = 0.17


class _SmallMap:
    """A player's small map. It repaints only the states that change, since eight change at once."""

    def __init__(self, shape: MapShape, size: QSize, ratio: float) -> None:
        self._shape = shape
        self._pixmap = blank_pixmap(size, ratio)
        self._to_screen = fitted(shape.size, QRectF(0, 0, size.width(), size.height()))
        self._marks: Mapping[str, Mark] | None = None

    def render(self, marks: Mapping[str, Mark]) -> QPixmap:
        before, self._marks = self._marks, marks
        stale = [*(self._shape.states if before is None else dict(before.items() ^ marks.items()))]
        if stale:
            with QPainter(self._pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self._to_screen)
                for code in sorted(stale):
                    self._paint_state(painter, code, marks.get(code))
        return self._pixmap

    def _paint_state(self, painter: QPainter, code: str, mark: Mark | None) -> None:
        theme, state = look.theme, self._shape.states[code]
        ground = theme.edge
        if mark:
            ground = theme.lit_map.fills[state.region] if mark.number else theme.text
        # A hairline is far quicker to draw than a wide pen.
        painter.setPen(pen(theme.card, 0))
        painter.setBrush(QColor(ground))
        painter.drawPath(state.area)
        if mark is None or self._to_screen.m11() <= _LEGIBLE:
            return
        # Whatever is painted here must lie inside the state, for a later change to cover it.
        painter.setClipPath(state.area)
        if mark.number is None:
            paint_cross(painter, state.spot, 12, theme.card)
        else:
            number = str(mark.number)
            paint_text(painter, square(state.spot, 80), number, 44, theme.lit_map.ink, bold=True)
        painter.setClipping(False)


class _Card:
    """One player's card, for one size, screen density and look."""

    def __init__(self, shape: MapShape, size: QSize, ratio: float) -> None:
        self.made_for = (size, ratio, look.theme, look.zoom)
        self._size, self._ratio = size, ratio
        self._rect = card = QRectF(0, 0, size.width() / look.zoom, size.height() / look.zoom - 3)
        self._stacked = card.height() >= _STACKED
        self._shows_map = self._stacked or card.size().expandedTo(_BESIDE) == card.size()
        if self._stacked:
            room = card.adjusted(8, 54, -8, -6)
            self._words = QRectF(10, 7, card.width() - 20, 44)
        else:
            room = QRectF(card.right() - 96, 28, 90, card.height() - 31)
            self._words = QRectF(9, min((card.height() - 42) / 2, 6), card.width() - 18, 58)
        map_size = (room.size() * look.zoom).toSize().expandedTo(QSize(1, 1))
        self._map = _SmallMap(shape, map_size, ratio)
        self._map_corner = (room.topLeft() * look.zoom).toPoint()
        self._grounds: dict[Hashable, QPixmap] = {}

    def paint(self, painter: QPainter, player: PlayerRow, focused: bool) -> None:
        theme, words = look.theme, self._words
        key = (player.badge, player.head_start, player.current, focused)
        if key not in self._grounds:
            self._grounds[key] = self._background(player, focused)
        painter.drawPixmap(0, 0, self._grounds[key])
        marks = cast("Mapping[str, Mark]", player.detail)
        if self._shows_map:
            painter.drawPixmap(self._map_corner, self._map.render(marks))

        painter.scale(look.zoom, look.zoom)
        line = QRectF(words.x(), words.y() + 23, words.width(), 20)
        _paint_line(painter, line, player.summary, 13 if look.compact else 14, theme.text, LEFT)
        if self._stacked or not self._shows_map:
            _paint_line(painter, line, player.status, 13, theme.quiet, RIGHT)
        else:
            _paint_line(painter, line.translated(0, 17), player.status, 13, theme.quiet, LEFT)

    def _background(self, player: PlayerRow, focused: bool) -> QPixmap:
        """Paints the card's background: all that a move leaves as it is."""
        theme, words = look.theme, self._words
        edge = pen(theme.accent, 3) if player.current else pen(theme.edge, 1)
        pixmap = blank_pixmap(self._size, self._ratio, theme.window)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(look.zoom, look.zoom)
            edge = pen(theme.focus, 3) if focused else edge
            paint_box(painter, inset(self._rect, 1.5), 12, theme.card, edge)
            badge = square(words.topLeft() + QPointF(10, 11), 20)
            paint_avatar(painter, badge, player.badge)
            name = QRectF(words.x() + 25, words.y() - 2, words.width() - 25, 26)
            paint_name(painter, name, player.name, 15, theme.text, player.head_start)
        return pixmap


def _paint_line(
    painter: QPainter, rect: QRectF, text: str, size: int, ink: str, align: Qt.AlignmentFlag
) -> None:
    """Paints a line of text from a cache. A roll changes all sixteen, mostly to earlier texts."""
    line = partial(paint_text, text=text, size=size, color=ink, align=align)
    paint_cached(painter, rect, (text, size, align.value), line)


class _Cards(QStyledItemDelegate):
    def __init__(self, view: "Standings", shape: MapShape) -> None:
        super().__init__(view)
        self._view, self._shape = view, shape
        self._cards: dict[int, _Card] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room, count = self._view.maximumViewportSize().height(), len(self._view.players.rows)
        if count > _AT_ONCE + 1:
            count = _AT_ONCE
        return QSize(0, min(room // count, px(_TALLEST)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, rect, seat = self._view, option.rect, index.row()
        wanted = (rect.size(), view.devicePixelRatioF(), look.theme, look.zoom)
        if seat not in self._cards or self._cards[seat].made_for != wanted:
            self._cards[seat] = _Card(self._shape, *wanted[:2])
        focused = view.hasFocus() and view.currentIndex() == index
        painter.save()
        painter.translate(rect.topLeft())
        self._cards[seat].paint(painter, view.players.rows[seat], focused)
        painter.restore()


class Standings(QListView):
    def __init__(self, players: RowsModel[PlayerRow], shape: MapShape) -> None:
        super().__init__()
        self.players = players
        self.setModel(players)
        self.setItemDelegate(_Cards(self, shape))
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Standings"))
        self.setAccessibleDescription(tr("Choose a player to look at their map."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._followed: int | None = None
        players.changed.connect(self._follow)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """Repaints at once. Qt would lay out all the cards again, and then wait for a timer."""
        for row in range(first.row(), last.row() + 1):
            self.update(self.players.index(row))
        if QAccessible.isActive():
            super().dataChanged(first, last, roles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self._scroll_to_followed()

    def _follow(self) -> None:
        """Scrolls only as another player's map is shown, so that the list can be browsed."""
        current = next((player.seat for player in self.players.rows if player.current), None)
        if current != self._followed:
            self._followed = current
            self._scroll_to_followed()

    def _scroll_to_followed(self) -> None:
        if self._followed is not None:
            self.scrollTo(self.players.index(self._followed))
