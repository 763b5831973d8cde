"""The preview's list of areas, and its buttons for the regions."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QMoveEvent, QPainter
from PySide6.QtWidgets import QListWidget

from dicetrip.drawing.shapes import inset, paint_box, paint_text, pen
from dicetrip.drawing.symbols import paint_symbol
from dicetrip.match.names import name_key
from dicetrip.present.board_editor import EditorScene, RegionChoice
from dicetrip.rules.boards import REGIONS
from dicetrip.ui.kit.buttons import ENTER_KEYS, PaintedButton
from dicetrip.ui.kit.canvas import blank_pixmap
from dicetrip.ui.kit.gestures import note_change
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.look.themes import LIGHT
from dicetrip.words import tr
from dicetrip.words.direction import left_to_right

_ICON = 64


class AreaList(QListWidget):
    """Every area by name, and last those left out. A click or Enter presses it, as on the map."""

    def __init__(self, press: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Names on the map"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._press = press
        self.codes: list[str] = []
        self._icons = {color: _icon(color) for color in REGIONS}
        self.clicked.connect(lambda index: press(self.codes[index.row()]))

    def show_scene(self, scene: EditorScene) -> None:
        """The items stay, and with them the place in the list."""
        rows = sorted(scene.rows, key=lambda row: name_key(row.name))
        gone = sorted(scene.left_out, key=lambda area: name_key(area.name))
        self.codes = [row.code for row in rows] + [area.code for area in gone]
        self.setIconSize(QSize(px(18), px(18)))
        self.addItems([""] * (len(self.codes) - self.count()))
        while self.count() > len(self.codes):
            self.takeItem(self.count() - 1)
        for number, row in enumerate(rows):
            item = self.item(number)
            item.setText(left_to_right(f"{row.name} ({row.code})"))
            item.setIcon(self._icons[scene.board.region_of[row.code]])
            item.setData(Qt.ItemDataRole.AccessibleTextRole, row.spoken)
        for number, area in enumerate(gone, len(rows)):
            item, offer = self.item(number), tr("Bring back {name}", name=area.name)
            item.setText(left_to_right(offer))
            item.setIcon(QIcon())
            item.setData(Qt.ItemDataRole.AccessibleTextRole, offer)
        if not scene.area:
            self.clearSelection()
        elif not scene.changing_borders:
            self.setCurrentRow(self.codes.index(scene.area.code))

    def moveEvent(self, event: QMoveEvent) -> None:
        note_change(self)  # The details have come or gone, so another name is under the pointer.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self.currentRow() >= 0 and not event.isAutoRepeat():
            self._press(self.codes[self.currentRow()])


class Swatch(PaintedButton):
    """A region's color and symbol, and how many areas it has."""

    def __init__(self, color: str) -> None:
        super().__init__(36, 54)
        self.make_radio()
        self._color, self._count = color, 0

    def show_choice(self, choice: RegionChoice, chosen: bool) -> None:
        """Tab stops at the chosen one, and the arrow keys choose another."""
        self.setChecked(chosen)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if chosen else Qt.FocusPolicy.ClickFocus)
        self._count = choice.size
        self.setAccessibleName(choice.spoken)
        set_tooltip(self, choice.spoken)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme = look.theme
        self.paint_ground(painter, rect, 10)
        face = inset(rect, 5)
        paint_box(painter, face, 7, theme.lit_map.fills[self._color], pen(theme.map.border, 1))
        top = QPointF(face.center().x(), face.y() + 13)
        paint_symbol(painter, self._color, top, 6, theme.map.ink)
        below = face.adjusted(0, 21, 0, -2)
        paint_text(painter, below, str(self._count), 15, theme.map.ink, bold=True)


def _icon(color: str) -> QIcon:
    picture, box = blank_pixmap(QSize(_ICON, _ICON), 1), QRectF(0, 0, _ICON, _ICON)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_box(painter, box, _ICON / 4, LIGHT.lit_map.fills[color])
        paint_symbol(painter, color, box.center(), _ICON / 4, LIGHT.map.ink)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon
