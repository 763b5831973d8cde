"""A seat at another computer's table: the connection, the ticket and the finished games."""

from PySide6.QtCore import QObject, QTimer, Signal

from dicetrip.match.record import Record
from dicetrip.net import limits
from dicetrip.net.guest import Guest
from dicetrip.net.invitation import Invitation, read_invitation
from dicetrip.net.requests import Hello
from dicetrip.net.wire import Link
from dicetrip.present.browser.reasons import Reason
from dicetrip.storage.network_games import Ticket
from dicetrip.ui.hosting.tcp import dial
from dicetrip.ui.shell.services import Services


class Visit(QObject):
    changed = Signal()

    def __init__(self, services: Services, invitation: Invitation, hello: Hello) -> None:
        super().__init__()
        self._services = services
        self.invitation = invitation
        self.guest = Guest(hello, self._dial, self._moved_on)
        self._saving: set[str | None] = set()
        services.autosave.saved.connect(self._saved)
        self._ticks = QTimer(self, interval=int(limits.TICK * 1000))
        self._ticks.timeout.connect(self.guest.tick)
        self.call()

    @classmethod
    def resumed(cls, services: Services, ticket: Ticket) -> "Visit | None":
        invitation = read_invitation(ticket.invitation)
        return invitation and cls(services, invitation, Hello(ticket.token, game=ticket.id))

    @property
    def playing(self) -> bool:
        play = self.guest.report.play if self.guest.report else None
        return play is not None and not play.own.finished

    @property
    def over(self) -> bool:
        """Whether there is no seat to go back to."""
        return self.guest.trouble in (Reason.CLOSED, Reason.REMOVED)

    def call(self) -> None:
        self.guest.trouble = None
        self.guest.call()
        self._ticks.start()
        self.changed.emit()

    def close(self) -> None:
        """The ticket is kept while the game may still need this player."""
        report = self.guest.report
        if report and not self.playing and (self.guest.online or report.play):
            self._services.network_games.forget_ticket(self.guest.hello.token)
        self._ticks.stop()
        self.guest.leave()

    def _dial(self) -> Link:
        return dial(self, self.invitation.address, self.invitation.port, self.guest)

    def _saved(self, record: Record) -> None:
        if record.id not in self._saving:
            return
        self._saving.remove(record.id)
        if not self._saving:
            self.guest.acknowledge()

    def _moved_on(self) -> None:
        services, guest = self._services, self.guest
        # Merged, so that no host can overwrite another game by giving its id.
        finished = [services.games.merged(record) for record in guest.finished.values()]
        guest.finished.clear()
        self._saving |= {record.id for record in finished}
        for record in finished:
            services.autosave.secure(record)
            services.people.meet(record.players)
        if self.over:
            services.network_games.forget_ticket(guest.hello.token)
        elif report := guest.report:
            names = tuple(sitter.name for sitter in report.sitters)
            token, game_id = guest.hello.token, guest.hello.game
            ticket = Ticket(str(self.invitation), token, report.game.id, names, game_id)
            services.network_games.keep_ticket(ticket)
        if guest.gave_up:
            self._ticks.stop()
        self.changed.emit()
