"""What the coach teaches. `tools/strategy` plays by these words, and puts them on the Help page."""

from dicetrip.bots.brain import Idea
from dicetrip.words import Phrase

BIG = Idea(
    "big",
    Phrase("Ignore the big penalties"),
    Phrase(
        "Ignore a roll that would lose the game or cost 30 points or more, "
        "and with three or more players, 20 points too."
    ),
)
LATE = Idea(
    "late",
    Phrase("Don't keep chips to the end"),
    Phrase(
        "When you lead and someone is 20 points or less from the end, "
        "ignore even 10 points, and use a lone chip to skip the last die."
    ),
)
SMALL = Idea(
    "small",
    Phrase("Take the small penalties"),
    Phrase(
        "Keep a roll that costs 10 points or less, or 20 in a game for two, "
        "and save your chips for a worse one."
    ),
)
ROLL = Idea(
    "roll",
    Phrase("Roll first, then decide"),
    Phrase("Don't skip from nerves: most rolls cost nothing, and two chips can undo a bad one."),
)
FINISH = Idea(
    "finish",
    Phrase("End the game when you lead"),
    Phrase("Give a penalty that ends the game if you would win, and never if you would lose."),
)
RIVAL = Idea(
    "rival",
    Phrase("Give to your strongest rival"),
    Phrase("Give a penalty to whoever has the fewest points, and between equals, the most chips."),
)

IDEAS = (BIG, LATE, SMALL, ROLL, FINISH, RIVAL)
"""Where two disagree, the earlier one wins."""
