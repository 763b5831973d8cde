"""Makes, reads and writes a board, in the form that docs/record-format.md gives."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from dicetrip.boards.geometry import Geometry, read_drawing, write_drawing
from dicetrip.rules.boards import REGIONS, SIZES, Area, Board, shipped_board, shipped_ids
from dicetrip.rules.fields import BadField, Words, optional, required, shown, typed, value_of
from dicetrip.rules.strict_json import BadJson, parse
from dicetrip.words import N_, Phrase
from dicetrip.words.areas import NEUTRAL, PLURALS
from dicetrip.words.system import system_cause

FORMAT = "dicetrip-board"
VERSION = 1
MOST_BYTES = 120_000
"""Of a board as Dicetrip writes it."""
MOST_FILE_BYTES = 1024 * 1024
"""Of a file, which an editor may have indented."""
MOST_BORDERS = 400
LONGEST_NAME = 60
LONGEST_ID = 100
CODE = re.compile("[A-Z]{2,3}")

_REGION = Words.of(N_("{value} is not a region's color."), REGIONS)
_WORD = Words.of(N_('{value} is not a choice for "{key}".'), PLURALS)
# Control characters, line breaks, and halves of surrogate pairs, which no file can store.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class BadBoard(Exception):
    """A refused board. `str` names the cause, in the reader's language."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


def make_board(
    name: str,
    areas: Iterable[Area],
    borders: Iterable[tuple[str, str]],
    geometry: Geometry,
    word: str = NEUTRAL,
) -> Board:
    """A board that is checked as a file would be. Raises `BadBoard`."""
    unchecked = Board(name, word, tuple(areas), tuple(borders), write_drawing(geometry))
    return read_fields(write_fields(unchecked))


def read_file(path: Path | str) -> Board:
    """Raises `BadBoard`."""
    return read_bytes(contents_of(path, MOST_FILE_BYTES))


def contents_of(path: Path | str, most: int) -> bytes:
    """At most one byte more than `most`. Raises `BadBoard`."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise BadBoard(Phrase("It can't be read: {cause}.", cause=system_cause(error))) from None


def read_bytes(data: bytes) -> Board:
    """Raises `BadBoard`."""
    if len(data) > MOST_FILE_BYTES:
        raise BadBoard(Phrase("It is larger than 1 MiB, the limit for a board's file."))
    try:
        return read_fields(parse(data))
    except BadJson as error:
        raise BadBoard(error.reason) from None


def read_fields(fields: object) -> Board:
    """Reads a board that is already parsed JSON. Raises `BadBoard`."""
    try:
        board = _board(fields)
    except BadField as error:
        raise BadBoard(error.reason) from None
    if len(write_bytes(board)) > MOST_BYTES:
        most = MOST_BYTES // 1000
        raise BadBoard(Phrase("It takes more than {most} kB. Simplify its outlines.", most=most))
    return board


def as_shipped(board: Board) -> Board:
    """The shipped board that this is a copy of, or else the board itself."""
    fields = write_fields(board)
    return next((b for b in map(shipped_board, shipped_ids()) if write_fields(b) == fields), board)


def write_fields(board: Board) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": board.name,
        "word": board.word,
        "areas": [area._asdict() for area in board.areas],
        "borders": [list(border) for border in board.borders],
        "drawing": board.drawing,
    }


def write_bytes(board: Board, **more: object) -> bytes:
    """One key to a line. `more` holds keys that a reader ignores, such as a credit."""
    fields = (write_fields(board) | more).items()
    lines = ",\n".join(f' "{key}": {_compact(value)}' for key, value in fields)
    return f"{{\n{lines}\n}}\n".encode()


def _board(fields: object) -> Board:
    if not (isinstance(fields, dict) and str(value_of(fields, "format")).lower() == FORMAT):
        raise BadField(Phrase('It is not a Dicetrip board: it lacks "format": "dicetrip-board".'))
    version = required(fields, "version", int)
    if version > VERSION:
        raise BadField(
            Phrase("It was saved by a newer version of Dicetrip. Update Dicetrip to open it.")
        )
    if version < 1:
        raise BadField(Phrase('"version" must be 1 or more.'))
    name, areas = _text(fields, "name", 1, LONGEST_NAME), _areas(required(fields, "areas", list))
    codes = [area.code for area in areas]
    return Board(
        name,
        _WORD.optional(fields, "word") or NEUTRAL,
        areas,
        _borders(required(fields, "borders", list), codes),
        # Written anew, it holds nothing but numbers and the format's own keys.
        write_drawing(read_drawing(required(fields, "drawing", dict), codes)),
    )


def _areas(listed: list[Any]) -> tuple[Area, ...]:
    if len(listed) not in SIZES:
        raise BadField(
            Phrase(
                "A board has {least} to {most} areas, not {count}.",
                least=SIZES[0],
                most=SIZES[-1],
                count=len(listed),
            )
        )
    areas: dict[str, Area] = {}
    for area in map(_area, listed):
        if areas.setdefault(area.code, area) is not area:
            raise BadField(Phrase("Two areas have the code {code}.", code=area.code))
    for color in REGIONS:
        if all(area.region != color for area in areas.values()):
            raise BadField(Phrase("The {color} region is empty.", color=Phrase(color)))
    return tuple(sorted(areas.values()))


def _area(entry: object) -> Area:
    fields = typed(entry, dict, "areas")
    code = required(fields, "code", str)
    if not CODE.fullmatch(code):
        raise BadField(
            Phrase("A code is two or three capitals from A to Z, not {value}.", value=shown(code))
        )
    try:
        name, shape_id = _text(fields, "name", 1, LONGEST_NAME), _text(fields, "id", 0, LONGEST_ID)
        return Area(code, name, _REGION.required(fields, "region"), shape_id)
    except BadField as error:
        raise BadField(Phrase("Area {code}: {cause}", code=code, cause=error.reason)) from None


def _text(fields: dict[str, Any], key: str, least: int, most: int) -> str:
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


def _borders(listed: list[Any], codes: list[str]) -> tuple[tuple[str, str], ...]:
    if len(listed) > MOST_BORDERS:
        raise BadField(Phrase("A board has at most {most} borders.", most=MOST_BORDERS))
    borders = set()
    for entry in listed:
        ends = typed(entry, list, "borders")
        for stray in (end for end in ends if end not in codes):
            raise BadField(
                Phrase("{value} is not the code of one of its areas.", value=shown(stray))
            )
        if len(ends) != 2 or ends[0] == ends[1]:
            raise BadField(Phrase("A border is the codes of two different areas."))
        borders.add((min(ends), max(ends)))
    return tuple(sorted(borders))
