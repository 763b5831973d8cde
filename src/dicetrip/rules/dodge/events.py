"""The dice, and what can happen in Dodge Dice."""

from dataclasses import dataclass

from dicetrip.rules.game import Move

POINTS = {"blue": 10, "green": 20, "red": 40}
# The Penalty die and the Dodge dice have the same faces.
FACES = ("blue", "blue", "blue", "green", "green", "red")
ACTIONS = ("stop", "chip", "double", "triple", "subtract", "give")


@dataclass(frozen=True, slots=True)
class Skip(Move):
    pass


@dataclass(frozen=True, slots=True)
class Roll(Move):
    penalty: str | None
    dodge: tuple[str, ...]
    action: str

    @property
    def colors(self) -> tuple[str, ...]:
        """What every colored die that was rolled shows."""
        return (self.penalty, *self.dodge) if self.penalty else self.dodge


@dataclass(frozen=True, slots=True)
class Keep(Move):
    give_to: int | None = None


@dataclass(frozen=True, slots=True)
class Ignore(Move):
    pass
