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
    """Shows itself after a while, or at once on no network, until a guest has taken a seat."""

    def __init__(self, hosting: Hosting, card: InvitationCard) -> None:
        self.advice = Label(wrap=True)
        self._title = Label(tr("Nobody has joined yet"), "heading")
        super().__init__(column(self._title, self.advice, gap=2, margin=12), "note")
        self._hosting, self._card = hosting, card
        self._due = QTimer(self, interval=0 if self._offline else PATIENCE_MS)
        self._due.timeout.connect(self.advise)
        self.hide()
        self._due.start()
        self._hide_if_joined()
        stop_watching = hosting.table.watch(lambda changes: self._hide_if_joined())
        self.destroyed.connect(lambda: stop_watching())

    def _hide_if_joined(self) -> None:
        if any(seat.present for seat in self._hosting.table.seats):
            self._due.stop()
            self.hide()

    @property
    def _offline(self) -> bool:
        return self._hosting.invitation.address.startswith("127.")

    def advise(self) -> None:
        self._due.start(_LOOK_AGAIN_MS)
        self._card.refresh()
        points = _things_to_check(len(self._hosting.addresses) > 1)
        if self._offline:
            points = [tr("Only this computer can reach this address. Is it on a network?")]
        text = "\n".join(f"• {point}" for point in points)
        if text != self.advice.text():
            self.advice.setText(text)
            self.show()
            announce(self, f"{self._title.text()}. {' '.join(points)}")


def _firewall_advice() -> str:
    if platform.system() != "Windows":
        return tr("This computer's firewall must let Dicetrip in.")
    return tr(
        "If the firewall's question was refused, allow Dicetrip under Windows Security ▸ "
        "Firewall & network protection ▸ Allow an app through firewall."
    )


def _things_to_check(other_addresses: bool) -> list[str]:
    others = tr("Try the other addresses under the QR code.")
    points = (
        tr("Everyone needs the same Wi-Fi: no VPN, and no guest or hotel network."),
        _firewall_advice(),
        others if other_addresses else "",
    )
    return [point for point in points if point]
