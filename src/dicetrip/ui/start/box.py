"""Play with the box: every way to use Dicetrip beside real dice and paper."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dicetrip.drawing.actions import paint_action_die
from dicetrip.drawing.dice import paint_chip, paint_die, paint_plain_die
from dicetrip.drawing.map_painter import fitted, paint_land
from dicetrip.drawing.map_paths import map_shape
from dicetrip.drawing.shapes import RIGHT, inset, paint_box, paint_text, pen, square
from dicetrip.match.record import Record
from dicetrip.rules import ON_PAPER
from dicetrip.rules.america import ROLLING_AMERICA
from dicetrip.rules.boards import board_for
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.ui.games.america import show_dice_only
from dicetrip.ui.kit.canvas import PaintFunction
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import column, row
from dicetrip.ui.kit.look import look
from dicetrip.ui.kit.look.themes import LIGHT, NAVY
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.kit.tile import Tile
from dicetrip.ui.paper import print_blank
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


class BoxPage(Page):
    stays_below = True

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.title = tr("Play with the box")
        self.setAccessibleName(self.title)
        self._about = tr("Keep the dice, the pencils or both. Dicetrip does the rest.")
        dice = row(
            _tile(
                tr("Dice only"),
                tr("Dicetrip rolls for Rolling America. You write on paper."),
                _paint_dice_only,
                partial(show_dice_only, shell),
            ),
            _tile(
                tr("Real dice"),
                tr("You roll for Rolling America. The maps are on screen."),
                _paint_real_dice,
                partial(shell.set_up, Record(ROLLING_AMERICA, (), real_dice=True)),
            ),
            _tile(
                tr("Blank sheets"),
                tr("Print new maps, or a table for Dodge Dice."),
                _paint_blank_sheets,
                partial(print_blank, shell),
            ),
        )
        pads = row(
            _tile(
                tr("Score pad for {game}", game=ROLLING_AMERICA.title),
                tr("Type everyone's Xs at the end. Dicetrip settles ties, and names the winner."),
                _paint_america_pad,
                partial(shell.set_up, Record(ON_PAPER[ROLLING_AMERICA.id], ())),
            ),
            _tile(
                tr("Score pad for {game}", game=DODGE_DICE.title),
                tr("Click who took each penalty. Dicetrip adds up, and names the winner."),
                _paint_dodge_pad,
                partial(shell.set_up, Record(ON_PAPER[DODGE_DICE.id], ())),
            ),
        )
        head = row(Label(self.title, "title"), (Label(self._about, "quiet", wrap=True), 1), gap=18)
        self.setLayout(column(head, (dice, 1), (pads, 1), margin=4))

    def activate(self) -> None:
        self.setFocus()
        announce(self, self._about)


def _tile(
    title: str, words: str, art: PaintFunction, action: Callable[[], object]
) -> tuple[Tile, int]:
    tile = Tile(title, words, art, 170)
    tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    tile.clicked.connect(lambda: action())
    return tile, 1


# The pictures are drawn on a stage of 300 by 130 units.


def _paint_dice_only(painter: QPainter, rect: QRectF) -> None:
    _set_stage(painter, rect, look.theme.sea)
    screen = _paint_screen(painter, QRectF(22, 16, 140, 88))
    for color, value, across in (("green", 4, -30), ("purple", 2, 30)):
        paint_die(painter, square(screen.center() + QPointF(across, 0), 48), color, value)
    _place(painter, 228, 66, 7, _paint_sheet)
    _place(painter, 252, 92, -38, _paint_pencil)


def _paint_real_dice(painter: QPainter, rect: QRectF) -> None:
    _set_stage(painter, rect, look.theme.sea)
    _paint_map(painter, inset(_paint_screen(painter, QRectF(138, 16, 140, 88)), 3))
    for color, value, x, y, turn in (("orange", 6, 50, 44, -16), ("blue", 3, 92, 90, 13)):
        _place(painter, x, y, turn, partial(_die, color, value))


def _paint_blank_sheets(painter: QPainter, rect: QRectF) -> None:
    _set_stage(painter, rect, look.theme.sea)
    for x, y, turn in ((82, 68, -11), (218, 68, 11), (150, 62, 0)):
        _place(painter, x, y, turn, _paint_sheet)


def _paint_america_pad(painter: QPainter, rect: QRectF) -> None:
    _set_stage(painter, rect, look.theme.sea)
    _place(painter, 78, 66, -8, _paint_sheet)
    _place(painter, 96, 96, -38, _paint_pencil)
    _paint_scores(painter, ("9", "12", "17"))


def _paint_dodge_pad(painter: QPainter, rect: QRectF) -> None:
    _set_stage(painter, rect, look.theme.felt)
    cube = square(QPointF(), 50)
    _place(painter, 44, 44, -12, lambda on: paint_plain_die(on, cube, "red", 40))
    _place(painter, 98, 80, 10, lambda on: paint_action_die(on, cube, "stop"))
    for x, y in ((30, 104), (48, 100)):
        paint_chip(painter, QPointF(x, y), 14)
    _paint_scores(painter, ("30", "70", "100"))


def _set_stage(painter: QPainter, rect: QRectF, ground: str) -> None:
    paint_box(painter, rect, 10, ground)
    painter.setTransform(fitted(QSizeF(300, 130), rect), True)


def _place(
    painter: QPainter, x: float, y: float, turn: float, paint: Callable[[QPainter], object]
) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(turn)
    paint(painter)
    painter.restore()


def _die(color: str, value: int, painter: QPainter) -> None:
    paint_die(painter, square(QPointF(), 52), color, value)


def _paint_screen(painter: QPainter, lid: QRectF) -> QRectF:
    """Paints a laptop, and returns its screen."""
    paint_box(painter, lid, 7, NAVY, pen(LIGHT.quiet, 1))
    paint_box(painter, QRectF(lid.x() - 9, lid.bottom(), lid.width() + 18, 8), 4, LIGHT.quiet)
    paint_box(painter, screen := inset(lid, 5), 3, LIGHT.window)
    return screen


def _paint_scores(painter: QPainter, scores: tuple[str, ...]) -> None:
    screen = _paint_screen(painter, QRectF(148, 16, 134, 88))
    for place, score in enumerate(scores):
        line = QRectF(screen.x() + 5, screen.y() + 5 + 23 * place, screen.width() - 10, 21)
        paint_box(painter, line, 6, LIGHT.card if place else LIGHT.accent)
        paint_box(painter, QRectF(line.x() + 7, line.y() + 8, 54 - 9 * place, 5), 2.5, LIGHT.quiet)
        paint_text(painter, line.adjusted(0, 0, -6, 0), score, 14, NAVY, RIGHT, bold=True)


def _paint_sheet(painter: QPainter) -> None:
    paint_box(painter, QRectF(-54, -42, 108, 84), 3, "white", pen(LIGHT.outline, 0.8))
    for box in range(8):
        paint_box(painter, QRectF(-46 + 12 * box, 28, 8, 8), 1.5, None, pen(LIGHT.outline, 0.8))
    _paint_map(painter, QRectF(-49, -38, 98, 63))


def _paint_map(painter: QPainter, rect: QRectF) -> None:
    shape = map_shape(board_for())
    painter.save()
    painter.setTransform(fitted(shape.size, rect), True)
    paint_land(painter, shape, LIGHT.lit_map._replace(border="white", frontier_width=0))
    painter.restore()


def _paint_pencil(painter: QPainter) -> None:
    paint_box(painter, QRectF(-26, -4, 62, 8), 1.5, LIGHT.accent, pen(NAVY, 1))
    painter.setBrush(LIGHT.sunken)
    painter.drawPolygon([QPointF(-26, -4), QPointF(-38, 0), QPointF(-26, 4)])
