"""What one seat may know of a match. Presenters, bots and guests read nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from dicetrip.match.real_dice import RollNews
from dicetrip.match.record import Record
from dicetrip.match.seats import Actor, Seat, SeatInfo
from dicetrip.rules.game import Game, Move


class TableInfo(NamedTuple):
    """The table around a match."""

    seat_infos: tuple[SeatInfo, ...] = ()
    shared: bool = False
    """Whether guests may sit at it."""
    hints: bool = False
    bots_held: bool = False
    """Whether the bots wait for someone to go on."""
    rolls_ahead: int = 0
    """How many rolls the table had made beyond this one, when a late-comer joined it."""
    roll_news: RollNews | None = None
    forgiving: bool = False
    """Whether a move that everyone has seen can be undone, until the next roll."""


@dataclass(frozen=True)
class View:
    seat: int | None
    """None for an onlooker."""
    record: Record
    """While the game can go on, it lacks the seed, a challenge, and others' unrevealed moves."""
    state: Any
    """The game's state after `record`."""
    to_act: frozenset[int]
    """The seats that the game waits for, to move or to confirm."""
    bots: tuple[str | None, ...]
    """The level of the bot that plays each seat now."""
    roll_due: bool = False
    finished: bool = False
    implied: Move | None = None
    """The move that is made for its player as soon as the next one acts."""
    can_undo: bool = False
    can_redo: bool = False
    table_info: TableInfo = TableInfo()  # noqa: RUF009 (it can't be changed)

    @classmethod
    def of_record(cls, record: Record, seat: int | None = None, state: Any = None) -> "View":
        """Everything in a record, as a replay or a review shows it. A known state saves time."""
        state = state or record.state_after()
        bots = tuple(player.bot for player in record.players)
        return cls(seat, record, state, state.to_act, bots, state.roll_due, state.finished)

    @property
    def ahead(self) -> Any:
        """The state that the next player acts on, once the implied move is made."""
        implied = self.implied
        return self.record.game.apply(self.state, implied) if implied else self.state

    @property
    def awaited(self) -> frozenset[int]:
        """The seats that play waits for. Where any person may press, that is all of them."""
        if self.roll_due or self.table_info.bots_held:
            return frozenset(seat for seat, bot in enumerate(self.bots) if not bot)
        return frozenset(self.ahead.to_act) if self.implied else self.to_act

    @property
    def still_writing(self) -> tuple[int, ...]:
        """The people whom other people wait for, where everyone writes at once."""
        people = [seat for seat, bot in enumerate(self.bots) if not bot]
        writing = tuple(seat for seat in people if seat in self.to_act)
        return writing if self.record.game.simultaneous and len(writing) < len(people) else ()

    def lost_touch(self, seat: int) -> bool:
        seat_infos = self.table_info.seat_infos
        return bool(seat_infos) and seat_infos[seat].lost_touch and not self.finished


def implied_move(game: Game[Any], state: Any, seats: Sequence[Seat]) -> Move | None:
    """Returns a person's move that needs no press of theirs.

    That is so if they have no other, or if they can stop the next player, at the same screen.
    """
    move = game.implied(state)
    if move is None or seats[move.player].played_by is Actor.BOT:
        return None
    if not game.may_reconsider(state):
        return move
    both = (move.player, *game.apply(state, move).to_act)
    return move if all(seats[seat].played_by is Actor.HOST for seat in both) else None
