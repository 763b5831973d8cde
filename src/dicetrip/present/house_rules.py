"""The house rules of a game that is being set up: its length, and everyone's head start."""

from collections.abc import Mapping
from dataclasses import replace

from dicetrip.match.record import Record
from dicetrip.match.seats import Seat
from dicetrip.match.table import Table
from dicetrip.present.marks import house_rules_of
from dicetrip.storage import last_setup
from dicetrip.storage.people import People
from dicetrip.storage.settings import Settings
from dicetrip.words import tr


class HouseRules:
    """A head start is one player's in one game, so it comes and goes with them, not with a seat."""

    def __init__(self, table: Table, settings: Settings, people: People) -> None:
        self.table, self._settings, self._people = table, settings, people
        if brought := {seat: seat.head_start for seat in table.seats if seat.head_start}:
            self._keep(brought)

    @property
    def record(self) -> Record:
        return replace(self.table.setup, players=tuple(seat.player for seat in self.table.seats))

    @property
    def summary(self) -> str:
        """Nothing under the published rules."""
        rules = " · ".join(house_rules_of(self.record))
        return tr("House rules: {rules}", rules=rules) if rules else ""

    @property
    def length(self) -> int | None:
        setup, key = self.table.setup, self.table.setup.game.length_option
        return setup.other_length or (int(setup.game.options[key][0]) if key else None)

    @property
    def can_even(self) -> bool:
        """Whether scores depend on nobody else's play, so that averages can be compared."""
        return self.table.setup.game.simultaneous

    def choose_length(self, length: int) -> None:
        self._set_length(str(length))
        self.table.notify()

    def give_head_starts(self, head_starts: Mapping[Seat, int]) -> None:
        self._keep(head_starts)
        self.follow_seats()
        self.table.notify()

    def drop_all(self) -> None:
        """Goes back to the published rules."""
        game = self.table.setup.game
        if game.length_option:
            self._set_length(game.options[game.length_option][0])
        self.give_head_starts(dict.fromkeys(self.table.seats, 0))

    def follow_seats(self) -> None:
        """Gives whoever is listed now their head start in the game that is chosen now."""
        table, record = self.table, self.record
        kept = last_setup.head_starts(self._settings, record.game, self._people, record.players)
        for seat, head_start in zip(table.seats, kept, strict=True):
            seat.head_start = head_start

    def _set_length(self, length: str) -> None:
        setup = self.table.setup
        options = {**setup.options, str(setup.game.length_option): length}
        self.table.setup = replace(setup, options=options)

    def _keep(self, head_starts: Mapping[Seat, int]) -> None:
        players = [s.player._replace(head_start=n) for s, n in head_starts.items()]
        game = self.table.setup.game
        last_setup.remember_head_starts(self._settings, game, self._people, players)
