"""A class's podium: the winners in the middle, and all who are tied on one step."""

from collections.abc import Callable
from math import ceil, sqrt
from textwrap import wrap

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import inset, paint_box, paint_text, square
from dicetrip.present.reveal import Tally
from dicetrip.present.scene import Ending, PodiumStep
from dicetrip.present.words import place_name
from dicetrip.ui.kit.badges import paint_avatar
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.look.themes import NAVY
from dicetrip.ui.kit.name_grid import paint_name_grid

# Each step's metal, and its share of the podium's height.
_STEPS = {1: ("#ffd35c", 0.36), 2: ("#cdd4df", 0.28), 3: ("#e6b586", 0.21)}
_LOWEST = 56
# In characters.
_SHORT_LINE = 10


class Podium(Canvas):
    def __init__(self, score_words: Callable[[int], str] | None = None) -> None:
        """With `score_words` it has names and scores, to be read from afar, or else only badges."""
        super().__init__(0, 0)
        self._score_words = score_words
        self.steps: list[tuple[PodiumStep, Tally]] = []
        """Each with as much of it as is told."""

    def show_ending(self, ending: Ending) -> None:
        told = {row.place: t for row, t in zip(ending.standings, ending.tallies, strict=False)}
        steps = [(step, told.get(step.place, Tally(step.score, True))) for step in ending.podium]
        if steps != self.steps:
            self.steps = steps
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if rect.height() < _LOWEST:
            return
        steps = [*self.steps[1:2], *self.steps[:1], *self.steps[2:]]
        shares = [1 + sqrt(len(step.badges)) + (step.place == 1) * 0.6 for step, _ in steps]
        left = 0.0
        for (step, tally), share in zip(steps, shares, strict=True):
            width = rect.width() * share / sum(shares)
            self._paint_step(painter, QRectF(left + 2, 0, width - 4, rect.height()), step, tally)
            left += width

    def _paint_step(self, painter: QPainter, rect: QRectF, step: PodiumStep, tally: Tally) -> None:
        metal, share = _STEPS[step.place]
        if len(self.steps) == 1:
            share = _STEPS[3][1]
        unit = min(rect.height(), self.width() / look.zoom * 0.8) / 100
        block = rect.adjusted(0, rect.height() - share * 100 * unit, 0, 0)
        above = QRectF(rect.topLeft(), block.topRight()).adjusted(0, 0, 0, -unit)
        paint_box(painter, block, 2.5 * unit, metal)
        if self._score_words:
            line = QRectF(block.left(), block.top() + unit, block.width(), 11 * unit)
            paint_text(painter, line, place_name(step.place), 10 * unit, NAVY, bold=True)
            if tally.score is not None:
                score = self._score_words(tally.score)
                paint_text(painter, line.translated(0, 9 * unit), score, 6.5 * unit, NAVY)
        else:
            paint_text(painter, block, str(step.place), 17 * unit, NAVY, bold=True)
        if not tally.named:
            disc = _standing_on(above, 26 * unit)
            paint_box(painter, disc, disc.width() / 2, look.theme.edge)
            paint_text(painter, disc, "?", disc.height() * 0.7, look.theme.text, bold=True)
        elif not self._score_words:
            _paint_badges(painter, above, step, (24 if step.badges[1:] else 40) * unit)
        elif len(step.badges) == 1:
            _paint_alone(painter, above, step, unit)
        else:
            names, ink = step.short_names, look.theme.text
            paint_name_grid(painter, above, step.badges, names, 11 * unit, ink, standing=True)


def _standing_on(room: QRectF, side: float) -> QRectF:
    return square(QPointF(room.center().x(), room.bottom() - side / 2), side)


def _paint_alone(painter: QPainter, room: QRectF, step: PodiumStep, unit: float) -> None:
    """Paints a large badge, and below it the name, on two lines if it is long."""
    (badge,) = step.badges
    lines = wrap(badge.name, max(_SHORT_LINE, len(badge.name) * 2 // 3), break_long_words=False)
    widest = max(map(QFontMetricsF(font(100, bold=True)).horizontalAdvance, lines))
    size = min((9 if step.place == 1 else 7) * unit, room.width() * 94 / widest)
    for line in reversed(lines):
        place = room.adjusted(0, room.height() - size * 1.2, 0, 0)
        paint_text(painter, place, line, size, look.theme.text, bold=True)
        room = room.adjusted(0, 0, 0, -place.height())
    side = min((34 if step.place == 1 else 26) * unit, room.height())
    paint_avatar(painter, inset(_standing_on(room, side), unit), badge)


def _paint_badges(painter: QPainter, room: QRectF, step: PodiumStep, largest: float) -> None:
    """Piles the badges up in rows."""
    count = len(step.badges)
    side, across = max(
        (min(largest, room.width() / across, room.height() / ceil(count / across)), across)
        for across in range(1, count + 1)
    )
    for number, badge in enumerate(step.badges):
        row, place = divmod(number, across)
        shift = QPointF(place - (min(across, count - row * across) - 1) / 2, -row) * side
        paint_avatar(painter, inset(_standing_on(room, side).translated(shift), side / 24), badge)
