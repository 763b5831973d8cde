"""What one seat may know of a match. Windows, bots and guests read nothing else."""

from dataclasses import dataclass
from typing import Any

from dicetrip.match.record import Record


@dataclass(frozen=True)
class View:
    seat: int | None
    """None for an onlooker."""
    record: Record
    """Until the game is over, it lacks the seed and others' unrevealed moves."""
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

    @classmethod
    def of_record(cls, record: Record, seat: int | None = None, state: Any = None) -> "View":
        """Everything in a record, as a replay or a review shows it. A known state saves time."""
        state = state or record.state_after()
        bots = tuple(player.bot for player in record.players)
        return cls(seat, record, state, state.to_act, bots, state.roll_due, state.finished)
