"""What a class's display shows: who is still writing, and everyone's maps in turn."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetrip.present.scene import Badge, PlayerRow
from dicetrip.present.words import short_names


class Writer(NamedTuple):
    badge: Badge
    short_name: str
    """For where the whole name would be too small to read. No other player has the same."""


def writers_among(players: Sequence[PlayerRow]) -> tuple[Writer, ...]:
    """From a display's rows, in which those whom the table waits for are `current`."""
    short = short_names([player.name for player in players])
    return tuple(Writer(player.badge, short[player.seat]) for player in players if player.current)


class MapRotation:
    """Whose maps are up. After each roll it goes once around the class, and then rests."""

    def __init__(self, players: int) -> None:
        self._players = players
        self._first = 0
        self._unseen = 0
        """How many maps have not had their turn since they changed."""
        self._marks: object = None

    @property
    def resting(self) -> bool:
        return self._unseen <= 0

    def follow(self, players: Sequence[PlayerRow]) -> None:
        marks = [player.detail for player in players]
        if marks != self._marks:
            self._marks, self._unseen = marks, self._players if any(marks) else 0

    def seats(self, count: int) -> list[int]:
        return [(self._first + number) % self._players for number in range(count)]

    def advance(self, count: int) -> None:
        """Goes on from the `count` maps that are up, unless they were the last to be seen."""
        self._unseen -= count
        if not self.resting:
            self._first = (self._first + count) % self._players
