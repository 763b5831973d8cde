"""Things that take a width and need a height, and how they flow down columns."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicetrip.drawing.shapes import paint_box, pen
from dicetrip.printing.inks import RULE
from dicetrip.printing.printout import PagePainter, transformed

GUTTER = 6.0


class Block(Protocol):
    def height(self, width: float) -> float: ...

    def paint(self, painter: QPainter, rect: QRectF) -> None: ...


class Drawing(NamedTuple):
    """A drawing of a fixed height, or with nothing to draw, a gap."""

    tall: float = 0.0
    draw: Callable[[QPainter, QRectF], None] | None = None

    def height(self, width: float) -> float:
        return self.tall

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.draw:
            top = rect.center().y() - self.tall / 2
            self.draw(painter, QRectF(rect.left(), top, rect.width(), self.tall))


class Stack(NamedTuple):
    """Blocks that stay together, one below another."""

    blocks: Sequence[Block]
    gap: float = 0.0

    def height(self, width: float) -> float:
        return sum(block.height(width) + self.gap for block in self.blocks) - self.gap

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        top = rect.center().y() - self.height(rect.width()) / 2
        for block in self.blocks:
            height = block.height(rect.width())
            block.paint(painter, QRectF(rect.left(), top, rect.width(), height))
            top += height + self.gap


class SideBySide(NamedTuple):
    """A table's row. Cells whose width is None share what the others leave."""

    cells: Sequence[tuple[float | None, Block]]
    padding: float = 0.7
    fill: str | None = None
    rule: float = 0.0
    """The weight of a line below it."""
    grid: bool = False
    """Whether lines part the cells."""
    from_top: bool = False
    """Whether cells start at the top, instead of being centered."""

    def height(self, width: float) -> float:
        cells = self._placed(QRectF(0, 0, width, 0))
        return max(block.height(box.width()) for block, box in cells) + 2 * self.padding

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.fill:
            # It leaves the line above it in view.
            paint_box(painter, rect.adjusted(0, 0.15, 0, 0), 0, self.fill)
        for index, (block, box) in enumerate(self._placed(rect)):
            if self.from_top:
                box.setHeight(block.height(box.width()) + 2 * self.padding)
            block.paint(painter, box)
            if self.grid and index:
                edge = box.translated(-self.padding, 0)
                painter.setPen(pen(RULE, 0.15))
                painter.drawLine(edge.topLeft(), edge.bottomLeft())
        if self.rule:
            painter.setPen(pen(RULE, self.rule))
            painter.drawLine(rect.bottomLeft(), rect.bottomRight())

    def _placed(self, rect: QRectF) -> list[tuple[Block, QRectF]]:
        fixed = [width for width, _ in self.cells if width is not None]
        share = (rect.width() - sum(fixed)) / max(len(self.cells) - len(fixed), 1)
        placed, left = [], rect.left()
        for width, block in self.cells:
            box = QRectF(left, rect.top(), share if width is None else width, rect.height())
            placed.append((block, box.adjusted(self.padding, 0, -self.padding, 0)))
            left = box.right()
        return placed


Placed = list[tuple[Block, QRectF]]


def fill_columns(blocks: Sequence[Block], columns: Sequence[QRectF]) -> Placed:
    """Places as many blocks as fit, in order, down each column in turn."""
    placed: Placed = []
    for column in columns:
        top = column.top()
        for block in blocks[len(placed) :]:
            height = block.height(column.width())
            if top + height > column.bottom() + 0.01:
                break
            placed.append((block, QRectF(column.left(), top, column.width(), height)))
            top += height
    return placed


def paint_placed(painter: QPainter, placed: Placed) -> None:
    for block, rect in placed:
        block.paint(painter, rect)


def page_of(block: Block, room: QRectF, scale: float = 1.0) -> PagePainter:
    return partial(paint_within, block=block, rect=room, scale=scale)


def paint_within(painter: QPainter, block: Block, rect: QRectF, scale: float = 1.0) -> None:
    """Paints a block from the top of the rectangle, and smaller if it wouldn't fit."""
    while (height := block.height(rect.width() / scale)) * scale > rect.height():
        scale *= 0.97
    with transformed(painter, rect.topLeft(), scale):
        block.paint(painter, QRectF(0, 0, rect.width() / scale, height))


def grid(rect: QRectF, across: int, down: int = 1, gutter: float = GUTTER) -> list[QRectF]:
    """Divides a rectangle into equal cells, in reading order."""
    width = (rect.width() + gutter) / across
    height = (rect.height() + gutter) / down
    return [
        QRectF(rect.left() + x * width, rect.top() + y * height, width - gutter, height - gutter)
        for y in range(down)
        for x in range(across)
    ]
