"""A player's sheet, and the whole table, at one moment."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from dicetrip.rules.america.bag import ROLLS_PER_ROUND, Bag
from dicetrip.rules.america.events import FACES, WILD, Die, Power
from dicetrip.rules.america.fouls import Foul
from dicetrip.rules.boards import Board
from dicetrip.rules.game import less_head_starts, places_by


class Mark(NamedTuple):
    """What fills a state: a number, or with no number, an X."""

    number: int | None = None
    guarded: bool = False


# For each number, the marks that it can't stand beside.
_TOO_FAR = {value: {Mark(other) for other in FACES if abs(other - value) > 1} for value in FACES}
_ANY = frozenset(FACES)
# The other way round: for each mark that restricts its neighbors, the numbers that it leaves them.
_BESIDE = {Mark(n): {value for value in FACES if Mark(n) not in _TOO_FAR[value]} for n in FACES}


class Mistake(NamedTuple):
    """A foul that pencil checking let stand."""

    roll: int
    foul: Foul
    state: str | None
    """Where the player wrote or crossed. A pass is nowhere."""


class Sheet(NamedTuple):
    board: Board
    marks: Mapping[str, Mark] = MappingProxyType({})
    spent: tuple[Power, ...] = ()
    mistakes: tuple[Mistake, ...] = ()

    @property
    def written(self) -> int:
        return len(self.marks) - self.crossed

    @property
    def crossed(self) -> int:
        return [*self.marks.values()].count(Mark())

    def left(self, power: Power) -> int:
        return self.board.boxes - self.spent.count(power)

    def blanks(self, color: str) -> list[str]:
        """The blank states of a die's region."""
        states = self.board.codes if color == WILD else self.board.regions[color]
        return [state for state in states if state not in self.marks]

    def obstacle(self, state: str, value: int) -> str | None:
        """A neighbour whose number is too far from this one. Xs and guarded numbers never are."""
        marks, too_far = self.marks, _TOO_FAR[value]
        for neighbour in self.board.neighbours[state]:
            if neighbour in marks and marks[neighbour] in too_far:
                return neighbour
        return None

    def allowed(self, state: str) -> tuple[int, ...]:
        """The numbers that fit a state. None fit one that is filled."""
        marks, fits = self.marks, _ANY
        if state in marks:
            return ()
        for near in self.board.neighbours[state]:
            if near in marks:
                fits &= _BESIDE.get(marks[near], _ANY)
        return tuple(sorted(fits))

    def fitting(self, color: str, value: int) -> list[str]:
        return [state for state in self.blanks(color) if not self.obstacle(state, value)]


class AmericaState(NamedTuple):
    pencil: bool
    bag: Bag
    sheets: tuple[Sheet, ...]
    waiting: tuple[tuple[Die, ...], ...]
    """For each seat, the dice of the latest roll that it has yet to play."""
    head_starts: tuple[int, ...] = (0,)
    ended_early: bool = False
    draft: bool = False
    """Whether the last move of all can still be undone, so that the end must not show yet."""

    @property
    def board(self) -> Board:
        return self.sheets[0].board

    @property
    def rolls(self) -> int:
        return self.bag.rolls

    @property
    def round(self) -> int:
        return self.bag.round

    @property
    def rounds_done(self) -> int:
        """How many round boxes are ticked."""
        return (self.rolls - any(self.waiting)) // ROLLS_PER_ROUND

    @property
    def roller(self) -> int:
        """Who made the latest roll, or is to make the first."""
        return max(self.rolls - 1, 0) % len(self.sheets)

    @property
    def next_roller(self) -> int:
        return self.rolls % len(self.sheets)

    @property
    def roll_due(self) -> bool:
        return not (self.bag.spent or self.ended_early or any(self.waiting))

    @property
    def may_end(self) -> bool:
        return self.rolls > 0 and self.roll_due

    @property
    def to_act(self) -> frozenset[int]:
        return frozenset(seat for seat, dice in enumerate(self.waiting) if dice)

    @property
    def finished(self) -> bool:
        return (self.bag.spent or self.ended_early) and not any(self.waiting) and not self.draft

    @property
    def scores(self) -> tuple[int, ...]:
        return less_head_starts(self.xs, self.head_starts)

    @property
    def xs(self) -> tuple[int, ...]:
        """The Xs themselves, whatever is forgiven."""
        if not self.finished:
            return tuple(sheet.crossed for sheet in self.sheets)
        size = len(self.board.areas)
        return tuple(size - sheet.written + len(sheet.mistakes) for sheet in self.sheets)

    @property
    def spent(self) -> tuple[int, ...]:
        """How many power boxes each seat has used."""
        return tuple(len(sheet.spent) for sheet in self.sheets)

    @property
    def places(self) -> tuple[int, ...]:
        return ranked(self.scores, self.spent, final=self.finished)

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.finished:
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    @property
    def ties(self) -> dict[int, list[int]]:
        return ties_among(self.scores, self.spent) if self.finished else {}

    def marks(self, seat: int) -> Mapping[str, Mark]:
        """What the seat's map shows, which at the end is an X in every blank state."""
        marks = self.sheets[seat].marks
        if not self.finished:
            return marks
        return {state: marks.get(state, Mark()) for state in self.board.codes}

    def mistakes(self, seat: int) -> tuple[Mistake, ...]:
        """The seat's mistakes, which nobody learns before the end."""
        return self.sheets[seat].mistakes if self.finished else ()


def ranked(scores: Sequence[int], spent: Sequence[int], *, final: bool) -> tuple[int, ...]:
    """Each seat's place. Power boxes break ties, but only at the end."""
    return places_by([(xs, boxes * final) for xs, boxes in zip(scores, spent, strict=True)])


def ties_among(scores: Sequence[int], spent: Sequence[int]) -> dict[int, list[int]]:
    """For each final score that several share, the power boxes that they spent, in order."""
    found: dict[int, list[int]] = {}
    for score, boxes in zip(scores, spent, strict=True):
        found.setdefault(score, []).append(boxes)
    return {score: sorted(boxes) for score, boxes in sorted(found.items()) if boxes[1:]}
