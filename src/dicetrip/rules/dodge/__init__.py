"""Dodge Dice."""

from dicetrip.rules.dodge import notation, play
from dicetrip.rules.dodge.events import ACTIONS, FACES, Roll
from dicetrip.rules.dodge.state import TARGETS
from dicetrip.rules.game import DieKind, Game
from dicetrip.words import N_

DODGE_DICE = Game(
    id="dodge-dice",
    seats=range(2, 7),
    options={"target": tuple(map(str, TARGETS))},
    head_starts=range(10, 51, 10),
    simultaneous=False,
    roll_type=Roll,
    dice=(
        DieKind(N_("Penalty and Dodge dice"), FACES, lambda roll: roll.colors),
        DieKind(N_("Action die"), ACTIONS, lambda roll: [roll.action]),
    ),
    start=play.start,
    apply=play.apply,
    roll=play.roll,
    read_event=notation.read_event,
    write_event=notation.write_event,
    implied=play.implied_keep,
    may_reconsider=lambda state: state.can_ignore,
    length_option="target",
)
