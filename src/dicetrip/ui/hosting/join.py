"""Joining a game: an invitation and a name."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QDeadlineTimer, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dicetrip.match.reading import tidy_name
from dicetrip.match.record import LONGEST_NAME
from dicetrip.net.invitation import (
    EXAMPLE,
    BadInvitation,
    Invitation,
    find_invitation,
    new_token,
    read_invitation,
)
from dicetrip.net.requests import Hello
from dicetrip.present.browser.reasons import Reason
from dicetrip.storage import last_setup
from dicetrip.ui.hosting import words
from dicetrip.ui.hosting.visit import Visit
from dicetrip.ui.kit.buttons import ENTER_KEYS, Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.inputs import LineEdit
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, column, restyle, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.navigator import Navigator
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.services import Services
from dicetrip.words import sentences, tr

# macOS refuses a program's first call while it asks whether to allow the local network.
KEEP_TRYING_MS = 60_000
_PAUSE_MS = 1000


class JoinPage(Page):
    def __init__(
        self, go: Navigator, services: Services, sit_down: Callable[[Visit, str], object]
    ) -> None:
        super().__init__()
        self._go, self._services, self._sit_down = go, services, sit_down
        self.title = tr("Join a game")
        self._visit: Visit | None = None
        self._patience = QDeadlineTimer()
        self._retry = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._retry.timeout.connect(self._call_again)
        self._hellos: dict[str, Hello] = {}
        # A known code leads back to the same seat, even if the host's address has changed.
        for ticket in services.network_games.tickets:
            if known := read_invitation(ticket.invitation):
                self._hellos[known.code] = Hello(ticket.token, game=ticket.id)

        self.invitation = LineEdit(tr("Invitation"), example=EXAMPLE)
        self.name = LineEdit(
            tr("Your name"), next(iter(last_setup.known_people(services.settings)), "")
        )
        for field in (self.invitation, self.name):
            field.textEdited.connect(self._stop_calling)
        self.status = Label(wrap=True)
        self.status.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.join_button = Button(tr("Join"), self._join, "main")
        how = tr(
            "The host chooses “Play with phones or other computers”. The invitation is the "
            "address and the code on their screen."
        )
        self.invitation.setAccessibleDescription(how)
        form = column(
            Label(self.title, "title"),
            Label(how, "quiet", wrap=True),
            column(Label(tr("Invitation"), "heading"), self.invitation, gap=2),
            column(Label(tr("Your name"), "heading"), self.name, gap=2),
            row(Canvas(1, 64), (self.status, 1), gap=0),
            row(Button(tr("Back"), go.show_start, "large"), STRETCH, self.join_button),
            gap=12,
            margin=24,
        )
        self.setLayout(
            column(STRETCH, row(STRETCH, Panel(form, "card", width=600), STRETCH), (STRETCH, 2))
        )

    def restore_from(self, before: Self) -> None:
        self.invitation.setText(before.invitation.text())
        self.name.setText(before.name.text())

    def activate(self) -> None:
        self.invitation.setFocus()

    def leave(self) -> None:
        self._hang_up()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._go.show_start()
        elif event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.join_button.click()

    def _join(self) -> None:
        self._hang_up()
        try:
            invitation = find_invitation(self.invitation.text())
        except BadInvitation as refusal:
            self._refuse(str(refusal), self.invitation)
            return
        name = tidy_name(self.name.text())
        if not 0 < len(name) <= LONGEST_NAME:
            advice = tr("Enter your name, in up to {most} characters.", most=LONGEST_NAME)
            self._refuse(advice, self.name)
        else:
            self._call(invitation, name)

    def _call(self, invitation: Invitation, name: str) -> None:
        hello = self._hellos.setdefault(invitation.code, Hello(new_token()))
        hello = hello._replace(code=invitation.code, name=name)
        self._visit = Visit(self._services, invitation, hello)
        self._patience.setRemainingTime(KEEP_TRYING_MS)
        self._visit.setParent(self)
        self._visit.changed.connect(self._answered)
        self._say(tr("Calling the host at {place}…", place=invitation.place), "quiet")

    def _answered(self) -> None:
        visit = self._visit
        assert visit is not None
        if report := visit.guest.report:
            visit.changed.disconnect(self._answered)
            self._visit = None
            last_setup.remember_people(self._services.settings, [report.sitters[report.you].name])
            self._sit_down(visit, report.game.id)
        elif visit.guest.trouble is Reason.UNREACHABLE and not self._patience.hasExpired():
            self._retry.start()
            self._say(sentences(words.trouble(Reason.UNREACHABLE), tr("Still trying…")), "")
        elif visit.guest.trouble is Reason.STARTED:
            self._retry.start()
            self._say(words.trouble(Reason.STARTED), "")
        elif trouble := visit.guest.trouble:
            self._hang_up()
            field = self.name if trouble is Reason.NAME else self.invitation
            self._refuse(words.trouble(trouble), field)

    def _call_again(self) -> None:
        if self._visit:
            self._visit.call()

    def _stop_calling(self) -> None:
        if self._visit:
            self._hang_up()
            self.status.clear()

    def _hang_up(self) -> None:
        self._retry.stop()
        if self._visit:
            self._visit.close()
            self._visit.deleteLater()
            self._visit = None

    def _refuse(self, text: str, field: QWidget) -> None:
        field.setFocus()
        self._say(text, "error")

    def _say(self, text: str, role: str) -> None:
        restyle(self.status, "role", role)
        # Every further try that fails has the same to say.
        if role or text != self.status.text():
            self.status.setText(text)
            announce(self, text)
