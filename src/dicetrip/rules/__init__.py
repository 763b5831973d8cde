"""The only judge of both games. No Qt, no I/O, no randomness."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from dicetrip.rules.game import Game

# Named, not imported: a game's rules load only when it is asked for.
_PACKAGES = {"rolling-america": "dicetrip.rules.america", "dodge-dice": "dicetrip.rules.dodge"}


class _Games(Mapping[str, Game[Any]]):
    """Each package's game, by id."""

    def __init__(self, *, on_paper: bool) -> None:
        self._on_paper = on_paper

    def __getitem__(self, game_id: str) -> Game[Any]:
        return _game(game_id, self._on_paper)

    def __iter__(self) -> Iterator[str]:
        return iter(_PACKAGES)

    def __len__(self) -> int:
        return len(_PACKAGES)


@cache
def _game(game_id: str, on_paper: bool) -> Game[Any]:
    name = game_id.upper().replace("-", "_") + "_ON_PAPER" * on_paper
    game: Game[Any] = getattr(import_module(_PACKAGES[game_id]), name)
    return game


GAMES, ON_PAPER = _Games(on_paper=False), _Games(on_paper=True)
