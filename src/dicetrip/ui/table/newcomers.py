"""The ways in which someone at this computer joins a game that is under way."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from dicetrip.match.latecomers import free_seats, seat_latecomers, take_over
from dicetrip.match.record import Aid
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.storage.deals import DealHistory, past_of
from dicetrip.storage.last_setup import known_names, remember_lineup, remember_people
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import Command
from dicetrip.ui.people.name_dialog import NameDialog, Way
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr


class Newcomers:
    def __init__(self, page: QWidget, services: Services, table: Table) -> None:
        self._page, self._table = page, table
        self._settings, self._people = services.settings, services.people

    def choices(self) -> list[Command]:
        table = self._table
        late: list[Command] = [(tr("Someone joins late…"), self._ask_late)]
        return (late if free_seats(table) else []) + [
            (tr("Someone takes over from {name}…", name=seat.name), partial(self._ask_over, seat))
            for seat in table.seats
            if seat.bot and table.playing
        ]

    def _ask_late(self) -> None:
        self._ask(
            tr("They get a fresh map and play the rolls so far. Then the game goes on as it was."),
            (tr("They catch up"), self._seat_late),
            (tr("A bot catches up for them"), partial(self._seat_late, helped=True)),
        )

    def _ask_over(self, bot: Seat) -> None:
        words = tr("They go on from where {name} has got to.", name=bot.name)
        self._ask(words, (tr("Take the seat"), partial(self._take_over, bot)))

    def _ask(self, words: str, *ways: Way) -> None:
        names = known_names(self._settings, self._people, self._table.record.players)
        known = [name for name in names if not self._table.has_name(name)]
        NameDialog(self._page, tr("Who is joining?"), words, known, *ways, suggests=True).open()

    def _seat_late(self, name: str, *, helped: bool = False) -> None:
        seat_latecomers(self._table, seat := Seat(name), helped=helped)
        self._remember(seat)

    def _take_over(self, bot: Seat, name: str) -> None:
        take_over(self._table, bot, Seat(name))
        self._remember(bot)

    def _remember(self, seat: Seat) -> None:
        if self._table.code is None:
            remember_lineup(self._settings, self._people, self._table.record.players)
        if not self._people.is_pupil(seat.player):
            remember_people(self._settings, [seat.player])


def mark_if_seen(owner: QObject, services: Services, table: Table, seat: Seat) -> None:
    """Looks, in the background, whether someone who has just sat down knows these dice."""
    record = table.record
    assert record.seed is not None

    def on_found(past: DealHistory) -> None:
        if table.playing and table.record.id == record.id:
            alone = replace(record, players=(seat.player,), replayed=False)
            if past.marked(alone, services.people).replayed:
                table.mark(seat, Aid.REPLAYED)

    unsaved = tuple(services.autosave.unsaved.values())
    look = partial(past_of, services.catalog, record.game.id, record.seed, unsaved, but=record.id)
    BackgroundTask(owner, on_found).start_in_steps(look)
