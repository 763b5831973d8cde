"""Says how many Xs a map will end with, and where, if the Expert plays on from the next roll.

Three layers follow the map: each blank state with its blank neighbours, each region, the whole.
tools/train_america/network.h and heads.h are the same network in C.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from dicetrip.bots.america.grid import AREA, BLANK, CELLS, KIND, NUMBERS, REGION, Floats
from dicetrip.bots.america.position import DUPE, GUARD, Maps, SearchPosition
from dicetrip.resources import resource
from dicetrip.rules.america.bag import ROLLS
from dicetrip.rules.america.boards import REGIONS, STATES

WEIGHTS = resource("bots", "america.npz")
WIDTH = 96
SHAPES = {  # Each is a table of rows of WIDTH weights.
    "own": (len(STATES), len(CELLS)),
    "near": (2, len(STATES), len(CELLS)),  # To neighbours in another region, and in the same.
    "when": (ROLLS + 1,),  # By rolls left.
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
    "to_risk": (WIDTH,),
    "risk_when": (ROLLS + 1,),
    "risk_out": (2,),
}

# So few maps at a time stay in the processor's cache, and BLAS starts no threads for them.
_CHUNK = 32
_BITS = np.arange(7, dtype=np.uint8)
_CERTAIN = 20  # As log odds.


class _Layers(NamedTuple):
    """For each map: a row for each state that is blank now, for each region, and for the whole."""

    states: Floats
    regions: Floats
    whole: Floats


class Network:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._tables = {name: weights[name].astype(np.float32) for name in SHAPES}

    def expected_xs(self, position: SearchPosition, maps: Maps) -> Floats:
        """For maps that follow from the position's, with no die left to play."""
        xs: Floats = (len(STATES) - maps.written).astype(np.float32)
        if position.rolls_left:
            blanks = np.count_nonzero(maps.cells, axis=1)
            most = np.minimum(blanks, 2 * position.rolls_left + maps.powers[:, DUPE])
            xs -= self.numbers_to_come(position, maps).clip(0, most)
        return xs

    def numbers_to_come(self, position: SearchPosition, maps: Maps) -> Floats:
        out = self._tables["out"]
        learned = [
            layers.regions.sum(axis=1) @ out[0] + layers.whole @ out[1]
            for layers in self._layers(position, maps)
        ]
        rough = 1.5 * position.rolls_left + 0.75 * maps.powers.sum(axis=1)
        return np.asarray(rough + np.concatenate(learned), np.float32)

    def risks(self, position: SearchPosition, total: float) -> Floats:
        """Each blank state's chance of ending as an X. All odds are scaled to give that total."""
        cells = position.now.cells[0]
        blanks = cells[cells > 0]
        if total >= len(blanks):
            return np.ones(len(blanks), np.float32)
        odds = self.log_odds(position).astype(np.float64)
        if not position.now.powers[0, GUARD]:
            odds[blanks == BLANK] = _CERTAIN
        low, high = -2.0 * _CERTAIN, 2.0 * _CERTAIN
        while high - low > 1e-5:
            shift = (low + high) / 2
            risks = 1 / (1 + np.exp(-odds - shift))
            low, high = (shift, high) if risks.sum() < total else (low, shift)
        return np.asarray(risks, np.float32)

    def log_odds(self, position: SearchPosition) -> Floats:
        w, home = self._tables, REGION[position.now.cells[0] > 0]
        states, regions, whole = (layer[0] for layer in next(self._layers(position, position.now)))
        context = regions @ w["to_risk"] + w["risk_when"][position.rolls_left]
        level = regions @ w["risk_out"][0] + whole @ w["risk_out"][1]
        return np.asarray(level[home] + (states * context[home]).sum(axis=1), np.float32)

    def _layers(self, position: SearchPosition, maps: Maps) -> Iterator[_Layers]:
        w, left = self._tables, position.rolls_left
        states = np.flatnonzero(position.now.cells[0])
        members = AREA[:-1, states].astype(np.float32)
        borders = position.grid.borders[np.ix_(states, states)]
        same_region = REGION[states] == REGION[states, None]
        abroad, at_home = np.array([borders & ~same_region, borders & same_region], np.float32)

        for first in range(0, len(maps.cells), _CHUNK):
            chunk = slice(first, first + _CHUNK)
            cells, powers = maps.cells[chunk, states], maps.powers[chunk]
            boxes = powers @ (16, 4, 1)
            rows = states * len(CELLS) + KIND[cells]
            blank = (cells > 0).astype(np.float32)

            # A filled state's rows are never trained, and are zero in the file.
            state = w["own"].reshape(-1, WIDTH).take(rows, axis=0)
            state += w["when"][left]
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
            np.maximum(region, 0, out=region)

            whole = region.sum(axis=1) @ w["to_map"] + w["map_powers"][boxes]
            whole += w["timing"][left, np.arange(3), powers].sum(axis=1)
            yield _Layers(state, region, np.maximum(whole, 0))


@cache
def trained() -> Network:
    with np.load(WEIGHTS) as weights:
        return Network(weights)
