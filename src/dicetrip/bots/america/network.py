"""Says how many Xs a map will end with, if the Expert plays on from the next roll.

Three layers follow the map: each blank state with its blank neighbours, each region, the whole.
tools/train_america/network.h is the same network in C.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from dicetrip.bots.america.grid import AREA, CELLS, KIND, NUMBERS, REGION, Floats
from dicetrip.bots.america.position import DUPE, Maps, Position
from dicetrip.resources import resource
from dicetrip.rules.america.bag import ROLLS
from dicetrip.rules.america.boards import REGIONS, STATES

WEIGHTS = resource("bots", "america.npz")
WIDTH = 64
SHAPES = {  # Each is a table of rows of WIDTH weights.
    "own": (len(STATES), len(CELLS)),
    "near": (2, len(STATES), len(CELLS)),  # To neighbours in another region, and in the same.
    "to_region": (WIDTH,),
    "size": (len(REGIONS), 10),  # By blank states.
    "pace": (ROLLS + 1, 2, 10),  # By rolls left, whether its die is in the bag, and blank states.
    "wild": (ROLLS + 1, 2),
    "fits": (2, NUMBERS + 1),  # By the numbers that fit at least one state, and at least two.
    "region_powers": (64,),
    "to_map": (WIDTH,),
    "map_powers": (64,),
    "timing": (ROLLS + 1, 3, 4),  # By rolls left, power and boxes left.
    "out": (2,),
}

# So few maps at a time stay in the processor's cache, and BLAS starts no threads for them.
_CHUNK = 32
_BITS = np.arange(7, dtype=np.uint8)


class Network:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._tables = {name: weights[name].astype(np.float32) for name in SHAPES}

    def expected_xs(self, position: Position, maps: Maps) -> Floats:
        """For maps that follow from the position's, with no die left to play."""
        xs: Floats = (len(STATES) - maps.written).astype(np.float32)
        if position.rolls_left:
            blanks = np.count_nonzero(maps.cells, axis=1)
            most = np.minimum(blanks, 2 * position.rolls_left + maps.powers[:, DUPE])
            xs -= self.numbers_to_come(position, maps).clip(0, most)
        return xs

    def numbers_to_come(self, position: Position, maps: Maps) -> Floats:
        w, left = self._tables, position.rolls_left
        states = np.flatnonzero(position.now.cells[0])
        members = AREA[:-1, states].astype(np.float32)
        borders = position.grid.borders[np.ix_(states, states)]
        same_region = REGION[states] == REGION[states, None]
        abroad, at_home = np.array([borders & ~same_region, borders & same_region], np.float32)

        result = np.empty(len(maps.cells), np.float32)
        for first in range(0, len(result), _CHUNK):
            chunk = slice(first, first + _CHUNK)
            cells, powers = maps.cells[chunk, states], maps.powers[chunk]
            boxes = powers @ (16, 4, 1)
            rows = states * len(CELLS) + KIND[cells]
            blank = (cells > 0).astype(np.float32)

            # A filled state's rows are never trained, and are zero in the file.
            state = w["own"].reshape(-1, WIDTH).take(rows, axis=0)
            for links, table in zip((abroad, at_home), w["near"], strict=True):
                state += links @ table.reshape(-1, WIDTH).take(rows, axis=0)
            pool = (members * blank[:, None]) @ np.maximum(state, 0, out=state)

            counts = (members @ (cells[..., None] >> _BITS & 1).astype(np.float32)).astype(np.intp)
            fitting, size = counts[..., :-1], counts[..., -1]
            region = pool @ w["to_region"]
            region += w["size"][np.arange(len(REGIONS)), size]
            region += w["pace"][left, position.bag[:-1], size]
            region += w["wild"][left, position.bag[-1]] + w["region_powers"][boxes, None]
            for least, table in enumerate(w["fits"], 1):
                region += table[(fitting >= least) @ (1 << _BITS[:-1])]
            regions = np.maximum(region, 0).sum(axis=1)

            whole = regions @ w["to_map"] + w["map_powers"][boxes]
            whole += w["timing"][left, np.arange(3), powers].sum(axis=1)
            rough = 1.5 * left + 0.75 * powers.sum(axis=1)  # The layers learn only the rest.
            result[chunk] = rough + regions @ w["out"][0] + np.maximum(whole, 0) @ w["out"][1]
        return result


@cache
def trained() -> Network:
    with np.load(WEIGHTS) as weights:
        return Network(weights)
