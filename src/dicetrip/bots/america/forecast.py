"""How a sheet is likely to end, state by state, if the Expert plays on."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from dicetrip.bots.america.grid import BLANK, bit
from dicetrip.bots.america.network import network_for
from dicetrip.bots.america.position import maps_of, position_of
from dicetrip.rules.america.state import AmericaState, Sheet


class Forecast(NamedTuple):
    """Pencil mistakes are left out, as they are still secret."""

    sheet: Sheet
    xs: float
    risk: Mapping[str, float]
    """Each blank state's chance of ending as an X. With the Xs so far, they add up to `xs`."""


def forecast(state: AmericaState, seat: int) -> Forecast:
    """For a seat with no die to play."""
    sheet, position = state.sheets[seat], position_of(state, seat)
    network = network_for(position.grid)
    xs = float(network.expected_xs(position, position.now)[0])
    risks = network.risks(position, xs - sheet.crossed).tolist()
    blanks = (code for code in position.grid.codes if code not in sheet.marks)
    return Forecast(sheet, xs, dict(zip(blanks, risks, strict=True)))


class WhatIf:
    """The expected Xs of sheets that a roll might lead to, even of ones that no play gives."""

    def __init__(self, state: AmericaState, seat: int) -> None:
        self._position = position_of(state, seat)
        self._network = network_for(self._position.grid)

    def xs(self, sheet: Sheet, fits: Mapping[str, Sequence[int]] = MappingProxyType({})) -> float:
        """`fits` gives some blank states other numbers than their neighbors allow."""
        maps = maps_of([sheet])
        for state, numbers in fits.items():
            maps.cells[0, sheet.board.codes.index(state)] = BLANK + sum(map(bit, numbers))
        return float(self._network.expected_xs(self._position, maps)[0])

    def each(self, sheets: Sequence[Sheet]) -> list[float]:
        if not sheets:
            return []
        return [*map(float, self._network.expected_xs(self._position, maps_of(sheets)))]
