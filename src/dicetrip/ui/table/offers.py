"""A button for one of a scene's offers."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFocusEvent

from dicetrip.present.scene import Offer
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.gestures import is_hasty_key, note_change
from dicetrip.ui.kit.labels import set_tooltip
from dicetrip.ui.kit.layouts import restyle
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.kit.screen_reader import screen_reader_running

OfferHandler = Callable[[Offer], object]
"""Tells the presenter that an offer is taken up."""


class OfferButton(Button):
    def __init__(
        self, take: OfferHandler, role: str = "", *, elides: bool = False, repeats: bool = False
    ) -> None:
        super().__init__("", self._press, role, elides=elides, repeats=repeats)
        self._take = take
        self.offer: Offer | None = None
        self.short_caption = ""
        """For one with no room to say why it is off. Its tooltip says that, and so does a click."""
        self._why_off = ""
        self._pressing = False
        self.setEnabled(False)
        self.hide()

    def show_offer(self, offer: Offer | None) -> None:
        """With none, the button is hidden, and its key does nothing."""
        if offer == self.offer:
            return
        if _meaning(offer) != _meaning(self.offer):
            note_change(self)
        self.offer = offer
        if offer:
            self.set_caption(self.short_caption or offer.caption)
            if self.short_caption:
                self._why_off = "" if offer.caption == self.short_caption else offer.caption
                set_tooltip(self, self._why_off)
            self.setChecked(offer.chosen)
            restyle(self, "advised", offer.advised)
        # Disabling it would move the focus, which cuts a screen reader off.
        stays = self.hasFocus() and not self._pressing and screen_reader_running()
        self.setEnabled(offer is not None and (offer.enabled or stays))
        self.setVisible(offer is not None)

    def event(self, event: QEvent) -> bool:
        # A disabled button's mouse handlers are never called.
        if event.type() == QEvent.Type.MouseButtonPress and self._why_off:
            show_news(self, self._why_off)
        return super().event(event)

    def nextCheckState(self) -> None:
        """The scene says what is chosen."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.offer and not self.offer.enabled:
            self.setEnabled(False)

    def _press(self) -> None:
        if self.offer and not is_hasty_key(self):
            self._pressing = True
            self._take(self.offer)
            self._pressing = False


def _meaning(offer: Offer | None) -> object:
    return offer and (offer.intent, offer.enabled)
