"""The fifty states, for tests that play on Classic or Atlas."""

from dicetrip.rules.america.bag import Bag
from dicetrip.rules.boards import shipped_board

CLASSIC, ATLAS = shipped_board("classic"), shipped_board("atlas")
BOARDS = {"classic": CLASSIC, "atlas": ATLAS}
STATES, REGIONS, REGION_OF = CLASSIC.codes, CLASSIC.regions, CLASSIC.region_of
NAMES = {area.code: area.name for area in CLASSIC.areas}
ROLLS, BOXES = Bag(CLASSIC.rounds).rolls_left, CLASSIC.boxes
