"""A position to look at, without controls."""

from PySide6.QtWidgets import QWidget

from dicetrip.match.change import Change
from dicetrip.match.view import View
from dicetrip.present.comparison import Comparison


class BoardView(QWidget):
    def show_view(self, view: View, comparison: Comparison | None = None) -> None:
        """Shows the position from the view's seat, with any plays that are compared."""
        raise NotImplementedError

    def animate(self, change: Change) -> None:
        """Shows how the position that was just shown came about."""
