"""A position of Rolling America, only to look at: the map, and the dice and powers beside it."""

from dicetrip.match.view import View
from dicetrip.present.america.comparison import compared_map
from dicetrip.present.america.scene import shelf_of, tray_of
from dicetrip.present.america.words import powers_left
from dicetrip.present.comparison import Comparison
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.boards import board_for
from dicetrip.ui.games.america.map_risk import RiskLegend
from dicetrip.ui.games.america.map_view import MapView, StatesModel
from dicetrip.ui.games.america.tray import ShelfView
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, column, row
from dicetrip.ui.table.board import BoardView
from dicetrip.words import tr_as


class AmericaView(BoardView):
    def __init__(self) -> None:
        super().__init__()
        self.map = MapView(StatesModel(self, board_for()))
        self.map.setEnabled(False)  # Until it has states to point at.
        self.risk_key = RiskLegend()
        self.setLayout(column((self.map, 1), self.risk_key, gap=4))

    def show_view(self, view: View, comparison: Comparison | None = None) -> None:
        state: AmericaState = view.state
        rows, overlay = compared_map(state, view.seat or 0, comparison or Comparison())
        self.map.model.show_states(state.board, rows)
        self.map.setEnabled(True)
        self.map.show_overlay(overlay)
        self.risk_key.show_key(overlay.risk_key)


class SuppliesView(BoardView):
    def __init__(self) -> None:
        super().__init__()
        self.roll, self.bag = ShelfView((36, 32)), ShelfView((36, 32))
        self.powers = Label(role="quiet")
        self.setLayout(row(Panel(row(self.roll), width=(140, 122)), (self.bag, 1), self.powers))

    def show_view(self, view: View, comparison: Comparison | None = None) -> None:
        state: AmericaState = view.state
        tray = tray_of(state.bag, state.bag.dice, state.rounds_done)
        self.roll.show_shelf(shelf_of(tr_as("a throw of the dice", "Roll"), tray.rolled))
        self.bag.show_shelf(tray.bag)
        self.powers.setText(powers_left(state, view.seat or 0))
