"""Makes the short codes of areas."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product
from string import ascii_uppercase

_CODE_IN_ID = re.compile(r"(?:[A-Za-z]{2,3}[-. ])?([A-Za-z]{2,3})")


def make_codes(areas: Sequence[tuple[str, str]]) -> list[str]:
    """A different code for each id and name: the one in an id like `US-CA`, or else initials."""
    given = [_CODE_IN_ID.fullmatch(shape_id) for shape_id, _ in areas]
    codes: dict[int, str] = {}
    for number, found in enumerate(given):
        if found and found[1].upper() not in codes.values():
            codes[number] = found[1].upper()
    for number, (shape_id, name) in enumerate(areas):
        if number not in codes:
            wishes = chain(_abbreviations(name), _abbreviations(shape_id), _any_codes())
            codes[number] = next(code for code in wishes if code not in codes.values())
    return [codes[number] for number in range(len(areas))]


def _abbreviations(name: str) -> Iterator[str]:
    """From the one that is easiest to guess."""
    plain = unicodedata.normalize("NFKD", name.upper()).encode("ascii", "ignore").decode()
    words = re.findall("[A-Z]+", plain)
    if len(words) > 1:
        yield words[0][0] + words[-1][0]
    letters = "".join(words)
    for length in (1, 2):
        for others in combinations(letters[1:12], length):
            yield letters[0] + "".join(others)


def _any_codes() -> Iterator[str]:
    return map("".join, product(ascii_uppercase, repeat=2))
