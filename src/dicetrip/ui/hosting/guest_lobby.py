"""Where a guest waits for the host to start."""

from typing import Any

from PySide6.QtCore import Qt

from dicetrip.match.night import NightTally
from dicetrip.match.record import Player
from dicetrip.present.browser.reasons import Reason
from dicetrip.rules.game import Game
from dicetrip.ui.hosting import words
from dicetrip.ui.hosting.game_picture import GamePicture
from dicetrip.ui.hosting.seat_rows import ROW_GAP, FreeSeats, SeatRow
from dicetrip.ui.hosting.visit import Visit
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ScrollArea, card, column, restyle, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.night.bar import NightBar
from dicetrip.ui.shell.navigator import Navigator
from dicetrip.ui.shell.page import Page
from dicetrip.words import listed, sentences, stopped, tr


class GuestLobby(Page):
    """Also what a guest sees while they are calling the host, to go back to a game."""

    def __init__(self, go: Navigator, visit: Visit, game: Game[Any]) -> None:
        super().__init__()
        self._visit, self.title = visit, game.title
        self.rows = [SeatRow(seat) for seat in range(game.seats[-1])]
        for seat_row in self.rows:
            seat_row.avatar.clicked.connect(lambda: go.people())
        self._free = FreeSeats()
        seats = ScrollArea(column(*self.rows, (self._free, 1), gap=ROW_GAP))
        self._players = card(Label(tr("Players"), "heading"), (seats, 1), gap=6, margin=16)
        self.heading, self.status = Label(role="heading"), Label(wrap=True)
        self._news = Panel(column(self.heading, self.status, gap=6, margin=16), "note")
        self._again = Button(tr("Try again"), visit.call, "main")
        self._leave = Button(tr("Leave"), go.show_start, "large")
        self.picture, self.choices = GamePicture(), Label(role="strong", wrap=True)
        self.picture.show_game(game.id, {})
        self.choices.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture = card((self.picture, 1), self.choices, margin=16)
        self.night_bar = NightBar(None)
        self.setLayout(
            column(
                ElidedLabel(tr("A network game of {game}", game=game.title), "title"),
                self.night_bar,
                (row((self._players, 1), (column(self._news, (picture, 1)), 1), gap=12), 1),
                row(self._leave, STRETCH, self._again),
                margin=6,
            )
        )

    def show_night(self, tally: NightTally | None) -> None:
        self.night_bar.show_tally(tally)

    def chosen_player(self) -> Player | None:
        report = self._visit.guest.report
        return Player(report.sitters[report.you].name) if report else None

    def activate(self) -> None:
        self.setFocus()
        announce(self, self.accessibleName())

    def refresh(self) -> None:
        guest = self._visit.guest
        report = guest.report if guest.online else None
        sitters = report.sitters if report else ()
        for number, seat_row in enumerate(self.rows):
            sitter = sitters[number] if number < len(sitters) else None
            seat_row.show_sitter(sitter, you=report is not None and number == report.you)
        self._free.show_count(len(self.rows) - len(sitters))
        self._players.setVisible(report is not None)
        self._again.setVisible(guest.gave_up and not self._visit.over)

        calling = tr("Calling the host at {place}…", place=self._visit.invitation.place)
        self.choices.setText(words.choices(report.game.id, report.options) if report else "")
        if report:
            self.picture.show_game(report.game.id, report.options)
            heading = tr("You have a seat")
            hints = tr("Hints are allowed.") if report.hints else tr("Hints are off.")
            status = sentences(tr("The game begins when the host starts it."), hints)
        elif guest.trouble and guest.gave_up:
            heading, status = tr("You are not at the table"), words.trouble(guest.trouble)
        elif guest.trouble is Reason.UNREACHABLE:
            heading = calling
            silence = tr(
                "There is no answer yet. The host must have this game open. If their address "
                "has changed, choose Join a game and enter their new invitation."
            )
            status = sentences(silence, words.permission())
        else:
            heading, status = calling, words.trouble(guest.trouble) if guest.trouble else ""
        restyle(self._news, "role", "warning" if guest.trouble else "note")
        self.heading.setText(heading)
        self.status.setText(status)
        names = listed([sitter.name for sitter in sitters])
        players = tr("Players: {names}.", names=names) if names else ""
        spoken = sentences(stopped(heading), status, players, self.choices.text())
        if spoken != self.accessibleName():
            self.setAccessibleName(spoken)
            announce(self, spoken)
