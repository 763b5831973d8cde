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
    """It keeps the lowest page in step with the table. The open pages must have been left."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.pages)
        self.shell, self.services, self.pages = shell, shell.services, shell.pages
        self.page: Page | None = None
        self.night: NightTally | None = None
        self.tonight: NightCounter | None = None
        shell.pages.owner = self

    def leave_warning(self) -> str:
        return ""

    def make_way_for_setup(self, go_on: Callable[[], object]) -> None:
        go_on()

    def retranslate(self) -> None:
        raise NotImplementedError

    def shut_down(self) -> None:
        if self.tonight:
            self.pages.preferences_changed.disconnect(self.tonight.count)
            self.tonight.stop()
        self.deleteLater()

    def count_night(self, ended: Record | None) -> None:
        """Has the tally counted anew, with a game that has just ended if there is one."""
        if self.tonight is None:
            from dicetrip.ui.night.counter import NightCounter

            self.tonight = NightCounter(self, self.services, self.shell.window)
            self.tonight.changed.connect(self.show_night)
            self.pages.preferences_changed.connect(self.tonight.count)
        self.tonight.read(ended)

    def show_night(self, tally: NightTally | None) -> None:
        self.night = tally
        if self.page:
            self.page.show_night(tally)

    def make_table(self, table: Table, options: TableOptions = USUAL) -> TablePage:
        return game_ui(table.record.game.id).make_table(self.shell, table, options)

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


class TableSession(Session):
    """At this computer's own table, whose bots think here."""

    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell)
        self.table = table
        self._people_seated = self._people()
        self._stop_following = shell.services.people.watch(table.notify)
        self._bots = BotDriver(self, table)
        self._bots.refused.connect(partial(show_notice, shell.pages, warning=True))
        self._apply_preferences()
        self._stop_watching = table.watch(self._table_changed)
        shell.pages.preferences_changed.connect(self._apply_preferences)

    def follow(self, changes: Changes) -> None:
        raise NotImplementedError

    def shut_down(self) -> None:
        self.pages.preferences_changed.disconnect(self._apply_preferences)
        self._stop_watching()
        self._stop_following()
        self._bots.stop()
        super().shut_down()

    def _table_changed(self, changes: Changes) -> None:
        (game, before), self._people_seated = self._people_seated, self._people()
        self.follow(changes)
        if game and game == self._people_seated[0]:
            for newcomer, _ in self._people_seated[1] - before:
                from dicetrip.ui.table.newcomers import mark_if_seen

                mark_if_seen(self, self.shell.services, self.table, newcomer)

    def _people(self) -> tuple[str | None, set[tuple[Seat, str]]]:
        """Returns the id of the game under way, and each person's seat and id."""
        table = self.table
        return table.record.id if table.playing else None, {
            (s, s.person) for s in table.seats if not s.bot
        }

    def _apply_preferences(self) -> None:
        self.table.pace = self.services.settings[BOT_PACE]
        self.table.notify()


class _Opened(NamedTuple):
    record: Record
    written: tuple[Player, ...]
    """Its players, before they got today's names."""

    def to_keep(self, record: Record) -> Record:
        """A game that is only looked at stays as it was written."""
        untouched = replace(record, players=self.record.players) == self.record
        if untouched and (record.finished or record.players == self.record.players):
            return replace(record, players=self.written)
        return record


class LocalSession(TableSession):
    """At a table without guests."""

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(
            shell,
            Table.of(
                shell.services.people.with_current_names(record), context_for(shell.services.people)
            ),
        )
        self._opened = _Opened(self.table.record, record.players)
        self._kept: Record | None = None
        self._keep()
        self.show_page(self.make_table(self.table))
        shell.services.autosave.conflicted.connect(self._save_conflicted)

    def make_table(self, table: Table, options: TableOptions = USUAL) -> TablePage:
        page = super().make_table(table, options)
        if challenge := table.record.challenge:
            from dicetrip.ui.table.challenge_target import ChallengeTarget

            page.banner.add_buttons(ChallengeTarget(self.shell, page, challenge))
        return page

    def follow(self, changes: Changes) -> None:
        self._keep()
        if changes[None].before is None:
            self.show_page(self.make_table(self.table))

    def retranslate(self) -> None:
        self.show_page(self.make_table(self.table))

    def _save_conflicted(self, conflict: SaveConflict) -> None:
        self.resolve_conflict(conflict, self.table.record)

    def _keep(self) -> None:
        if (record := self.table.record) != self._kept:
            self._kept = record
            self.services.autosave.keep(self._opened.to_keep(record))
            if not self.table.playing and record.players[1:]:
                self.count_night(record)


class PadSession(Session):
    """At a real table, whose score is kept here."""

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self.pad = ScorePad(shell.services.people.with_current_names(record), self._keep)
        self._opened = _Opened(self.pad.record, record.players)
        self._keep()
        self._show_pad()
        shell.services.autosave.conflicted.connect(self._save_conflicted)
        self._stop_following = shell.services.people.watch(self._follow_people)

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
