"""Sentences in a board's own word for an area, such as "state" or "country".

The source says "area". Each word has its own entry in the catalogs, with the word as its context,
so that a translator gets a whole sentence, and gives it the gender and case that it needs.
"""

import re
from functools import cache

from dicetrip.words import Phrase, tr_as, trn_as

PLURALS = {
    "area": "areas",
    "state": "states",
    "country": "countries",
    "prefecture": "prefectures",
    "province": "provinces",
}
NEUTRAL = "area"


@cache
def reworded(word: str, text: str) -> str:
    """The English of a text, with this word for "area". Facts in braces keep their names."""
    if word == NEUTRAL:
        return text

    def replaced(found: re.Match[str]) -> str:
        article, initial, plural = found.groups()
        noun = PLURALS[word] if plural else word
        return (f"{article} " if article else "") + (noun.title() if initial == "A" else noun)

    return re.sub(r"(?<!\{)\b(?:([Aa])n )?([Aa])rea(s?)\b", replaced, text)


def tr_area(word: str, text: str, /, **facts: object) -> str:
    """`tr`, for a text that says "area", or whose translation may agree with that noun."""
    return tr_as(word, reworded(word, text), **facts)


def trn_area(word: str, one: str, many: str, count: int, /, **facts: object) -> str:
    return trn_as(word, reworded(word, one), reworded(word, many), count, **facts)


def N_area(text: str) -> str:
    """Marks such a text for Babel, where it is too early to know the board."""
    return text


class AreaPhrase(Phrase):
    """`tr_area`, for a reader who is not yet known."""

    __slots__ = ("word",)

    def __init__(self, word: str, code: str, /, **facts: object) -> None:
        super().__init__(code, **facts)
        self.word = word

    def __str__(self) -> str:
        return tr_area(self.word, str(self.code), **self.facts)
