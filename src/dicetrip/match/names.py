"""Compares players' names as a reader would."""

import re
from collections.abc import Sequence
from itertools import chain, count, zip_longest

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


def numbered(name: str, number: int | str) -> str:
    """Returns a name that tells a namesake apart, such as "Sam (2)" or "Sam (Class 4b)"."""
    suffix = f" ({str(number)[: LONGEST_NAME // 3]})"
    return name[: LONGEST_NAME - len(suffix)] + suffix


def told_apart(names: Sequence[str], notes: Sequence[str] = ()) -> list[str]:
    """The first to bear a name keeps it plain. A namesake gets their note, or else a number."""
    taken = set(map(name_key, names))
    numbers: dict[str, count[int]] = {}
    found = []
    for name, note in zip_longest(names, notes):
        if (key := name_key(name)) in numbers:
            tried = (numbered(name, n) for n in chain(filter(None, [note]), numbers[key]))
            found.append(next(label for label in tried if name_key(label) not in taken))
            taken.add(name_key(found[-1]))
        else:
            numbers[key] = count(2)
            found.append(name)
    return found
