"""Parses JSON from outside: lenient about how it was saved, strict about what it says."""

import codecs
import json
import re
from typing import Any, NoReturn

from dicetrip.rules.fields import shown
from dicetrip.words import N_, Phrase

DEEPEST = 32
# Lists, objects and keys. 4 MiB can spell 2 million, which would take 200 MB to build.
# The longest record that is allowed needs a third of this.
MOST_PARTS = 300_000

JsonPath = tuple[str | int, ...]

_ESCAPE = re.compile(r"\\.", re.DOTALL)
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}:"'))
_TOO_DEEP = Phrase("It is nested more than {most} deep.", most=DEEPEST)
# Python's own words, here for the translators.
_CAUSES = (
    N_("expecting value"),
    N_("expecting property name enclosed in double quotes"),
    N_("expecting ':' delimiter"),
    N_("expecting ',' delimiter"),
    N_("unterminated string"),
    N_("invalid control character"),
    N_("invalid \\escape"),
    N_("invalid \\uxxxx escape"),
    N_("illegal trailing comma before end of object"),
    N_("illegal trailing comma before end of array"),
    N_("extra data"),
)


class BadJson(ValueError):
    """`str` names the cause, in the reader's language."""

    def __init__(self, reason: Phrase, place: JsonPath = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.place = place
        """The keys and indexes that lead to the fault, if they are known."""


class _KeyTwiceError(Exception):
    pass


def parse(data: bytes) -> Any:
    text = _decoded(data)
    if not text.strip():
        raise BadJson(Phrase("It is empty."))
    _check_size(text)
    try:
        return _parsed(text, _DECODER)
    except _KeyTwiceError:
        pass
    # Only a second, slower look can tell where.
    *place, key = _second_key(_parsed(text, json.JSONDecoder(object_pairs_hook=tuple)))
    raise BadJson(
        Phrase("The key {key} appears twice in one object.", key=shown(key)), tuple(place)
    )


def _decoded(data: bytes) -> str:
    try:
        # An editor may add a byte order mark to a file that already had one.
        return codecs.decode(data, json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise BadJson(
            Phrase(
                "It is not UTF-8 or UTF-16 text (see byte {byte}). Save it again as UTF-8.",
                byte=error.start,
            )
        ) from None


def _check_size(text: str) -> None:
    """Measures the structure by its punctuation, before anything is built."""
    if "\\" in text:
        text = _ESCAPE.sub("", text)
    # Without their letters nearly all strings are empty, and those are the quickest to drop.
    marks = text.encode().translate(_AS_SQUARE, _NOT_STRUCTURE).replace(b'""', b"")
    outside_strings = "".join(marks.decode().split('"')[::2])
    brackets = outside_strings.replace(":", "")
    if "[" * (DEEPEST + 1) in brackets:
        raise BadJson(_TOO_DEEP)
    if brackets.count("[") + outside_strings.count(":") > MOST_PARTS:
        raise BadJson(
            Phrase(
                "It holds more than {most:,} lists, objects and keys, "
                "far more than the events of any game.",
                most=MOST_PARTS,
            )
        )
    for _ in range(DEEPEST):  # Peels off the innermost level.
        brackets = brackets.replace("[]", "")
    if "[]" in brackets:
        raise BadJson(_TOO_DEEP)


def _parsed(text: str, decoder: json.JSONDecoder) -> Any:
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        raise BadJson(
            Phrase(
                "It is damaged, or another kind of file "
                "(not valid JSON: {cause} at line {line}, column {column}).",
                cause=Phrase(cause) if cause in _CAUSES else cause,
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except RecursionError:
        raise BadJson(_TOO_DEEP) from None
    except BadJson:
        raise
    except ValueError:
        raise BadJson(Phrase("It holds a number with too many digits.")) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) != len(pairs):
        raise _KeyTwiceError
    return fields


def _second_key(value: Any) -> JsonPath:
    """The way to the first repeated key, in JSON whose objects are tuples of pairs."""
    is_object = type(value) is tuple
    seen = set()
    for key, inner in value if is_object else enumerate(value):
        if is_object:
            if key in seen:
                return (key,)
            seen.add(key)
        if type(inner) in _NESTING and (place := _second_key(inner)):
            return (key, *place)
    return ()


def _no_constant(word: str) -> NoReturn:
    raise BadJson(Phrase("It is not valid JSON: {word} is no number.", word=word))


_NESTING = (list, tuple)
_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_no_constant)
