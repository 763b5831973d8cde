"""Who has played the deals of games that are no longer here: `deals.json`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from dicetrip.match.record import Player, Record
from dicetrip.match.secrets import has_secret_seed
from dicetrip.storage.files import JsonFile

_PLAYERS = "players"
_ANYONE: Sequence[Player | None] = (None,)


class PlayedDeal(NamedTuple):
    game: str
    number: int
    player: Player | None
    """None if anyone may have seen it."""


def deals_of(record: Record) -> list[PlayedDeal]:
    """Returns a game's deal, once for each person who played it."""
    if record.seed is None or record.real_dice or has_secret_seed(record):
        return []
    people = [Player(p.name, person=p.person) for p in record.players if not p.bot]
    return [PlayedDeal(record.game.id, record.seed, player) for player in people or _ANYONE]


class ErasedDeals:
    def __init__(self, data: Path) -> None:
        self._file = JsonFile(data / "deals.json")

    def players_of(self, game_id: str, number: int) -> list[Player] | None:
        """Returns who has played a deal: None if nobody, and no players if that is not known."""
        found = [
            deal.player for deal in self.all() if (deal.game, deal.number) == (game_id, number)
        ]
        return [*filter(None, found)] if found else None

    def all(self) -> list[PlayedDeal]:
        fields = self._file.read()
        players = known if isinstance(known := fields.pop(_PLAYERS, None), dict) else {}
        return [
            PlayedDeal(game, number, player)
            for game, numbers in fields.items()
            if isinstance(numbers, list)
            for number in dict.fromkeys(n for n in numbers if type(n) is int)
            for player in _read_players(players.get(f"{game} {number}")) or _ANYONE
        ]

    def add(self, deals: Iterable[PlayedDeal]) -> None:
        """Notes these too. Raises `OSError`."""
        known = set(self.all())
        if not (new := set(deals) - known):
            return
        tables: dict[tuple[str, int], list[Player | None]] = {}
        for game, number, player in known | new:
            tables.setdefault((game, number), []).append(player)
        numbers: dict[str, Any] = {}
        players = {}
        for (game, number), table in sorted(tables.items()):
            numbers.setdefault(game, []).append(number)
            if None not in table:  # Once it is unknown who saw a deal, it stays so.
                players[f"{game} {number}"] = sorted([p.name, p.person] for p in table if p)
        self._file.write(numbers | {_PLAYERS: players})


def _read_players(listed: object) -> list[Player]:
    return [
        Player(entry[0], person=entry[1])
        for entry in (listed if isinstance(listed, list) else [])
        if isinstance(entry, list) and [*map(type, entry)] == [str, str]
    ]
