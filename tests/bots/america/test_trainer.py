import ctypes
import importlib
import shutil
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest

from dicetrip.bots.america.network import WEIGHTS, trained
from dicetrip.bots.america.position import position_of
from dicetrip.rules.america.events import FACES
from tests.bots.america.positions import odd_positions

CPU = Path("/proc/cpuinfo")
pytestmark = [
    pytest.mark.soak,
    pytest.mark.skipif(
        not (shutil.which("gcc") and CPU.exists() and "avx2" in CPU.read_text()),
        reason="the trainer needs gcc and AVX2",
    ),
]


@pytest.fixture(scope="module")
def learner():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parents[3] / "tools" / "train_america")
        return importlib.import_module("learner")


@pytest.fixture(scope="module")
def library(learner, tmp_path_factory):
    return learner.build(tmp_path_factory.mktemp("trainer"))


@pytest.mark.parametrize("seed", [0, 1])
def test_the_trainer_and_the_game_compute_the_same_network(learner, library, seed):
    weights = learner.load(WEIGHTS)
    for state, seat in odd_positions(seed):
        here = position_of(state, seat)
        if here.rolls_left:
            packed = learner.packed(state, seat)
            in_c = library.value_of(weights.ctypes, ctypes.c_char_p(packed))
            assert trained().numbers_to_come(here, here.now)[0] == pytest.approx(in_c, abs=1e-3)
            risks = np.zeros(50, np.float32)
            library.risks_of(weights.ctypes, ctypes.c_char_p(packed), risks.ctypes)
            ours = 1 / (1 + np.exp(-trained().log_odds(here)))
            assert ours == pytest.approx(risks[here.now.cells[0] > 0], abs=1e-3)


def test_the_luck_of_every_possible_roll_averages_zero(learner, library):
    weights = learner.load(WEIGHTS)
    positions = [place for place in odd_positions(0) if position_of(*place).rolls_left]
    assert positions
    for state, seat in positions:
        colors = np.flatnonzero(position_of(state, seat).bag)
        pairs = product(combinations(colors, 2), product(FACES, FACES))
        rolls = [np.array(pair, np.int32).T.tobytes() for pair in pairs]
        packed = learner.packed(state, seat)
        lucks = [library.luck_of(weights.ctypes, packed, roll) for roll in rolls]
        assert abs(np.mean(lucks)) < 1e-4 < np.std(lucks)


def test_one_seed_trains_one_network(learner, library):
    stage = learner.Stage(games=160, first_rate=1e-3, last_rate=1e-3, trace=0.5, memory=10)
    first = learner.first_weights(1)
    one, same, other = (learner.learn(library, first, stage, seed) for seed in (1, 1, 2))
    assert np.array_equal(one, same)
    assert not np.array_equal(one, other)
