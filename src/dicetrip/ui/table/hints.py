"""A hint and the tutor's warning: cards below the board, or beside it in a compact window."""

from PySide6.QtWidgets import QLayout, QWidget

from dicetrip.present.scene import Hints, TutorWarning
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.kit.look import look, px
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.explanation import DetailsButton, ExplanationView, ReadingArea
from dicetrip.ui.table.offers import OfferButton, OfferHandler
from dicetrip.words import tr

_BESIDE_WIDTH, _BELOW_HEIGHT = 260, 150
_ANY = (1 << 24) - 1


class _AdviceCard(Panel):
    def __init__(self, shell: Shell, role: str) -> None:
        super().__init__(role=role)
        self.explanation = ExplanationView(wide=True)
        self.details = DetailsButton(shell)
        self._fit()
        look.changed.connect(self._fit)
        self.hide()

    def _lay_out(self, name: str, words: QLayout, *buttons: QWidget | QLayout) -> None:
        pressed = column(*buttons, gap=6)
        parts = row((ReadingArea(name, words), 1), pressed, gap=8, margin=10, turns=True)
        self.setLayout(parts)

    def _fit(self) -> None:
        """Its size is fixed, so that the board stays put whatever the words."""
        if look.compact:
            self.setMinimumSize(px(_BESIDE_WIDTH), 0)
            self.setMaximumSize(px(_BESIDE_WIDTH), _ANY)
        else:
            self.setMinimumSize(0, px(_BELOW_HEIGHT))
            self.setMaximumSize(_ANY, px(_BELOW_HEIGHT))


class HintCard(_AdviceCard):
    def __init__(self, shell: Shell, take: OfferHandler) -> None:
        super().__init__(shell, "card")
        self._hints: Hints | None = None
        self.take = OfferButton(take, "primary")
        self.another = OfferButton(take, "plain", repeats=True)
        self.close_button = OfferButton(take, "plain")
        last = row(self.details, self.close_button, gap=6)
        self._lay_out(tr("Hint"), column(self.explanation), self.take, self.another, last)

    def show_hints(self, hints: Hints | None) -> None:
        before, self._hints = self._hints, hints
        if hints == before:
            return
        self.take.show_offer(hints.take if hints else None)
        self.another.show_offer(hints.another if hints else None)
        self.close_button.show_offer(hints.close if hints else None)
        self.setVisible(hints is not None)
        if hints:
            self.explanation.show_explanation(hints.explanation)
            if before is None:
                self.take.setFocus()
            announce(self, hints.explanation.spoken)


class TutorCard(_AdviceCard):
    def __init__(self, shell: Shell, take: OfferHandler) -> None:
        super().__init__(shell, "note")
        self._warning: TutorWarning | None = None
        self.take_back = OfferButton(take, "primary")
        self.go_on = OfferButton(take, "plain")
        buttons = (self.take_back, self.go_on, self.details)
        self._lay_out(tr("Have another look"), column(self.explanation), *buttons)

    def show_warning(self, warning: TutorWarning | None) -> None:
        before, self._warning = self._warning, warning
        if warning == before:
            return
        self.take_back.show_offer(warning.take_back if warning else None)
        self.go_on.show_offer(warning.go_on if warning else None)
        self.setVisible(warning is not None)
        if warning:
            self.explanation.show_explanation(warning.explanation)
            if before is None:
                self.take_back.setFocus()
            announce(self, warning.explanation.spoken)
