"""What differs between two screens, which is all that a phone is sent."""

import json
from typing import Any

from dicetrip.present.scene import PlayerRow, opened, plain
from dicetrip.present.shared import Shared

Path = tuple[str | int, ...]
Patch = str
"""Where to put what, as a pair in JSON."""

compact = json.JSONEncoder(separators=(",", ":")).encode

_of_rows: Shared[tuple[list[Patch], object]] = Shared(512)


def patches(old: Any, new: Any, path: Path = ()) -> list[Patch]:
    """Those that turn `plain(old)` into `plain(new)`. Only what differs is opened."""
    if not isinstance(new, PlayerRow):
        return [] if old == new else _between(old, new, path)
    # All screens have the same rows of the other players, so these are compared once.
    return _of_rows.get(new, (id(old), path), lambda: (_between(old, new, path), old))[0]


def _between(old: Any, new: Any, path: Path) -> list[Patch]:
    old, new = opened(old), opened(new)
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    elif not (isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys()):
        return [compact((path, plain(new)))]
    found = []
    for key, value in new.items():
        if key not in old:
            found.append(compact(((*path, key), plain(value))))
        elif old[key] is not value:
            found += patches(old[key], value, (*path, key))
    return found
