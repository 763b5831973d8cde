"""A line plot."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicetrip.drawing.fonts import font
from dicetrip.drawing.shapes import NO_PEN, RIGHT, faded, paint_box, paint_text, pen, square
from dicetrip.ui.kit.canvas import blank_pixmap
from dicetrip.ui.kit.look import look
from dicetrip.words import numeral, tr

Point = tuple[float, float]

_TEXT = 12
# The room that a point needs, to have a dot of its own and to be part of a line.
_DOT_ROOM = 9
_LINE_ROOM = 2


def ticks(low: float, high: float, most: int, *, whole: bool = False) -> list[float]:
    """Round, evenly spaced values, from `low` or just below to `high` or just above."""
    if high <= low:
        low, high = low - 1, high + 1
    least = max((high - low) / max(most, 1), whole)
    unit = 10.0 ** math.floor(math.log10(least))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= least * 0.999)
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [round(number * step, 10) for number in range(first, last + 1)]


class _Frame(NamedTuple):
    """Maps the plot's values to points on screen."""

    rect: QRectF
    low: Point
    high: Point
    lower_is_better: bool

    def at(self, x: float, y: float) -> QPointF:
        across = (x - self.low[0]) / (self.high[0] - self.low[0])
        up = min(max((y - self.low[1]) / (self.high[1] - self.low[1]), 0), 1)
        rect, up = self.rect, 1 - up if self.lower_is_better else up
        return QPointF(rect.x() + across * rect.width(), rect.bottom() - up * rect.height())


class Plot(QWidget):
    """A line plot with a cursor and no background of its own. Points come in order of x."""

    picked = Signal(float)
    """The x under a click."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._cursor: float | None = None
        # Moving the cursor repaints nothing but the cursor.
        self._picture = QPixmap()
        self._pictured: object = None
        self._frame: _Frame | None = None
        self.show_series((), x_title="", y_words=str)

    def show_series(
        self,
        points: Sequence[Point],
        *,
        x_title: str,
        y_words: Callable[[float], str],
        y_range: tuple[float, float] | None = None,
        y_floor: float | None = None,
        lower_is_better: bool = False,
        trend: Sequence[Point] = (),
        marks: Sequence[float] = (),
        rings: Sequence[float] = (),
    ) -> None:
        """Plots the points, highlights those whose x is in `marks`, and rings those in `rings`.

        Up is always good, so where `lower_is_better` the values grow downward.
        """
        self.lower_is_better = lower_is_better
        self.rings, self._y_floor = tuple(rings), y_floor
        self.points, self.trend, self.marks = tuple(points), tuple(trend), tuple(marks)
        self._x_title, self._y_words, self._y_range = x_title, y_words, y_range
        self._pictured = None
        self.setAccessibleDescription(self._description())
        self.update()

    def set_cursor(self, x: float | None) -> None:
        self._cursor = x
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._frame:
            rect, (first, _), (last, _), _ = self._frame
            across = (event.position().x() / look.zoom - rect.x()) / rect.width()
            self.picked.emit(first + across * (last - first))

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 90) * look.zoom

    def sizeHint(self) -> QSize:
        return QSize(360, 160) * look.zoom

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.points:
            return
        wanted = (self.size(), self.devicePixelRatio(), look.zoom, look.theme)
        if wanted != self._pictured:
            self._pictured = wanted
            self._picture = blank_pixmap(self.size(), self.devicePixelRatio())
            with QPainter(self._picture) as painter:
                self._frame = self._paint_axes(_zoomed(painter))
                self._paint_series(painter, self._frame)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if self._frame and self._cursor is not None:
                self._paint_cursor(_zoomed(painter), self._frame, self._cursor)

    def _description(self) -> str:
        if not self.points:
            return ""
        values = [y for _, y in self.points]
        worst, best = sorted((min(values), max(values)), reverse=self.lower_is_better)
        return tr(
            "It starts at {first} and ends at {last}. The best is {best}, the worst {worst}.",
            first=self._y_words(values[0]),
            last=self._y_words(values[-1]),
            best=self._y_words(best),
            worst=self._y_words(worst),
        )

    def _paint_axes(self, painter: QPainter) -> _Frame:
        theme, (first, _), (last, _) = look.theme, self.points[0], self.points[-1]
        width, height = self.width() / look.zoom, self.height() / look.zoom
        values = [y for _, y in self.points]
        values += [] if self._y_floor is None else [self._y_floor, self._y_floor + 1]
        low, high = self._y_range or (min(values), max(values))
        whole = not self._y_range and all(value == int(value) for value in values)
        levels = ticks(low, high, max(int(height / 44), 2), whole=whole)
        if not self._y_range or high <= low:
            low, high = levels[0], levels[-1]
        labels = {level: self._y_words(level) for level in levels if low <= level <= high}
        left = max(map(QFontMetricsF(font(_TEXT)).horizontalAdvance, ("", *labels.values()))) + 16
        if first == last:
            first, last = first - 0.5, last + 0.5
        area = QRectF(left, 10, width - left - 18, height - 48)
        frame = _Frame(area, (first, low), (last, high), self.lower_is_better)

        for level, label in labels.items():
            y = frame.at(first, level).y()
            painter.setPen(pen(theme.edge, 1))
            painter.drawLine(QLineF(left - 6, y, frame.rect.right() + 6, y))
            paint_text(painter, QRectF(-4, y - 8, left - 8, 16), label, _TEXT, theme.quiet, RIGHT)
        below = frame.rect.bottom() + 5
        for x in ticks(first, last, int(width / 64), whole=last - first >= 1):
            if first <= x <= last:
                room = QRectF(frame.at(x, low).x() - 30, below, 60, 16)
                paint_text(painter, room, numeral(x, ",g"), _TEXT, theme.quiet)
        room = QRectF(left, below + 16, frame.rect.width(), 16)
        paint_text(painter, room, self._x_title, _TEXT, theme.quiet, bold=True)
        return frame

    def _paint_series(self, painter: QPainter, frame: _Frame) -> None:
        theme = look.theme
        room = frame.rect.width() / len(self.points)
        ink = faded(theme.focus, 0.4 if self.trend else 1)
        if room < _LINE_ROOM:
            painter.setPen(pen(faded(theme.focus, 0.25) if self.trend else ink, _LINE_ROOM * 0.8))
            painter.drawLines([QLineF(*ends) for ends in _columns(self.points, frame)])
        else:
            line = [frame.at(*point) for point in self.points]
            if not self.trend:
                floor = [QPointF(end.x(), frame.rect.bottom()) for end in (line[-1], line[0])]
                painter.setPen(NO_PEN)
                painter.setBrush(faded(theme.focus, 0.1))
                painter.drawPolygon(QPolygonF([*line, *floor]))
            painter.setPen(pen(ink, 1.4 if self.trend else 2.4))
            painter.drawPolyline(line)
            for point in line if room >= _DOT_ROOM else ():
                paint_box(painter, square(point, 6), 3, theme.focus)
        painter.setPen(pen(theme.text, 2.8))
        every = max(int(len(self.trend) * _LINE_ROOM / frame.rect.width()), 1)
        painter.drawPolyline([frame.at(*p) for p in (*self.trend[::every], *self.trend[-1:])])
        side = min(max(room, 5), 10)
        for x in self.rings:
            ring = square(frame.at(*self._nearest(x)), side)
            paint_box(painter, ring, side / 2, theme.card, pen(theme.danger, side / 5))
        for x in self.marks:
            _paint_diamond(painter, frame.at(*self._nearest(x)))

    def _paint_cursor(self, painter: QPainter, frame: _Frame, x: float) -> None:
        theme, point = look.theme, frame.at(*self._nearest(x))
        painter.setPen(pen(theme.outline, 1.5, dashed=True))
        painter.drawLine(QLineF(point.x(), frame.rect.top(), point.x(), frame.rect.bottom()))
        paint_box(painter, square(point, 11), 5.5, theme.card, pen(theme.text, 2.5))

    def _nearest(self, x: float) -> Point:
        after = bisect_left(self.points, x, key=lambda point: point[0])
        return min(self.points[max(after - 1, 0) : after + 1], key=lambda point: abs(point[0] - x))


def _zoomed(painter: QPainter) -> QPainter:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(look.zoom, look.zoom)
    return painter


def _columns(points: Sequence[Point], frame: _Frame) -> list[tuple[QPointF, QPointF]]:
    """The lowest and highest of the points that share each narrow column."""
    first = frame.low[0]
    step = (frame.high[0] - first) * _LINE_ROOM / max(frame.rect.width(), 1)
    ends = []
    for number, group in groupby(points, lambda point: int((point[0] - first) / step)):
        x, values = first + number * step, [y for _, y in group]
        ends.append((frame.at(x, min(values)), frame.at(x, max(values)) + QPointF(0, -0.1)))
    return ends


def _paint_diamond(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(pen(look.theme.text, 1.5))
    painter.setBrush(QColor(look.theme.accent))
    corners = ((0, -7), (7, 0), (0, 7), (-7, 0))
    painter.drawPolygon(QPolygonF([centre + QPointF(x, y) for x, y in corners]))
