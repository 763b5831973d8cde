"""Changes the file of weights that `network.read_weights` reads."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from dicetrip.bots.america.grid import CELLS, Floats, Grid
from dicetrip.bots.america.network import read_weights, terms_by_board


def own_terms(path: Path, grid: Grid) -> dict[str, Floats]:
    """The board's weights, with room for terms of its own. New terms are zero."""
    if terms := terms_by_board(path).get(grid.fingerprint):
        return read_weights(path, terms)
    shared = read_weights(path)
    by_area = np.zeros((len(grid.codes), len(CELLS), len(shared["more_blanks"])), np.float32)
    by_region = shared["size"].repeat(6, axis=0)
    return shared | {"own": by_area, "near": np.stack([by_area] * 2), "size": by_region}


def write_shared(path: Path, weights: Mapping[str, Floats]) -> None:
    _update(path, {name: table.astype(np.float16) for name, table in weights.items()})


def write_own(path: Path, weights: Mapping[str, Floats], grid: Grid, new_name: str) -> None:
    """Boards that share these terms go on sharing them."""
    known = terms_by_board(path)
    terms = known.setdefault(grid.fingerprint, new_name)
    boards = np.array([board for board, name in known.items() if name == terms], np.uint32)
    tables = {f"{terms}/{name}": table.astype(np.float16) for name, table in weights.items()}
    _update(path, {**tables, f"boards/{terms}": boards})


def _update(path: Path, tables: Mapping[str, np.ndarray]) -> None:
    with np.load(path) as file:
        everything = {**file, **tables}
    np.savez_compressed(path, allow_pickle=False, **everything)
