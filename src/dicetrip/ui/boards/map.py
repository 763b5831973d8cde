"""The preview's map, which shows the chosen area and its borders."""

from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from dicetrip.drawing.shapes import pen
from dicetrip.present.board_editor import EditorScene
from dicetrip.ui.games.america.map_view import MapView
from dicetrip.ui.kit.look.themes import LIGHT


class EditorMap(MapView):
    _marked = ""

    def show_scene(self, scene: EditorScene) -> None:
        """Every edit gives another board, on which the cursor and the focus stay in place."""
        cursor, by_keys = self.cursor_at, self._by_keys
        had_focus = self.buttons[cursor].hasFocus()
        changed = scene.board != self.model.board
        if changed and had_focus:
            self.buttons[cursor].clearFocus()  # Or Qt would hand it to some other control.
        self.model.show_states(scene.board, scene.rows)
        self._marked = scene.area.code if scene.area else ""
        if changed and cursor in self.buttons:
            self._focus_moved(cursor, had_focus and by_keys)
        if changed and had_focus:
            self.take_focus()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._marked:
            return
        layers = self._fresh_layers()
        states = layers.shape.states
        with QPainter(self) as painter:
            painter.setClipPath(layers.areas[self._marked])
            painter.drawPixmap(0, 0, layers.lit)
            painter.setClipping(False)
            # The land is light in both themes.
            layers.outline(painter, states[self._marked], LIGHT.text, 5)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(layers.to_screen)
            hub = states[self._marked].spot
            ends = [states[code].spot for code in self.model.board.neighbours[self._marked]]
            for color, width in ((LIGHT.card, 6), (LIGHT.focus, 3)):
                painter.setPen(pen(color, width))
                painter.drawLines([QLineF(hub, end) for end in ends])
            painter.setPen(pen(LIGHT.card, 2))
            painter.setBrush(QColor(LIGHT.focus))
            for end in ends:
                painter.drawEllipse(end, 6, 6)
            painter.setBrush(QColor(LIGHT.accent))
            painter.setPen(pen(LIGHT.text, 2.5))
            painter.drawEllipse(hub, 8, 8)
