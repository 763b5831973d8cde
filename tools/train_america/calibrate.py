"""Measures how right the network is. See docs/bots-america.md."""

import argparse
import ctypes
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import learner
import numpy as np
from numpy.typing import ArrayLike

from dicetrip.bots.america import BRAIN
from dicetrip.bots.america.network import WEIGHTS
from dicetrip.match.reading import Loaded, read_file
from dicetrip.match.record import Record
from dicetrip.rules.america.bag import ROLLS
from dicetrip.rules.america.events import COLORS
from dicetrip.rules.america.play import apply

_BINS = 10


def strength(games: Iterable[Loaded]) -> None:
    """The mean Xs, plain and without the dice's luck, which averages zero and only adds noise."""
    weights, plain, steadied = learner.load(WEIGHTS), [], []
    with tempfile.TemporaryDirectory() as scratch:
        library = learner.build(Path(scratch))
        for record, end in games:
            lucks = (library.luck_of(weights.ctypes, *roll) for roll in _rolls(record))
            plain.append(end.scores[0])
            steadied.append(end.scores[0] + sum(lucks))
    print(f"plain: {_interval(plain, 3)} Xs\nwithout luck: {_interval(steadied, 3)} Xs")


def _rolls(record: Record) -> Iterator[tuple[bytes, bytes]]:
    """Each with the position before it."""
    state = record.state_after(0)
    for event in record.events:
        before, state = state, apply(state, event)
        if before.roll_due:
            dice = [(COLORS.index(die.color), die.value) for die in state.bag.dice]
            yield learner.packed(before, 0), np.array(dice, np.int32).tobytes()


def luck(games: Iterable[Loaded]) -> None:
    """A review's mean luck and skill. Luck should be zero."""
    lucks, skills = [], []
    for record, end in games:
        start = record.state_after(0)
        skills.append(BRAIN.given_up(start, record.events, 0, lambda done, steps: None))
        lucks.append(end.scores[0] - BRAIN.outlook(start, 0).value - skills[-1])
    print(f"luck: {_interval(lucks)} Xs\nskill: {_interval(skills)} Xs")


def risk(games: Iterable[Loaded]) -> None:
    """The risks after each of the Expert's plays but the last, against how the states ended."""
    rolls, risks, crossed = np.array([row for game in games for row in _forecasts(game)]).T
    bins = np.minimum(risks * _BINS, _BINS - 1).astype(int)
    misses = np.abs(np.bincount(bins, risks - crossed))
    print(f"calibration error: {misses.sum() / len(risks):.4f}, of {len(risks):,} risks")
    print(f"in the worst bin: {(misses / np.bincount(bins)).max():.4f}")
    roll = rolls.astype(int) - 1
    by_roll = (np.bincount(roll, crossed) / np.bincount(roll))[roll]
    ours, plain = (np.mean((guess - crossed) ** 2) for guess in (risks, by_roll))
    print(f"Brier score: {ours:.4f}, {1 - ours / plain:.1%} better than the roll's {plain:.4f}")


def _forecasts(game: Loaded) -> Iterator[tuple[int, float, bool]]:
    record, end = game
    state, marks = record.state_after(0), end.marks(0)
    for event in record.events:
        state = apply(state, event)
        if state.roll_due:
            for code, chance in BRAIN.outlook(state, 0).risk.items():
                yield state.rolls, chance, marks[code].number is None


def foresight(games: int) -> None:
    """What averaging over the next roll would save, in the trainer's own games."""
    weights, gains = learner.load(WEIGHTS), np.zeros((games, ROLLS), np.float32)
    with tempfile.TemporaryDirectory() as scratch:
        library = learner.build(Path(scratch))
        for seed, game in enumerate(gains):
            library.foresee_game(weights.ctypes, ctypes.c_uint64(seed), game.ctypes)
    print(f"at every roll: {_interval(gains.sum(axis=1), 3)} Xs a game")
    print(f"at the last but one, where it is exact: {_interval(gains[:, -2], 3)}")


def _interval(values: ArrayLike, places: int = 2) -> str:
    array = np.asarray(values)
    return f"{array.mean():+.{places}f} ± {1.96 * array.std(ddof=1) / array.size**0.5:.{places}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for measure in (strength, luck, risk):
        command = commands.add_parser(measure.__name__, help=measure.__doc__)
        command.add_argument("of", type=_games_in, metavar="FOLDER", help="of solo games")
        command.set_defaults(measure=measure)
    command = commands.add_parser("foresight", help=foresight.__doc__)
    command.add_argument("of", type=int, metavar="GAMES")
    command.set_defaults(measure=foresight)
    arguments = parser.parse_args()
    arguments.measure(arguments.of)


def _games_in(folder: str) -> Iterator[Loaded]:
    return map(read_file, sorted(Path(folder).glob("*.dicetrip")))


if __name__ == "__main__":
    main()
