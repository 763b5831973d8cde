"""Measures the shipped bots in solo games of the real engine, whose dice training never rolls."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike

from dicetrip.bots.america import BRAIN, layers
from dicetrip.bots.america.network import inputs, network_for
from dicetrip.bots.america.position import position_of
from dicetrip.jobs import unwatched
from dicetrip.match.record import Record
from dicetrip.rules.america.events import Roll
from dicetrip.rules.america.play import apply
from tools.train_america.games import surprise

_BINS = 10


def without_luck(record: Record) -> float:
    """The game's Xs, less its dice's luck, which averages zero and only adds noise."""
    state, luck = record.state_after(0), 0.0
    for event in record.events:
        if isinstance(event, Roll):
            position = position_of(state, 0)
            w = network_for(position.grid).weights
            units = layers.layers(np, w, inputs(position, position.now))
            luck += float(layers.luck(w, units, surprise(position.bag, event.dice))[0])
        state = apply(state, event)
    return float(state.scores[0] + luck)


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, float]:
    """Of the means of scores on the same deals, and the half width of its 95% interval."""
    found = float(np.mean(ours) / np.mean(theirs))
    return found, mean(np.subtract(ours, np.multiply(found, theirs)) / np.mean(theirs))[1]


def mean(values: ArrayLike) -> tuple[float, float]:
    """With the half width of its 95% interval."""
    array = np.asarray(values)
    return float(array.mean()), float(1.96 * array.std(ddof=1) / array.size**0.5)


def forecasts(record: Record) -> Iterator[tuple[float, bool]]:
    """Each risk shown after a play but the last, and whether its area ended as an X."""
    state, marks = record.state_after(0), record.state_after().marks(0)
    for event in record.events:
        state = apply(state, event)
        if state.roll_due:
            for code, chance in BRAIN.outlook(state, 0).risk.items():
                yield chance, marks[code].number is None


def calibration_error(found: Iterable[tuple[float, bool]]) -> float:
    """How far risks are from what happened, in ten bins, weighted by their sizes."""
    risks, crossed = np.array(list(found)).T
    bins = np.minimum(risks * _BINS, _BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, risks - crossed)).sum() / len(risks))


def review_luck(record: Record) -> float:
    """The luck that a review tells, which should average zero at any level."""
    start = record.state_after(0)
    skill = BRAIN.given_up(start, record.events, 0, unwatched)
    return float(record.state_after().scores[0] - BRAIN.outlook(start, 0).value - skill)
