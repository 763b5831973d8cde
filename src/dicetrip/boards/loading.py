"""Finds the board that a user names."""

from pathlib import Path

from dicetrip.boards.files import BadBoard, as_shipped, read_file
from dicetrip.rules.boards import Board, shipped_board, shipped_ids
from dicetrip.words import Listing, Phrase, either


class NoSuchBoard(BadBoard):
    """A word that is neither a board's id nor a file's name."""


def load_board(source: str | Path) -> Board:
    """Takes a shipped board's id, in any letter case, or a file. Raises `BadBoard`."""
    if isinstance(source, str):
        if source.lower() in shipped_ids():
            return shipped_board(source.lower())
        if source.isalnum() and not Path(source).exists():
            ids = Listing(either, shipped_ids())
            raise NoSuchBoard(Phrase("There is no such board. Name a file, or {ids}.", ids=ids))
    return as_shipped(read_file(source))
