import shutil
import subprocess
import sys
from importlib.util import find_spec
from itertools import combinations, product

import numpy as np
import pytest

from dicetrip.bots.america import layers
from dicetrip.bots.america.grid import grid_for
from dicetrip.bots.america.network import WEIGHTS, Network, inputs, network_for, read_weights
from dicetrip.rules.america.events import COLORS, FACES, Die
from dicetrip.rules.boards import shipped_board
from tools.train_america import games, maps, measures, weights
from tools.train_america.memory import Memory

needs_jax = pytest.mark.skipif(not find_spec("jax"), reason="needs the train dependency group")


def played(board, sloppy=0.3):
    network = network_for(grid_for(board))
    return network, games.play(network, board, np.random.default_rng(1), sloppy)


def generated(areas):
    return maps.generated(np.random.default_rng(areas), areas)


@pytest.mark.parametrize("areas", [12, 37, 100])
def test_generated_maps_have_mutual_borders_and_no_more_than_a_plane_allows(areas):
    grid = grid_for(generated(areas))
    assert (grid.borders == grid.borders.T).all() and not grid.borders.diagonal().any()
    assert areas / 2 < grid.borders.sum() / 2 <= 3 * areas - 6
    assert (grid.reach[:-1].sum(axis=0) == 1).all()


def test_the_luck_of_every_possible_roll_averages_zero():
    network, turns = played(generated(20))
    for position in [turn.before for turn in turns[:3]]:
        units = layers.layers(np, network.weights, inputs(position, position.now))
        colors = [COLORS[color] for color in np.flatnonzero(position.bag)]
        rolls = product(combinations(colors, 2), product(FACES, FACES))
        surprises = [games.surprise(position.bag, list(map(Die, *roll))) for roll in rolls]
        lucks = [layers.luck(network.weights, units, surprise) for surprise in surprises]
        assert abs(np.mean(lucks)) < 1e-4 < np.std(lucks)


def test_the_last_rolls_example_is_what_really_happened():
    network, turns = played(generated(20), sloppy=0)
    last, end = next(games.experience(network, turns)), turns[-1].found.maps
    written = end.written[0] - turns[-1].before.now.written[0]
    assert last.to_come.tolist() == [written]
    assert last.risks.sum() == len(last.risks) - written


def test_padding_an_example_changes_nothing_that_the_network_says():
    network, turns = played(generated(20))
    example, memory = list(games.experience(network, turns))[4], Memory({34: 1}, depth=1)
    memory.add([example])
    (batch,) = memory.batches(np.random.default_rng(0))
    padded, w = layers.Inputs(*(part[0] for part in batch.given)), network.weights
    values = [
        layers.numbers_to_come(np, w, given, layers.layers(np, w, given))
        for given in (example.given, padded)
    ]
    assert len(padded.areas) == 34 > len(example.given.areas)
    assert values[0] == pytest.approx(values[1], abs=1e-4)


def test_new_terms_start_at_zero_and_leave_the_other_weights_alone(tmp_path):
    start, file = played(generated(20))[1][2].before, shutil.copy(WEIGHTS, tmp_path / "weights.npz")
    grid = start.grid
    own = weights.own_terms(file, grid)
    xs = [net.expected_xs(start, start.now) for net in (Network(own), network_for(grid))]
    assert xs[0] == pytest.approx(xs[1], abs=1e-4)
    weights.write_own(file, own | {"own": own["own"] + 1}, grid, "new")
    assert (weights.own_terms(file, grid)["own"] == 1).all()
    np.testing.assert_equal(read_weights(file), read_weights(WEIGHTS))
    np.testing.assert_equal(read_weights(file, "classic"), read_weights(WEIGHTS, "classic"))


def test_the_measures_on_figures_worked_by_hand():
    assert measures.calibration_error([(0.25, True), (0.25, False), (1, True), (0, True)]) == 0.375
    assert measures.mean([1, 3]) == pytest.approx((2, 1.96))
    assert measures.ratio([1, 3], [4, 4]) == pytest.approx((0.5, 0.49))


@pytest.mark.soak
@needs_jax
@pytest.mark.parametrize("own", [False, True])
def test_jax_learns_the_network_that_numpy_plays(own):
    from tools.train_america.learner import Learner

    network, turns = played(shipped_board("classic") if own else generated(70))
    examples = list(games.experience(network, turns))
    example = examples[-2]._replace(to_come=examples[-2].to_come + 0.4)
    memory = Memory({100: 1}, depth=1)
    memory.add([example])

    def error(w):
        units = layers.layers(np, w, example.given)
        value = layers.numbers_to_come(np, w, example.given, units)
        return abs(value + layers.luck(w, units, example.surprise) - example.to_come)[0]

    learner, batches = Learner(network.weights), memory.batches(np.random.default_rng(0))
    assert learner.learn(batches, [], 0)[0] == pytest.approx(error(network.weights) ** 2, abs=1e-3)
    for _ in range(1500):
        learner.learn(batches, [], 1e-4)
    assert error(learner.weights) < error(network.weights) / 4


@pytest.mark.soak
@needs_jax
@pytest.mark.parametrize(("options", "learns"), [([], None), (["--board", "atlas"], "classic")])
def test_the_command_trains_only_what_it_is_asked_to(tmp_path, options, learns):
    file = shutil.copy(WEIGHTS, tmp_path / "weights.npz")
    command = ["learn", "--games", "12", "--weights", file, *options]
    subprocess.run([sys.executable, "-m", "tools.train_america", *command], check=True)
    for terms in (None, "classic"):
        old, new = (read_weights(path, terms)["to_map"] for path in (WEIGHTS, file))
        assert np.array_equal(old, new) == (terms != learns)
        assert np.array_equal(new, new[::-1, ::-1])  # Still its own mirror image.
