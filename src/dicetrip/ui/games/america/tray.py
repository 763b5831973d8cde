"""The dice tray: the round, the roll, the dice already out, and those left in the bag."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import zip_longest
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dicetrip.drawing.dice import paint_die, paint_plain_die
from dicetrip.drawing.shapes import KEEP_END, LEFT, paint_box, paint_text, pen, square
from dicetrip.present.america import scene
from dicetrip.present.america.scene import DieRow, Place
from dicetrip.present.scene import Offer
from dicetrip.ui.kit.buttons import PaintedButton
from dicetrip.ui.kit.canvas import Canvas, paint_cached
from dicetrip.ui.kit.labels import ElidedLabel, Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, BoxLayout, Panel, column, row
from dicetrip.ui.kit.look import Length, look
from dicetrip.ui.kit.look.animation import TUMBLE_MS, Animation, tumble
from dicetrip.ui.kit.rows_model import RowsModel
from dicetrip.ui.table.offers import OfferHandler
from dicetrip.words import tr

TrayShape = Literal["card", "upright", "band"]


class DieButton(PaintedButton):
    def __init__(self, height: Length, spin: int) -> None:
        super().__init__(height, height)
        self.make_radio()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.row: DieRow | None = None
        self._spin = spin
        self.tumbling = Animation(self, TUMBLE_MS, self._repaint)

    def show_die(self, row: DieRow | None) -> None:
        self.row = row
        self.setAccessibleName(row.spoken if row else tr("Die, not rolled yet"))
        self.update()

    def nextCheckState(self) -> None:
        """Keeps a click from toggling the button: the scene says which die is picked."""

    def cache_key(self) -> Hashable:
        return self.row if self.tumbling.progress == 1 else None

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme, unit = look.theme, min(rect.height() / 112, rect.width() / 94)
        rect = QRectF(0, rect.center().y() - 56 * unit, rect.width(), 112 * unit)
        self.paint_ground(painter, rect, 14)
        cube = square(QPointF(rect.center().x(), rect.y() + 47 * unit), 74 * unit)
        if self.row is None:
            paint_box(painter, cube, 15 * unit, theme.sunken, pen(theme.outline, 2, dashed=True))
            return
        played = self.row.place is Place.PLAYED
        caption = ("✓ " if played else "") + self.row.name
        below = QRectF(0, rect.y() + 87 * unit, rect.width(), 20 * unit)
        paint_text(painter, below, caption, 15 * unit**0.7, theme.text, bold=not played)
        painter.setOpacity(0.35 if played else 1)
        tumble(painter, cube, self.tumbling.progress, self._spin)
        paint_die(painter, cube, self.row.color, self.row.value or 0)

    def _repaint(self) -> None:
        self.update()


class ShelfView(Canvas):
    """A titled row of small dice."""

    def __init__(self, height: Length) -> None:
        super().__init__(0, height)
        self._shelf = scene.Shelf("", (), "")

    def show_shelf(self, shelf: scene.Shelf) -> None:
        if shelf != self._shelf:
            self._shelf = shelf
            self.setAccessibleName(shelf.spoken)
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height, dice = rect.height(), self._shelf.dice
        indent = height * 1.45
        title = QRectF(0, 0, indent, height)
        paint_cached(painter, title, self._shelf.title, self._paint_title)
        step = min(height * 1.1, (rect.width() - indent) / max(len(dice), 1))
        for number, die in enumerate(dice):
            cube = square(QPointF(indent + step * (number + 0.5), height / 2), step / 1.12)
            face = partial(paint_plain_die, color=die.color, number=die.value)
            paint_cached(painter, cube, (die.color, die.value), face)

    def _paint_title(self, painter: QPainter, rect: QRectF) -> None:
        paint_text(painter, rect, self._shelf.title, rect.height() * 0.42, look.theme.quiet, LEFT)


class RoundBoxes(Canvas):
    def __init__(self, height: int) -> None:
        super().__init__(0, height)
        self._done, self._round, self._rounds = 0, 1, 1

    def show_round(self, done: int, current: int, rounds: int) -> None:
        if (done, current, rounds) != (self._done, self._round, self._rounds):
            self._done, self._round, self._rounds = done, current, rounds
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        key = ("rounds", self._done, self._round, self._rounds)
        paint_cached(painter, rect, key, self._paint_boxes)

    def _paint_boxes(self, painter: QPainter, rect: QRectF) -> None:
        theme, height, step = look.theme, rect.height(), rect.width() / self._rounds
        gap, size = min(step / 8, 3), min(height * 0.6, step * 0.62)
        for number in range(1, self._rounds + 1):
            box = QRectF((number - 1) * step + gap / 2, 0, step - gap, height)
            ground, ink, text = theme.sunken, theme.quiet, str(number)
            if number <= self._done:
                ground, ink, text = theme.primary, theme.on_primary, "✓"
            elif number == self._round:
                ground, ink = theme.accent, theme.on_accent
            paint_box(painter, box, min(height, step) / 4, ground)
            paint_text(painter, box, text, size, ink, bold=True)


class TrayView(Panel):
    def __init__(
        self, take: OfferHandler | None = None, size: float = 1, *, shape: TrayShape = "card"
    ) -> None:
        super().__init__(role="card")
        self._take = take
        self._picks: Sequence[Offer] = ()
        self.model: RowsModel[DieRow] = RowsModel(self)
        """The dice of the roll."""
        self.round = Label(role="heading" if size == 1 else "hero")
        self.roll = Label(role="quiet" if size == 1 else "title")
        self.note = ElidedLabel(role="quiet")
        self.note.elide = KEEP_END
        self._boxes = RoundBoxes(round(20 * size**0.7))
        self.dice = [DieButton((104, 72), spin) for spin in (1, -1)]
        self.out, self.bag = (
            ShelfView((round(32 * size**0.6), round(26 * size**0.6))) for _ in range(2)
        )
        self.dice[0].clicked.connect(lambda: self._pick(0))
        self.dice[1].clicked.connect(lambda: self._pick(1))
        self.setLayout(self._as_band() if shape == "band" else self._as_card(size, shape))
        self.model.changed.connect(self._show_dice)
        self._show_dice()

    def show_tray(self, tray: scene.Tray, picks: Sequence[Offer] = ()) -> None:
        self.model.set_rows(tray.rolled)
        self.out.show_shelf(tray.out)
        self.bag.show_shelf(tray.bag)
        self.round.setText(tray.round_name)
        self.roll.setText(tray.roll_name)
        self.note.setText(tray.note)
        self.note.setVisible(bool(tray.note))
        set_tooltip(self.note, tray.note)
        self._boxes.show_round(tray.rounds_done, tray.round, tray.rounds)
        self._picks = picks
        for button, pick in zip_longest(self.dice, picks):
            button.setEnabled(pick is not None and pick.enabled)
            button.setChecked(pick is not None and pick.chosen)

    def tumble(self) -> None:
        for button in self.dice:
            button.tumbling.play()

    def _as_card(self, size: float, shape: TrayShape) -> BoxLayout:
        return column(
            column(self.round, self.roll, gap=0)
            if shape == "upright"
            else row(self.round, STRETCH, self.roll, gap=4),
            self._boxes,
            self.note,
            (row(*self.dice, gap=6), 1),
            self.out,
            self.bag,
            gap=round(4 * size),
            margin=round(12 * size**0.7),
        )

    def _as_band(self) -> BoxLayout:
        moment = column(STRETCH, self.round, self.roll, self._boxes, self.note, STRETCH, gap=1)
        shelves = column(STRETCH, self.out, self.bag, STRETCH, gap=6)
        dice = row(*self.dice, gap=6)
        return row(Canvas(2, 2), (moment, 4), (dice, 6), (shelves, 5), margin=6)

    def _pick(self, number: int) -> None:
        if self._take:
            self._take(self._picks[number])

    def _show_dice(self) -> None:
        for button, die in zip_longest(self.dice, self.model.rows):
            button.show_die(die)
