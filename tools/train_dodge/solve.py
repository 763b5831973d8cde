"""Solves the two-player game, packs the table, and checks what was packed."""

import numpy as np
from numpy.typing import NDArray

from dicetrip.bots.dodge import duel
from dicetrip.resources import resource
from tools.train_dodge.native import call

_RANK = 80
_TOLERANCE = 1e-8


def solve() -> NDArray[np.float64]:
    exact = np.full((duel.SCORES**2, duel.PHASES * duel.CHIP_PAIRS), 0.5)
    while call("duel_sweep", exact) > _TOLERANCE:
        pass
    return exact


def pack(exact: NDArray[np.float64]) -> None:
    """The leading singular vectors leave so little over that most corrections are zero."""
    weights = np.linalg.eigh(exact @ exact.T).eigenvectors[:, -_RANK:].astype(np.float32)
    steps = exact / duel.STEP
    patterns = np.round(weights.T @ steps)
    corrections = np.round(steps - weights @ patterns)
    assert np.abs(corrections).max() <= np.iinfo(np.int8).max
    np.savez_compressed(
        resource("bots", "dodge", "duel.npz"),
        weights=weights,
        patterns=patterns.astype(np.int32),
        corrections=corrections.astype(np.int8),
    )


def shipped() -> NDArray[np.float64]:
    """The whole table, exactly as the game reads it."""
    return np.array([duel.table().row(number) for number in range(duel.SCORES**2)], dtype=float)


def audit(exact: NDArray[np.float64]) -> None:
    found = np.zeros(4)
    packed = shipped()
    call("audit_duel", exact, packed, found)
    decisions, total, worst, residual = found
    level = -duel.FLOOR // 10 * (duel.SCORES + 1)
    print(f"The opener wins {exact[level, 6 * 7 // 2 + 3]:.3%}. Bellman residual: {residual:.1e}.")
    print(f"Largest error of a shipped value: {100 * np.abs(packed - exact).max():.4f} points.")
    print(
        f"Given up in {decisions:,.0f} decisions: mean {100 * total / decisions:.1e}, "
        f"worst {100 * worst:.4f} percentage points."
    )
