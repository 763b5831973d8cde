"""The only judge of both games. No Qt, no I/O, no randomness."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from dicetrip.rules.game import Game


class _Games(Mapping[str, Game[Any]]):
    """Games by id. Named, not imported: a game's rules load only when it is asked for."""

    def __init__(self, names: dict[str, str]) -> None:
        self._names = names
        self._loaded: dict[str, Game[Any]] = {}

    def __getitem__(self, game_id: str) -> Game[Any]:
        if game_id not in self._loaded:
            module, _, name = self._names[game_id].rpartition(".")
            self._loaded[game_id] = getattr(import_module(f"{__name__}.{module}"), name)
        return self._loaded[game_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


GAMES = _Games({"rolling-america": "america.ROLLING_AMERICA", "dodge-dice": "dodge.DODGE_DICE"})
ON_PAPER = _Games(
    {
        "rolling-america": "america.paper.ROLLING_AMERICA_ON_PAPER",
        "dodge-dice": "dodge.paper.DODGE_DICE_ON_PAPER",
    }
)
