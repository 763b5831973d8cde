"""Improves the network's weights by gradient descent, with JAX and Optax."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from dicetrip.bots.america import layers
from dicetrip.bots.america.grid import BLANK, CELLS, KIND, NUMBERS, Floats
from dicetrip.bots.america.layers import Array, Weights
from tools.train_america.games import Example

# What each error counts in the loss, beside that of a game's value.
_RISK_WEIGHT, _RIVALS_WEIGHT, _LEVEL_WEIGHT = 0.1, 80.0, 0.05
# The layer of areas has most to learn, and each of the other rows is seen less often.
_RATES = {"situation": 2.0, "more_rolls": 2.0, "more_blanks": 1.0, "out": 0.2, "luck": 0.2}
_USUAL_RATE = 0.5
_BY_ROLLS_LEFT = ("when", "pace", "wild", "timing", "risk_when")
_AVERAGED_STEPS = 400


class Learner:
    def __init__(self, start: Mapping[str, Floats]) -> None:
        self._start = {name: jnp.asarray(table, jnp.float32) for name, table in start.items()}
        self._optimizer = optax.adam(1)
        change = jax.tree.map(jnp.zeros_like, self._start)
        self._state = (change, change, self._optimizer.init(change))
        self._step = jax.jit(self._stepped)

    @property
    def weights(self) -> dict[str, Floats]:
        """A running average, which is much less noisy than the latest."""
        average = jax.jit(_changed)(self._start, self._state[1])
        return {name: np.asarray(table) for name, table in average.items()}

    def learn(self, games: Sequence[Example], lessons: Sequence[Example], rate: float) -> Floats:
        """Takes one step. Returns the mean errors in a value, a risk, rivals and their level."""
        self._state, errors = self._step(self._state, games, lessons, rate)
        return np.asarray(errors)

    def _stepped(
        self, state: Any, games: Sequence[Example], lessons: Sequence[Example], rate: float
    ) -> tuple[Any, Array]:
        def loss(change: Weights) -> tuple[Array, Array]:
            w = _changed(self._start, change)
            errors = jnp.concatenate(
                [_mean(partial(_game_errors, w), games), _mean(partial(_lesson_errors, w), lessons)]
            )
            return errors @ jnp.array([1, _RISK_WEIGHT, _RIVALS_WEIGHT, _LEVEL_WEIGHT]), errors

        change, average, moments = state
        gradient, errors = jax.grad(loss, has_aux=True)(change)
        updates, moments = self._optimizer.update(gradient, moments)
        change = jax.tree.map(lambda table, step: table + rate * step, change, updates)
        average = optax.incremental_update(change, average, 1 / _AVERAGED_STEPS)
        return (change, average, moments), errors


def _mean(errors: Any, batches: Sequence[Example]) -> Array:
    if not batches:
        return jnp.zeros(2)
    return jnp.concatenate([jax.vmap(errors)(batch) for batch in batches]).mean(axis=0)


def _game_errors(w: Weights, example: Example) -> Array:
    given = example.given
    units = layers.layers(jnp, w, given)
    value = layers.numbers_to_come(jnp, w, given, units) + layers.luck(w, units, example.surprise)
    odds = layers.log_odds(jnp, w, given, units)
    risks = optax.sigmoid_binary_cross_entropy(odds, example.risks) * (given.kinds > 0)
    return jnp.array([optax.huber_loss(value, example.to_come).sum() * 2, risks.sum()])


def _lesson_errors(w: Weights, example: Example) -> Array:
    """Only the differences between rival maps decide a play, so they count apart."""
    units = layers.layers(jnp, w, example.given)
    error = layers.numbers_to_come(jnp, w, example.given, units) - example.to_come
    rivals = optax.huber_loss(error - error.mean(), delta=0.05).mean() * 2
    return jnp.array([rivals, error.mean() ** 2])


def _changed(start: Weights, change: Weights) -> Weights:
    changed = {}
    for name, table in change.items():
        if name in _BY_ROLLS_LEFT:  # What holds with so many rolls left nearly holds with one more.
            apart = np.subtract.outer(range(len(table)), range(len(table)))
            blur = np.exp(-((apart / 3) ** 2)) + (apart == 0)
            table = jnp.tensordot(blur / blur.sum(axis=1, keepdims=True), table, 1)
        if name in ("own", "near"):
            table = table.at[..., 0, :].set(0)  # Filled areas take no part.
        table = (table + _mirrored(name, table)) / 2
        changed[name] = start[name] + table * _RATES.get(name, _USUAL_RATE)
    return changed


def _mirrored(name: str, table: Array) -> Array:
    """What plays the table's part when every number v becomes 7 - v, and the units run backward.

    Weights that are their own mirror image give both maps the same value.
    """
    numbers = np.array([int(f"{fitting:06b}"[::-1], 2) for fitting in range(NUMBERS + 1)])
    kinds = np.array([0, *(KIND[BLANK | numbers[cell & NUMBERS]] for cell in CELLS[1:])])
    if name == "situation":
        rows = np.arange(len(table))
        by_kind = rows[: 4 * len(kinds[1:])].reshape(4, -1)
        by_kind[:] = by_kind[:, kinds[1:] - 1]
        table = table[rows]
    elif name in ("own", "near"):
        table = table[..., kinds, :]
    elif name == "fits":
        table = table[:, numbers]
    elif name in ("to_region", "to_map", "to_risk", "luck"):
        table = table[..., ::-1, :]
    return table[..., ::-1]
