"""The ways to break the rules, with their facts, and a player's words for each."""

from enum import Enum
from typing import NamedTuple

from dicetrip.rules.america.boards import NAMES
from dicetrip.rules.america.events import Power
from dicetrip.rules.game import Illegal


class Rule(Enum):
    GAME_OVER = "The game is over."
    NO_SUCH_SEAT = "There is no player in seat {value}."
    DICE_WAITING = "Everyone must play both dice before the next roll."
    TWO_DICE = "A roll is two different dice."
    NO_SUCH_FACE = "A die has no {value}."
    NOT_IN_BAG = "The {color} die is not in the bag."
    NOT_WAITING = "No {color} die is waiting for this player."
    ONE_OR_TWO = "A number goes in one state, or in two different ones for a Dupe."
    STRAY_GUARD = "Only a number that is being written can be guarded, and only once."
    WILD_RECOLOR = "The wild die has no colour to change."
    SAME_COLOR = "A Color Change must turn the die into another region's colour."
    NO_BOX = "No {power} box is left."
    TAKEN = "{state} is already filled."
    OUTSIDE = "{state} is not in the {color} region."
    TOO_FAR = "{state}'s {value} is too far from {neighbour}'s {other}."
    WILD_CROSS = "The wild die never makes an X."
    MUST_WRITE = "The {color} {value} fits in {state}, so it must be written."
    MUST_FILL = "The {color} region has a blank state, so this die can't be passed."


class Foul(NamedTuple):
    """A broken rule: refused in strict play, and in pencil play perhaps a mistake."""

    rule: Rule
    state: str | None = None
    color: str | None = None
    value: int | None = None
    neighbour: str | None = None
    other: int | None = None
    power: Power | None = None

    def __str__(self) -> str:
        facts = self._asdict() | {
            "state": NAMES.get(self.state or ""),
            "neighbour": NAMES.get(self.neighbour or ""),
            "power": self.power and self.power.value,
        }
        return self.rule.value.format_map(facts)


class Refused(Illegal):
    def __init__(self, foul: Foul) -> None:
        super().__init__(foul)
        self.foul = foul
