"""Reads players' names from a pasted list, as people write one or copy it from a spreadsheet."""

import csv
import re
from collections.abc import Sequence

from dicetrip.match.names import name_key
from dicetrip.match.reading import tidy_name

_SIGNS = str.maketrans("\uff0c\u3001\u060c\uff1b\u061b", ",,,;;", "\ufeff\u200b")
_BULLET = r"[-*+>•·‣◦▪●○■□☐☑✓✔–—\uf0b7]"
_IN_FRONT = re.compile(rf"^(?:{_BULLET}\s*|[(#]?\d+(?:\.?[ºª°]|[.):\uff0e\uff09]+|\b(?!\S))\s*)+")
_ADDRESS = re.compile(r"<[^<>@]+@[^<>]+>")
_SUFFIX = re.compile(r",\s*(Jr|Sr|II|III)\b")
# Column headings, in Dicetrip's languages, whichever the window speaks.
_FIRST = r"(first|given) ?names?|first|forename|nombres?|vornamen?|rufname"
_LAST = r"(last|family) ?names?|last|surnames?|apellidos?|primer apellido|(nach|familien)namen?"
_WHOLE = (
    r"((full|student|pupil|player)('?s)? )?names?|students?|pupils?|players?|nombre completo"
    r"|nombre y apellidos?|alumn[oa]s?|estudiantes?|namen|schüler(in|innen)?"
)
_ENOUGH_ROWS = 3
"""From so many lines of one shape on, they are a table."""

_Row = Sequence[str]


def names_in(text: str) -> list[str]:
    """Returns the names in the order of the list, first name first. Some may be alike, or long."""
    text = _SUFFIX.sub(r" \1", _ADDRESS.sub("", text.translate(_SIGNS)))
    lines = [line + "\n" for line in text.splitlines() if line.strip()]
    if lines and lines[0].rstrip().endswith(":"):
        del lines[0]
    sign = _separator(lines)
    rows = [row for row in _rows(lines, sign) if any(row)]
    if _is_table(rows, sign):
        names = _from_table(rows, last_first=sign == ",")
    else:
        names = _from_cells([cell for row in rows for cell in row if cell])
    return [name for name in names if name]


def _separator(lines: list[str]) -> str:
    """A tab or a semicolon comes before the comma, unless it is only a stray one."""
    having = {sign: sum(sign in line for line in lines) for sign in "\t;,"}
    return next((sign for sign in "\t;" if having[sign] * 3 > having[","]), ",")


def _rows(lines: list[str], sign: str) -> list[_Row]:
    """Returns each line's cells, without numbers and bullets."""
    try:
        rows = [*csv.reader(lines, delimiter=sign, skipinitialspace=True, strict=True)]
    except csv.Error:  # Its quotation marks are not a spreadsheet's.
        rows = [line.split(sign) for line in lines]
    return [[_IN_FRONT.sub("", tidy_name(cell)) for cell in row] for row in rows]


def _is_table(rows: Sequence[_Row], sign: str) -> bool:
    """Whether each line is one person's, in several cells."""
    if len(rows) < 2 or max(map(len, rows)) < 2:
        return any(_titled_columns(row)[1:] for row in rows)  # Headings, and nothing under them.
    if sign == "\t" or any(row[1:] and _titled_columns(row) for row in rows[:_ENOUGH_ROWS]):
        return True
    # Lines that hold several people seldom all hold two, and have no cells but names.
    alike = [row for row in rows if row[-1] and (len(row) == 2 or not all(map(_is_name, row)))]
    return len(alike) >= _ENOUGH_ROWS and _most(len(alike), len(rows))


def _from_table(rows: Sequence[_Row], *, last_first: bool) -> list[str]:
    width = max(map(len, rows))
    rows = [[*row, *[""] * (width - len(row))] for row in rows]
    for number, row in enumerate(rows[:_ENOUGH_ROWS]):  # A title may stand above the headings.
        if columns := _titled_columns(row):
            rows = rows[number + 1 :]
            break
    else:
        columns = [n for n in range(width) if _holds_names([row[n] for row in rows])][:2]
        if last_first:
            columns.reverse()
    # A short line, such as one without its number, may have its name in another column.
    picked = ([row[n] for n in columns if row[n]] or [*filter(_is_name, row)][:1] for row in rows)
    return [" ".join(map(_first_name_first, cells)) for cells in picked]


def _titled_columns(headings: _Row) -> list[int]:
    first, last, whole = (_column(headings, title) for title in (_FIRST, _LAST, _WHOLE))
    if first is not None and last is not None:
        return [first, last]
    # Beside "Vorname" or "Surname", a plain "Name" is the other half.
    return [column for column in (first, whole, last) if column is not None]


def _column(headings: _Row, title: str) -> int | None:
    fits = (re.fullmatch(title, name_key(heading).replace("_", " ")) for heading in headings)
    return next((number for number, fit in enumerate(fits) if fit), None)


def _holds_names(cells: Sequence[str]) -> bool:
    """A column that repeats a few words, such as the class or "girl", holds none."""
    names = [*filter(_is_name, cells)]
    return len(names) * 2 >= len(cells) and len({*names}) * 4 > len(names)


def _is_name(cell: str) -> bool:
    return "@" not in cell and re.search(r"[^\W\d_a-zA-Z]|[a-zA-Z]{2}", cell) is not None


def _from_cells(cells: list[str]) -> list[str]:
    if cells[1:] and _titled_columns(cells[:1]):
        del cells[0]
    if cells[1:] and _most(sum(cell.count(",") == 1 for cell in cells), len(cells)):
        return [*map(_first_name_first, cells)]
    return [_IN_FRONT.sub("", part.strip()) for cell in cells for part in cell.split(",")]


def _first_name_first(name: str) -> str:
    last, _, first = name.partition(",")
    return tidy_name(f"{first} {last}")


def _most(some: int, of: int) -> bool:
    return some * 3 > of * 2
