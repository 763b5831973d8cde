"""Finds the board that a user names."""

from pathlib import Path

from dicetrip.boards.files import BadBoard, as_shipped, contents_of, read_bytes
from dicetrip.boards.svg import MOST_BYTES, begins_as_xml
from dicetrip.jobs import Progress, unwatched
from dicetrip.rules.boards import Board, shipped_board, shipped_ids
from dicetrip.words import Listing, Phrase, either


class NoSuchBoard(BadBoard):
    """A word that is neither a board's id nor a file's name."""


def load_board(source: str | Path, progress: Progress = unwatched) -> Board:
    """Takes a shipped board's id in any letter case, a board's file, or an SVG map.

    Raises `BadBoard`. Only a map takes long enough to report its `progress`.
    """
    if isinstance(source, str):
        if source.lower() in shipped_ids():
            return shipped_board(source.lower())
        if source.isalnum() and not Path(source).exists():
            ids = Listing(either, shipped_ids())
            raise NoSuchBoard(Phrase("There is no such board. Name a file, or {ids}.", ids=ids))
    path = Path(source)
    data = contents_of(path, MOST_BYTES)
    if path.suffix.lower() in (".svg", ".svgz") or begins_as_xml(data):
        from dicetrip.boards.svg.importing import import_svg

        return import_svg(data, path.stem.replace("_", " "), progress)
    return as_shipped(read_bytes(data))
