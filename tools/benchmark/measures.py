"""The measures, by name."""

from pathlib import Path
from pkgutil import resolve_name

from tools.benchmark.figures import Figure

# Named, not imported: some need Qt, and the others must not pay for it.
MEASURES = {
    "launch": "launch:launch",
    "many-games": "launch:many_games",
    "idle": "launch:idle",
    "play": "play:play",
    "verify": "verify:verify",
    "experts": "experts:experts",
    "history": "history:history",
    "scale": "history:scale",
    "stalls": "stalls:stalls",
    "phones": "phones:phones",
    "room": "room:room",
}


def take(name: str, folder: Path) -> list[Figure]:
    figures: list[Figure] = resolve_name(f"tools.benchmark.{MEASURES[name]}")(folder)
    return figures
