"""A solo player of `classic` who follows the coach's ideas word for word, and otherwise guesses.

It has no weights. It asks the ideas in their order, and each narrows down the states that are left.
"""

from collections.abc import Sequence
from random import Random

from dicetrip.bots.america.ideas import (
    CROWDED,
    DUPES,
    EDGES,
    EXTREMES,
    LAST_ROUNDS,
    NEIGHBORS,
    SAVE,
    SPEND,
    STUCK,
    TIGHT,
)
from dicetrip.bots.brain import Idea
from dicetrip.match.dice import chance_for
from dicetrip.rules import GAMES
from dicetrip.rules.america.events import WILD, Cross, Die, Pass, Power, Write
from dicetrip.rules.america.play import apply, start
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Move

UNIT = "Xs"
TIPS = {
    NEIGHBORS.id: "it doesn't look at what is left for a state's neighbors",
    TIGHT.id: "it doesn't count the numbers that fit a state, or the states that a die fits",
    CROWDED.id: "it gives a wild die or a Color Change to any region",
    EDGES.id: "it doesn't count a state's blank neighbors",
    SAVE.id: "it spends Guards and Color Changes as soon as it can",
    SPEND.id: "it crosses or passes a die that fits nowhere",
    DUPES.id: "it never uses a Dupe",
    STUCK.id: "it guards or crosses any state",
}


def result(deal: int, tips: frozenset[str]) -> float:
    state, whim = start(1, {}), Random(deal)
    while not state.finished:
        state = apply(state, GAMES["rolling-america"].roll(state, chance_for(deal, state.rolls)))
        dice, sheet = list(state.waiting[0]), state.sheets[0]
        if TIGHT.id in tips:  # A die that fits nowhere has nothing to lose by waiting.
            dice.sort(key=lambda die: len(sheet.fitting(*die)) or len(sheet.board.codes))
        for die in dice:
            state = apply(state, _Turn(state, die, tips, whim).move())
    return state.scores[0]


class _Turn:
    def __init__(self, state: AmericaState, die: Die, tips: frozenset[str], whim: Random) -> None:
        self.sheet, self.die, self.tips, self.whim = state.sheets[0], die, tips, whim
        self.late = state.round > state.bag.rounds - LAST_ROUNDS

    def move(self) -> Move:
        sheet, color = self.sheet, self.die.color
        fitting = sheet.fitting(*self.die)
        if not self._knows(SAVE) or (not fitting and self._knows(SPEND)):
            stuck = any(not sheet.allowed(state) for state in sheet.blanks(color))
            if power := (self._guard() if stuck else None) or self._color_change() or self._guard():
                return power
        if fitting:
            states = self._states(fitting)
            trouble = self._knows(SAVE) and self._left_with(0, states[0]) >= 2
            return (self._guard() if trouble else None) or Write(0, color, states)
        if color == WILD or not sheet.blanks(color):
            return Pass(0, color)
        return Cross(0, color, self._most_stuck())

    def _guard(self) -> Write | None:
        if not (self.sheet.left(Power.GUARD) and self.sheet.blanks(self.die.color)):
            return None
        state = self._most_stuck()
        return Write(0, self.die.color, (state,), (state,))

    def _color_change(self) -> Write | None:
        color, regions = self.die.color, self.sheet.board.region_of
        if color == WILD or not self.sheet.left(Power.COLOR_CHANGE):
            return None
        fitting = self.sheet.fitting(WILD, self.die.value)
        abroad = [s for s in fitting if regions[s] != color and not self._left_with(0, s)]
        if not abroad:
            return None
        region = regions[self._best(abroad)]
        return Write(
            0, color, self._states([s for s in abroad if regions[s] == region]), (), region
        )

    def _states(self, fitting: Sequence[str]) -> tuple[str, ...]:
        """The best, and a second if that is worth a Dupe."""
        first = self._best(fitting)
        if not (self._knows(DUPES) and self.sheet.left(Power.DUPE)):
            return (first,)
        seconds = [
            state
            for state in fitting
            if state != first and not self._left_with(0, state)
            if self.late or len(self.sheet.allowed(state)) == 1
        ]
        return (first, self._best(seconds)) if seconds else (first,)

    def _best(self, states: Sequence[str]) -> str:
        sheet, extreme = self.sheet, self.die.value in EXTREMES
        return min(
            states,
            key=lambda state: (
                self._left_with(0, state),
                self._knows(TIGHT) * len(sheet.allowed(state)),
                self._left_with(1, state),
                self._knows(CROWDED) * -len(sheet.blanks(sheet.board.region_of[state])),
                self._knows(EDGES) * len(self._blank_neighbors(state)) * (1 if extreme else -1),
                self.whim.random(),
            ),
        )

    def _most_stuck(self) -> str:
        return min(
            self.sheet.blanks(self.die.color),
            key=lambda state: (
                self._knows(STUCK) * len(self.sheet.allowed(state)),
                self._knows(STUCK) * -len(self._blank_neighbors(state)),
                self.whim.random(),
            ),
        )

    def _left_with(self, count: int, state: str) -> int:
        """How many neighbors the die would bring down to that many numbers."""
        if not self._knows(NEIGHBORS):
            return 0
        rooms = (self.sheet.allowed(near) for near in self._blank_neighbors(state))
        return sum(
            len(room) > count == sum(abs(number - self.die.value) <= 1 for number in room)
            for room in rooms
        )

    def _blank_neighbors(self, state: str) -> list[str]:
        return [near for near in self.sheet.board.neighbours[state] if near not in self.sheet.marks]

    def _knows(self, idea: Idea) -> bool:
        return idea.id in self.tips
