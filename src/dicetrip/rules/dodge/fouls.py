"""The ways to break the rules, and a player's words for each."""

from enum import Enum

from dicetrip.rules.game import Illegal


class Rule(Enum):
    GAME_OVER = "The game is over."
    NOT_YOUR_TURN = "It is not this player's turn."
    ROLL_WAITING = "The roll must be kept or ignored first."
    NO_ROLL = "There is no roll to keep or ignore."
    SKIP_COST = "Skipping takes a chip, and this player has none."
    IGNORE_COST = "Ignoring a roll takes two chips, and this player has fewer."
    PENALTY_DIE = "The Penalty die is rolled to open a round, and only then."
    DICE_IN_PLAY = "A roll must have one colour for each Dodge die in play."
    NO_SUCH_FACE = "The dice have no such face."
    NOTHING_TO_GIVE = "This roll gives no penalty away."
    GIVE_TO_WHOM = "The penalty must go to another player who is still in."


class Refused(Illegal):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.rule = rule

    def __str__(self) -> str:
        return self.rule.value
