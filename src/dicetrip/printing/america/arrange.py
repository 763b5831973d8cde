"""Shares a page between some cards and a summary, so that the maps are as large as can be."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from dicetrip.printing.america.card import card_size
from dicetrip.printing.blocks import GUTTER, Block, Drawing, Placed, fill_columns, grid

_SIDE_COLUMNS = (56.0, 72.0, 90.0)


class Arrangement(NamedTuple):
    summary: Placed
    cards: Sequence[QRectF]

    @property
    def map_width(self) -> float:
        return card_size(self.cards[0].size()).width()

    def extended(
        self, room: QRectF, summary: Sequence[Block], least_share: float = 0.97
    ) -> "Arrangement | None":
        """The same with a longer summary, or None if the maps would shrink below that share."""
        way = arrange(room, len(self.cards), summary)
        return way if way and way.map_width >= self.map_width * least_share else None


def arrange(room: QRectF, cards: int, summary: Sequence[Block]) -> Arrangement | None:
    """The arrangement with the largest maps, or None if the summary is too long to share a page."""
    possible = [way for way in _ways(room, cards, summary) if len(way.summary) == len(summary)]
    return max(possible, key=lambda way: way.map_width, default=None)


def _ways(room: QRectF, cards: int, summary: Sequence[Block]) -> Iterator[Arrangement]:
    if cards == 3:
        spare, *cells = grid(room, 2, 2)
        spare.setLeft(spare.center().x() - card_size(spare.size()).width() / 2)
        yield Arrangement(fill_columns(summary, grid(spare, 2)), cells)

    for width in _SIDE_COLUMNS:
        side = QRectF(room.left(), room.top(), width, room.height())
        beside = room.adjusted(width + GUTTER, 0, 0, 0)
        yield Arrangement(fill_columns(summary, [side]), best_grid(beside, cards))

    columns = round(room.width() / 88)
    width = grid(room, columns)[0].width()
    # Only the height is searched for, so each block is measured once.
    measured = [Drawing(block.height(width)) for block in summary]
    for height in range(20, int(room.height() * 0.75), 3):
        top = grid(QRectF(room.left(), room.top(), room.width(), height), columns)
        if len(places := fill_columns(measured, top)) == len(summary):
            placed = [(block, rect) for block, (_, rect) in zip(summary, places, strict=True)]
            yield Arrangement(placed, best_grid(room.adjusted(0, height + 3, 0, 0), cards))
            return


def best_grid(room: QRectF, cards: int, gutter: float = GUTTER) -> list[QRectF]:
    grids = [grid(room, across, ceil(cards / across), gutter) for across in (1, 2)]
    return max(grids, key=lambda cells: card_size(cells[0].size()).width())[:cards]
