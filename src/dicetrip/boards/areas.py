"""Reads an area's entry in a board's file, and says what a code and a name may be."""

import re
from typing import Any

from dicetrip.rules.boards import REGIONS, Area
from dicetrip.rules.fields import BadField, Words, optional, required, shown, typed
from dicetrip.words import N_, Phrase

LONGEST_NAME = 60
LONGEST_ID = 100
CODE = re.compile("[A-Z]{2,3}")

_REGION = Words.of(N_("{value} is not a region's color."), REGIONS)
# Control characters, line breaks, and halves of surrogate pairs, which no file can store.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def read_area(entry: object) -> Area:
    fields = typed(entry, dict, "areas")
    code = required(fields, "code", str)
    if not CODE.fullmatch(code):
        raise BadField(
            Phrase("A code is two or three capitals from A to Z, not {value}.", value=shown(code))
        )
    try:
        name, shape_id = (
            read_text(fields, "name", 1, LONGEST_NAME),
            read_text(fields, "id", 0, LONGEST_ID),
        )
        return Area(code, name, _REGION.required(fields, "region"), shape_id)
    except BadField as error:
        raise BadField(Phrase("Area {code}: {cause}", code=code, cause=error.reason)) from None


def read_text(fields: dict[str, Any], key: str, least: int, most: int) -> str:
    text = optional(fields, key, str) or ""
    if len(text.strip()) < least or len(text) > most or _NOT_TEXT.search(text):
        raise BadField(
            Phrase(
                '"{key}" must be one line of {least} to {most} characters.',
                key=key,
                least=least,
                most=most,
            )
        )
    return text
