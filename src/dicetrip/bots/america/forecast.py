"""How a sheet is likely to end, state by state, if the Expert plays on."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from dicetrip.bots.america.network import network_for
from dicetrip.bots.america.position import position_of
from dicetrip.bots.america.search import expected_xs
from dicetrip.rules.america.events import Power
from dicetrip.rules.america.state import AmericaState, Sheet


class Forecast(NamedTuple):
    """Pencil mistakes are left out, as they are still secret."""

    state: AmericaState
    seat: int
    xs: float
    risk: Mapping[str, float]
    """Each blank state's chance of ending as an X. With the Xs so far, they add up to `xs`."""
    worth: Mapping[Power, float]
    """The Xs that one box of each power is expected to save. None is left of any other."""

    @property
    def sheet(self) -> Sheet:
        return self.state.sheets[self.seat]

    def xs_with(self, blank: str, *, instead_of: str) -> float:
        """The expected Xs, had a number gone into that blank state instead."""
        marks = dict(self.sheet.marks)
        marks[blank] = marks.pop(instead_of)
        return expected_xs(self.state._replace(sheets=(self.sheet._replace(marks=marks),)), 0)

    def fate(self, state: str) -> float:
        """The risk of any state: an X is certain, and a number is safe."""
        mark = self.sheet.marks.get(state)
        return self.risk[state] if mark is None else float(mark.number is None)


def forecast(state: AmericaState, seat: int) -> Forecast:
    """For a seat with no die to play."""
    sheet, position = state.sheets[seat], position_of(state, seat)
    held = [power for power in Power if sheet.left(power)]
    maps = position.now.rows(np.zeros(1 + len(held), np.intp))
    for row, power in enumerate(held, 1):
        maps.powers[row, list(Power).index(power)] -= 1
    network = network_for(position.grid)
    xs, *without = network.expected_xs(position, maps).tolist()
    risks = network.risks(position, xs - sheet.crossed).tolist()
    blanks = (code for code in position.grid.codes if code not in sheet.marks)
    worth = {power: max(poorer - xs, 0) for power, poorer in zip(held, without, strict=True)}
    return Forecast(state, seat, xs, dict(zip(blanks, risks, strict=True)), worth)
