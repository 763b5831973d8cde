import hashlib
from collections import Counter
from itertools import permutations, product

import pytest

from dicetrip.match.dice import LAST_DEAL, chance_for, new_seed
from dicetrip.rules import GAMES
from dicetrip.rules.america.bag import Bag
from dicetrip.rules.america.events import COLORS
from dicetrip.rules.dodge.events import ACTIONS

DODGE = GAMES["dodge-dice"]

# Numbered deals and saved games rely on these. They must never change.
DEALS = {
    1: "y5r1 o6w2 b4g4 w5b6 g6p6 y3o6 g1b6 r3p4 o1w4 p1b1 o2w2 r5y5 "
    "w3g1 o6p6 b2r3 p3y1 o4r5 b1w4 w6o6 b6p3 r6g2 p4g5 b3r3 o5y4",
    20261225: "b2g5 r5y4 p3w5 o4b6 w2r6 p2y1 y1r4 o4g4 w2p4 r5o3 w3g5 y3p1 "
    "b1r2 w5o3 p3g3 o2r6 y6g5 p1b4 g5r1 b6w4 p6y5 p6w6 y6o3 r2b4",
    -7: "g6r4 b1y4 o3p4 r1w1 o5g6 p3y2 b3w6 g2y1 r4p6 o6w4 y2g5 p4r4 "
    "r2g4 b2y2 o5p6 p5r6 b5o4 w5y5 g1r3 b3y1 p3o3 b5y3 g1p2 w6r6",
}
DODGE_ROLLS = {
    (1, 0): "blue double gbbgbbbr",
    (1, 1): "blue triple bbbgbrbb",
    (1, 50): "green chip bbgrrbgb",
    (20261225, 0): "blue double rbrbrgbb",
    (20261225, 9): "blue give brbgrbbb",
    (-7, 2): "blue chip ggggbbrg",
}


def deal(seed):
    bag = Bag(8)
    for number in range(24):
        roll = bag.draw(chance_for(seed, number))
        bag = bag.after(roll)
        yield roll.dice


def dodge_roll(seed, number, **table):
    return DODGE.roll(DODGE.start(2, {})._replace(**table), chance_for(seed, number))


@pytest.mark.parametrize("seed", DEALS)
def test_the_numbered_deals_of_rolling_america(seed):
    rolls = ["".join(f"{color[0]}{value}" for color, value in dice) for dice in deal(seed)]
    assert rolls == DEALS[seed].split()


@pytest.mark.parametrize(("seed", "number"), DODGE_ROLLS)
def test_the_numbered_deals_of_dodge_dice(seed, number):
    roll = dodge_roll(seed, number)
    initials = "".join(color[0] for color in roll.dodge)
    assert f"{roll.penalty} {roll.action} {initials}" == DODGE_ROLLS[seed, number]
    later = dodge_roll(seed, number, penalty="red", in_play=3)
    assert (later.penalty, later.action, later.dodge) == (None, roll.action, roll.dodge[:3])


def test_draws_are_the_documented_digits():
    digits, draw = int(hashlib.sha256(b"12:3").hexdigest(), 16), chance_for(12, 3)
    assert [draw(7), draw(6), draw(6)] == [digits % 7, digits // 7 % 6, digits // 42 % 6]


def assert_fair(samples, weights):
    """Pearson's chi-squared, within four standard deviations of its mean."""
    seen = Counter(samples)
    assert seen.keys() == weights.keys()
    unit = seen.total() / sum(weights.values())
    statistic = sum((seen[key] - unit * n) ** 2 / (unit * n) for key, n in weights.items())
    freedom = len(weights) - 1
    assert statistic < freedom + 4 * (2 * freedom) ** 0.5


def test_rolling_americas_dice_are_fair():
    rolls = [dice for seed in range(1, 801) for dice in deal(seed)]
    faces = range(1, 7)
    assert_fair(((a.value, b.value) for a, b in rolls), Counter(product(faces, faces)))
    assert_fair((die for dice in rolls for die in dice), Counter(product(COLORS, faces)))
    for place in range(3):
        assert_fair(
            ((a.color, b.color) for a, b in rolls[place::3]), Counter(permutations(COLORS, 2))
        )


def test_dodge_dice_are_fair():
    rolls = [dodge_roll(seed, number) for seed in range(1, 201) for number in range(50)]
    faces = ["blue"] * 3 + ["green"] * 2 + ["red"]
    assert_fair(((r.penalty, r.action) for r in rolls), Counter(product(faces, ACTIONS)))
    for die in range(8):
        assert_fair(((r.penalty, r.dodge[die]) for r in rolls), Counter(product(faces, faces)))


def test_new_seeds_are_deal_numbers():
    seeds = {new_seed() for _ in range(100)}
    assert len(seeds) > 90 and min(seeds) >= 1 and max(seeds) <= LAST_DEAL
