"""The tutor's warning, in the place where hints appear."""

from dicetrip.present.narrator import spoken
from dicetrip.present.scene import Blunder
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.table.offers import OfferButton, OfferHandler

_BESIDE_WIDTH = 250
_ANY_WIDTH = (1 << 24) - 1


class TutorNote(Panel):
    def __init__(self, take: OfferHandler) -> None:
        super().__init__(role="warning")
        self._blunder: Blunder | None = None
        self.heading = Label(role="heading", wrap=True)
        self.words = Label(wrap=True)
        self._note = Label(role="quiet", wrap=True)
        self.take_back = OfferButton(take, "primary")
        self.go_on = OfferButton(take, "plain")
        said = column(self.heading, self.words, self._note, STRETCH, gap=2)
        buttons = column(self.take_back, self.go_on, gap=6)
        self.setLayout(row((said, 1), buttons, margin=12, turns=True))
        self._fit()
        look.changed.connect(self._fit)
        self.hide()

    def show_blunder(self, blunder: Blunder | None) -> None:
        before, self._blunder = self._blunder, blunder
        self.take_back.show_offer(blunder.take_back if blunder else None)
        self.go_on.show_offer(blunder.go_on if blunder else None)
        if blunder is None:
            self.hide()
        elif blunder != before:
            self.heading.setText(blunder.heading)
            self.words.setText(blunder.words)
            self._note.setText(blunder.note)
            self.show()  # Only now, so that its first layout has room for the words.
            self.take_back.setFocus()
            announce(self, spoken(blunder.heading, blunder.words, blunder.note))

    def _fit(self) -> None:
        width = px(_BESIDE_WIDTH) if look.compact else 0
        self.setMinimumWidth(width)
        self.setMaximumWidth(width or _ANY_WIDTH)
