"""The puzzles that ship with the program, several for each idea. `tools/puzzles.py` finds them."""

import gzip
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from zlib import crc32

from dicetrip.match.fork import Fork
from dicetrip.match.reading import read_fields
from dicetrip.match.writing import write_fields
from dicetrip.resources import resource

Stock = Mapping[str, Sequence[Fork]]
"""By the id of their idea. Each record ends with the play that tempts."""

_ID = "stock-"


def is_stock(puzzle: Fork) -> bool:
    return (puzzle.record.id or "").startswith(_ID)


@cache
def stock_of(game_id: str) -> Stock:
    stored = json.loads(gzip.decompress(_path(game_id).read_bytes()))
    return {
        idea: [Fork(read_fields(fields).record, seat, at) for fields, seat, at in puzzles]
        for idea, puzzles in stored.items()
    }


def write_stock(game_id: str, stock: Stock) -> None:
    stored = {idea: [*map(_stored, puzzles)] for idea, puzzles in stock.items()}
    _path(game_id).write_bytes(gzip.compress(json.dumps(stored).encode(), mtime=0))


def _stored(puzzle: Fork) -> tuple[object, int, int]:
    """Its id follows from its moves, so that no other puzzle takes a missed one's place."""
    moves = crc32(json.dumps(write_fields(puzzle.record)["events"]).encode())
    return write_fields(replace(puzzle.record, id=f"{_ID}{moves:08x}")), puzzle.seat, puzzle.at


def _path(game_id: str) -> Path:
    return resource("puzzles", f"{game_id}.json.gz")
