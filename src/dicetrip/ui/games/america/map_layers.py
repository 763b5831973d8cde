"""The parts of the map's picture that are painted once, and then only copied."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPolygonF, QRegion

from dicetrip.boards.geometry import PLATE_SIZE
from dicetrip.drawing.map_painter import MapStyle, fitted, paint_land, paint_tags
from dicetrip.drawing.map_paths import MapShape, StateShape
from dicetrip.drawing.shapes import NO_BRUSH, NO_PEN, inset, paint_box, pen
from dicetrip.ui.kit.canvas import blank_pixmap
from dicetrip.ui.kit.look import look, px

# How far around a state's spot a stamp may paint, in the map's units.
_STAMP_REACH = 26
# Up to this width, round joins take a quarter longer and look no different.
_THIN = 2


class MapLayers:
    """The map's cached pixmaps, for one board, size, screen density and theme."""

    def __init__(self, shape: MapShape, size: QSize, ratio: float) -> None:
        self.shape = shape
        self.theme, self._full_names = look.theme, look.full_names
        self._size, self._ratio = size, ratio
        self._card = QRectF(0, 0, size.width(), size.height())
        self.to_screen = fitted(shape.size, inset(self._card, px(6)))
        self.to_map = self.to_screen.inverted()[0]
        self.areas = {code: self.to_screen.map(s.area) for code, s in shape.states.items()}
        self._stamps: dict[Hashable, QPixmap] = {}
        self._outlines: dict[Hashable, tuple[QPoint, QPixmap]] = {}
        self._risk: tuple[Mapping[str, int], QPixmap] | None = None
        self.plate_box = QRectF(*shape.geometry.plate, *PLATE_SIZE)
        self.plate = self.to_screen.mapRect(inset(self.plate_box, -2)).toAlignedRect()
        whole, side = QRect(QPoint(), size), px(16)
        upright, level = whole.adjusted(side, 0, -side, 0), whole.adjusted(0, side, 0, -side)
        self.rounded_off = QRegion(whole) - QRegion(upright) - QRegion(level)
        """The four corners."""
        self._reach = int(_STAMP_REACH * self.to_screen.m11()) + 1
        self._corners = {
            code: self.to_screen.map(state.spot) - QPointF(self._reach, self._reach)
            for code, state in shape.states.items()
        }

    def matches(self, shape: MapShape, size: QSize, ratio: float) -> bool:
        same = self.shape is shape and self.theme is look.theme
        made_for = (self._size, self._ratio, self._full_names)
        return same and made_for == (size, ratio, look.full_names)

    @cached_property
    def at_rest(self) -> QPixmap:
        pixmap = blank_pixmap(self._size, self._ratio, self.theme.window)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_box(painter, self._card, px(14), self.theme.sea)
            painter.setTransform(self.to_screen)
            self._paint_sea(painter)
            self._paint_land(painter, self.theme.map)
        return pixmap

    @cached_property
    def lit(self) -> QPixmap:
        """The land in its lit colors. Its borders match those at rest, which hides the seam."""
        pixmap = blank_pixmap(self._size, self._ratio, self.theme.sea)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self.to_screen)
            self._paint_land(painter, self.theme.lit_map)
        return pixmap

    def risk(self, percents: Mapping[str, int]) -> QPixmap:
        """The risk map's layer, to be laid over the land. Only the latest is kept."""
        if self._risk is None or self._risk[0] != percents:
            from dicetrip.ui.games.america.map_risk import paint_figures, paint_stripes

            self._risk = (percents, blank_pixmap(self._size, self._ratio))
            with QPainter(self._risk[1]) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self.to_screen)
                paint_stripes(painter, self.shape, percents, self.theme.map)
                self._paint_labels(painter, self.theme.map)
                paint_figures(painter, self.shape, percents, self.theme.map)
        return self._risk[1]

    def stamp(
        self, painter: QPainter, state: StateShape, key: Hashable, paint: Callable[[QPainter], None]
    ) -> None:
        """Paints at a state's spot, from a pixmap made the first time that `key` is seen."""
        key = (key, state.radius)
        if key not in self._stamps:
            scale, reach = self.to_screen.m11(), self._reach
            self._stamps[key] = blank_pixmap(QSize(reach * 2, reach * 2), self._ratio)
            with QPainter(self._stamps[key]) as maker:
                maker.setRenderHint(QPainter.RenderHint.Antialiasing)
                maker.translate(reach, reach)
                maker.scale(scale, scale)
                maker.translate(-state.spot)
                paint(maker)
        painter.drawPixmap(self._corners[state.code], self._stamps[key])

    def outline(self, painter: QPainter, state: StateShape, color: str, width: float) -> None:
        """Draws a line around a state, in screen units. Stroking a coast anew takes too long."""
        key = (state.code, color, width)
        if key not in self._outlines:
            area, scale = self.areas[state.code], self.to_screen.m11()
            box = inset(area.boundingRect(), -width * scale).toAlignedRect()
            line = blank_pixmap(box.size(), self._ratio)
            ink = pen(color, width * scale)
            if width <= _THIN:
                ink.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
            with QPainter(line) as maker:
                maker.setRenderHint(QPainter.RenderHint.Antialiasing)
                maker.translate(-box.topLeft())
                maker.strokePath(area, ink)
            self._outlines[key] = (box.topLeft(), line)
        painter.drawPixmap(*self._outlines[key])

    def _paint_land(self, painter: QPainter, style: MapStyle) -> None:
        paint_land(painter, self.shape, style._replace(water=self.theme.sea))
        self._paint_labels(painter, style)

    def _paint_labels(self, painter: QPainter, style: MapStyle) -> None:
        if self._full_names:
            from dicetrip.drawing.map_names import paint_names

            paint_names(painter, self.shape.board, style)
        else:
            paint_tags(painter, self.shape, style)

    def _paint_sea(self, painter: QPainter) -> None:
        shore = QColor(self.theme.shore)
        painter.setBrush(NO_BRUSH)
        painter.setPen(pen(shore, 2))
        for x, y in self.shape.geometry.waves:
            wave = QPainterPath(QPointF(x, y))
            for crest in range(3):
                wave.quadTo(x + crest * 12 + 6, y + 7, x + crest * 12 + 12, y)
            painter.drawPath(wave)
        if compass := self.shape.geometry.compass:
            _paint_compass(painter, QPointF(*compass), shore)
        painter.setPen(NO_PEN)
        painter.setBrush(shore)
        for state in self.shape.states.values():
            painter.drawPath(state.area.translated(0, 5))


def _paint_compass(painter: QPainter, center: QPointF, color: QColor) -> None:
    painter.drawEllipse(center, 17, 17)
    painter.setPen(NO_PEN)
    painter.setBrush(color)
    points = ((0, -30), (5, -5), (26, 0), (5, 5), (0, 26), (-5, 5), (-26, 0), (-5, -5))
    painter.drawPolygon(QPolygonF([center + QPointF(x, y) for x, y in points]))
