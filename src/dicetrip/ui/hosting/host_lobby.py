"""Where a table gathers, before each game of the evening."""

from dataclasses import replace
from functools import partial
from random import randrange

from PySide6.QtCore import Qt

from dicetrip.match.night import NightTally
from dicetrip.match.record import Record
from dicetrip.match.seats import Sitter
from dicetrip.storage import last_setup
from dicetrip.ui.hosting.checklist import Checklist
from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.invitation_card import InvitationCard
from dicetrip.ui.hosting.lineup import Lineup
from dicetrip.ui.hosting.next_game import NextGame
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import column, restyle, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.night import show_night
from dicetrip.ui.night.bar import NightBar
from dicetrip.ui.people import show_people
from dicetrip.ui.setup.deals import deal
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


class HostLobby(Page):
    def __init__(self, shell: Shell, hosting: Hosting) -> None:
        super().__init__()
        self.title = tr("Your lobby")
        self._services, self._table = shell.services, hosting.table
        self._guests = _guests(self._table.sitters)
        self.invitation = InvitationCard(hosting)
        self.lineup = Lineup(self._table, last_setup.known_people(shell.services.settings))
        for seat, seat_row in enumerate(self.lineup.rows):
            seat_row.avatar.clicked.connect(
                lambda _, n=seat: show_people(shell, self._table.seats[n].player)
            )
        self.checklist = Checklist(self.invitation)
        hosting.reached.connect(self.checklist.dismiss)
        self.next_game = NextGame(self._table, shell.services.settings)
        self.next_game.changed.connect(self.refresh)
        self.status = Label(wrap=True)
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.start_button = Button(tr("Start the game"), self._deal, "main")
        players = column((self.lineup, 1), self.checklist)
        self.night_bar = NightBar(partial(show_night, shell))
        self.setLayout(
            column(
                self.night_bar,
                (row((self.invitation, 29), (players, 40), (self.next_game, 25)), 1),
                row(
                    Button(tr("Close the lobby"), shell.show_start, "large"),
                    (self.status, 1),
                    self.start_button,
                ),
                gap=8,
            )
        )

    def show_night(self, tally: NightTally | None) -> None:
        self.night_bar.show_tally(tally)

    def activate(self) -> None:
        self.invitation.copy.setFocus()

    def refresh(self) -> None:
        self.lineup.refresh()
        self.next_game.refresh()
        before, self._guests = self._guests, _guests(self._table.sitters)
        if self._guests:
            self.checklist.dismiss()
        news = [tr("{name} has joined.", name=name) for name in self._guests - before]
        news += [tr("{name} has left.", name=name) for name in before - self._guests]
        problem = self._problem
        status = problem or self._role()
        if status and status != self.status.text():
            news.append(status)
        if news:
            announce(self, " ".join(news))
        self.status.setText(status)
        restyle(self.status, "role", "strong" if problem else "quiet")
        self.start_button.setEnabled(not problem)

    @property
    def _problem(self) -> str:
        return self.lineup.problem or self.next_game.problem

    def _role(self) -> str:
        if self._table.here:
            return ""
        return tr("Nobody plays at this computer, so it will show the table for everyone.")

    def _deal(self) -> None:
        setup, number = self._table.setup, self.next_game.deal
        if number is None:
            self._start(setup)
        else:
            seated = replace(setup, players=tuple(seat.player for seat in self._table.seats))
            deal(self, self._services, seated, number, self._start)

    def _start(self, setup: Record) -> None:
        table = self._table
        if self._problem:  # A guest left while the deal was looked up.
            return
        last_setup.remember_people(
            self._services.settings, [table.seats[n].name for n in table.here]
        )
        if table.here:
            mine = [seat.player for seat in table.seats if not seat.token]
            last_setup.remember_lineup(self._services.settings, mine)
        table.setup = setup
        table.start(randrange(len(table.seats)) if self.next_game.at_random.isChecked() else 0)


def _guests(sitters: tuple[Sitter, ...]) -> set[str]:
    return {sitter.name for sitter in sitters if sitter.guest and not sitter.away}
