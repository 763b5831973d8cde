"""Sessions: each shows one table's games in turn, saves them, and runs their bots."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject

from dicetrip.match.change import Changes
from dicetrip.match.night import NightTally
from dicetrip.match.record import Player, Record
from dicetrip.match.score_pad import ScorePad
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.storage.games import SaveConflict
from dicetrip.storage.table_people import context_for
from dicetrip.ui.kit.notices import show_notice
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.preferences import BOT_PACE
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.bots import BotDriver
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.ui.table.page import USUAL, TableOptions, TablePage
from dicetrip.words import tr

if TYPE_CHECKING:
    from dicetrip.ui.night.counter import NightCounter


class Session(QObject):
    """Keeps the lowest page in step with a game. No page may be open when it is made."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.pages)
        self.shell, self.services, self.pages = shell, shell.services, shell.pages
        self.page: Page | None = None
        self.night: NightTally | None = None
        self.night_counter: NightCounter | None = None
        shell.pages.owner = self

    def class_name(self) -> str:
        raise NotImplementedError

    def leave_warning(self) -> str:
        return ""

    def make_way_for_setup(self, go_on: Callable[[], object]) -> None:
        go_on()

    def retranslate(self) -> None:
        raise NotImplementedError

    def shut_down(self) -> None:
        if self.night_counter:
            self.pages.preferences_changed.disconnect(self.night_counter.count)
            self.night_counter.stop()
        self.deleteLater()

    def count_night(self, ended: Record | None) -> None:
        """Has the tally counted anew, with a game that has just ended if there is one."""
        if self.night_counter is None:
            from dicetrip.ui.night.counter import NightCounter

            self.night_counter = NightCounter(
                self, self.services, self.shell.window, self.class_name
            )
            self.night_counter.changed.connect(self.show_night)
            self.pages.preferences_changed.connect(self.night_counter.count)
        self.night_counter.read(ended)

    def show_night(self, tally: NightTally | None) -> None:
        self.night = tally
        if self.page:
            self.page.show_night(tally)

    def make_table_page(self, table: Table, options: TableOptions = USUAL) -> TablePage:
        return game_ui(table.record.game.id).make_table_page(self.shell, table, options)

    def resolve_conflict(self, conflict: SaveConflict, record: Record) -> None:
        """Goes on with the longer game, or with ours under its new id."""
        if self.pages.owner is self and record.id == conflict.game_id:
            ours = conflict.ours and replace(record, id=conflict.ours.id)
            self.shell.play(ours or conflict.theirs or record)

    def show_page(self, page: Page) -> None:
        if self.pages.stacked and isinstance(page, TablePage) and not self.pages.retranslating:
            show_notice(self.pages, tr("The next game has begun."))
        self.page = page
        page.show_night(self.night)
        self.pages.replace_bottom(page)


class _Seated(NamedTuple):
    """The game under way, if any, and each person's seat and id."""

    game_id: str | None
    people: set[tuple[Seat, str]]

    @classmethod
    def at(cls, table: Table) -> "_Seated":
        people = {(seat, seat.person) for seat in table.seats if not seat.bot}
        return cls(table.record.id if table.playing else None, people)


class TableSession(Session):
    """Runs a table's bots, and passes its changes to `follow`."""

    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell)
        self.table = table
        self._seated = _Seated.at(table)
        self._stop_following = shell.services.people.watch(table.notify)
        self._bots = BotDriver(self, table)
        self._bots.refused.connect(partial(show_notice, shell.pages, warning=True))
        self._apply_preferences()
        self._stop_watching = table.watch(self._table_changed)
        shell.pages.preferences_changed.connect(self._apply_preferences)

    def class_name(self) -> str:
        return self.services.people.class_at([seat.player for seat in self.table.seats])

    def follow(self, changes: Changes) -> None:
        raise NotImplementedError

    def shut_down(self) -> None:
        self.pages.preferences_changed.disconnect(self._apply_preferences)
        self._stop_watching()
        self._stop_following()
        self._bots.stop()
        super().shut_down()

    def _table_changed(self, changes: Changes) -> None:
        before, self._seated = self._seated, _Seated.at(self.table)
        self.follow(changes)
        if before.game_id and before.game_id == self._seated.game_id:
            for newcomer, _ in self._seated.people - before.people:
                from dicetrip.ui.table.newcomers import mark_if_seen

                mark_if_seen(self, self.shell.services, self.table, newcomer)

    def _apply_preferences(self) -> None:
        self.table.pace = self.services.settings[BOT_PACE]
        self.table.notify()


class _Opened(NamedTuple):
    record: Record
    written: tuple[Player, ...]
    """Its players, before they got today's names."""

    def to_keep(self, record: Record) -> Record:
        """Returns the record to save. A game that is only looked at stays as it was written."""
        untouched = replace(record, players=self.record.players) == self.record
        if untouched and (record.finished or record.players == self.record.players):
            return replace(record, players=self.written)
        return record


class LocalSession(TableSession):
    """Shows and saves the games of a table without guests."""

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(
            shell,
            Table.of(
                shell.services.people.with_current_names(record),
                context_for(shell.services.people, shell.services.settings),
            ),
        )
        self._opened = _Opened(self.table.record, record.players)
        self._kept: Record | None = None
        self._keep()
        self.show_page(self.make_table_page(self.table))
        shell.services.autosave.conflicted.connect(self._save_conflicted)

    def make_table_page(self, table: Table, options: TableOptions = USUAL) -> TablePage:
        page = super().make_table_page(table, options)
        if challenge := table.record.challenge:
            from dicetrip.ui.table.challenge_target import ChallengeTarget

            page.banner.add_buttons(ChallengeTarget(self.shell, page, challenge))
        return page

    def follow(self, changes: Changes) -> None:
        self._keep()
        if changes[None].before is None:
            self.show_page(self.make_table_page(self.table))

    def retranslate(self) -> None:
        self.show_page(self.make_table_page(self.table))

    def _save_conflicted(self, conflict: SaveConflict) -> None:
        self.resolve_conflict(conflict, self.table.record)

    def _keep(self) -> None:
        if (record := self.table.record) != self._kept:
            self._kept = record
            self.services.autosave.keep(self._opened.to_keep(record))
            if not self.table.playing and record.players[1:]:
                self.count_night(record)


class PadSession(Session):
    """Shows and saves a score pad."""

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self.pad = ScorePad(shell.services.people.with_current_names(record), self._keep)
        self._opened = _Opened(self.pad.record, record.players)
        self._keep()
        self._show_pad()
        shell.services.autosave.conflicted.connect(self._save_conflicted)
        self._stop_following = shell.services.people.watch(self._follow_people)

    def class_name(self) -> str:
        return self.services.people.class_at(self.pad.record.players)

    def shut_down(self) -> None:
        self._stop_following()
        super().shut_down()

    def retranslate(self) -> None:
        self._show_pad()

    def _show_pad(self) -> None:
        ui = game_ui(self.pad.record.game.id)
        self.show_page(ui.make_pad(self.shell, self.pad))

    def _follow_people(self) -> None:
        players = self.services.people.current(self.pad.record.players)
        if players != self.pad.record.players:
            self.pad.rename(players)
            self._show_pad()

    def _save_conflicted(self, conflict: SaveConflict) -> None:
        self.resolve_conflict(conflict, self.pad.record)

    def _keep(self) -> None:
        self.services.autosave.keep(self._opened.to_keep(self.pad.record))
        if self.pad.view.finished:
            self.count_night(self.pad.record)
