"""Plays games with the Expert's search, and turns them into examples to learn from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from dicetrip.bots.america import layers
from dicetrip.bots.america.grid import Floats, Ints
from dicetrip.bots.america.network import Network, inputs
from dicetrip.bots.america.position import Maps, SearchPosition, drawable, position_of
from dicetrip.bots.america.search import Outcomes, search
from dicetrip.bots.america.steps import dupe_steps, single_steps
from dicetrip.rules.america.events import COLORS, FACES, Die
from dicetrip.rules.america.play import start
from dicetrip.rules.boards import Board

RIVALS = 16
"""The maps in a lesson."""
# The λ of TD(λ), for the value and for the risks.
_TRACE, _RISK_TRACE = 0.65, 0.85


class Example(NamedTuple):
    given: layers.Inputs
    to_come: Floats
    """For each map, the numbers still to be written, with the luck of the next roll."""
    surprise: Floats
    """That roll, as `layers.luck` takes it."""
    risks: Floats
    """For each area. A lesson teaches neither luck nor risks, and has zeros."""


class Turn(NamedTuple):
    before: SearchPosition
    dice: Sequence[Die]
    rolled: SearchPosition
    found: Outcomes
    strayed: bool
    """Whether the game went on from another map than the best."""


def play(network: Network, board: Board, random: Generator, sloppy: float) -> list[Turn]:
    """With the chance `sloppy`, a roll is played at random, as by the weak players of a review."""
    state = start(1, {"board": board.option})
    position, bag, turns = position_of(state, 0), state.bag, []
    while bag.rolls_left:
        bag = bag.after(bag.draw(lambda count: int(random.integers(count))))
        rolled = position._replace(rolls_left=bag.rolls_left, bag=drawable(bag))
        found = search(network, rolled, bag.dice)
        strayed = random.uniform() < sloppy
        turns.append(Turn(position, bag.dice, rolled, found, strayed))
        now = _slip(rolled, bag.dice, random) if strayed else found.maps.rows(slice(1))
        position = rolled._replace(now=now)
    return turns


def _slip(position: SearchPosition, dice: Sequence[Die], random: Generator) -> Maps:
    grid, now = position.grid, position.now
    for die in dice:
        steps = single_steps(grid, die, now)
        if random.uniform() < 0.1:
            steps = steps.plus(dupe_steps(grid, steps, now)[0])
        else:
            steps = steps.rows(steps.spent.sum(axis=1) == 0)
        legal = np.flatnonzero(steps.legal(grid, now)[0])
        now = steps.rows(random.choice(legal, 1)).after(grid, now)
    return now


def surprise(bag: Ints, dice: Sequence[Die]) -> Floats:
    """By color and face, how much more often the roll shows it than an average roll does."""
    faces = np.outer(bag, np.full(len(FACES), -len(dice) / len(FACES) / bag.sum()))
    for color, value in dice:
        faces[COLORS.index(color), value - 1] += 1
    return faces.astype(np.float32)


def experience(network: Network, turns: Sequence[Turn]) -> Iterator[Example]:
    """Each position with what followed: TD(λ), backward, with later rolls' luck taken off."""
    w, later = network.weights, 0.0
    risks = np.zeros(len(turns[0].before.grid.codes), np.float32)
    for before, dice, rolled, found, strayed in reversed(turns):
        best = rolled._replace(now=found.maps.rows(slice(1)))
        xs, blank = float(found.xs[0]), best.now.cells[0] > 0
        final = len(blank) - xs
        guess = network.risks(best, xs - (~blank).sum() + best.now.written[0])
        if best.rolls_left and not strayed:
            final += _TRACE * (later - final)
            guess += _RISK_TRACE * (risks[blank] - guess)
        risks[:] = 0
        risks[blank] = guess
        risks[
            [step.states[0, 0] for step in found.steps if _crosses(step.states, step.written)]
        ] = 1

        given, roll = inputs(before, before.now), surprise(before.bag, dice)
        later = final - layers.luck(w, layers.layers(np, w, given), roll)[0]
        to_come = (final - before.now.written).astype(np.float32)
        yield Example(given, to_come, roll, risks[given.areas])


def _crosses(areas: Ints, written: Ints) -> bool:
    return bool(areas[0, 0] >= 0 and not written[0])


def lessons(teacher: Network, turns: Sequence[Turn], random: Generator) -> Iterator[Example]:
    """How the teacher tells rival maps apart: each roll's best plays, and each die's steps."""
    for _, dice, rolled, found, _ in turns[:-1]:
        ranks = (len(found.xs) * random.uniform(size=RIVALS) ** 1.5).astype(np.intp)
        yield _lesson(rolled, found.maps.rows(ranks), found.xs[ranks])
        for die in dice:
            steps = single_steps(rolled.grid, die, rolled.now)
            odds = 0.25 ** steps.spent.sum(axis=1)
            rows = random.choice(len(odds), RIVALS, p=odds / odds.sum())
            maps = steps.rows(rows).after(rolled.grid, rolled.now)
            yield _lesson(rolled, maps, teacher.expected_xs(rolled, maps))


def _lesson(position: SearchPosition, maps: Maps, xs: Floats) -> Example:
    given = inputs(position, maps)
    to_come = (len(position.grid.codes) - maps.written - xs).astype(np.float32)
    no_roll = np.zeros((len(COLORS), len(FACES)), np.float32)
    return Example(given, to_come, no_roll, np.zeros(len(given.areas), np.float32))
