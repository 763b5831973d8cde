"""The map: one widget that paints its model, and hit-tests the states' true outlines."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, QPointF, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy

from dicetrip.boards.geometry import geometry_of
from dicetrip.drawing.map_painter import paint_mark
from dicetrip.drawing.map_paths import StateShape, map_shape
from dicetrip.drawing.shapes import inset, square
from dicetrip.present.america.cursor import next_toward
from dicetrip.present.america.scene import Overlay, StateRow
from dicetrip.rules.america.state import Mark
from dicetrip.rules.boards import Board
from dicetrip.ui.games.america import map_notes as notes
from dicetrip.ui.games.america.map_keys import ARROWS, CodeTyper, StateButton
from dicetrip.ui.games.america.map_layers import MapLayers
from dicetrip.ui.kit.buttons import ENTER_KEYS
from dicetrip.ui.kit.gestures import MultiPartWidget, note_change
from dicetrip.ui.kit.keys import latin_key
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.look.animation import Animation
from dicetrip.ui.kit.look.themes import LIGHT
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.kit.rows_model import RowsModel
from dicetrip.ui.kit.screen_reader import screen_reader_running
from dicetrip.ui.kit.speech import announce, describe
from dicetrip.words import tr
from dicetrip.words.areas import tr_area

_IDLE_MS = 100


class StatesModel(RowsModel[StateRow]):
    def __init__(self, parent: QObject, board: Board) -> None:
        super().__init__(parent)
        self.board = board

    def row_of(self, code: str) -> StateRow:
        return self.rows[self.board.codes.index(code)]

    def show_states(self, board: Board, rows: Sequence[StateRow]) -> None:
        if board != self.board:
            self.board = board
            self.set_rows(())
        self.set_rows(rows)


class MapView(MultiPartWidget):
    chosen = Signal(str)

    def __init__(self, model: StatesModel) -> None:
        super().__init__()
        self.setAccessibleName(tr("Map"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.model = model
        self.overlay = Overlay()
        self.cursor_at = ""
        self.pointed_at: str | None = None
        """The state under the pointer, or under the cursor while the keys are in use."""
        self._by_keys = False
        self._surround: str | None = None
        self._layers: MapLayers | None = None
        self._just_written: tuple[str, ...] = ()
        self._writing = Animation(self, 260, self._repaint_writing)

        self._board: Board | None = None
        self.buttons: dict[str, StateButton] = {}
        look.changed.connect(self.update)
        model.modelReset.connect(self._model_reset)
        model.dataChanged.connect(self._row_changed)
        self._model_reset()

    def show_overlay(self, overlay: Overlay) -> None:
        if overlay != self.overlay:
            old, self.overlay = self.overlay, overlay
            self._describe(self.cursor_at)
            if old._replace(lit=overlay.lit) != overlay:
                self.update()
            else:
                self._repaint_states(old.lit ^ overlay.lit)

    def set_frame_color(self, color: str | None) -> None:
        """Sets the color of the frame around the map, which shows in the rounded corners."""
        if color != self._surround:
            self._surround = color
            if self._layers:
                self.update(self._layers.rounded_off)

    def write_in(self, codes: tuple[str, ...]) -> None:
        """Shows these states' marks being written."""
        # Those that were still being written must be finished.
        self._repaint_writing()
        self._just_written = codes
        self._writing.play()

    def prepare_lit_layer(self) -> None:
        """Paints the lit layer once the window is idle, so that the first roll needn't."""
        QTimer.singleShot(_IDLE_MS, self, lambda: self._fresh_layers().lit)

    def take_focus(self) -> None:
        self.buttons[self.cursor_at].setFocus()

    def go_to(self, code: str) -> None:
        """Moves the cursor, by keys."""
        if self.buttons[code].hasFocus():  # A screen reader speaks only of a new focus.
            announce(self, self.model.row_of(code).spoken)
        self._describe(code)
        self._point_at(code, by_keys=True)
        self.buttons[code].setFocus()

    def spot_of(self, code: str) -> QPoint:
        layers = self._fresh_layers()
        return layers.to_screen.map(layers.shape.states[code].spot).toPoint()

    def part_at(self, point: QPoint) -> str | None:
        return self._state_at(QPointF(point))

    def resizeEvent(self, event: QResizeEvent) -> None:
        note_change(self)
        self._fresh_layers()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        code = self._state_at(event.position())
        if code or not self._by_keys:
            self._point_at(code, by_keys=False)

    def click_part(self, part: Hashable) -> None:
        code = str(part)
        self._point_at(code, by_keys=False)
        self.buttons[code].setFocus(Qt.FocusReason.MouseFocusReason)
        self.chosen.emit(code)

    def leaveEvent(self, event: QEvent) -> None:
        if not self._by_keys:
            self._point_at(None, by_keys=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        code: str | None
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.text().isalpha():
            event.ignore()  # A shortcut, and no part of a code.
            return
        if way := ARROWS.get(event.key()):
            self._typer.reset()
            code = next_toward(geometry_of(self.model.board).spots, self.cursor_at, way)
        elif event.key() in ENTER_KEYS:
            code = self.cursor_at
            if self._typer.reset():
                show_news(self.window(), tr_area(self.model.board.word, "No area has that code."))
                return
            # A cursor that can be neither seen nor heard is first only shown.
            if (self._by_keys or screen_reader_running()) and not event.isAutoRepeat():
                self.chosen.emit(code)
                return
        elif (letter := latin_key(event)).isalpha() or event.text().isalpha():
            code = self._typer.add_letter(letter or "?")
        else:
            event.ignore()
            return
        if code:
            self.go_to(code)

    def paintEvent(self, event: QPaintEvent) -> None:
        layers, dirty = self._fresh_layers(), event.region()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, layers.at_rest)
            if self._surround and dirty.intersects(layers.rounded_off):
                self._paint_corners(painter, self._surround)
            self._paint_lit(painter, layers, dirty)
            marks_only = not (self.overlay.show_allowed or self.overlay.show_dead_ends)
            for row in self.model.rows:
                bare = marks_only and not row.mark and row.code not in self.overlay.lit
                if not bare and dirty.intersects(self._spots[row.code]):
                    self._stamp_row(painter, layers, row)
            if self.overlay.risk:
                painter.drawPixmap(0, 0, layers.risk(self.overlay.risk))
            self._paint_outlines(painter, layers)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(layers.to_screen)
            self._paint_notes(painter, layers, dirty)

    def _paint_corners(self, painter: QPainter, color: str) -> None:
        outside = QPainterPath()
        outside.addRect(self.rect())
        outside.addRoundedRect(self.rect(), px(16), px(16))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(outside, QColor(color))
        painter.restore()

    def _paint_lit(self, painter: QPainter, layers: MapLayers, dirty: QRegion) -> None:
        lit = QPainterPath()
        for code in (*self.overlay.lit, *self.overlay.named):
            if dirty.intersects(self._boxes[code]):
                lit.addPath(layers.areas[code])
        if not lit.isEmpty():
            painter.setClipPath(lit)
            painter.drawPixmap(0, 0, layers.lit)
            painter.setClipping(False)

    def _stamp_row(self, painter: QPainter, layers: MapLayers, row: StateRow) -> None:
        state, overlay, theme = layers.shape.states[row.code], self.overlay, look.theme

        def stamp(paint: Callable[..., None], *details: object) -> None:
            layers.stamp(painter, state, (paint, details), lambda p: paint(p, state, *details))

        if row.mark:
            if row.code not in self._just_written or self._writing.progress == 1:
                layers.stamp(painter, state, row.mark, partial(_paint_at_rest, state, row.mark))
            return
        lit = row.code in overlay.lit
        if row.code in overlay.risk:  # Its figure has the spot.
            if lit:
                stamp(notes.paint_target, False)
            return
        style = theme.lit_map if lit else theme.map
        shows_allowed = overlay.show_allowed and bool(row.allowed)
        dead_end = overlay.show_dead_ends and row.allowed == ()
        if lit:
            stamp(notes.paint_target, overlay.crossing and not (shows_allowed or dead_end))
        if shows_allowed:
            stamp(notes.paint_allowed, row.allowed, style.tag)
        if dead_end:
            stamp(notes.paint_dead_end, style.cross)

    def _paint_outlines(self, painter: QPainter, layers: MapLayers) -> None:
        # The land is light in both themes.
        theme, states = LIGHT, layers.shape.states
        for code in self.overlay.named:
            layers.outline(painter, states[code], theme.text, 3.5)
        if pointed := self.pointed_at:
            for neighbour in self._neighbours(pointed):
                layers.outline(painter, states[neighbour], theme.text, 2)
            ink, width = (theme.focus, 6) if self._by_keys else (theme.text, 4)
            layers.outline(painter, states[pointed], ink, width)
        for code in self.overlay.blamed:
            layers.outline(painter, states[code], theme.danger, 5)

    def _paint_notes(self, painter: QPainter, layers: MapLayers, dirty: QRegion) -> None:
        theme, overlay, states = look.theme, self.overlay, layers.shape.states
        if self._writing.progress < 1:
            for code in self._just_written:
                if mark := self.model.row_of(code).mark:
                    paint_mark(painter, states[code], mark, theme.map, self._writing.progress)
        for row in self.model.rows:
            if row.mistaken or row.code in overlay.blamed:
                notes.paint_mistake(painter, states[row.code], str(row.mistaken or "!"))
        if pointed := self.pointed_at:
            row = self.model.row_of(pointed)
            if dirty.intersects(layers.plate):
                notes.paint_plate(painter, layers.plate_box, row)
            if row.allowed is not None and pointed not in {*overlay.risk, *overlay.named}:
                notes.paint_pill(painter, states[pointed], row.allowed, True)
            for code, allowed in overlay.previews.get(pointed, {}).items():
                notes.paint_pill(painter, states[code], allowed, False)
        if overlay.advised:
            from dicetrip.ui.games.america.map_plays import paint_plays

            paint_plays(painter, layers.shape, overlay)
        else:
            for code, mark in overlay.sketch.items():
                notes.paint_sketch(painter, states[code], mark)
        if pointed and pointed in overlay.risk:
            from dicetrip.ui.games.america.map_risk import paint_pointed_risk

            paint_pointed_risk(painter, states[pointed], overlay.risk[pointed], theme.map)

    def _fresh_layers(self) -> MapLayers:
        wanted = (map_shape(self.model.board), self.size(), self.devicePixelRatioF())
        if self._layers is None or not self._layers.matches(*wanted):
            self._layers = layers = MapLayers(*wanted)
            self._boxes: dict[str, QRect] = {}
            self._spots: dict[str, QRect] = {}
            for code, state in layers.shape.states.items():
                spot = square(state.spot, 56)
                self._spots[code] = layers.to_screen.mapRect(spot).toRect()
                self.buttons[code].setGeometry(self._spots[code])
                reach = inset(state.area.boundingRect(), -5).united(spot)
                self._boxes[code] = layers.to_screen.mapRect(reach).toAlignedRect()
        return self._layers

    def _state_at(self, point: QPointF) -> str | None:
        layers = self._fresh_layers()
        return layers.shape.state_at(layers.to_map.map(point))

    def _neighbours(self, code: str) -> tuple[str, ...]:
        return self.model.board.neighbours[code]

    def _point_at(self, code: str | None, *, by_keys: bool) -> None:
        if (code, by_keys) == (self.pointed_at, self._by_keys):
            return
        self.update(self._fresh_layers().plate)
        for pointed in filter(None, (self.pointed_at, code)):
            self._repaint_states((pointed, *self._neighbours(pointed)))
        if self.overlay.risk or (self.overlay.previews and self.overlay.sketch):
            # A risk's figure may reach further, and a Dupe's preview the first copy's neighbours.
            self.update()
        self.pointed_at, self._by_keys = code, by_keys
        offered = code in self.overlay.lit
        self.setCursor(Qt.CursorShape.PointingHandCursor if offered else Qt.CursorShape.ArrowCursor)

    def _focus_moved(self, code: str, by_tab: bool) -> None:
        if not code:
            if self._by_keys:
                self._point_at(None, by_keys=True)
            return
        # Tab stops at the map once, on the cursor's state.
        self.buttons[self.cursor_at].setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.buttons[code].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if code != self.cursor_at:
            describe(self.buttons[self.cursor_at], "")
        self.cursor_at = code
        if by_tab or self._by_keys:
            self._point_at(code, by_keys=True)

    def _describe(self, code: str) -> None:
        """Describes only the cursor's state, since many changes at once would swamp Orca."""
        offered = tr("It can be crossed.") if self.overlay.crossing else tr("The die can go here.")
        describe(self.buttons[code], offered if code in self.overlay.lit else "")

    def _pressed(self) -> None:
        button = self.sender()
        assert isinstance(button, StateButton)
        self.chosen.emit(button.code)

    def _set_board(self, board: Board) -> None:
        """Makes a button for each of the board's states, and forgets those of the last board."""
        for button in self.buttons.values():
            button.focused.disconnect()
            button.hide()
            button.deleteLater()
        self._board, self._layers, self._typer = board, None, CodeTyper(board.codes)
        self.overlay, self.pointed_at, self._just_written = Overlay(), None, ()
        self.cursor_at = geometry_of(board).first_area
        keys = tr_area(board.word, "Use the arrow keys, or type an area's code.")
        self.setAccessibleDescription(keys)
        self.buttons = {code: StateButton(self, code) for code in board.codes}
        for code, button in self.buttons.items():
            button.clicked.connect(self._pressed)
            button.focused.connect(self._focus_moved)
            button.setObjectName(code)
            if self.isVisible():
                button.show()
        self.buttons[self.cursor_at].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if self.isVisible():  # No resize will come to place the buttons.
            self._fresh_layers()
        self.update()

    def _model_reset(self) -> None:
        if self.model.board != self._board:
            self._set_board(self.model.board)
        for number in range(len(self.model.rows)):
            self._row_changed(self.model.index(number))

    def _row_changed(self, index: QModelIndex) -> None:
        row = self.model.rows[index.row()]
        self.buttons[row.code].setAccessibleName(row.spoken)
        if row.code == self.pointed_at:
            self.update(self._fresh_layers().plate)
        self._repaint_states([row.code])

    def _repaint_states(self, codes: Iterable[str]) -> None:
        if self._layers and self._layers.shape.board == self.model.board:
            for code in codes:
                self.update(self._boxes[code])
        else:
            self.update()

    def _repaint_writing(self) -> None:
        for code in self._just_written:
            self.update(self.buttons[code].geometry())


def _paint_at_rest(state: StateShape, mark: Mark, painter: QPainter) -> None:
    paint_mark(painter, state, mark, look.theme.map)
