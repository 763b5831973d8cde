"""A blank sheet's key, which says what name each code stands for."""

from math import ceil

from PySide6.QtCore import QSizeF

from dicetrip.printing.blocks import Block, Drawing, SideBySide, Stack
from dicetrip.printing.text import Text
from dicetrip.rules.boards import Board

_UNBROKEN = "\N{NO-BREAK SPACE}"


def key_of_names(board: Board, room: QSizeF, size: float) -> Block:
    """In the order of the codes: in columns if those fit the room, and else as running text."""
    columns = _in_columns(board, room.width(), size)
    if columns.height(room.width()) <= room.height():
        return columns
    entries = (f"{code} {board.name_of(code)}" for code in board.codes)
    return Text(f"{_UNBROKEN}· ".join(e.replace(" ", _UNBROKEN) for e in entries), size)


def _in_columns(board: Board, width: float, size: float) -> Block:
    codes = [Text(code, size, bold=True) for code in board.codes]
    names = [Text(board.name_of(code), size, smallest=size * 0.8) for code in board.codes]
    code_width = max(code.width for code in codes) + size * 0.5
    usual = sorted(name.width for name in names)[len(names) * 9 // 10]
    down = ceil(len(codes) / max(int(width // (code_width + usual + size * 0.4)), 1))
    entries = [
        SideBySide([(code_width, code), (None, name), (size * 0.3, Drawing())], 0, from_top=True)
        for code, name in zip(codes, names, strict=True)
    ]
    columns = [Stack(entries[first : first + down]) for first in range(0, len(entries), down)]
    return SideBySide([(None, column) for column in columns], 0, from_top=True)
