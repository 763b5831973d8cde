"""What one seat may know of a match. Presenters, bots and guests read nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from dicetrip.match.record import Record
from dicetrip.match.seats import SeatInfo
from dicetrip.rules.game import Game, Move


class TableInfo(NamedTuple):
    """The table around a match."""

    seat_infos: tuple[SeatInfo, ...] = ()
    shared: bool = False
    """Whether guests may sit at it."""
    hints: bool = False
    bots_held: bool = False
    """Whether the bots wait for someone to go on."""
    waits_for: int | None = None
    """The roller whose fair moment is holding up an act."""
    rolls_ahead: int = 0
    """How many rolls the table had made beyond this one, when a late-comer joined it."""


@dataclass(frozen=True)
class View:
    seat: int | None
    """None for an onlooker."""
    record: Record
    """Until the game is over, it lacks the seed, a challenge, and others' unrevealed moves."""
    state: Any
    """The game's state after `record`."""
    to_act: frozenset[int]
    """The seats that the game waits for, to move or to confirm."""
    bots: tuple[str | None, ...]
    """The level of the bot that plays each seat now."""
    roll_due: bool = False
    finished: bool = False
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
    def implied(self) -> Move | None:
        return implied_move(self.record.game, self.state, self.bots)

    @property
    def ahead(self) -> Any:
        """The state that the next player acts on, once the implied move is made."""
        implied = self.implied
        return self.record.game.apply(self.state, implied) if implied else self.state

    def lost_touch(self, seat: int) -> bool:
        seat_infos = self.table_info.seat_infos
        return bool(seat_infos) and seat_infos[seat].lost_touch and not self.finished


def implied_move(game: Game[Any], state: Any, bots: Sequence[str | None]) -> Move | None:
    """A person's move that goes without saying. A bot's never does: it may want the other one."""
    implied = game.implied(state)
    return implied if implied and not bots[implied.player] else None
