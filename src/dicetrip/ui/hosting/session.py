"""The host's screen: the lobby, then each game with its guests' connections."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.change import Changes
from dicetrip.match.night import NightTally
from dicetrip.match.record import Record
from dicetrip.present.presenter import is_display
from dicetrip.present.seating import Handover, connections_of
from dicetrip.present.setup import SetupPresenter
from dicetrip.ui.hosting.checklist import Checklist
from dicetrip.ui.hosting.claim_bar import ClaimBar
from dicetrip.ui.hosting.connection_bar import ConnectionBar
from dicetrip.ui.hosting.hosting import Hosting
from dicetrip.ui.hosting.invitation_card import InvitationCard
from dicetrip.ui.hosting.join_card import JoinCard, JoinLine
from dicetrip.ui.hosting.profile_bar import ProfileBar
from dicetrip.ui.hosting.seats_dialog import SeatsDialog
from dicetrip.ui.hosting.waiting_bar import WaitingBar
from dicetrip.ui.hosting.wake_lock import WakeLock
from dicetrip.ui.kit.buttons import Button
from dicetrip.ui.kit.dialogs import ask
from dicetrip.ui.kit.screen import toggle_full_screen
from dicetrip.ui.setup import setup_presenter
from dicetrip.ui.setup.page import PhoneParts, SetupPage
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.page import TableOptions, TablePage
from dicetrip.ui.table.session import TableSession
from dicetrip.words import tr


class HostSession(TableSession):
    def __init__(self, shell: Shell, hosting: Hosting, setup: SetupPresenter | None) -> None:
        """`setup` is the form that was being filled in, if any."""
        super().__init__(shell, hosting.table)
        self._setup = setup
        self.hosting = hosting
        self._listed_class = self.class_name()
        self._awake = WakeLock(self, self.table)
        hosting.setParent(self)
        ClaimBar(shell.pages, hosting)
        WaitingBar(shell.pages, hosting)
        ProfileBar(shell.pages, hosting, shell.services.people)
        self._show_table()
        self.count_night(None if self.table.playing else self.table.latest_finished)

    def show_night(self, tally: NightTally | None) -> None:
        super().show_night(tally)
        self.table.night = tally
        self.table.notify()

    def leave_warning(self) -> str:
        table = self.table
        if not any(seat.token and not seat.left for seat in (*table.seats, *table.waiting.seats)):
            return ""
        if table.playing:
            return tr(
                "You are hosting this game. If you leave, it pauses for everyone until you "
                "continue it from Recent games."
            )
        if table.match:
            return tr("Guests are still at your table. If you leave, it closes.")
        return tr("Guests are waiting in your lobby. If you leave, it closes.")

    def shut_down(self) -> None:
        super().shut_down()
        self._awake.stop()
        self.hosting.close()

    def retranslate(self) -> None:
        self._show_table()

    def follow(self, changes: Changes) -> None:
        if changes.secret:
            return
        if self.table.match is None and self._listed_class != (listed := self.class_name()):
            self._listed_class = listed
            self.count_night(None)
        page = self.page
        change = changes.get(None)
        if change and change.after.finished and not (change.before and change.before.finished):
            self.count_night(self.hosting.as_saved(self.table.record))
        elif change and change.before and change.before.finished and not change.after.finished:
            self.count_night(None)
        if changes and changes[None].before and isinstance(page, TablePage):
            # The host has begun or ceased to play for someone.
            if page.is_display != is_display(self.table):
                self.page = self._make_game_page()
                self.page.show_night(self.night)
                self.pages.replace_bottom(self.page)
            self._show_connections()
        elif changes or not isinstance(page, SetupPage):
            self._show_table()

    def _show_table(self) -> None:
        if self.table.match is None:
            self.show_page(self._make_lobby())
        else:
            self._setup = None
            self.show_page(self._make_game_page())
            self._show_connections()

    def _make_lobby(self) -> SetupPage:
        setup = self._setup = self._setup or setup_presenter(self.shell, self.table)
        invitation = InvitationCard(self.hosting)
        parts = PhoneParts(invitation, Checklist(self.hosting, invitation), invitation.copy)
        return SetupPage(self.shell, setup, lambda: self.shell.set_up(setup.without_guests), parts)

    def _back_to_lobby(self, wanted: Record) -> None:
        """Opens the lobby with this game chosen, unless those who waited make too many for it."""
        self._clear_table()
        if self._setup and len(self.table.seats) <= wanted.game.seats[-1]:
            self._setup.choose_game(wanted.game.id)

    def _make_game_page(self) -> TablePage:
        page = self.make_table_page(self.table, TableOptions(back_to_lobby=self._back_to_lobby))
        page.title = tr("Hosting {game}", game=self.table.setup.game.title)
        buttons: list[QWidget] = [Button(tr("QR code and seats…"), self._show_seats, "small")]
        self._join: JoinCard | JoinLine | None = None
        if page.has_room_to_invite:
            self._join = JoinCard(self.hosting.invitation)
            page.show_invitation(self._join)
        elif page.is_display:
            self._join = JoinLine(self.hosting.invitation)
            buttons.insert(0, self._join)
        self._full_screen: Button | None = None
        if page.is_display:
            fill = partial(toggle_full_screen, self.pages.window())
            self._full_screen = Button(tr("Full screen"), fill, "small")
            buttons.append(self._full_screen)
        self._connection_bar = ConnectionBar(self._hand_over, self._go_without, *buttons)
        page.dock_above(self._connection_bar)
        return page

    def _show_connections(self) -> None:
        connections = connections_of(self.table)
        self._connection_bar.show_connections(connections)
        if self._full_screen:  # In a full bar it makes room for the news. The menu has it too.
            self._full_screen.setHidden(bool(connections.handovers and connections.go_without))
        if self._join:
            no_room = connections.handovers and isinstance(self._join, JoinLine)
            self._join.setHidden(bool(self.table.closed or no_room))

    def _follow_address(self) -> None:
        if self._join:
            self._join.show_invitation(self.hosting.invitation)

    def _hand_over(self, handover: Handover) -> None:
        for seat in handover.seats:
            self.table.hand_over(seat, handover.stand_in)
        self.pages.front.activate()

    def _go_without(self) -> None:
        self.table.act(Act(ActKind.GO_WITHOUT))
        self.pages.front.activate()

    def _show_seats(self) -> None:
        change = partial(self.make_way_for_setup, lambda: None)
        dialog = SeatsDialog(
            self.pages.front, self.hosting, change, self._ask_to_stop, self._show_seats
        )
        dialog.finished.connect(self._follow_address)
        dialog.open()

    def make_way_for_setup(self, go_on: Callable[[], object]) -> None:
        def change() -> None:
            self._clear_table()
            go_on()

        if not self.table.playing:
            change()
            return
        question = tr("Leave this game unfinished, and choose another? Everyone keeps their seat.")
        ask(self.pages.front, question, tr("Back to the lobby"), change)

    def _clear_table(self) -> None:
        if self.table.match:
            self.table.back_to_lobby()

    def _ask_to_stop(self) -> None:
        question = tr("Stop hosting for good? Your guests' seats move to this computer.")
        ask(self.pages.front, question, tr("Stop hosting"), self._stop)

    def _stop(self) -> None:
        record, pages = self.hosting.give_up(), self.pages
        pages.close_all()
        self.shell.play(record)
        if isinstance(here := pages.owner, TableSession) and here.table.playing:
            for was, seat in zip(self.table.seats, here.table.seats, strict=True):
                if was.bot_now and not was.bot:
                    here.table.hand_over(seat, was.bot_now)
