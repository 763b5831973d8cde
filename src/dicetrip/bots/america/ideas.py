"""What the coach teaches. `tools/strategy` plays by these words, and puts them on the Help page."""

from dicetrip.bots.brain import Idea
from dicetrip.words import Phrase

EXTREMES = (1, 6)
LAST_ROUNDS = 3

NEIGHBORS = Idea(
    "neighbors",
    Phrase("Look at the neighbors"),
    Phrase(
        "Leave every blank neighbor a number that fits, and between equally tight spots, "
        "pick one that leaves each at least two."
    ),
)
TIGHT = Idea(
    "tight",
    Phrase("Fill tight spots first"),
    Phrase(
        "Start with the die that fits in fewer spots, unless it fits nowhere, "
        "and write where the fewest numbers fit."
    ),
)
CROWDED = Idea(
    "crowded",
    Phrase("Help the color that is behind"),
    Phrase(
        "Between equally tight spots, "
        "give a wild die or a Color Change to the color with the most blanks."
    ),
)
EDGES = Idea(
    "edges",
    Phrase("Put 1s and 6s at the edge"),
    Phrase(
        "Write a 1 or a 6 where blank neighbors are few, and other numbers where they are many."
    ),
)
SAVE = Idea(
    "save",
    Phrase("Save powers for trouble"),
    Phrase(
        "Keep Guards and Color Changes for a die that fits nowhere, "
        "but do guard a number that would leave two neighbors with none."
    ),
)
SPEND = Idea(
    "spend",
    Phrase("Use your powers"),
    Phrase(
        "When a die fits nowhere, don't cross or pass: "
        "guard a spot where no number fits, or use a Color Change, or else guard another spot."
    ),
)
DUPES = Idea(
    "dupes",
    Phrase("Make your Dupes count"),
    Phrase(
        "Use a Dupe when only that number fits the second spot, "
        "and in the last three rounds whenever you can."
    ),
)
STUCK = Idea(
    "stuck",
    Phrase("Put Guards and Xs where nothing fits"),
    Phrase(
        "Give a Guard or an X to the spot that the fewest numbers fit, "
        "and then to the one with the most blank neighbors."
    ),
)

IDEAS = (NEIGHBORS, TIGHT, CROWDED, EDGES, SAVE, SPEND, DUPES, STUCK)
"""Where two disagree, the earlier one wins."""
