"""A night's tally, which is the same for both games: a point for every player that you beat."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetrip.match.record import Player, Record

PAUSE_HOURS = 4
"""So long without a game's end, and the night is over."""
PAUSE = PAUSE_HOURS * 3600


class Standing(NamedTuple):
    player: Player
    place: int
    points: int
    wins: int


class NightTally(NamedTuple):
    games: int
    standings: tuple[Standing, ...]
    """The best first."""
    after: str | None = None
    """The id of the game at whose end it was counted."""
    most_players: int = 0
    """In any one of its games."""

    def follows(self, record: Record) -> bool:
        """Whether it belongs to this game's ending. After a first game it would tell nothing."""
        return self.games > 1 and self.after == record.id


def points_won(places: Sequence[int]) -> tuple[int, ...]:
    """For each seat of one game."""
    return tuple(sum(other > place for other in places) for place in places)
