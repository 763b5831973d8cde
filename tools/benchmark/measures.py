"""The measures, by name."""

import os
from pathlib import Path
from pkgutil import resolve_name

from tools.benchmark.display import x_display
from tools.benchmark.figures import Figure

# Named, not imported: some need Qt, and the others must not pay for it.
MEASURES = {
    "launch": "launch:launch",
    "many-games": "launch:many_games",
    "idle": "launch:idle",
    "play": "play:play",
    "verify": "verify:verify",
    "experts": "experts:experts",
    "history": "measures:history",
    "stalls": "stalls:stalls",
    "phones": "phones:phones",
}


def take(name: str, folder: Path) -> list[Figure]:
    figures: list[Figure] = resolve_name(f"tools.benchmark.{MEASURES[name]}")(folder)
    return figures


def history(folder: Path) -> list[Figure]:
    from tools.benchmark.history import GAMES, measure

    with x_display(folder) as display:
        os.environ.update(display.environment)
        ms, title = measure(), f"History of {GAMES:,} games"
    return [
        Figure(title, ms["history"], "ms", ms["empty"], 200, 100),
        Figure("– first rows, with its index lost", ms["index_lost"], "ms", ms["empty"]),
    ]
