"""What to check when nobody gets through to the lobby."""

import platform

from PySide6.QtCore import QTimer

from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.invitation_card import InvitationCard
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr

# Long enough to find a phone and its camera.
PATIENCE_MS = 30_000
_LOOK_AGAIN_MS = 3000


class Checklist(Panel):
    """It shows itself after a while, or at once if the computer is on no network."""

    def __init__(self, hosting: Hosting, card: InvitationCard) -> None:
        self.advice = Label(wrap=True)
        self._title = Label(tr("Nobody has connected yet"), "heading")
        super().__init__(column(self._title, self.advice, gap=2, margin=12), "note")
        self._card = card
        self._due = QTimer(self, interval=0 if self._offline else PATIENCE_MS)
        self._due.timeout.connect(self.advise)
        self.hide()
        hosting.reached.connect(self.dismiss)
        if not any(seat.present for seat in hosting.table.seats):
            self._due.start()

    def dismiss(self) -> None:
        self._due.stop()
        self.hide()

    @property
    def _offline(self) -> bool:
        return self._card.invitations[0].address.startswith("127.")

    def advise(self) -> None:
        self._due.start(_LOOK_AGAIN_MS)
        self._card.offer_other_addresses()
        points = _things_to_check(len(self._card.invitations) > 1)
        if self._offline:
            points = [tr("Only this computer can reach this address. Is it on a network?")]
        text = "\n".join(f"• {point}" for point in points)
        if text != self.advice.text():
            self.advice.setText(text)
            self.show()
            announce(self, f"{self._title.text()}. {' '.join(points)}")


def permission() -> str:
    """How to let Dicetrip onto the local network. macOS keeps a program off it without a word."""
    if platform.system() != "Darwin":
        return ""
    return tr(
        "On this Mac, allow Dicetrip under System Settings ▸ Privacy & Security ▸ Local Network."
    )


def _things_to_check(other_addresses: bool) -> list[str]:
    others = tr("This computer has other addresses. Choose one under the QR code, and scan again.")
    points = (
        tr("Everyone must be on the same Wi-Fi, without a VPN."),
        tr("Guest and hotel networks often keep devices apart."),
        tr("This computer's firewall must let Dicetrip in."),
        permission(),
        others if other_addresses else "",
    )
    return [point for point in points if point]
