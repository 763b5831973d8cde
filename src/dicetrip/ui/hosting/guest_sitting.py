"""A guest's screen: the lobby, then each game with the state of the connection."""

from typing import Any

from dicetrip.match.change import Changes
from dicetrip.net.guest_side import GuestSide
from dicetrip.net.reports import Report
from dicetrip.present.browser.reasons import Reason
from dicetrip.rules import GAMES
from dicetrip.rules.game import Game
from dicetrip.ui.hosting import words
from dicetrip.ui.hosting.guest_lobby import GuestLobby
from dicetrip.ui.hosting.identity import Identity
from dicetrip.ui.hosting.strip import ConnectionBar
from dicetrip.ui.hosting.visit import Visit
from dicetrip.ui.shell.navigator import Navigator
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.ui.shell.services import Services
from dicetrip.ui.table.session import Session
from dicetrip.words import sentences, tr


class GuestSession(Session):
    def __init__(
        self, go: Navigator, services: Services, pages: PageStack, visit: Visit, game_id: str
    ) -> None:
        super().__init__(go, services, pages)
        self.visit = visit
        self._game: Game[Any] = GAMES[game_id]
        self.side = GuestSide(visit.guest)
        self.side.watch(self._follow)
        visit.setParent(self)
        visit.changed.connect(self.side.follow)
        self._identity = Identity(services.people, visit.guest, pages.notice.tell)
        visit.changed.connect(self._identity.follow)
        self.side.follow()
        self._identity.follow()

    def leave_warning(self) -> str:
        if not (self.visit.playing and self.visit.guest.online):
            return ""
        return tr(
            "The others are still playing, and will wait for you. If you leave, "
            "Rejoin on the start screen brings you back."
        )

    def retranslate(self) -> None:
        report = self.visit.guest.report
        if isinstance(self.page, GuestLobby) or not report:
            self.page = None
            self._show_lobby(self._game)
        else:
            self._show_table()
            self._tell_connection(report)

    def leave(self) -> None:
        self.visit.changed.disconnect(self.side.follow)
        self.visit.changed.disconnect(self._identity.follow)
        self._identity.stop()
        self.visit.close()
        super().leave()

    def _follow(self, changes: Changes) -> None:
        report = self.visit.guest.report
        if report and report.night != self.night:
            self.show_night(report.night)
        if not (changes and report):
            self._show_lobby(report.game if report else self._game)
            return
        if changes[None].before is None:
            self._show_table()
        self._tell_connection(report)

    def _show_table(self) -> None:
        self.strip = ConnectionBar()
        page = self.make_table(self.side)
        page.open_night = None  # The whole night is in the host's history.
        page.dock_above(self.strip)
        self.show_page(page)

    def _show_lobby(self, game: Game[Any]) -> None:
        if not isinstance(self.page, GuestLobby) or game is not self._game:
            self._game = game
            self.show_page(GuestLobby(self.go, self.visit, game))
        assert self.page is not None
        self.page.refresh()

    def _tell_connection(self, report: Report) -> None:
        guest, leave = self.visit.guest, (tr("Start screen"), self.go.show_start)
        if guest.online:
            self._tell_news(report)
        elif guest.trouble and self.visit.over:
            self.strip.tell(words.trouble(guest.trouble), leave, warning=self.visit.playing)
        elif guest.trouble and guest.gave_up:
            again = (tr("Try again"), self.visit.call)
            self.strip.tell(words.trouble(guest.trouble), again, leave, warning=True)
        elif guest.trouble is Reason.PAUSED:
            self.strip.tell(words.trouble(guest.trouble), warning=True)
        else:
            calling = tr("Lost touch with the host. Calling again… Nothing is lost.")
            self.strip.tell(calling, warning=True)

    def _tell_news(self, report: Report) -> None:
        sitters, me, tell = report.sitters, report.sitters[report.you], self.strip.tell
        connected = tr("Connected to the host as {name}.", name=me.name)
        if report.play is None:
            tell(tr("The host is setting up the next game, and your seat is kept."))
        elif report.play.own.finished:
            asked = tr("The host has been told that you would like to play again.")
            tell(asked if me.again else words.wishes(sitters) or connected)
        elif me.stand_in and not report.rests:
            tell(tr("You are watching until the host gives you your seat back."), warning=True)
        elif absence := words.absence(sitters):
            tell(absence, warning=True)
        else:
            waiting = words.fair_moment(sitters, report.play.own.company.waits_for)
            tell(waiting or sentences(connected, words.stand_ins(sitters)), usual=not waiting)
