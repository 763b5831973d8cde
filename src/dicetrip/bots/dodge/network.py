"""Value networks for three to six players, and for play-offs."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicetrip.bots.dodge.duel import PHASES, color, phase, scores_to_100
from dicetrip.resources import resource
from dicetrip.rules.dodge.events import POINTS
from dicetrip.rules.dodge.state import CHIPS, DODGE_DICE, DodgeState

LAYERS = ("rows", "hidden", "output")

# What the networks tell apart, in tens of points.
_TOP_SCORE = range(-4, 10)
_SCORE = range(-12, 10)
_GAP = range(-12, 13)


class Kind(NamedTuple):
    """The positions that one network judges."""

    play_off: bool
    players: int

    @property
    def path(self) -> Path:
        name = "playoff" if self.play_off else "game"
        return resource("bots", "dodge", f"{name}-{self.players}.npz")

    @property
    def sizes(self) -> list[int]:
        """How many levels each of `features` has."""
        sizes = [PHASES, 1 + len(POINTS), DODGE_DICE] + [CHIPS + 1] * (1 + self.players)
        if self.play_off:
            return sizes
        return sizes + [len(_TOP_SCORE)] + [len(_SCORE), len(_GAP)] * self.players


class Network(NamedTuple):
    offsets: NDArray[np.int32]
    """Where each feature's rows begin."""
    rows: NDArray[np.float32]
    """The first layer: one row to add for each level of each feature."""
    hidden: NDArray[np.float32]
    output: NDArray[np.float32]
    """In both of these, the last row is the bias."""

    @classmethod
    def of(cls, kind: Kind, layers: Sequence[NDArray[np.float32]]) -> "Network":
        return cls(np.cumsum([0, *kind.sizes[:-1]], dtype=np.int32), *layers)


@cache
def load(kind: Kind) -> Network:
    with np.load(kind.path) as file:
        return Network.of(kind, [file[name].astype(np.float32) for name in LAYERS])


def turn_order(state: DodgeState) -> tuple[int, ...]:
    first = state.still_in.index(state.turn)
    return state.still_in[first:] + state.still_in[:first]


def features(state: DodgeState) -> list[int]:
    order = turn_order(state)
    levels = [phase(state), color(state), state.in_play - 1, state.centre]
    levels += [state.chips[seat] for seat in order]
    if state.play_off:  # Everyone who is still in has the same score.
        return levels
    scores = scores_to_100(state)
    ranked = sorted(scores)
    levels.append(_level(ranked[-1], _TOP_SCORE))
    for seat in order:
        score = scores[seat]
        best_rival = ranked[1] if score == ranked[0] else ranked[0]
        levels += _level(score, _SCORE), _level(score - best_rival, _GAP)
    return levels


def chances(kind: Kind, states: Sequence[DodgeState]) -> NDArray[np.float64]:
    """Every seat's winning chance at the start of each state's turn."""
    offsets, rows, hidden, output = load(kind)
    levels = np.array([features(state) for state in states])
    wide = np.maximum(rows[levels + offsets].sum(axis=1), 0)
    narrow = np.maximum(wide @ hidden[:-1] + hidden[-1], 0)
    odds = np.exp((narrow @ output[:-1] + output[-1])[:, : kind.players], dtype=np.float64)
    result = np.zeros((len(states), len(states[0].scores)))
    seats = np.array([turn_order(state) for state in states])
    result[np.arange(len(states))[:, None], seats] = odds / odds.sum(axis=1, keepdims=True)
    return result


def _level(points: int, tens: range) -> int:
    return min(max(points // 10 - tens.start, 0), len(tens) - 1)
