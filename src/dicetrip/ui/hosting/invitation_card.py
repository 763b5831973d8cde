"""The way to the table: a QR code, and the address and code to type."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox

from dicetrip.net.invitation import Invitation
from dicetrip.ui.hosting.addresses import Address
from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.qr_code import QrCode
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.words import tr


class InvitationCard(Panel):
    def __init__(self, hosting: Hosting) -> None:
        super().__init__(role="card")
        self._hosting = hosting
        self._listed: list[Address] = []
        self._shown: Invitation | None = None
        self.qr_code = QrCode()
        self.site, self.code = Label(role="title"), Label(role="hero")
        for label in (self.site, self.code):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.addresses = ComboBox(tr("This computer's address"), shrinks=True)
        self.addresses.activated.connect(self._choose)
        self.copy = Button("", self._copy, "plain")
        self._closed = QCheckBox(tr("Closed to newcomers"))
        self._closed.setChecked(hosting.table.closed)
        self._closed.clicked.connect(self._close)
        title = Label(tr("Scan to join"), "title")
        typing = Label(tr("Or open this address in a browser, and enter the code:"), wrap=True)
        for label in (title, typing, self.site):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(
            column(
                title,
                (self.qr_code, 1),
                typing,
                self.site,
                self.addresses,
                row(STRETCH, self.code, self.copy, STRETCH),
                row(STRETCH, self._closed, STRETCH),
                gap=4,
                margin=12,
            )
        )
        self.refresh()

    def refresh(self) -> None:
        """Reads the addresses again, since the computer may have joined another network."""
        addresses, shown = self._hosting.addresses, self._hosting.invitation
        if (addresses, shown) == (self._listed, self._shown):
            return
        if addresses != self._listed:
            self.addresses.clear()
            for ip, adapter in addresses:
                self.addresses.addItem(f"{ip} · {adapter}", ip)
        self._listed, self._shown = addresses, shown
        self.addresses.setCurrentIndex(self.addresses.findData(shown.address))
        self.addresses.setVisible(len(addresses) > 1)
        self.qr_code.show_link(shown.link)
        self.site.setText(shown.site)
        self.code.setText(shown.spaced_code)
        self.copy.set_caption(tr("Copy link"))
        spoken = tr("The invitation is {place}, then the code {code}.")
        self.copy.setAccessibleDescription(
            spoken.format(place=shown.site, code=" ".join(shown.code))
        )

    def _close(self, closed: bool) -> None:
        self._hosting.table.closed = closed
        self._hosting.table.notify()

    def _choose(self) -> None:
        self._hosting.address = self.addresses.currentData()
        self.refresh()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._hosting.invitation.link)
        self.copy.set_caption(tr("Copied"))
        announce(self, tr("The link is copied."))
