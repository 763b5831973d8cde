"""Takes typed values out of parsed JSON, with an error that names the field."""

import json
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from dicetrip.rules.game import Illegal
from dicetrip.words import N_, Phrase

T = TypeVar("T")

_MUST_BE: dict[type, str] = {
    int: N_('"{key}" must be a whole number, not {value}.'),
    str: N_('"{key}" must be text, not {value}.'),
    list: N_('"{key}" must be a list, not {value}.'),
    dict: N_('"{key}" must be an object, not {value}.'),
    bool: N_('"{key}" must be true or false, not {value}.'),
}


class BadField(Illegal):
    """A field is missing, or holds the wrong kind of thing."""


def shown(value: object) -> Phrase | str:
    """A value as an error may quote it: short, and safe for any terminal."""
    if isinstance(value, list | dict):
        return Phrase("a list") if isinstance(value, list) else Phrase("an object")
    plain = isinstance(value, str) and value.isprintable()
    text = json.dumps(value, ensure_ascii=not plain)
    return text if len(text) <= 40 else text[:39] + "…"


def typed(value: object, kind: type[T], key: str) -> T:
    # Not isinstance: true is no number.
    if type(value) is kind:
        return value
    if value is None:
        raise BadField(Phrase('"{key}" is missing.', key=key))
    raise BadField(Phrase(_MUST_BE[kind], key=key, value=shown(value)))


def value_of(fields: dict[str, Any], key: str) -> Any:
    """A key's value, or None. The key may be in another letter case."""
    if key in fields:
        return fields[key]
    values = [value for other, value in fields.items() if other.lower() == key]
    if len(values) > 1:
        raise BadField(Phrase("The key {key} appears twice in one object.", key=shown(key)))
    return values[0] if values else None


def required(fields: dict[str, Any], key: str, kind: type[T]) -> T:
    return typed(value_of(fields, key), kind, key)


def optional(fields: dict[str, Any], key: str, kind: type[T]) -> T | None:
    value = value_of(fields, key)
    return None if value is None else typed(value, kind, key)


class Words(Generic[T]):
    """A closed set of the format's own words, read in any letter case.

    `refusal` is the sentence for any other word, marked `N_`. Its facts are `value` and `key`.
    """

    def __init__(self, refusal: str, meanings: dict[str, T]) -> None:
        self._refusal = refusal
        self._meanings = {word.lower(): meaning for word, meaning in meanings.items()}

    @staticmethod
    def of(refusal: str, words: Iterable[str]) -> "Words[str]":
        return Words(refusal, {word: word for word in words})

    def read(self, value: Any, key: str) -> T:
        word = typed(value, str, key).lower()
        if word not in self._meanings:
            raise BadField(Phrase(self._refusal, value=shown(value), key=key))
        return self._meanings[word]

    def required(self, fields: dict[str, Any], key: str) -> T:
        return self.read(value_of(fields, key), key)

    def optional(self, fields: dict[str, Any], key: str) -> T | None:
        value = value_of(fields, key)
        return None if value is None else self.read(value, key)

    def several(self, values: list[Any], key: str) -> tuple[T, ...]:
        return tuple([self.read(value, key) for value in values])
