"""Which numbered deals have been played here."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dicetrip.jobs import Progress, unwatched
from dicetrip.match.match import Match
from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Aid, Player, Record
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.deletion import Trash
from dicetrip.storage.directory import Who
from dicetrip.storage.erased_deals import ErasedDeals
from dicetrip.storage.games import file_name_of
from dicetrip.storage.people import People


class DealHistory(NamedTuple):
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
    catalog: Catalog,
    game_id: str,
    number: int,
    unsaved: Iterable[Record] = (),
    progress: Progress = unwatched,
    but: str | None = None,
) -> DealHistory:
    """Finds a deal's games. It refreshes the catalog. `unsaved` games have yet to reach the disk.

    The game with the id `but` doesn't count.
    """
    trash, deal = Trash(catalog.games), (game_id, number)
    entries, deleted = catalog.answer(
        lambda: (
            catalog.entries("deal = ?", str(number)),
            _deleted_with_deal(catalog, trash, number, progress),
        ),
        progress,
    )
    newest = {file_name_of(r.id or ""): r for r in unsaved if _deal_of(r) == deal}
    saved = (e.file for e in entries if not newest.keys() & {e.file, *e.hides})
    found = [*_read((catalog.games.folder / name for name in saved), deal), *newest.values()]
    found = [record for record in found if but is None or record.id != but]
    tables = [
        [player for player in game.players if not player.bot]
        for game in (*found, *_read(deleted, deal))
    ]
    if (erased := ErasedDeals(catalog.games.data).players_of(game_id, number)) is not None:
        tables.append(erased)
    return DealHistory(found, tables)


def _deleted_with_deal(
    catalog: Catalog, trash: Trash, number: int, progress: Progress
) -> list[Path]:
    """A deleted game's file never changes, so each is read once, and the catalog keeps its deal."""
    paths = {os.fsencode(f"{path.parent.name}/{path.name}"): path for path in trash.files()}
    deals = dict(catalog.execute("SELECT path, deal FROM deleted"))
    gone = [(key,) for key in deals.keys() - paths.keys()]
    catalog.database.run(lambda db: db.executemany("DELETE FROM deleted WHERE path = ?", gone))
    new = paths.keys() - deals.keys()
    for done, key in enumerate(new):
        progress(done, len(new))
        with suppress(BadRecord):
            deals[key] = str(read_file(paths[key]).record.seed)
            catalog.execute("INSERT OR REPLACE INTO deleted VALUES (?, ?)", key, deals[key])
    return [path for key, path in paths.items() if deals.get(key) == str(number)]


def _deal_of(record: Record) -> tuple[str, int | None]:
    return record.game.id, None if record.real_dice else record.seed


def _read(paths: Iterable[Path], deal: tuple[str, int]) -> Iterator[Record]:
    """The games among these files that have this deal."""
    for path in paths:
        with suppress(BadRecord):
            if _deal_of(record := read_file(path).record) == deal:
                yield record
