"""The ways to break the rules, with their facts, and a player's words for each."""

from enum import StrEnum
from functools import partial
from typing import NamedTuple

from dicetrip.rules.america.events import Power
from dicetrip.rules.boards import Board
from dicetrip.rules.fields import shown
from dicetrip.rules.game import Illegal
from dicetrip.words import N_, Phrase
from dicetrip.words.areas import AreaPhrase, N_area


class Rule(StrEnum):
    GAME_OVER = N_("The game is over.")
    NO_SUCH_SEAT = N_("There is no player in seat {value}.")
    DICE_WAITING = N_("Everyone must play both dice before the next roll.")
    END_UNBEGUN = N_("A game can't be ended before its first roll.")
    END_WAITING = N_("A game can't be ended while a die is waiting.")
    TWO_DICE = N_("A roll is two different dice.")
    NO_SUCH_FACE = N_("A die has no {value}.")
    NOT_IN_BAG = N_("The {color} die is not in the bag.")
    NOT_WAITING = N_("No {color} die is waiting for this player.")
    ONE_OR_TWO = N_area("A number goes in one area, or in two different ones for a Dupe.")
    STRAY_GUARD = N_("Only a number that is being written can be guarded, and only once.")
    WILD_RECOLOR = N_("The wild die has no color to change.")
    SAME_COLOR = N_("A Color Change must turn the die into another region's color.")
    NO_BOX = N_("No {power} box is left.")
    NO_SUCH_AREA = N_area("{state} is not an area's code.")
    TAKEN = N_("{state} is already filled.")
    OUTSIDE = N_("{state} is not in the {color} region.")
    TOO_FAR = N_("{state}'s {value} is too far from {neighbor}'s {other}.")
    WILD_CROSS = N_("The wild die never makes an X.")
    MUST_WRITE = N_("The {color} {value} fits in {state}, so it must be written.")
    MUST_FILL = N_area("The {color} region has a blank area, so this die can't be passed.")


_IN_THE_BOARDS_WORD = (Rule.ONE_OR_TWO, Rule.NO_SUCH_AREA, Rule.MUST_FILL)


class Foul(NamedTuple):
    """A broken rule: refused in strict play, and in pencil play perhaps a mistake."""

    rule: Rule
    state: str | None = None
    color: str | None = None
    value: int | None = None
    neighbour: str | None = None
    other: int | None = None
    power: Power | None = None
    board: Board | None = None
    """Of a foul that is about areas."""

    @property
    def phrase(self) -> Phrase:
        worded = self.rule in _IN_THE_BOARDS_WORD
        phrase = partial(AreaPhrase, self.board.word) if self.board and worded else Phrase
        return phrase(
            self.rule,
            state=None if self.state is None else self._named(self.state),
            color=self.color and Phrase(self.color),
            value=self.value,
            neighbor=self.neighbour and self._named(self.neighbour),
            other=self.other,
            power=self.power and Phrase(self.power.value),
        )

    def _named(self, code: str) -> Phrase | str:
        assert self.board
        return self.board.named.get(code) or shown(code)

    def __str__(self) -> str:
        return str(self.phrase)


class Refused(Illegal):
    def __init__(self, foul: Foul) -> None:
        super().__init__(foul.phrase)
        self.foul = foul
