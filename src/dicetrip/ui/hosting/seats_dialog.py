"""In mid-game: the invitation, who plays each guest's seat, and the way to stop hosting."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from dicetrip.match.record import LEVELS
from dicetrip.match.seats import AT_HOST, Seat
from dicetrip.present.scene import Badge
from dicetrip.present.seating import guest_status
from dicetrip.present.words import level_name
from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.invitation_card import InvitationCard
from dicetrip.ui.kit.badges import BadgeButton
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ScrollArea, card, column, restyle, row
from dicetrip.ui.kit.screen import keep_on_screen
from dicetrip.words import tr

_ROW = (48, 36)


class _GuestRow(Panel):
    def __init__(self, number: int, who_plays: ComboBox) -> None:
        self._who_plays = who_plays
        self._number, self._avatar = number, BadgeButton(_ROW, _ROW)
        self._name, self._connection = ElidedLabel(role="heading"), Label(role="quiet")
        parts = row(self._avatar, (self._name, 1), self._connection, who_plays, gap=6)
        super().__init__(parts, height=_ROW)

    def show_seat(self, seat: Seat) -> None:
        info = seat.info
        self._avatar.show_badge(Badge.of(self._number, info), editable=False)
        self._name.setText(info.name)
        self._connection.setText(guest_status(info))
        restyle(self._connection, "role", "error" if info.away else "quiet")
        self._who_plays.setCurrentIndex(max(self._who_plays.findData(seat.stand_in), 0))


class SeatsDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        hosting: Hosting,
        to_lobby: Callable[[], None],
        stop: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("QR code and seats"))
        self._hosting = hosting
        seats = enumerate(hosting.table.seats)
        self._rows = {seat: self._row(number, seat) for number, seat in seats if seat.token}
        heading = tr("Who plays each guest's seat") if self._rows else tr("There are no guests")
        lobby_button = Button(tr("Back to the lobby…"), partial(self._close_for, to_lobby), "plain")
        stop_button = Button(
            tr("Stop hosting and finish here…"), partial(self._close_for, stop), "plain"
        )
        self.invitation = InvitationCard(hosting)
        rows = ScrollArea(column(*self._rows.values(), STRETCH, gap=3))
        choices = column(
            (card(Label(heading, "heading"), (rows, 1), gap=4, margin=12), 1),
            row(lobby_button, stop_button, STRETCH, Button(tr("Close"), self.reject, "primary")),
        )
        self.setLayout(row((self.invitation, 2), (choices, 3), margin=10))
        # Nearly as large as the window, so that the code can be scanned from across a room.
        self.resize(parent.window().size() * 0.88)
        for button in self.findChildren(Button):
            button.setAutoDefault(False)
        stop_watching = hosting.table.watch(lambda changes: self._refresh())
        self.destroyed.connect(lambda: stop_watching())
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        keep_on_screen(self)

    def _close_for(self, step: Callable[[], None]) -> None:
        self.accept()
        step()

    def _row(self, number: int, seat: Seat) -> _GuestRow:
        choice = ComboBox(tr("Who plays for {name}", name=seat.name))
        choice.addItem(tr("The guest"), None)
        choice.addItem(tr("Someone here"), AT_HOST)
        for level in LEVELS:
            choice.addItem(level_name(level), level)
        choice.setEnabled(self._hosting.table.playing)
        choice.activated.connect(lambda: self._hosting.table.hand_over(seat, choice.currentData()))
        return _GuestRow(number, choice)

    def _refresh(self) -> None:
        for seat, seat_row in self._rows.items():
            seat_row.show_seat(seat)
