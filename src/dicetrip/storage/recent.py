"""The games that were played last."""

import os
from typing import NamedTuple

from dicetrip.jobs import finish
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.entries import Entry

_LATEST = (
    "SELECT file, played FROM games INDEXED BY by_play WHERE listed OR summary = ''"
    " ORDER BY played DESC, modified DESC LIMIT ?"
)


class Recent(NamedTuple):
    games: list[Entry]
    damaged: list[str]
    """Files that can't be read, and would be among them."""


def last_played(catalog: Catalog, most: int = 24) -> dict[str, int]:
    """Returns the files that were played last, the latest first, and when, in nanoseconds."""
    return {os.fsdecode(file): played for file, played in catalog.execute(_LATEST, most)}


def recent_games(catalog: Catalog, most: int) -> Recent:
    """The latest first. It is quick, and after a refresh it is also complete."""
    catalog.catch_up()
    found = Recent([], [])
    # More than are wanted, since some may be damaged, or have gone.
    for name in last_played(catalog, 4 * most):
        if len(found.games) == most:
            break
        finish(catalog.look_at([name]))
        if row := catalog.row_of(name):
            if row.listed:
                found.games.append(row.entry)
            elif not row.summary:
                found.damaged.append(name)
    return found
