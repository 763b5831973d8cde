"""The games that were played last, for the start screen."""

import os
from pathlib import Path
from typing import NamedTuple

from dicetrip.match.reading import BadRecord, Loaded, read_file
from dicetrip.storage.catalog import Catalog

_LATEST = (
    "SELECT file FROM games INDEXED BY by_play WHERE listed OR summary = ''"
    " ORDER BY played DESC, modified DESC LIMIT ?"
)


class Recent(NamedTuple):
    games: list[Loaded]
    unreadable: list[tuple[Path, BadRecord]]


def recent_games(catalog: Catalog, most: int) -> Recent:
    """The latest first. It is quick, and after a refresh it is also complete."""
    catalog.catch_up()
    found = Recent([], [])
    # More than are wanted, since some may be damaged, or have gone.
    for name in catalog.names(_LATEST, 4 * most):
        if len(found.games) == most:
            break
        path = catalog.games.folder / name
        try:
            if os.path.isfile(path):  # noqa: PTH113 (it raises nothing)
                found.games.append(read_file(path))
        except BadRecord as refusal:
            found.unreadable.append((path, refusal))
    return found
