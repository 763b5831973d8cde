"""The network's arithmetic, which NumPy runs in play and JAX differentiates in training.

Three layers follow the map: each blank area with its blank neighbors, each region, and the whole.
`xp` is `numpy` or `jax.numpy`.
"""

from collections.abc import Mapping
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from dicetrip.bots.america.grid import CELLS, NUMBERS

Array = Any
"""NumPy's or JAX's."""
Weights = Mapping[str, Array]

# The tables reach this far. A longer game is scaled down until it fits them, and whatever is
# still too large counts as the largest, with terms for what lies beyond.
_ROLLS, _BLANKS, _BOXES = 24, 9, 3
_DEGREES = 6
_KINDS = len(CELLS) - 1

SHAPES = {  # Each is a table of rows, with a weight for each of a layer's units.
    "situation": (4 * _KINDS + _DEGREES + 2,),
    "when": (_ROLLS + 1,),  # By rolls left.
    "to_region": (96,),
    "size": (1, _BLANKS + 1),  # By blank areas. A board's own table has six, one for each region.
    "pace": (_ROLLS + 1, 2, _BLANKS + 1),  # By rolls left, its die in the bag, and blank areas.
    "wild": (_ROLLS + 1, 2),
    "fits": (2, NUMBERS + 1),  # By the numbers that fit at least one area, and at least two.
    "region_powers": ((_BOXES + 1) ** 3,),
    "to_map": (96,),
    "map_powers": ((_BOXES + 1) ** 3,),
    "timing": (_ROLLS + 1, 3, _BOXES + 1),  # By rolls left, power and boxes left.
    "more_rolls": (3,),  # By layer.
    "more_blanks": (),
    "more_boxes": (2, 3),  # By layer and power.
    "out": (2,),
    "to_risk": (96,),
    "risk_when": (_ROLLS + 1,),
    "risk_out": (2,),
    "luck": (4, 6),
}
"""The shared weights. A board's own terms add to these, and have two more tables by area and kind
of cell: `own`, and `near`, for the area's neighbors in other regions and in its own."""

_EACH_KIND = np.arange(1, len(CELLS), dtype=np.int8)[:, None]
_EACH_DEGREE = np.arange(_DEGREES, dtype=np.float32)[:, None]
_FITTING = (np.array(CELLS[1:])[:, None] >> np.arange(6) & 1).astype(np.float32)
_BITS = 1 << np.arange(6, dtype=np.int32)


class Inputs(NamedTuple):
    """Several maps that follow from one position, over the areas that are blank in it."""

    areas: Array
    """Their numbers on the board, which only its own terms use."""
    members: Array
    """By region and area."""
    borders: Array
    rolls_left: Array
    bag: Array
    kinds: Array
    """By map and area: the place of its cell in `CELLS`."""
    powers: Array


class Layers(NamedTuple):
    """For each map: a row of units for each area, for each region, and for the whole."""

    areas: Array
    regions: Array
    whole: Array


def layers(xp: ModuleType, w: Weights, given: Inputs) -> Layers:
    left, scale = _scaled(xp, given.rolls_left)
    longer = (1 - scale) * w["more_rolls"]
    kinds = (given.kinds[:, None] == _EACH_KIND).astype(xp.float32)
    blank = (given.kinds > 0).astype(xp.float32)
    blanks = blank @ given.members.T

    areas = _areas(xp, w, given, kinds, blank, blanks)
    areas += w["when"][left] + longer[0]
    areas = xp.maximum(areas, 0)

    boxes = _between(xp, given.powers * scale, _BOXES)
    mix = boxes[:, 0, :, None, None] * boxes[:, 1, None, :, None] * boxes[:, 2, None, None, :]
    mix = mix.reshape(len(mix), -1)
    spare = xp.maximum(given.powers * scale - _BOXES, 0)
    crowding = xp.maximum(blanks * scale / _BLANKS, 1)[..., None]

    regions = (given.members * blank[:, None] * (scale / crowding)) @ areas @ w["to_region"]
    sizes = _between(xp, blanks.T * scale, _BLANKS)
    regions += (sizes @ (w["size"] + w["pace"][left, given.bag[:-1]])).swapaxes(0, 1)
    regions += xp.log(crowding) * w["more_blanks"]
    fitting = (kinds @ given.members.T).swapaxes(1, 2) @ _FITTING
    regions += w["fits"][0][(fitting >= 1) @ _BITS] + w["fits"][1][(fitting >= 2) @ _BITS]
    everywhere = mix @ w["region_powers"] + spare @ w["more_boxes"][0]
    regions += (everywhere + w["wild"][left, given.bag[-1]] + longer[1])[:, None]
    regions = xp.maximum(regions, 0)

    whole = regions.sum(axis=1) @ w["to_map"] + mix @ w["map_powers"]
    whole += boxes.reshape(len(mix), -1) @ w["timing"][left].reshape(-1, whole.shape[1])
    whole += spare @ w["more_boxes"][1] + longer[2]
    return Layers(areas, regions, xp.maximum(whole, 0))


def numbers_to_come(xp: ModuleType, w: Weights, given: Inputs, units: Layers) -> Array:
    """For each map, how many more numbers the Expert will write."""
    learned = units.regions.sum(axis=1) @ w["out"][0] + units.whole @ w["out"][1]
    rough = 1.5 * given.rolls_left + 0.75 * given.powers.sum(axis=1)
    return rough + learned / _scaled(xp, given.rolls_left)[1]


def log_odds(xp: ModuleType, w: Weights, given: Inputs, units: Layers) -> Array:
    """For each map and blank area, the log odds that it ends as an X."""
    context = units.regions @ w["to_risk"] + w["risk_when"][_scaled(xp, given.rolls_left)[0]]
    level = units.regions @ w["risk_out"][0] + (units.whole @ w["risk_out"][1])[:, None]
    by_region = context @ units.areas.swapaxes(1, 2) + level[..., None]
    return (by_region * given.members).sum(axis=1)


def luck(w: Weights, units: Layers, surprise: Array) -> Array:
    """For each map, the numbers that the next roll adds to those expected.

    `surprise` says, by color and face, how much more often the roll shows it than an average roll
    does. Luck is linear in that, so it averages zero whatever the weights are.
    """
    colored, wild = surprise[:-1], surprise[-1]
    regions = units.regions * (colored @ w["luck"][0] + wild @ w["luck"][2])
    whole = units.whole @ (colored.sum(axis=0) @ w["luck"][1] + wild @ w["luck"][3])
    return regions.sum(axis=(1, 2)) + whole


def _areas(
    xp: ModuleType, w: Weights, given: Inputs, kinds: Array, blank: Array, blanks: Array
) -> Array:
    """What each area's situation says, and what the board's own terms add."""
    at_home = given.borders * (given.members.T @ given.members)
    abroad = given.borders - at_home
    degree = (blank @ given.borders)[:, None]
    surplus = xp.tanh((3 * blanks - given.rolls_left) / 12) @ given.members * blank
    situation = [
        kinds,
        kinds @ abroad,
        kinds @ at_home,
        (kinds / xp.maximum(degree, 1)) @ given.borders,  # Few neighbors make each matter more.
        (degree == _EACH_DEGREE).astype(xp.float32),
        surplus[:, None],  # Of its region's blank areas, over the dice to come.
        (surplus @ given.borders)[:, None],
    ]
    areas = xp.concatenate(situation, axis=1).swapaxes(1, 2) @ w["situation"]
    if "own" in w:
        rows = given.areas * len(CELLS) + given.kinds

        def terms(table: Array) -> Array:
            return table.reshape(-1, table.shape[-1]).take(rows, axis=0)

        areas += terms(w["own"])
        for links, table in zip((abroad, at_home), w["near"], strict=True):
            areas += links @ terms(table)  # A filled area's rows are zero.
    return areas


def _scaled(xp: ModuleType, rolls_left: Array) -> tuple[Array, Array]:
    """The rolls left that the tables have, at the same place in a round, and the factor to them."""
    left = xp.minimum(rolls_left, _ROLLS - -rolls_left % 3)
    return left, (xp.maximum(left, 1) / xp.maximum(rolls_left, 1)).astype(xp.float32)


def _between(xp: ModuleType, values: Array, most: int) -> Array:
    """For each value, the shares of the rows 0 to `most` that interpolate a table there."""
    rows = np.arange(most + 1, dtype=np.float32)
    return xp.maximum(1 - abs(xp.minimum(values, most)[..., None] - rows), 0)
