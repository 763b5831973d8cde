"""Rolling America."""

from dicetrip.rules.america import moves, notation, play
from dicetrip.rules.america.events import FACES, Roll
from dicetrip.rules.boards import shipped_ids
from dicetrip.rules.game import DieKind, Game
from dicetrip.words import N_

ROLLING_AMERICA = Game(
    id="rolling-america",
    seats=range(1, 33),
    options={"board": shipped_ids(), "checking": ("strict", "pencil")},
    head_starts=range(1, 16),
    simultaneous=True,
    roll_type=Roll,
    dice=(
        DieKind(
            N_("Numbers"), tuple(map(str, FACES)), lambda roll: [str(d.value) for d in roll.dice]
        ),
    ),
    start=play.start,
    apply=play.apply,
    roll=lambda state, chance: state.bag.draw(chance),
    read_event=notation.read_event,
    write_event=notation.write_event,
    forced=moves.forced_pass,
    as_draft=lambda state: state._replace(draft=True),
    untold=lambda state, seat: len(state.sheets[seat].mistakes),
    board_option="board",
    daily={"board": shipped_ids()[0]},
)
