"""Tunes the best threshold rule for each table size, and plays the Expert against it."""

import ctypes
import json
import math
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicetrip.bots.dodge.network import load
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.state import PUBLISHED_TARGET, TARGETS
from tools.train_dodge import learn, solve
from tools.train_dodge.native import call

SEATS = range(2, 7)
_TUNED = Path(__file__).with_name("thresholds.json")
_GENERATIONS, _CANDIDATES, _GAMES = 16, 20, 4000
_HEAD_STARTS = {"none": slice(0), "one": slice(1), "the others": slice(1, None), "all": slice(None)}


class Rule(NamedTuple):
    """See `Rule` in arena.c. These values are where tuning starts."""

    skip_with_1: float = 2.0
    skip_with_2: float = 2.5
    skip_with_3: float = 2.0
    skip_with_more: float = 1.6
    ignore_with_2: float = 3.5
    ignore_with_3: float = 3.0
    ignore_with_more: float = 2.5
    losing: float = 5.0
    lead: float = 1.0
    gain: float = 0.7
    late: float = 0.4


_NEVER_SPENDS = np.array(Rule(*[1e9] * 7))


def contest(
    seats: int,
    one: NDArray[np.float64] | None,
    others: NDArray[np.float64] | None,
    games: int,
    seed: int,
    less_luck: bool = False,
    target: int = PUBLISHED_TARGET,
) -> NDArray[np.float64]:
    """Results whose mean is the share of games that `one` wins among `others`. See arena.c."""
    results = np.zeros(games)
    start = (PUBLISHED_TARGET - target) // 10
    call("contest", seats, start, one, others, games, ctypes.c_uint64(seed), less_luck, results)
    return results


def tune(seed: int) -> None:
    tuned = {
        seats: Rule(*_evolve(seats, np.random.default_rng([seed, seats])).round(2))._asdict()
        for seats in SEATS
    }
    _TUNED.write_text(json.dumps(tuned, indent=1) + "\n")


def _evolve(seats: int, random: np.random.Generator) -> NDArray[np.float64]:
    """An evolution strategy: the rule moves toward the variants that do best against it."""
    rule = np.array(Rule())
    for generation in range(_GENERATIONS):
        spread = 0.5 - 0.3 * generation / _GENERATIONS
        steps = random.normal(0, spread, (_CANDIDATES // 2, len(rule)))
        steps = np.vstack([steps, -steps])
        dice = int(random.integers(2**16, 2**31))  # The same for all, and never `measure`'s.
        shares = [contest(seats, rule * np.exp(step), rule, _GAMES, dice).mean() for step in steps]
        rule = rule * np.exp(steps[np.argsort(shares)[-_CANDIDATES // 3 :]].mean(axis=0))
    return rule


@cache
def _use_shipped_expert() -> NDArray[np.float64]:
    """Returns the table, which the C side holds on to."""
    table = solve.shipped()
    call("use_duel", table)
    for kind in learn.LESSONS:
        learn.hand_to_expert(kind, load(kind))
    return table


def measure(games: int, seed: int) -> None:
    _use_shipped_expert()
    results = contest(2, None, _NEVER_SPENDS, 15 * games, seed, less_luck=True)
    print(f"The Expert against a player who never spends: {_interval(results)}")
    tuned = json.loads(_TUNED.read_text())
    for target, seats in product(TARGETS, SEATS):
        rule = np.array(Rule(**tuned[str(seats)]))
        results = contest(seats, None, rule, games, seed, less_luck=True, target=target)
        print(
            f"One Expert among tuned rules, {seats} players, to {target}: {_interval(results)} "
            f"(an equal share is {1 / seats:.2%})"
        )


def calibrate(turns: int, seed: int) -> None:
    """Compares the first seat's chances with what came of them, in each tenth of their range."""
    _use_shipped_expert()
    for target, who, seats in product(TARGETS, _HEAD_STARTS, SEATS):
        scores = np.full(seats, (PUBLISHED_TARGET - target) // 10, np.int32)
        scores[_HEAD_STARTS[who]] -= DODGE_DICE.head_starts[-1] // 10
        found = np.zeros((turns, 2))
        call("forecasts", seats, scores, turns, ctypes.c_uint64(seed), found)
        errors, tenths = found[:, 1] - found[:, 0], (found[:, 0] * 10).astype(int)
        common = [tenth for tenth in range(10) if np.mean(tenths == tenth) > 0.01]
        worst = max(abs(errors[tenths == tenth].mean()) for tenth in common)
        print(
            f"To {target}, head start for {who}, {seats} players: the first seat begins with "
            f"{found[0, 0]:.1%}. Off by {100 * worst:.2f} points in the worst tenth."
        )


def _interval(results: NDArray[np.float64]) -> str:
    return f"{results.mean():.2%} ± {196 * results.std(ddof=1) / math.sqrt(len(results)):.2f}"
