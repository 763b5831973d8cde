"""The solved two-player game.

The table has a row for each pair of scores, and a column for each phase of a round and share of
the chips. It is stored as the product of two thin matrices, plus a correction to each cell.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicetrip.resources import resource
from dicetrip.rules.dodge.events import POINTS
from dicetrip.rules.dodge.state import CHIPS, DODGE_DICE, PUBLISHED_TARGET, DodgeState

FLOOR = -200  # Lower scores count as this one.
SCORES = (PUBLISHED_TARGET - FLOOR) // 10
PHASES = 1 + len(POINTS) * DODGE_DICE
CHIP_PAIRS = (CHIPS + 1) * (CHIPS + 2) // 2
STEP = 1e-4  # The unit of winning chance in which the table is stored.

_COLORS = {None: 0} | {color: number for number, color in enumerate(POINTS, 1)}
# Rounding must not make a game that goes on look as good as won, or as bad as lost.
_DOUBT = 1e-6


class DuelTable(NamedTuple):
    weights: NDArray[np.float32]
    patterns: NDArray[np.float32]
    corrections: NDArray[np.int8]

    def row(self, number: int) -> NDArray[np.float32]:
        steps = self.weights[number] @ self.patterns + self.corrections[number]
        row: NDArray[np.float32] = (steps * STEP).clip(_DOUBT, 1 - _DOUBT)
        return row


@cache
def table() -> DuelTable:
    with np.load(resource("bots", "dodge", "duel.npz")) as file:
        return DuelTable(file["weights"], file["patterns"].astype(np.float32), file["corrections"])


def color(state: DodgeState) -> int:
    """The penalty's number, or 0 before the opening roll."""
    return _COLORS[state.penalty]


def phase(state: DodgeState) -> int:
    return (color(state) - 1) * DODGE_DICE + state.in_play if state.penalty else 0


def scores_to_100(state: DodgeState) -> list[int]:
    """The same position in the published game. Only the way left to the target matters."""
    return [score + PUBLISHED_TARGET - state.target for score in state.scores]


def chances(state: DodgeState) -> tuple[float, float]:
    """Both seats' winning chances at the start of a turn."""
    me, you, scores = state.turn, 1 - state.turn, scores_to_100(state)
    mine, yours = (max(scores[seat] - FLOOR, 0) // 10 for seat in (me, you))
    held = sum(state.chips)
    chip_pair = held * (held + 1) // 2 + state.chips[me]
    chance = float(_row(mine * SCORES + yours)[phase(state) * CHIP_PAIRS + chip_pair])
    return (1 - chance, chance) if me else (chance, 1 - chance)


@lru_cache(maxsize=128)
def _row(number: int) -> NDArray[np.float32]:
    return table().row(number)
