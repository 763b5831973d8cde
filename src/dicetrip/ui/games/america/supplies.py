"""What a player has to play with at one roll: its dice, those in the bag, and the powers."""

from collections.abc import Mapping, Sequence

from dicetrip.match.view import View
from dicetrip.present.america.scene import shelf_of, tray_of
from dicetrip.present.america.words import powers_left
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Event
from dicetrip.ui.games.america.tray import ShelfView
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, row
from dicetrip.ui.table.board import BoardView
from dicetrip.words import tr_as


class Supplies(BoardView):
    def __init__(self) -> None:
        super().__init__()
        self.roll, self.bag = ShelfView((36, 32)), ShelfView((36, 32))
        self.powers = Label(role="quiet")
        self.setLayout(row(Panel(row(self.roll), width=(140, 122)), (self.bag, 1), self.powers))

    def show_view(
        self, view: View, moves: Sequence[Event] = (), risk: Mapping[str, float] | None = None
    ) -> None:
        state: AmericaState = view.state
        tray = tray_of(state.bag, state.bag.dice, state.rounds_done)
        self.roll.show_shelf(shelf_of(tr_as("a throw of the dice", "Roll"), tray.rolled))
        self.bag.show_shelf(tray.bag)
        self.powers.setText(powers_left(state, view.seat or 0))
