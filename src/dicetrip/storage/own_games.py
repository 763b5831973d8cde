"""Finds the games that go and come back with a person: those in which nobody else played."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from dicetrip.match.reading import BadRecord, read_file
from dicetrip.match.record import Player
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.deletion import Trash
from dicetrip.storage.directory import Directory, Who
from dicetrip.storage.person import Person


def own_games(catalog: Catalog, people: Directory, chosen: Collection[Person]) -> list[str]:
    """Returns the files of these people's games that no living person shares with them."""
    groups = catalog.groups()
    return catalog.files_in(g for g in groups if _only_theirs(g.latest.players, people, chosen))


def deleted_with(trash: Trash, people: Directory, chosen: Collection[Person]) -> list[Path]:
    """Returns these people's own games from the latest deletion that holds any."""
    for _, deletion in groupby(reversed([*trash.files()]), key=lambda path: path.parent):
        found = []
        for path in deletion:
            with suppress(BadRecord):
                if _only_theirs(read_file(path).record.players, people, chosen):
                    found.append(path)
        if found:
            return found
    return []


def _only_theirs(players: Iterable[Player], people: Directory, chosen: Collection[Person]) -> bool:
    seated = {people.who(player) for player in players if not player.bot}
    others = seated - {Who(people.head_of(person).id) for person in chosen}
    return others != seated and all(map(people.is_deleted, others))
