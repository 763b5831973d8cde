"""A position to look at, without controls."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from dicetrip.match.change import Change
from dicetrip.match.view import View
from dicetrip.rules.game import Event


class BoardView(QWidget):
    one_serves_all = False
    """Whether different moves look so much alike that a comparison needs only one board."""

    def show_view(
        self, view: View, moves: Sequence[Event] = (), risk: Mapping[str, float] | None = None
    ) -> None:
        """Shows the position from the view's seat, with `moves` sketched in.

        `risk` is the coach's for the position after those moves, in a game that has any.
        """
        raise NotImplementedError

    def animate(self, change: Change) -> None:
        """Shows how the position that was just shown came about."""
