"""One line above the game, while someone is catching up or has left their seat to a bot."""

from dicetrip.present.scene import Seating
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import ElidedLabel, set_tooltip
from dicetrip.ui.kit.layouts import Panel, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.table.offers import OfferButton, OfferHandler

_BUTTONS = 4


class SeatingBar(Panel):
    def __init__(self, take: OfferHandler) -> None:
        super().__init__(role="note")
        self.note = ElidedLabel(role="strong")
        self.buttons = [OfferButton(take, "plain", elides=True) for _ in range(_BUTTONS)]
        buttons = ((button, 1) for button in self.buttons)
        self.setLayout(row(Canvas(2, 2), (self.note, 4), *buttons, gap=6, margin=3))

    def show_seating(self, seating: Seating) -> None:
        """The Seats menu has any offers that don't fit."""
        for number, button in enumerate(self.buttons):
            button.show_offer(seating.due[number] if number < len(seating.due) else None)
        if seating.note != self.note.text():
            self.note.setText(seating.note)
            set_tooltip(self.note, seating.note)
            announce(self, seating.note)
        self.setVisible(bool(seating.note))
