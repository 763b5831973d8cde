"""What differs between two screens, which is all that a phone is sent."""

from collections.abc import Iterator
from typing import Any

from dicetrip.present.scene import opened, plain

Path = tuple[str | int, ...]


def patches(old: Any, new: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Where to put what, to turn `plain(old)` into `plain(new)`. Only what differs is opened."""
    if old is new or old == new:
        return
    old, new = opened(old), opened(new)
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key, value in new.items():
            yield from patches(old[key], value, (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, value in enumerate(new):
            yield from patches(old[index], value, (*path, index))
    else:
        yield path, plain(new)
