"""What is to be printed, before the paper is known."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainter

from dicetrip.rules.boards import Board

PagePainter = Callable[[QPainter], None]
"""Paints in millimeters, from the corner of the margins."""


class PrintOptions(NamedTuple):
    """What the user may choose. A game ignores those that mean nothing to it."""

    per_page: int = 0
    """The most maps on one page, or 0 for as many as is usual."""
    seat: int | None = None
    """The one player whose map is wanted."""
    board: str | Board | None = None
    """Of a blank sheet."""
    ink_saving: bool = False
    names: tuple[str, ...] = ()
    """Those who each get a blank sheet with their name on it."""
    standings_only: bool = False
    """Whether a class's own sheets are left out."""
    length: int | None = None
    """The score at which a blank sheet's game ends, if not the published one."""


class Printout(NamedTuple):
    title: str
    landscape: bool
    """The way round that suits it. It can be laid out either way."""
    lay_out: Callable[[QSizeF], list[PagePainter]]
    """The pages, given the room within the margins."""

    def followed_by(self, others: Sequence["Printout"]) -> "Printout":
        """All their pages as one printout, with this one's title and way round."""
        parts = (self, *others)
        return self._replace(lay_out=lambda room: [p for part in parts for p in part.lay_out(room)])


@contextmanager
def transformed(painter: QPainter, origin: QPointF, scale: float = 1.0) -> Iterator[None]:
    painter.save()
    painter.translate(origin)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()
