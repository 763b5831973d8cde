"""Parses JSON from outside: lenient about how it was saved, strict about what it says."""

import codecs
import json
import re
from typing import Any, NoReturn

from dicetrip.rules.fields import shown

DEEPEST = 32

_ESCAPE = re.compile(r"\\.", re.DOTALL)
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_TOO_DEEP = f"It is nested more than {DEEPEST} deep."


class BadJson(ValueError):
    """Its text is a sentence that names the cause."""


def parse(data: bytes) -> Any:
    """Keys that aren't lower case can also be found in lower case."""
    text = _decoded(data)
    if not text.strip():
        raise BadJson("It is empty.")
    _check_depth(text)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        place = f"line {error.lineno}, column {error.colno}"
        raise BadJson(f"It is not valid JSON: {cause} at {place}.") from None
    except RecursionError:
        raise BadJson(_TOO_DEEP) from None
    except BadJson:
        raise
    except ValueError:
        raise BadJson("It holds a number with too many digits.") from None


def _decoded(data: bytes) -> str:
    try:
        # An editor may add a byte order mark to a file that already had one.
        return codecs.decode(data, json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise BadJson(
            f"It is not UTF-8 or UTF-16 text (see byte {error.start}). Save it again as UTF-8."
        ) from None


def _check_depth(text: str) -> None:
    """Peels off the innermost brackets, a level at a time, before anything is built."""
    if "\\" in text:
        text = _ESCAPE.sub("", text)
    outside_strings = "".join(text.split('"')[::2])
    brackets = outside_strings.encode().translate(_AS_SQUARE, _NOT_BRACKETS)
    for _ in range(DEEPEST + 1):
        if b"[]" not in brackets:
            return
        brackets = brackets.replace(b"[]", b"")
    raise BadJson(_TOO_DEEP)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) != len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise BadJson(f"The key {shown(key)} appears twice in one object.")
            seen.add(key)
    if not "".join(fields).islower():
        return {key.lower(): value for key, value in pairs} | fields
    return fields


def _no_constant(word: str) -> NoReturn:
    raise BadJson(f"It is not valid JSON: {word} is no number.")


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_no_constant)
