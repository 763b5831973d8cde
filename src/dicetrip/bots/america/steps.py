"""Tables of ways to play one die, and what each does to many maps at once."""

from typing import NamedTuple

import numpy as np

from dicetrip.bots.america.grid import BLANK, Flags, Grid, Ints, bit
from dicetrip.bots.america.position import COLOR_CHANGE, DUPE, GUARD, Maps
from dicetrip.rules.america.events import COLORS, WILD, Cross, Die, Pass, Write
from dicetrip.rules.game import Move

_NOWHERE = -1


class Steps(NamedTuple):
    """A row for each way. One that fills a single state names it twice, and a pass names none."""

    die: Die
    states: Ints
    numbers: Ints
    """What the neighbours of each state see: 0 for an X or a guarded number."""
    spent: Ints
    written: Ints

    def rows(self, which: Ints | Flags) -> "Steps":
        return Steps(self.die, *(column[which] for column in self[1:]))

    def plus(self, other: "Steps") -> "Steps":
        return Steps(self.die, *map(np.concatenate, zip(self[1:], other[1:], strict=True)))

    def legal(self, grid: Grid, maps: Maps) -> Flags:
        """For each map and step, whether strict rules allow it."""
        needs = np.where(self.numbers, bit(self.die.value), BLANK).astype(np.uint8)
        free = (maps.cells[:, self.states[:, 0]] & needs[:, 0]).astype(bool)
        free &= (maps.cells[:, self.states[:, 1]] & needs[:, 1]).astype(bool)
        for power in (COLOR_CHANGE, GUARD, DUPE):
            free &= maps.powers[:, power, None] >= self.spent[:, power]

        home = np.bitwise_or.reduce(maps.cells[:, _reach(grid, self.die)], axis=1)[:, None]
        stuck = home & bit(self.die.value) == 0
        may_pass = stuck if self.die.color == WILD else home == 0
        passes = self.states[:, 0] == _NOWHERE
        legal: Flags = np.where(passes, may_pass, free & (stuck | (self.written > 0)))
        return legal

    def after(self, grid: Grid, maps: Maps) -> Maps:
        """Plays each step on the map in its row, or all of them on a single map."""
        keep = grid.keep[self.states, self.numbers]
        cells = np.where(self.states[:, :1] == _NOWHERE, maps.cells, keep[:, 0] & keep[:, 1])
        return Maps(cells & maps.cells, maps.powers - self.spent, maps.written + self.written)

    def move(self, grid: Grid, row: int, seat: int) -> Move:
        color, states, count = self.die.color, self.states[row], self.written[row]
        if states[0] == _NOWHERE:
            return Pass(seat, color)
        if not count:
            return Cross(seat, color, grid.codes[states[0]])
        codes = tuple(grid.codes[state] for state in states[:count])
        guarded = tuple(code for i, code in enumerate(codes) if not self.numbers[row, i])
        recolor = COLORS[grid.region[states[0]]] if self.spent[row, COLOR_CHANGE] else None
        return Write(seat, color, codes, guarded, recolor)


def single_steps(grid: Grid, die: Die, now: Maps) -> Steps:
    """All but the dupes. Crosses and the pass are listed even if only the other die allows them."""
    cells, powers, home = now.cells[0], now.powers[0], _reach(grid, die)
    reach = (cells > 0) & (home | (powers[COLOR_CHANGE] > 0))
    plain = np.flatnonzero(reach & (cells & bit(die.value) > 0))
    guarded = np.flatnonzero(reach & (powers[GUARD] > 0))
    crossed = np.flatnonzero((cells > 0) & home & (die.color != WILD))

    states = np.concatenate([plain, guarded, crossed, [_NOWHERE]])
    sizes = [len(plain), len(guarded), len(crossed) + 1]
    numbers, written = np.repeat([die.value, 0, 0], sizes), np.repeat([1, 1, 0], sizes)
    spent = np.zeros((len(states), 3), np.intp)
    spent[:, COLOR_CHANGE] = written * ~home[states]
    spent[:, GUARD] = written * (numbers == 0)
    return Steps(die, np.stack([states] * 2, 1), np.stack([numbers] * 2, 1), spent, written)


def dupe_steps(grid: Grid, singles: Steps, now: Maps) -> tuple[Steps, Ints]:
    """Every legal dupe, and the two rows of `singles` that each is made of."""
    powers, states, guards = now.powers[0], singles.states[:, 0], singles.spent[:, GUARD]
    writes = singles.written * powers[DUPE] > 0
    fine = writes & writes[:, None] & (states > states[:, None])
    fine &= guards + guards[:, None] <= powers[GUARD]
    if singles.die.color != WILD:
        fine &= grid.region[states] == grid.region[states, None]
    parts = np.argwhere(fine)
    spent = singles.spent[parts[:, 0]]
    spent[:, GUARD] = guards[parts].sum(axis=1)
    spent[:, DUPE] = 1
    numbers = singles.numbers[parts, 0]
    return Steps(singles.die, states[parts], numbers, spent, np.full(len(parts), 2)), parts


def _reach(grid: Grid, die: Die) -> Flags:
    reach: Flags = grid.reach[COLORS.index(die.color)]
    return reach
