"""A solo player of `classic` who knows only the tips, and chooses at random where they don't."""

from itertools import combinations
from random import Random

from dicetrip.match.dice import chance_for
from dicetrip.rules import GAMES
from dicetrip.rules.america.events import WILD, Cross, Die, Pass, Power, Write
from dicetrip.rules.america.play import apply, start
from dicetrip.rules.america.state import Mark, Sheet
from dicetrip.rules.game import Move

UNIT = "Xs"
TIPS = {
    "neighbors": "it doesn't look at a state's neighbors",
    "tight": "it doesn't count the numbers that fit a state",
    "islands": "Alaska and Hawaii are like any other state",
    "crosses": "it crosses any state",
    "rescues": "it spends Guards and Color Changes as soon as it can",
    "dupes": "it spends Dupes as soon as it can",
}
_LATE = 6  # Rolls left.


def result(deal: int, tips: frozenset[str]) -> float:
    state, whim = start(1, {}), Random(deal)
    while not state.finished:
        roll = GAMES["rolling-america"].roll(state, chance_for(deal, state.rolls))
        state = apply(state, roll)
        for die in state.waiting[0]:
            turn = _Turn(state.sheets[0], die, state.bag.rolls_left < _LATE, tips, whim)
            state = apply(state, turn.move())
    return state.scores[0]


class _Turn:
    def __init__(
        self, sheet: Sheet, die: Die, late: bool, tips: frozenset[str], whim: Random
    ) -> None:
        self.sheet, self.die, self.late, self.tips, self.whim = sheet, die, late, tips, whim

    def move(self) -> Move:
        sheet, (color, value) = self.sheet, self.die
        fitting = sheet.fitting(color, value)
        if (not fitting or "rescues" not in self.tips) and (rescue := self._rescue()):
            return rescue
        if fitting:
            return Write(0, color, self._dupe(fitting) or (min(fitting, key=self._cost),))
        if color == WILD or not sheet.blanks(color):
            return Pass(0, color)
        return Cross(0, color, self._tightest(care="crosses" in self.tips))

    def _rescue(self) -> Write | None:
        sheet, (color, value) = self.sheet, self.die
        if sheet.left(Power.GUARD) and sheet.blanks(color):
            state = self._tightest(care=True)
            return Write(0, color, (state,), (state,))
        abroad = [
            state for state in sheet.fitting(WILD, value) if sheet.board.region_of[state] != color
        ]
        if sheet.left(Power.COLOR_CHANGE) and color != WILD and abroad:
            state = min(abroad, key=self._cost)
            return Write(0, color, (state,), (), sheet.board.region_of[state])
        return None

    def _dupe(self, fitting: list[str]) -> tuple[str, ...]:
        if not self.sheet.left(Power.DUPE):
            return ()
        if "dupes" in self.tips and not self.late:
            fitting = [state for state in fitting if len(self.sheet.allowed(state)) == 1]
        return min(combinations(fitting, 2), key=lambda two: sum(map(self._cost, two)), default=())

    def _tightest(self, *, care: bool) -> str:
        return min(
            self.sheet.blanks(self.die.color),
            key=lambda state: care * len(self.sheet.allowed(state)) + self.whim.random(),
        )

    def _cost(self, state: str) -> float:
        sheet, cost = self.sheet, self.whim.random() / 2
        neighbors = sheet.board.neighbours[state]
        if "neighbors" in self.tips:
            after = sheet._replace(marks={**sheet.marks, state: Mark(self.die.value)})
            for near in neighbors:
                had, has = len(sheet.allowed(near)), len(after.allowed(near))
                cost += (has < had) * {0: 8, 1: 3}.get(has, 0)
        if "tight" in self.tips:
            cost += min(len(sheet.allowed(state)), 3) * 2
        if "islands" in self.tips and not neighbors:
            cost += 5
        return cost
