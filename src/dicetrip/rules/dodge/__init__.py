"""Dodge Dice."""

from dicetrip.rules.dodge import notation, play
from dicetrip.rules.dodge.events import Roll
from dicetrip.rules.game import Game

DODGE_DICE = Game(
    id="dodge-dice",
    title="Dodge Dice",
    seats=range(2, 7),
    options={},
    simultaneous=False,
    roll_type=Roll,
    start=play.start,
    apply=play.apply,
    roll=play.roll,
    read_event=notation.read_event,
    write_event=notation.write_event,
    implied=play.implied_keep,
)
