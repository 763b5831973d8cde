"""Easy and Normal, who play by rules of thumb and go wrong as people do.

They take the dice one at a time, look no further than a state's own neighbours, miss some of the
states that they could use, forget their powers, and save them for too long.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from dicetrip.bots.america.grid import BLANK, NUMBERS
from dicetrip.bots.america.position import position_of
from dicetrip.bots.america.steps import dupe_steps, single_steps
from dicetrip.rules.america.events import Die
from dicetrip.rules.america.play import apply
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Move


class Temperament(NamedTuple):
    attention: float
    """The chance of giving any one state a thought."""
    memory: float
    """The chance of remembering any one power."""
    hoards_until: int
    """The rolls left at which powers begin to seem less precious."""


TEMPERAMENTS = {
    "easy": Temperament(attention=0.4, memory=0.085, hoards_until=3),
    "normal": Temperament(attention=0.85, memory=0.7, hoards_until=10),
}

# How likely a blank state seems to be filled one day, by how many numbers fit it.
_HOPE = (0, 0.35, 0.55, 0.68, 0.75, 0.78, 0.8)
_WORTH = np.array([_HOPE[(cell & NUMBERS).bit_count()] for cell in range(2 * BLANK)])
# What a Color Change, a Guard and a Dupe seem worth while they are hoarded.
_PRICES = np.array([0.8, 0.9, 0.2])


def casual_moves(
    state: AmericaState, seat: int, temperament: Temperament, whim: Random
) -> tuple[Move, ...]:
    moves = []
    for die in state.waiting[seat]:
        moves.append(_move(state, seat, die, temperament, whim))
        state = apply(state, moves[-1])
    return tuple(moves)


def _move(state: AmericaState, seat: int, die: Die, temperament: Temperament, whim: Random) -> Move:
    position = position_of(state, seat)
    remembered = [whim.random() < temperament.memory for _ in range(3)]
    now = position.now._replace(powers=position.now.powers * remembered)
    grid = position.grid
    steps = single_steps(grid, die, now)
    steps = steps.plus(dupe_steps(grid, steps, now)[0])
    steps = steps.rows(steps.legal(grid, now)[0])

    seen = np.array([whim.random() < temperament.attention for _ in grid.codes])
    noticed = seen[steps.states].all(axis=1) | (steps.states[:, 0] < 0)
    free = ~steps.spent.any(axis=1)
    if not (noticed & free).any():  # They look again, and take the first that will do.
        noticed[whim.choice(np.flatnonzero(free).tolist())] = True
    steps = steps.rows(noticed)

    maps = steps.after(grid, now)
    prices = _PRICES * min(1, (position.rolls_left + 1) / temperament.hoards_until)
    # With few rolls left, most blank states will stay blank whatever fits them.
    room = min(1, position.rolls_left / 4)
    appeal = steps.written + room * _WORTH[maps.cells].sum(axis=1) - steps.spent @ prices
    return steps.move(
        grid, whim.choice(np.flatnonzero(appeal > appeal.max() - 1e-6).tolist()), seat
    )
