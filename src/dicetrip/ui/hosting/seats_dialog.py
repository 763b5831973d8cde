"""In mid-game: the invitation, each person's seat, and the way to stop hosting."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from dicetrip.match import profiles, removal
from dicetrip.match.record import LEVELS
from dicetrip.match.seats import AT_HOST, Seat, SeatInfo
from dicetrip.present.scene import Badge
from dicetrip.present.seating import guest_status
from dicetrip.present.words import level_name
from dicetrip.rules.game import Illegal
from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.invitation_card import InvitationCard
from dicetrip.ui.kit.badges import BadgeButton
from dicetrip.ui.kit.buttons import Button, Command, MenuButton
from dicetrip.ui.kit.dialogs import ask, show_message
from dicetrip.ui.kit.inputs import ComboBox
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, Panel, ScrollArea, card, column, restyle, row
from dicetrip.ui.kit.screen import keep_on_screen
from dicetrip.ui.people.name_dialog import NameDialog
from dicetrip.words import tr

_ROW = (48, 36)


class _SeatRow(Panel):
    def __init__(self, who_plays: ComboBox, change: MenuButton) -> None:
        self._who_plays, self._change = who_plays, change
        self._avatar = BadgeButton(_ROW, _ROW)
        self._name, self._connection = ElidedLabel(role="heading"), Label(role="quiet")
        self._shown: tuple[int, SeatInfo] | None = None
        parts = row(self._avatar, (self._name, 1), self._connection, who_plays, change, gap=6)
        super().__init__(parts, height=_ROW)

    def show_seat(self, number: int, info: SeatInfo) -> None:
        if self._shown == (number, info):
            return
        self._shown = number, info
        self._avatar.show_badge(Badge.of(number, info), editable=False)
        self._name.setText(info.name)
        self._connection.setText(guest_status(info) if info.away else "")
        restyle(self._connection, "role", "error" if info.away else "quiet")
        self._who_plays.setVisible(info.guest)
        self._who_plays.setAccessibleName(tr("Who plays for {name}", name=info.name))
        self._who_plays.setCurrentIndex(max(self._who_plays.findData(info.stand_in), 0))
        self._change.setAccessibleName(tr("Change or remove {name}", name=info.name))


class SeatsDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        hosting: Hosting,
        to_lobby: Callable[[], None],
        stop: Callable[[], None],
        reopen: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("QR code and seats"))
        self._table, self._reopen = hosting.table, reopen
        self._rows: dict[Seat, _SeatRow] = {}
        self._list = column(STRETCH, gap=3)
        lobby_button = Button(tr("Back to the lobby…"), partial(self._close_for, to_lobby), "plain")
        stop_button = Button(
            tr("Stop hosting and finish here…"), partial(self._close_for, stop), "plain"
        )
        self.invitation = InvitationCard(hosting)
        rows = ScrollArea(self._list)
        choices = column(
            (card(Label(tr("Who plays each seat"), "heading"), (rows, 1), gap=4, margin=12), 1),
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

    def _row(self, seat: Seat) -> _SeatRow:
        choice = ComboBox(tr("Who plays for {name}", name=seat.name))
        choice.addItem(tr("The guest"), None)
        choice.addItem(tr("Someone here"), AT_HOST)
        for level in LEVELS:
            choice.addItem(level_name(level), level)
        choice.setEnabled(self._table.playing)
        choice.activated.connect(lambda: self._table.hand_over(seat, choice.currentData()))
        changes: list[Command] = [
            (tr("Correct the name…"), partial(self._ask_name, seat)),
            (tr("Remove from the table…"), partial(self._ask_to_remove, seat)),
        ]
        return _SeatRow(choice, MenuButton(tr("Change"), lambda: changes, "small"))

    def _ask_name(self, seat: Seat) -> None:
        correct = (tr("Correct the name"), partial(profiles.rename_by_host, self._table, seat))
        other = (tr("Someone else is playing"), partial(profiles.pass_on, self._table, seat))
        words = tr("A corrected name changes in all of {name}'s games.", name=seat.name)
        dialog = NameDialog(self, tr("Correct the name"), words, (), correct, other)
        dialog.name.setEditText(seat.name)
        dialog.open()

    def _ask_to_remove(self, seat: Seat) -> None:
        if not self._table.playing:
            question = tr("Remove {name}? The finished game stays as it is.")
        elif self._table.setup.game.simultaneous:
            question = tr("Remove {name}? Their map is thrown away, and the others play on.")
        else:
            question = tr("Remove {name}? A bot takes their seat for the rest of this game.")
        ask(self, question.format(name=seat.name), tr("Remove"), partial(self._remove, seat))

    def _remove(self, seat: Seat) -> None:
        try:
            removal.remove(self._table, seat)
        except Illegal as refusal:
            show_message(self, str(refusal))
        if not self.isVisible():  # The game has a new page, and this went with the old one.
            self._reopen()

    def _refresh(self) -> None:
        seats, over = enumerate(self._table.seats), not self._table.playing
        people = {seat: n for n, seat in seats if not (seat.bot or (seat.left and over))}
        for seat in self._rows.keys() - people.keys():
            gone = self._rows.pop(seat)
            gone.hide()
            gone.deleteLater()
        for seat, number in people.items():
            if seat not in self._rows:
                self._rows[seat] = self._row(seat)
                self._list.insertWidget(self._list.count() - 1, self._rows[seat])
            self._rows[seat].show_seat(number, seat.info)
        for button in self.findChildren(MenuButton):
            button.setAutoDefault(False)
