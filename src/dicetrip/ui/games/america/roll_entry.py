"""Enters a roll of real dice: four clicks, or four keys."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from dicetrip.drawing.dice import PLASTICS, paint_cube, paint_plain_die
from dicetrip.drawing.shapes import paint_text, square
from dicetrip.present.america.entering import COLOR_KEYS, keys_help
from dicetrip.present.america.scene import DieEntry, RollEntryForm
from dicetrip.present.scene import Offer
from dicetrip.rules.america.events import COLORS, FACES, WILD
from dicetrip.ui.kit.buttons import PaintedButton
from dicetrip.ui.kit.keys import latin_key
from dicetrip.ui.kit.labels import Label, set_tooltip
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.table.offers import OfferHandler
from dicetrip.words import tr


class _ChoiceButton(PaintedButton):
    """A color to choose, or with a value, a face."""

    def __init__(self, take: OfferHandler, color: str, value: int | None = None) -> None:
        super().__init__(34, 48)
        self.make_radio()
        self.color, self.value = color, value
        self.offer: Offer | None = None
        self.clicked.connect(lambda: self.offer and take(self.offer))

    def show_offer(self, offer: Offer) -> None:
        self.offer = offer
        self.setAccessibleName(offer.caption)
        set_tooltip(self, offer.caption)
        self.setChecked(offer.chosen)
        self.update()

    def nextCheckState(self) -> None:
        """Keeps a click from toggling the button: the scene says what is chosen."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self.paint_ground(painter, rect, 9)
        cube = square(rect.center(), min(rect.width(), rect.height()) - 7)
        if self.value:
            face, ink = paint_cube(painter, cube, self.color), PLASTICS[self.color].ink
            paint_text(painter, face, str(self.value), face.height() * 0.75, ink, bold=True)
        else:
            paint_plain_die(painter, cube, self.color)


class _DieEntry(Panel):
    def __init__(self, take: OfferHandler) -> None:
        super().__init__()
        self._title = Label(role="strong")
        self.colors = {color: _ChoiceButton(take, color) for color in COLORS}
        self.values = {value: _ChoiceButton(take, WILD, value) for value in FACES}
        colors, values = row(*self.colors.values(), gap=0), row(*self.values.values(), gap=0)
        self.setLayout(column(self._title, colors, values, gap=2))

    def show_die(self, die: DieEntry) -> None:
        self._title.setText(die.title)
        for button, offer in zip(self.colors.values(), die.colors, strict=True):
            button.show_offer(offer)
            button.setVisible(button.color in die.drawable)
        for button, offer in zip(self.values.values(), die.values, strict=True):
            button.color = die.color or WILD
            button.show_offer(offer)


class RollEntry(Panel):
    def __init__(self, take: OfferHandler) -> None:
        super().__init__(role="card")
        self._take = take
        self._entry: RollEntryForm | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Enter the roll"))
        keys = keys_help()
        self.setAccessibleDescription(keys)
        self.dice = (_DieEntry(take), _DieEntry(take))
        self._title, self._moment = Label(role="heading"), Label(role="quiet")
        title = column(self._title, self._moment, gap=0)
        self.setLayout(
            column(title, *self.dice, Label(keys, "quiet", wrap=True), STRETCH, margin=12)
        )

    def show_entry(self, entry: RollEntryForm) -> None:
        self._entry = entry
        self._title.setText(entry.title)
        self._moment.setText(entry.moment)
        for panel, die in zip(self.dice, entry.dice, strict=True):
            panel.show_die(die)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._entry is None:
            return
        die = self.dice[self._entry.next_die]
        picks = {COLOR_KEYS[color]: button for color, button in die.colors.items()}
        picks |= {str(value): button for value, button in die.values.items()}
        if event.key() == Qt.Key.Key_Backspace:
            self._take(self._entry.clear)
        elif pick := picks.get(latin_key(event)):
            if not pick.isHidden():
                announce(self, pick.accessibleName())
            pick.click()
        else:
            event.ignore()
