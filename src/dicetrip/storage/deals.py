"""Which numbered deals have been played here."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from dicetrip.match.reading import MOST_BYTES, BadRecord, Loaded, read_bytes
from dicetrip.storage.deletion import Bin
from dicetrip.storage.games import SavedGames
from dicetrip.storage.index import Index


def saved_games_of(games: SavedGames, game_id: str, number: int) -> Iterator[Loaded]:
    """The games of one deal that are in the history. It is quick even without an index."""
    index = Index(games)
    names = (
        name
        for name in index.files()
        if (entry := index.current(name)) is None or (entry.game, entry.deal) == (game_id, number)
    )
    return _of_deal((games.folder / name for name in names), game_id, number)


def ever_played(games: SavedGames, game_id: str, number: int) -> bool:
    deleted = Bin(games)
    return (
        number in deleted.erased_deals(game_id)
        or any(saved_games_of(games, game_id, number))
        or any(_of_deal(deleted.files(), game_id, number))
    )


def _of_deal(paths: Iterable[Path], game_id: str, number: int) -> Iterator[Loaded]:
    named = re.compile(rb'"seed":%d\b' % number, re.IGNORECASE)
    for path in paths:
        with suppress(OSError, BadRecord):
            if not path.is_file() or path.stat().st_size > MOST_BYTES:
                continue
            data = path.read_bytes()
            # Only a file that names the seed is worth replaying. The zeros are UTF-16's.
            if named.search(data.translate(None, b"\0 \t\r\n")):
                loaded = read_bytes(data)
                record = loaded.record
                if (record.game.id, record.seed, record.real_dice) == (game_id, number, False):
                    yield loaded
