"""The bag of seven dice, which also counts the rounds."""

from typing import NamedTuple

from dicetrip.rules.america.events import COLORS, FACES, Die, Roll
from dicetrip.rules.america.fouls import Foul, Refused, Rule
from dicetrip.rules.game import Chance

ROLLS_PER_ROUND = 3


class Bag(NamedTuple):
    rounds: int
    """Of the whole game."""
    rolls: int = 0
    out: tuple[Die, ...] = ()
    """The dice drawn in the latest roll's round, oldest first."""

    @property
    def dice(self) -> tuple[Die, ...]:
        """The latest roll."""
        return self.out[-2:]

    @property
    def round(self) -> int:
        return max(self.rolls - 1, 0) // ROLLS_PER_ROUND + 1

    @property
    def roll_in_round(self) -> int:
        return (self.rolls - 1) % ROLLS_PER_ROUND + 1 if self.rolls else 0

    @property
    def rolls_left(self) -> int:
        return self.rounds * ROLLS_PER_ROUND - self.rolls

    @property
    def spent(self) -> bool:
        """Whether the game's last roll has been made."""
        return self.rolls == self.rounds * ROLLS_PER_ROUND

    @property
    def inside(self) -> tuple[str, ...]:
        """The colours not drawn in the latest roll's round."""
        drawn = [die.color for die in self.out]
        return tuple(color for color in COLORS if color not in drawn)

    @property
    def drawable(self) -> tuple[str, ...]:
        """The colours that the next roll can have: all seven, if it opens a round."""
        return self.inside if self.rolls % ROLLS_PER_ROUND else COLORS

    def draw(self, chance: Chance) -> Roll:
        colors = list(self.drawable)
        return Roll(tuple(Die(colors.pop(chance(len(colors))), FACES[chance(6)]) for _ in range(2)))

    def after(self, roll: Roll) -> "Bag":
        if self.spent:
            raise Refused(Foul(Rule.GAME_OVER))
        if len(roll.dice) != 2 or roll.dice[0].color == roll.dice[1].color:
            raise Refused(Foul(Rule.TWO_DICE))
        out = self.out if self.rolls % ROLLS_PER_ROUND else ()
        drawn = dict(out)
        for color, value in roll.dice:
            if value not in FACES:
                raise Refused(Foul(Rule.NO_SUCH_FACE, value=value))
            if color in drawn or color not in COLORS:
                raise Refused(Foul(Rule.NOT_IN_BAG, color=color))
        return Bag(self.rounds, self.rolls + 1, out + roll.dice)
