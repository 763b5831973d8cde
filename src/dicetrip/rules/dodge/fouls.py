"""The ways to break the rules, and a player's words for each."""

from enum import StrEnum

from dicetrip.rules.game import Illegal
from dicetrip.words import N_, Phrase


class Rule(StrEnum):
    GAME_OVER = N_("The game is over.")
    NOT_YOUR_TURN = N_("It is not this player's turn.")
    ROLL_WAITING = N_("The roll must be kept or ignored first.")
    NO_ROLL = N_("There is no roll to keep or ignore.")
    END_UNBEGUN = N_("A game can't be ended before its first round is over.")
    SKIP_COST = N_("Skipping takes a chip, and this player has none.")
    IGNORE_COST = N_("Ignoring a roll takes two chips, and this player has fewer.")
    PENALTY_DIE = N_("The Penalty die is rolled to open a round, and only then.")
    DICE_IN_PLAY = N_("A roll must have one color for each Dodge die in play.")
    NO_SUCH_FACE = N_("The dice have no such face.")
    NOTHING_TO_GIVE = N_("This roll gives no penalty away.")
    NOT_IN = N_("Only a player who is still in can take a penalty.")
    GIVE_TO_WHOM = N_("The penalty must go to another player who is still in.")


class Refused(Illegal):
    def __init__(self, rule: Rule) -> None:
        super().__init__(Phrase(rule))
        self.rule = rule
