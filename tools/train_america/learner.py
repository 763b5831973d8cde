"""Learns the value network by self-play, with trainer.c for the inner loops."""

import ctypes
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicetrip.bots.america import grid
from dicetrip.bots.america.grid import Floats
from dicetrip.bots.america.network import SHAPES, WIDTH
from dicetrip.bots.america.position import position_of
from dicetrip.rules.america.bag import ROLLS
from dicetrip.rules.america.boards import STATES
from dicetrip.rules.america.state import AmericaState

TABLES = SHAPES | {"luck": (4, 6)}  # The game has no use for the luck of a roll.
GAMES_PER_STEP = 8
BATCH = 1024
WARM_UP_STEPS = 200
REPORT_STEPS = 4000
SIZES = [int(np.prod(shape)) for shape in TABLES.values()]


@dataclass(frozen=True)
class Stage:
    games: int
    first_rate: float
    last_rate: float
    trace: float  # The λ of TD(λ).
    memory: int  # The steps for which a game is learned from. A long memory is steady but slow.


def tables(rows: NDArray[Any]) -> dict[str, NDArray[Any]]:
    """Named views of an array that has an entry for each row of the weights."""
    parts = np.split(rows, np.cumsum(SIZES)[:-1])
    return {
        name: part.reshape(shape + rows.shape[1:])
        for (name, shape), part in zip(TABLES.items(), parts, strict=True)
    }


def save(weights: Floats, path: Path) -> None:
    table = tables(weights.astype(np.float16))
    np.savez_compressed(path, allow_pickle=False, **{name: table[name] for name in TABLES})


def load(path: Path) -> Floats:
    weights = np.zeros((sum(SIZES), WIDTH), np.float32)
    with np.load(path) as file:
        for name in TABLES:
            tables(weights)[name][:] = file[name]
    return aligned(weights)


def mirror_rows() -> NDArray[np.int32]:
    """For each row, the one that plays its part when every number v becomes 7 - v."""
    mirrored = np.array([int(f"{numbers:06b}"[::-1], 2) for numbers in range(64)])
    kinds = [0, *(grid.KIND[grid.BLANK | mirrored[cell & 63]] for cell in grid.CELLS[1:])]
    twins = np.arange(sum(SIZES), dtype=np.int32)
    table = tables(twins)
    faces = np.arange(6)[::-1]
    for name, order in (("own", kinds), ("near", kinds), ("fits", mirrored), ("luck", faces)):
        table[name][:] = table[name][..., order]
    for name in ("to_region", "to_map", "to_risk"):
        table[name][:] = table[name][::-1].copy()
    return twins


def first_weights(seed: int) -> Floats:
    random = np.random.default_rng(seed)
    weights = np.zeros((sum(SIZES), WIDTH), np.float32)
    table = tables(weights)
    table["own"][:] = random.normal(0, 0.2, (len(grid.CELLS), WIDTH))
    table["near"][:] = random.normal(0, 0.08, (len(grid.CELLS), WIDTH))
    table["own"][..., 0, :] = table["near"][..., 0, :] = 0  # Filled states take no part.
    for name, spread in (("to_region", 0.05), ("to_map", 0.03), ("out", 0.02), ("to_risk", 0.01)):
        table[name][:] = random.normal(0, spread, table[name].shape)
    return (weights + weights[mirror_rows(), ::-1]) * np.float32(0.7)


def build(folder: Path) -> ctypes.CDLL:
    """Compiles trainer.c and gives it the boards."""
    built = folder / "trainer.so"
    flags = ["-O3", "-march=native", "-fno-math-errno", "-shared", "-fPIC", f"-DWIDTH={WIDTH}"]
    subprocess.run(["gcc", *flags, Path(__file__).with_name("trainer.c"), "-o", built], check=True)
    library = ctypes.CDLL(str(built))
    for function in (library.self_play, library.find_gradient, library.value_of, library.luck_of):
        function.restype = ctypes.c_float
    grids = [grid.grid_for(board) for board in ("classic", "atlas")]
    bits = np.uint64(1) << np.arange(len(STATES), dtype=np.uint64)
    parts = [grid.AREA @ bits, *(g.borders @ bits for g in grids)]
    parts += [grid.REGION.astype(np.uint8), grid.KIND.astype(np.uint8), *(g.keep for g in grids)]
    boards = b"".join(part.tobytes() for part in parts)
    assert 0 <= ctypes.c_int64.in_dll(library, "map_size").value - len(boards) < 8
    assert ctypes.c_int64.in_dll(library, "weights_size").value == sum(SIZES) * WIDTH * 4
    ctypes.memmove(ctypes.addressof(ctypes.c_char.in_dll(library, "map")), boards, len(boards))
    return library


def packed(state: AmericaState, seat: int) -> bytes:
    """As position.h has it."""
    here = position_of(state, seat)
    bag = here.bag @ (1 << np.arange(len(here.bag)))
    fields = [*here.now.cells[0], *here.now.powers[0], here.rolls_left, bag]
    return bytes([*fields, state.board.id == "atlas"]).ljust(64, b"\0")


def aligned(rows: Floats) -> Floats:
    """A copy that AVX can load."""
    room = np.zeros(rows.size + 16, np.float32)
    copy = room[-room.ctypes.data % 64 // 4 :][: rows.size].reshape(rows.shape)
    copy[:] = rows
    return copy


class Adam:
    def __init__(self, library: ctypes.CDLL, twins: NDArray[np.int32]) -> None:
        self._library = library
        self._twins = twins
        self._mean, self._square = np.zeros((2, len(twins), WIDTH), np.float32)

    def step(self, gradient: Floats, rate: float) -> Floats:
        """Turns the gradient into the step to take, in place."""
        arrays = (gradient.ctypes, self._mean.ctypes, self._square.ctypes)
        self._library.adam(len(self._twins), self._twins.ctypes, ctypes.c_float(rate), *arrays)
        return gradient


def learn(library: ctypes.CDLL, start: Floats, stage: Stage, seed: int) -> Floats:
    random = np.random.default_rng(seed)
    # A running average of the weights plays the games, being much less noisy than they are.
    weights, average, gradient = aligned(start), aligned(start), aligned(start)
    sample = np.dtype((np.void, ctypes.c_int64.in_dll(library, "sample_size").value))
    memory = np.zeros((stage.memory, GAMES_PER_STEP * ROLLS), sample)
    adam = Adam(library, mirror_rows())
    # What one state learns about a kind of cell, all states learn: `own` and `near` lead the rows.
    kinds = len(grid.CELLS)
    per_state = (3, len(STATES), kinds, WIDTH)
    state_weights = weights[: SIZES[0] + SIZES[1]].reshape(per_state)
    state_gradient = gradient[: SIZES[0] + SIZES[1]].reshape(per_state)
    shared_twins = mirror_rows()[:kinds] + kinds * np.arange(3, dtype=np.int32)[:, None]
    shared_adam = Adam(library, shared_twins.ravel())

    def fresh_seed() -> ctypes.c_uint64:
        return ctypes.c_uint64(int(random.integers(2**63)))

    steps = stage.games // GAMES_PER_STEP
    xs = loss = 0.0
    for step in range(steps):
        slot = memory[step % stage.memory].ctypes
        trace = ctypes.c_float(stage.trace)
        xs += library.self_play(average.ctypes, GAMES_PER_STEP, trace, fresh_seed(), slot)
        known = memory[: step + 1].size
        loss += library.find_gradient(
            weights.ctypes, memory.ctypes, known, BATCH, fresh_seed(), gradient.ctypes
        )
        rate = stage.first_rate + (stage.last_rate - stage.first_rate) * step / steps
        rate *= min(1, (step + 1) / WARM_UP_STEPS)
        state_weights -= shared_adam.step(state_gradient.sum(axis=1), rate / 2)[:, None]
        weights -= adam.step(gradient, rate)
        if step % 4 == 3:
            average += (weights - average) * np.float32(8 / stage.memory)
        if (step + 1) % REPORT_STEPS == 0:
            games = (step + 1) * GAMES_PER_STEP
            print(f"{games:,} games: {xs / REPORT_STEPS:.3f} Xs, loss {loss / REPORT_STEPS:.4f}")
            xs = loss = 0.0
    return average
