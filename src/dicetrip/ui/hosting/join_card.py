"""Shows late-comers how to join, on the display."""

from PySide6.QtCore import Qt

from dicetrip.net.invitation import Invitation
from dicetrip.ui.hosting.qr_code import QrCode
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.words import tr


class JoinCard(Panel):
    def __init__(self, invitation: Invitation) -> None:
        super().__init__(role="card", width=(236, 220))
        self.qr_code = QrCode()
        self.site, self.code = Label(role="heading"), Label(role="title")
        title = Label(tr("Scan to join"), "heading")
        for label in (title, self.site, self.code):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(title, (self.qr_code, 1), self.site, self.code, gap=0, margin=6))
        self.show_invitation(invitation)

    def show_invitation(self, invitation: Invitation) -> None:
        self.qr_code.show_link(invitation.link)
        self.site.setText(invitation.site)
        self.code.setText(invitation.spaced_code)


class JoinLine(Label):
    """For a display whose maps need all the room."""

    def __init__(self, invitation: Invitation) -> None:
        super().__init__(role="strong")
        self.show_invitation(invitation)

    def show_invitation(self, invitation: Invitation) -> None:
        site, code = invitation.site, invitation.spaced_code
        self.setText(tr("Join at {site}, code {code}", site=site, code=code))
