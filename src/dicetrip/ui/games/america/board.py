"""A map, only to look at."""

from collections.abc import Mapping, Sequence

from dicetrip.match.view import View
from dicetrip.present.america.risk import with_risk
from dicetrip.present.america.scene import Overlay, sketch_of, state_rows
from dicetrip.rules.america.state import AmericaState
from dicetrip.rules.game import Event
from dicetrip.ui.games.america.map_risk import RiskKey
from dicetrip.ui.games.america.map_view import MapView
from dicetrip.ui.games.america.models import StatesModel
from dicetrip.ui.kit.layouts import column
from dicetrip.ui.table.board import BoardView


class AmericaView(BoardView):
    def __init__(self) -> None:
        super().__init__()
        self.map = MapView(StatesModel(self))
        self.map.setEnabled(False)  # Until it has states to point at.
        self.risk_key = RiskKey()
        self.setLayout(column((self.map, 1), self.risk_key, gap=4))

    def show_view(
        self, view: View, moves: Sequence[Event] = (), risk: Mapping[str, float] | None = None
    ) -> None:
        state: AmericaState = view.state
        sketch = Overlay(sketch=sketch_of(state, moves))
        seat, record, mistakes = view.seat or 0, view.record, 0
        if risk and state.pencil:
            mistakes = record.game.untold(record.played(state, moves), seat)
        rows, overlay = with_risk(state_rows(state, seat), sketch, risk or {}, mistakes)
        self.map.model.show_states(state.board.id, rows)
        self.map.setEnabled(True)
        self.map.show_overlay(overlay)
        self.risk_key.show_key(overlay.risk_key)
