"""The boards to choose from, as pictures that share whatever room the form has."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy

from dicetrip.boards.geometry import HEIGHT, WIDTH
from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import CENTRE, inset, paint_text
from dicetrip.present.wording import Choice
from dicetrip.rules.boards import Board, board_for
from dicetrip.ui.kit.buttons import PaintedButton
from dicetrip.ui.kit.canvas import PaintFunction
from dicetrip.ui.kit.layouts import ScrollArea, column
from dicetrip.ui.kit.look import look, px
from dicetrip.words import trn

_GAP = 3
_EDGE = 5
_TITLE, _NOTE = 15, 13
"""The heights of the two lines under a picture."""
_NARROWEST, _LOWEST = 72, 64


class BoardTile(PaintedButton):
    """A picture over a title and a note. It takes the size that the picker gives it."""

    def __init__(self, title: str, note: str, art: PaintFunction) -> None:
        super().__init__(_NARROWEST, _LOWEST)
        self._title, self.note, self._art = title, note, art
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def cache_key(self) -> Hashable:
        return self._title, self.note, self._art

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme = look.theme
        self.paint_ground(painter, rect, 10, theme.card)
        room = inset(rect, _EDGE)
        picture = room.adjusted(0, 0, 0, -_TITLE - _NOTE)
        painter.save()
        self._art(painter, picture)
        painter.restore()
        title = QRectF(room.x(), picture.bottom() + 1, room.width(), _TITLE)
        caption = ("✓ " if self.isChecked() else "") + self._title
        sizes = range(13 if room.width() > 90 else 12, 9, -1)
        width = {n: QFontMetricsF(font(n, bold=True)).horizontalAdvance(caption) for n in sizes}
        size = next((n for n in sizes if width[n] <= title.width()), sizes[-1])
        caption = QFontMetricsF(font(size, bold=True)).elidedText(
            caption, Qt.TextElideMode.ElideRight, title.width()
        )
        paint_text(painter, title, caption, size, theme.text, CENTRE, bold=True)
        paint_text(
            painter, title.translated(0, _NOTE), self.note, sizes[0] - 1, theme.quiet, CENTRE
        )


class BoardPicker(ScrollArea):
    """A tile for each board, in as many columns as show them largest. Many boards scroll."""

    def __init__(
        self,
        choices: Sequence[Choice],
        art: Callable[[Board], PaintFunction],
        choose: Callable[[str | Board], object],
    ) -> None:
        self._grid = QGridLayout()
        super().__init__(column(self._grid, None, gap=0))
        self.tiles: list[BoardTile] = []
        self._values = [choice.value for choice in choices]
        self._chosen: BoardTile | None = None
        group = QButtonGroup(self)
        for number, (value, title, words) in enumerate(choices):
            board = board_for(value)
            rounds = trn("{count} round", "{count} rounds", board.rounds)
            tile = BoardTile(title, rounds, art(board))
            tile.setAccessibleDescription(f"{rounds}. {words}".strip())
            tile.make_radio()
            group.addButton(tile, number)
            self.add_tile(tile)
        group.idClicked.connect(lambda number: choose(self._values[number]))

    def add_tile(self, tile: BoardTile) -> None:
        """Puts a tile after the others. It may be a command rather than a board."""
        self.tiles.append(tile)
        self._arrange()

    def show_choice(self, value: str | Board) -> None:
        tile = self.tiles[self._values.index(value)]
        tile.setChecked(True)
        if tile is not self._chosen:
            self._chosen = tile
            self.reveal(tile)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_NARROWEST), px(_LOWEST))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        most = max(1, (self.width() + px(_GAP)) // px(_NARROWEST + _GAP))
        across = max(range(most, 0, -1), key=self._tile_height)
        height = max(self._tile_height(across), px(_LOWEST))
        self._grid.setSpacing(px(_GAP))
        for place in range(max(across, self._grid.columnCount())):
            self._grid.setColumnStretch(place, place < across)
        for number, tile in enumerate(self.tiles):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(number, across))
            tile.setFixedHeight(height)

    def _tile_height(self, across: int) -> int:
        """As tall as its picture's shape asks, unless the rows would not all fit."""
        gap, edges = px(_GAP), px(2 * _EDGE)
        picture = ((self.width() + gap) // across - gap - edges) * HEIGHT // WIDTH
        shared = (self.height() + gap) // ceil(len(self.tiles) / across) - gap
        return min(picture + edges + px(_TITLE + _NOTE), shared)
