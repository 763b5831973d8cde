"""Makes, reads and writes a board, in the form that docs/record-format.md gives."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from dicetrip.boards.areas import LONGEST_NAME, read_area, read_text
from dicetrip.boards.geometry import Geometry, geometry_of, read_drawing, write_drawing
from dicetrip.rules.boards import REGIONS, SIZES, Area, Board, shipped_board, shipped_ids
from dicetrip.rules.fields import BadField, Words, required, shown, typed, value_of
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

_WORD = Words.of(N_('{value} is not a choice for "{key}".'), PLURALS)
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


def remade(
    board: Board,
    *,
    name: str = "",
    word: str = "",
    areas: Iterable[Area] | None = None,
    borders: Iterable[tuple[str, str]] | None = None,
    geometry: Geometry | None = None,
) -> Board:
    """A board like this one, but for the parts that are given. Raises `BadBoard`."""
    return make_board(
        name or board.name,
        board.areas if areas is None else areas,
        board.borders if borders is None else borders,
        geometry or geometry_of(board),
        word or board.word,
    )


def with_area_replaced(board: Board, code: str, area: Area) -> Board:
    """The new area may have another code. Raises `BadBoard`."""

    def recoded(each: str) -> str:
        return area.code if each == code else each

    geometry = geometry_of(board)
    geometry = geometry._replace(
        shapes={recoded(each): shape for each, shape in geometry.shapes.items()},
        cover={recoded(each): number for each, number in geometry.cover.items()},
        start=recoded(geometry.start),
        left_out={
            each: gone._replace(neighbours=[*map(recoded, gone.neighbours)])
            for each, gone in geometry.left_out.items()
        },
    )
    areas = [area if each.code == code else each for each in board.areas]
    borders = [(recoded(one), recoded(other)) for one, other in board.borders]
    return remade(board, areas=areas, borders=borders, geometry=geometry)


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
    name, areas = (
        read_text(fields, "name", 1, LONGEST_NAME),
        _areas(required(fields, "areas", list)),
    )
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
    for area in map(read_area, listed):
        if areas.setdefault(area.code, area) is not area:
            raise BadField(Phrase("Two areas have the code {code}.", code=area.code))
    for color in REGIONS:
        if all(area.region != color for area in areas.values()):
            raise BadField(Phrase("The {color} region is empty.", color=Phrase(color)))
    return tuple(sorted(areas.values()))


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
