"""Which numbered deals have been played here."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dicetrip.match.match import Match
from dicetrip.match.reading import MOST_BYTES, BadRecord, read_bytes
from dicetrip.match.record import Aid, Player, Record
from dicetrip.storage.copies import progress_of
from dicetrip.storage.deletion import Trash
from dicetrip.storage.directory import Who
from dicetrip.storage.erased_deals import ErasedDeals
from dicetrip.storage.games import SavedGames
from dicetrip.storage.index import Index
from dicetrip.storage.people import People

_FILES_A_STEP = 100


class Past(NamedTuple):
    """What has become of one deal here."""

    games: list[Record]
    """Those in the history."""
    tables: list[list[Player]]
    """The people of each game, also of deleted ones. With none, anyone may have seen it."""

    @property
    def played(self) -> bool:
        return bool(self.tables)

    def marked(self, new: Record, people: People) -> Record:
        """The new game, with a mark for each person who has seen its dice."""
        seen = {people.who(player) for table in self.tables for player in table}
        seats = [
            seat
            for seat, player in enumerate(new.players)
            if not player.bot and ([] in self.tables or people.who(player) in seen)
        ]
        return new.aided(Aid.REPLAYED, *seats)

    def answer_to(self, challenge: Record, who: Who, people: People) -> Record | None:
        """Their own game with these dice, such as the same daily map. The first go counts."""
        games = [
            record
            for record in self.games
            if [*map(people.who, record.players)] == [who]
            if record.events and record.on_equal_terms(challenge)
            # An unfinished answer to someone else stays theirs.
            if record.challenge in (None, challenge) or Match(record).finished
        ]
        return min(games, key=lambda record: Aid.REPLAYED in record.aids_of(0), default=None)


def keeps(finished: Record, challenge: Record) -> bool:
    """Whether a game is saved with this challenge. It keeps its first, and never its own.

    Its own is known by its moves and time, since names change. An earlier release may have
    saved it with that one.
    """

    def is_own(other: Record) -> bool:
        return (other.events, other.finished) == (finished.events, finished.finished)

    return not is_own(challenge) and (finished.challenge is None or is_own(finished.challenge))


def past_of(
    games: SavedGames,
    game_id: str,
    number: int,
    unsaved: Iterable[Record] = (),
    progress: Callable[[int, int], object] = lambda done, steps: None,
    but: str | None = None,
) -> Past:
    """Reads every file that the index doesn't know. `unsaved` games have yet to reach the disk.

    The game with the id `but` doesn't count.
    """
    deleted = Trash(games)
    saved = _of_deal(_candidates(games, game_id, number, progress), game_id, number)
    newest = (record for record in unsaved if _has_deal(record, game_id, number))
    # Of a sync program's copies, the furthest counts.
    found = list({r.id: r for r in (*sorted(saved, key=progress_of), *newest)}.values())
    found = [record for record in found if but is None or record.id != but]
    games_of_it = (*found, *_of_deal(deleted.files(), game_id, number))
    tables = [[player for player in game.players if not player.bot] for game in games_of_it]
    if (erased := ErasedDeals(games.data).players_of(game_id, number)) is not None:
        tables.append(erased)
    return Past(found, tables)


def file_naming(path: Path, seed: re.Pattern[bytes]) -> bytes | None:
    """Its content, if it names such a seed, and so is worth replaying. Raises `OSError`."""
    if not path.is_file() or path.stat().st_size > MOST_BYTES:
        return None
    data = path.read_bytes()
    # The zeros are UTF-16's.
    return data if seed.search(data.translate(None, b"\0 \t\r\n")) else None


def _candidates(
    games: SavedGames, game_id: str, number: int, progress: Callable[[int, int], object]
) -> Iterator[Path]:
    index = Index(games)
    names = index.files()
    for done, name in enumerate(names):
        if done % _FILES_A_STEP == 0:
            progress(done, len(names))
        if (entry := index.current(name)) is None or (entry.game, entry.deal) == (game_id, number):
            yield games.folder / name


def _has_deal(record: Record, game_id: str, number: int) -> bool:
    return (record.game.id, record.seed, record.real_dice) == (game_id, number, False)


def _of_deal(paths: Iterable[Path], game_id: str, number: int) -> Iterator[Record]:
    named = re.compile(rb'"seed":%d\b' % number, re.IGNORECASE)
    for path in paths:
        with suppress(OSError, BadRecord):
            if data := file_naming(path, named):
                record = read_bytes(data).record
                if _has_deal(record, game_id, number):
                    yield record
