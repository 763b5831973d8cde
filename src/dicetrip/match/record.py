"""A game's set-up and its events so far: a save, a finished game and a shared game alike."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from typing import Any, NamedTuple

from dicetrip.rules.game import Event, Game

LEVELS = ("easy", "normal", "expert")
LONGEST_NAME = 40


class Player(NamedTuple):
    name: str
    bot: str | None = None


@dataclass(frozen=True)
class Record:
    game: Game[Any]
    players: tuple[Player, ...]
    options: Mapping[str, str] = field(default_factory=dict)
    events: tuple[Event, ...] = ()
    seed: int | None = None
    id: str | None = None
    started: datetime | None = None
    finished: datetime | None = None
    drafting: tuple[int, ...] = ()
    """Seats that have played the latest roll but not confirmed it, and so may still undo."""
    hinted: bool = False
    real_dice: bool = False
    replayed: bool = False
    """Whether these dice had been played before."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def state_after(self, events: int | None = None) -> Any:
        """The game's state after so many events, or after all of them."""
        start = self.game.start(len(self.players), self.options)
        return self.played(start, self.events[:events])

    def played(self, state: Any, events: Iterable[Event]) -> Any:
        return reduce(self.game.apply, events, state)
