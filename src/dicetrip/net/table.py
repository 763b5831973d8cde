"""The host's table: its seats in the lobby, and one game after another."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from dicetrip.match.lineups import next_game, same_name
from dicetrip.match.match import Match
from dicetrip.match.record import Player, Record
from dicetrip.net.invitation import new_code, same_secret
from dicetrip.net.seats import STAND_IN, Seat, Sitter
from dicetrip.net.wire import Goodbye, Reason
from dicetrip.rules.fields import BadField, optional, required, typed

# A deal number could be found from the first few rolls, by trying them all.
_SEEDS = 1 << 62
_EARLIER_KEPT = 8


class Table:
    def __init__(self, setup: Record) -> None:
        self.setup = setup
        """The next game's options. Its players are the seats'."""
        self.seats = [Seat(*player) for player in setup.players]
        self.code = new_code()
        self.hints = False
        self.match: Match | None = None
        """None in the lobby."""
        self.earlier: list[Record] = []
        """Finished games, for a guest who was away at the end."""

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return tuple(seat.sitter for seat in self.seats)

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.setup.game.seats[-1]

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.finished

    def seat_of(self, token: str) -> Seat | None:
        return next((s for s in self.seats if s.token and same_secret(s.token, token)), None)

    def has_name(self, name: str) -> bool:
        return any(same_name(seat.name) == same_name(name) for seat in self.seats)

    def seat_guest(self, name: str, token: str) -> Seat:
        if self.match:
            raise Goodbye(Reason.STARTED)
        if self.full:
            raise Goodbye(Reason.FULL)
        if self.has_name(name):
            raise Goodbye(Reason.NAME)
        self.seats.append(Seat(name, token=token))
        return self.seats[-1]

    def let_go(self, seat: Seat) -> None:
        """A guest leaves on purpose. In mid-game their seat waits for them all the same."""
        if self.match is None:
            self.seats.remove(seat)
        else:
            seat.left, seat.again = self.match.finished, False

    def start(self, first: int = 0) -> None:
        self.seats = self.seats[first:] + self.seats[:first]
        players = tuple(Player(seat.name, seat.bot) for seat in self.seats)
        seed = _SEEDS + secrets.randbelow(_SEEDS) if self.setup.seed is None else self.setup.seed
        self.match = Match(replace(self.setup, players=players, seed=seed))
        self._seat_bots()

    def hand_over(self, seat: Seat, stand_in: str | None) -> None:
        """Has a stand-in play a guest's seat, or with None, gives it back."""
        seat.stand_in = stand_in
        self._seat_bots()

    def play_again(self) -> None:
        """Starts the next game, or goes back to the lobby if a guest is missing."""
        assert self.match is not None and self.match.finished
        self.earlier = [*self.earlier, self.match.record][-_EARLIER_KEPT:]
        self.setup, self.match = next_game(self.match.record), None
        complete = not any(sitter.away for sitter in self.sitters)
        self.seats = [seat for seat in self.seats[1:] + self.seats[:1] if not seat.left]
        for seat in self.seats:
            seat.stand_in, seat.again = None, False
        if complete:
            self.start()

    def finished_since(self, game_id: str | None) -> list[Record]:
        ids = [record.id for record in self.earlier]
        return self.earlier[ids.index(game_id) :] if game_id in ids else []

    def stored(self) -> dict[str, Any]:
        """All that `resumed` needs beside the game's record."""
        return {
            "code": self.code,
            "hints": self.hints,
            "seats": [
                {"token": seat.token, "stand_in": seat.stand_in, "left": seat.left}
                for seat in self.seats
            ],
            "earlier": [record.id for record in self.earlier],
        }

    @classmethod
    def resumed(
        cls, record: Record, stored: dict[str, Any], find: Callable[[str], Record | None]
    ) -> "Table":
        """Raises `BadField`. `find` looks up a saved game by its id."""
        table = cls(record)
        table.code, table.hints = required(stored, "code", str), required(stored, "hints", bool)
        entries = [typed(entry, dict, "seats") for entry in required(stored, "seats", list)]
        if len(entries) != len(table.seats):
            raise BadField("Its seats are not this game's.")
        for seat, entry in zip(table.seats, entries, strict=True):
            seat.token = optional(entry, "token", str)
            seat.stand_in = STAND_IN.optional(entry, "stand_in")
            seat.left = required(entry, "left", bool)
        ids = [typed(game_id, str, "earlier") for game_id in required(stored, "earlier", list)]
        table.earlier = [found for found in map(find, ids) if found]
        table.match = Match(record)
        table._seat_bots()
        return table

    def _seat_bots(self) -> None:
        if self.match:
            self.match.bots[:] = [sitter.bot_now for sitter in self.sitters]
