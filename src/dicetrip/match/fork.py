"""A moment of a game, from which one player can go another way."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from dicetrip.match.record import Player, Record
from dicetrip.match.view import View
from dicetrip.rules.game import Event, Move, Throw


class Fork(NamedTuple):
    record: Record
    """The game as it really went."""
    seat: int
    at: int
    """How many of its events lie before the moment."""

    @property
    def player(self) -> Player:
        return self.record.players[self.seat]

    @property
    def before(self) -> Record:
        """The game so far, without its dates or anything else that makes it an occasion."""
        real = self.record
        events = real.events[: self.at]
        return Record(real.game, real.players, real.options, events, real.seed, real.id)

    @property
    def state(self) -> Any:
        return self.record.state_after(self.at)

    @property
    def view(self) -> View:
        return View.of_record(self.before, self.seat)

    @property
    def played(self) -> tuple[Event, ...]:
        """What was chosen next: the seat's answer to the roll, or else the move in turn."""
        game, later = self.record.game, self.record.events[self.at :]
        if not game.simultaneous:
            return tuple(
                Throw(move.player) if isinstance(move, game.roll_type) else move
                for move in later[:1]
                if isinstance(move, Move)
            )
        moves: list[Event] = []
        for event in later:
            if not isinstance(event, Move):
                break
            if event.player == self.seat:
                moves.append(event)
        return tuple(moves)

    def alone(self) -> "Fork":
        """Without the others, in a game where nothing that they do matters to this seat."""
        if not self.record.game.simultaneous:
            return self
        return Fork(self.record.alone(self.seat), 0, len(self.before.alone(self.seat).events))

    def as_puzzle(self) -> "Fork":
        """With no more of the game than the position, and the answer that was given."""
        fork = self.alone()
        answered = fork._replace(at=fork.at + len(fork.played)).before
        return fork._replace(record=replace(answered, seed=None))


def choices(record: Record, seat: int) -> Iterator[tuple[Fork, Any]]:
    """Each moment at which the seat began a play, with its state."""
    game, state, rolled = record.game, record.state_after(0), False
    for at, event in enumerate(record.events):
        if seat in state.to_act and (rolled or not game.simultaneous):
            yield Fork(record, seat, at), state
        state, rolled = game.apply(state, event), isinstance(event, game.roll_type)
