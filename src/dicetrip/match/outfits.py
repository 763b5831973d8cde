"""The colors and tokens that players wear. Their names are stored, so they never change."""

import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from dicetrip.match.names import name_key
from dicetrip.match.record import Outfit
from dicetrip.words import N_

# Each carries white text.
COLORS = {
    "teal": "#0b7285",
    "orange": "#bf5208",
    "violet": "#5f3dc4",
    "green": "#26752f",
    "pink": "#c92a7a",
    "blue": "#1c5fc0",
    "brown": "#7d5416",
    "gray": "#495468",
    "red": "#b3172b",
    "plum": "#7c2280",
}
LETTER = "letter"
"""The token that is the name's initial. The others are drawn in resources/icons/tokens.json."""
# There is a drawing for each seat, so that a class can be told apart without colors.
TOKENS = {
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "whale": N_("Whale"),
    "frog": N_("Frog"),
    "rocket": N_("Rocket"),
    "rabbit": N_("Rabbit"),
    "cactus": N_("Cactus"),
    "bear": N_("Bear"),
    "sailboat": N_("Sailboat"),
    "turtle": N_("Turtle"),
    "cat": N_("Cat"),
    "mushroom": N_("Mushroom"),
    "duck": N_("Duck"),
    "crown": N_("Crown"),
    "star": N_("Star"),
    "heart": N_("Heart"),
    "moon": N_("Moon"),
    "sun": N_("Sun"),
    "lightning": N_("Lightning"),
    "tree": N_("Tree"),
    "house": N_("House"),
    "flower": N_("Flower"),
    "key": N_("Key"),
    "anchor": N_("Anchor"),
    "umbrella": N_("Umbrella"),
    "note": N_("Music note"),
    "gem": N_("Gem"),
    "snowflake": N_("Snowflake"),
    "car": N_("Car"),
    "flag": N_("Flag"),
    "butterfly": N_("Butterfly"),
    "icecream": N_("Ice cream"),
    LETTER: N_("Initial"),
}
_BOT_COLORS = 4
_DRAWN = [token for token in TOKENS if token != LETTER]


def is_outfit(outfit: Outfit) -> bool:
    return outfit.color in COLORS and outfit.token in TOKENS


def shown_outfit(outfit: Outfit, seat: int) -> Outfit:
    """What is left open, or comes from a newer Dicetrip, is the seat's color and the initial."""
    return Outfit(
        outfit.color if outfit.color in COLORS else [*COLORS][seat % len(COLORS)],
        outfit.token if outfit.token in TOKENS else LETTER,
    )


def new_outfit(worn: Collection[Outfit], beside: Collection[Outfit], wish: Outfit) -> Outfit:
    """The rarest among those `worn`, and if possible like none `beside`. A wish breaks ties."""
    colors = _rarest([*COLORS], (o.color for o in worn), {o.color for o in beside})
    tokens = _rarest(_DRAWN, (o.token for o in worn), {o.token for o in beside})
    return Outfit(
        wish.color if wish.color in colors else colors[0],
        wish.token if wish.token in (*tokens, LETTER) else tokens[0],
    )


def bot_outfit(name: str, beside: Collection[Outfit] = ()) -> Outfit:
    """A bot's color goes by its name, but gives way to anyone else's at the table."""
    # People are dealt the first colors, so that the last are most often free.
    colors, taken = [*COLORS][::-1], Counter(outfit.color for outfit in beside)
    first = zlib.crc32(name_key(name).encode(errors="replace")) % _BOT_COLORS
    return Outfit(min([colors[first], *colors], key=taken.__getitem__))


def _rarest(kinds: Sequence[str], worn: Iterable[str], avoided: Collection[str]) -> list[str]:
    counts = Counter(worn)
    ranks = {kind: (kind in avoided, counts[kind]) for kind in kinds}
    least = min(ranks.values())
    return [kind for kind in kinds if ranks[kind] == least]
