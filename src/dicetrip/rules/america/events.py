"""The dice, and what can happen in Rolling America."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from dicetrip.rules.boards import REGIONS
from dicetrip.rules.game import Event, Move
from dicetrip.words import N_

WILD = N_("wild")
COLORS = (*REGIONS, WILD)
FACES = range(1, 7)


class Power(Enum):
    COLOR_CHANGE = N_("Color Change")
    GUARD = N_("Guard")
    DUPE = N_("Dupe")


class Die(NamedTuple):
    color: str
    value: int


@dataclass(frozen=True, slots=True)
class Roll(Event):
    dice: tuple[Die, ...]


@dataclass(frozen=True, slots=True)
class Write(Move):
    die: str
    states: tuple[str, ...]
    guarded: tuple[str, ...] = ()
    recolor: str | None = None

    @property
    def powers(self) -> tuple[Power, ...]:
        """One entry for each box that this spends."""
        return (
            (Power.COLOR_CHANGE,) * (self.recolor is not None)
            + (Power.GUARD,) * len(self.guarded)
            + (Power.DUPE,) * (len(self.states) > 1)
        )


@dataclass(frozen=True, slots=True)
class Cross(Move):
    die: str
    state: str


@dataclass(frozen=True, slots=True)
class Pass(Move):
    die: str
