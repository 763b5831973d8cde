"""Trains the value networks for three to six players, and for play-offs, by self-play."""

import ctypes
import math

import numpy as np
from numpy.typing import NDArray

from dicetrip.bots.dodge.network import LAYERS, Kind, Network, load
from tools.train_dodge.native import call

Floats = NDArray[np.float32]

WIDE, NARROW, OUTPUTS = 192, 64, 8  # As in expert.h.
_FRESH = 8192  # Samples played between lessons.
_REMEMBERED = 6 * _FRESH
_BATCH = 256
_LAMBDA = 0.85
_RATE = 1.5e-3

# Rare and simple positions need fewer lessons. Each network relies on those before it.
LESSONS = {
    Kind(True, 2): 80,
    Kind(True, 3): 80,
    Kind(True, 4): 60,
    Kind(True, 5): 30,
    Kind(False, 3): 480,
    Kind(False, 4): 480,
    Kind(False, 5): 420,
    Kind(False, 6): 420,
}

_in_use: dict[Kind, Network] = {}


def hand_to_expert(kind: Kind, network: Network) -> None:
    _in_use[kind] = network
    call("use_network", *kind, *network)


class Learner:
    """Learns from "at least this level" inputs, so that neighbouring levels share lessons."""

    def __init__(self, sizes: list[int], players: int, random: np.random.Generator) -> None:
        self.players = players
        self.sizes = sizes
        # The first feature, the phase, is the only one whose levels have no order.
        self.codes = [np.eye(sizes[0], dtype=np.float32)]
        for size in sizes[1:]:
            self.codes.append(np.tri(size, dtype=np.float32))
        shapes = [(sum(sizes), WIDE), (WIDE + 1, NARROW), (NARROW + 1, OUTPUTS)]
        self.weights = [
            random.standard_normal(shape, dtype=np.float32) * scale
            for shape, scale in zip(shapes, (0.03, 0.08, 0.01), strict=True)
        ]
        self.means = [np.zeros_like(weights) for weights in self.weights]
        self.squares = [np.zeros_like(weights) for weights in self.weights]
        self.steps = 0

    def centre(self, levels: NDArray[np.int32]) -> None:
        """Inputs that average zero learn faster. The phase's stay, and serve as the bias."""
        for code, column in zip(self.codes[1:], levels.T[1:], strict=True):
            code -= code[column].mean(axis=0)

    def layers(self) -> list[Floats]:
        """The form that plays: the first layer is one row to add for each feature's level."""
        parts = np.split(self.weights[0], np.cumsum(self.sizes)[:-1])
        rows = np.vstack([code @ part for code, part in zip(self.codes, parts, strict=True)])
        return [rows, *self.weights[1:]]

    def learn(self, levels: NDArray[np.int32], targets: Floats, rate: float) -> float:
        """One step of Adam on the cross-entropy. Returns the mean squared error before it."""
        first, second, third = self.weights
        inputs = np.hstack([c.take(v, axis=0) for c, v in zip(self.codes, levels.T, strict=True)])
        wide = np.maximum(inputs @ first, 0)
        narrow = np.maximum(wide @ second[:-1] + second[-1], 0)
        odds = np.exp((narrow @ third[:-1] + third[-1])[:, : self.players])
        error = np.zeros((len(levels), OUTPUTS), np.float32)
        error[:, : self.players] = odds / odds.sum(axis=1, keepdims=True) - targets
        narrow_error = error @ third[:-1].T * (narrow > 0)
        wide_error = narrow_error @ second[:-1].T * (wide > 0)
        gradients = [
            inputs.T @ wide_error,
            np.vstack([wide.T @ narrow_error, narrow_error.sum(axis=0)]),
            np.vstack([narrow.T @ error, error.sum(axis=0)]),
        ]
        self.steps += 1
        rate *= math.sqrt(1 - 0.99**self.steps) / (1 - 0.9**self.steps)
        for weights, mean, square, gradient in zip(
            self.weights, self.means, self.squares, gradients, strict=True
        ):
            gradient += 1e-12  # Unused weights would decay into slow subnormal numbers.
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-5)
        return float(np.square(error).sum()) / targets.size


def train(kind: Kind, seed: int) -> None:
    """Trains one network and saves it."""
    random = np.random.default_rng([seed, *kind])
    call("seed_dice", ctypes.c_uint64(int(random.integers(2**63))))
    learner = Learner(kind.sizes, kind.players, random)
    levels = np.zeros((_REMEMBERED, len(kind.sizes)), np.int32)
    targets = np.zeros((_REMEMBERED, kind.players), np.float32)
    for lesson in range(LESSONS[kind]):
        hand_to_expert(kind, Network.of(kind, learner.layers()))
        fresh = slice(lesson * _FRESH % _REMEMBERED, None)
        call("self_play", *kind, _LAMBDA, _FRESH, levels[fresh], targets[fresh])
        if lesson == 0:
            learner.centre(levels[:_FRESH])
        rate = _RATE * (1 - lesson / LESSONS[kind]) ** 1.5
        known = min((lesson + 1) * _FRESH, _REMEMBERED)
        batches = random.integers(known, size=(_FRESH // _BATCH, _BATCH))
        errors = [learner.learn(levels[batch], targets[batch], rate) for batch in batches]
    print(f"{kind.path.name}: error {math.sqrt(np.mean(errors)):.2%} (root mean square)")
    layers = [layer.astype(np.float16) for layer in learner.layers()]
    np.savez_compressed(kind.path, allow_pickle=False, **dict(zip(LAYERS, layers, strict=True)))
    hand_to_expert(kind, load(kind))
