"""Takes over from the files that earlier releases had in place of the catalog."""

import time
from contextlib import suppress
from pathlib import Path
from typing import TypeGuard

from dicetrip.match.reading import SUFFIX
from dicetrip.storage.files import JsonFile

_OLD_CACHES = ("index.cache", "dailies.cache", "cache/*.skill")


def take_over(data: Path) -> dict[str, int]:
    """Removes the old files. Returns a time of play for each game that `recent.json` listed.

    No game's file can tell that order, so it is kept for good in `old-order.json`, where a rebuilt
    catalog finds it too. The old list goes only once that is on disk.
    """
    for pattern in _OLD_CACHES:
        for path in data.glob(pattern):
            with suppress(OSError):
                path.unlink()
    old, kept = JsonFile(data / "recent.json"), JsonFile(data / "old-order.json")
    if isinstance(names := old.read().get("games"), list):
        order = {"games": names, "at": time.time_ns()}
        with suppress(OSError):
            kept.write(order)
            old.path.unlink()
    else:
        order = kept.read()
    match order:
        case {"games": [*names], "at": int(at)} if 0 < at < 2**62:
            return {name: at - n for n, name in enumerate(filter(_is_file_name, names))}
    return {}


def _is_file_name(name: object) -> TypeGuard[str]:
    if not isinstance(name, str):
        return False
    return name.endswith(SUFFIX) and name.isprintable() and Path(name).name == name
