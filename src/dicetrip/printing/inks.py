"""The colors of paper. Nothing depends on them: every sheet reads as well in gray."""

from collections.abc import Mapping
from typing import NamedTuple

# Neutral, so that a printer uses its black ink alone.
BLACK = "#000000"
GRAY = "#505050"
RULE = "#9c9c9c"
WHITE = "#ffffff"


class Inks(NamedTuple):
    accent: str
    alarm: str
    band: str | None
    """Behind a table's headings."""
    highlight: str | None
    """Behind a winner."""
    tints: Mapping[str, str]
    """For each color of die. Regions that touch differ in lightness too."""
    pictures: bool
    """Whether to draw what only decorates."""


_TINTS = {
    "orange": "#ffcd9b",
    "blue": "#9cc5f2",
    "green": "#cdf0cd",
    "yellow": "#fff6bd",
    "red": "#fbbcbc",
    "purple": "#eadcfa",
    "wild": WHITE,
}
_FULL = Inks("#1c4f9c", "#b3172b", "#edf1f8", "#fff1c2", _TINTS, pictures=True)
_SAVING = Inks(BLACK, BLACK, None, None, dict.fromkeys(_TINTS, WHITE), pictures=False)


def inks_for(ink_saving: bool) -> Inks:
    return _SAVING if ink_saving else _FULL
