"""Paints the pictures in the games' rules: `python tools/help_pictures.py`."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPainterPath

from dicetrip.drawing.actions import paint_action_die
from dicetrip.drawing.dice import paint_plain_die
from dicetrip.drawing.map_painter import paint_land, paint_mark, paint_tags
from dicetrip.drawing.map_paths import map_shape
from dicetrip.drawing.shapes import paint_text, square
from dicetrip.present.dodge.words import action_name, color_name
from dicetrip.rules.america.state import Mark, Sheet
from dicetrip.rules.boards import shipped_board
from dicetrip.rules.dodge.events import ACTIONS, FACES, POINTS
from dicetrip.ui.games.america.map_notes import paint_pill
from dicetrip.ui.kit.look.themes import LIGHT
from dicetrip.words import ENGLISH, language, speaking
from dicetrip.words.catalogs import best_language, own_names

RESOURCES = Path(__file__).parents[1] / "resources"
WIDTH = 640
DENSITY = 2


def paint_neighbors(painter: QPainter) -> None:
    shape = map_shape(shipped_board("classic"))
    sheet = Sheet(shape.board, {"CO": Mark(2), "MO": Mark(4)})
    painter.translate(WIDTH / 2, 204)
    painter.scale(1.3, 1.3)
    painter.translate(-shape.states["KS"].spot + QPointF(14, 0))
    paint_land(painter, shape, LIGHT.map)
    paint_tags(painter, shape, LIGHT.map)
    for code, mark in sheet.marks.items():
        paint_mark(painter, shape.states[code], mark, LIGHT.map)
    for code in ("KS", "WY"):
        paint_pill(painter, shape.states[code], sheet.allowed(code), False)


def paint_penalties(painter: QPainter) -> None:
    for number, color in enumerate(FACES):
        cube = captioned(painter, number, color_name(color).capitalize())
        paint_plain_die(painter, cube, color, POINTS[color])


def paint_actions(painter: QPainter) -> None:
    for number, action in enumerate(ACTIONS):
        paint_action_die(painter, captioned(painter, number, action_name(action)), action)


def captioned(painter: QPainter, number: int, caption: str) -> QRectF:
    """Names one of a die's six faces, and returns the room for it."""
    cube = square(QPointF(70 + number * 100, 50), 64)
    below = QRectF(cube.center().x() - 50, cube.bottom() + 6, 100, 22)
    paint_text(painter, below, caption, 15, LIGHT.on_felt, bold=True)
    return cube


def save(name: str, height: int, ground: str, paint: Callable[[QPainter], None]) -> None:
    """Each picture brings its own ground, so that it suits both themes."""
    picture = QImage(QSize(WIDTH, height) * DENSITY, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(ground)
    corners = QPainterPath()
    corners.addRect(-1, -1, WIDTH + 2, height + 2)
    corners.addRoundedRect(0, 0, WIDTH, height, 14, 14)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(DENSITY, DENSITY)
        painter.save()
        paint(painter)
        painter.restore()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillPath(corners, painter.pen().color())
    pages = "help" if language() is ENGLISH else f"languages/{language().code}"
    folder = RESOURCES / pages / "rules"
    folder.mkdir(parents=True, exist_ok=True)
    if not picture.save(str(folder / f"{name}.png")):
        raise SystemExit(f"{name}.png can't be written in {folder}.")


if __name__ == "__main__":
    app = QGuiApplication(["help_pictures", "-platform", "offscreen"])
    save("neighbors", 270, LIGHT.sea, paint_neighbors)
    for code in own_names():
        with speaking(best_language([code])):
            save("penalties", 122, LIGHT.felt, paint_penalties)
            save("actions", 122, LIGHT.felt, paint_actions)
