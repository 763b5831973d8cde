"""Compares players' names as a reader would."""

import re

from dicetrip.match.record import LONGEST_NAME

_APOSTROPHES = (
    "[`\u00b4\u02b9\u02bb\u02bc\u02bd\u055a\u05f3\u2018\u2019\u201b\u2032\ua78c\uff07\uff40]"
)
# Invisible, though Unicode doesn't class them as format marks: fillers and variation selectors.
_FILLERS = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_PLACEHOLDERS = r"(player|jugador|spieler) \d+|friend|amigo|freund"


def name_key(name: str) -> str:
    """Returns the spelling by which names are compared and searched.

    Unicode forms, letter case, spacing, kinds of apostrophe and invisible marks make no difference.
    """
    if name.isascii():
        return " ".join(name.lower().replace("`", "'").split())
    from unicodedata import category, normalize  # Most launches never need it.

    visible = "".join(letter for letter in re.sub(_FILLERS, "", name) if category(letter) != "Cf")
    folded = normalize("NFKD", re.sub(_APOSTROPHES, "'", visible)).casefold()
    # The Turkish capital İ folds to an i with a second dot.
    return " ".join(normalize("NFKC", folded.replace("i\u0307", "i")).split())


def is_placeholder(name: str) -> bool:
    """Whether Dicetrip made the name up, in any of its languages, so that it says nothing."""
    return re.fullmatch(_PLACEHOLDERS, name_key(name)) is not None


def numbered(name: str, number: int) -> str:
    """Returns a name that tells a namesake apart, such as "Sam (2)"."""
    suffix = f" ({number})"
    return name[: LONGEST_NAME - len(suffix)] + suffix
