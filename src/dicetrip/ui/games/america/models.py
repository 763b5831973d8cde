"""The map's states, as an item model."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from dicetrip.present.america.scene import StateRow
from dicetrip.rules.america.boards import STATES
from dicetrip.ui.kit.rows_model import RowsModel


class StatesModel(RowsModel[StateRow]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.board_id = "classic"

    def row_of(self, code: str) -> StateRow:
        return self.rows[STATES.index(code)]

    def show_states(self, board_id: str, rows: Sequence[StateRow]) -> None:
        self.board_id = board_id
        self.set_rows(rows)
