"""All that a table on screen knows of its game."""

from PySide6.QtCore import QObject, Signal

from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.rules.game import Event


class Session(QObject):
    """The match may be on this computer or on a host's.

    Commands raise `Illegal` if they are refused at once. Their effect, which need not be
    immediate, is signalled by `changed`.
    """

    changed = Signal()

    shared = False
    """Whether some players sit at other computers."""
    is_guest = False
    hints_allowed = False
    bots_held = False
    """Whether the bots wait for `go_on`."""

    @property
    def here(self) -> tuple[int, ...]:
        """The seats of the people at this computer."""
        return ()

    @property
    def away(self) -> frozenset[int]:
        """The seats whose computers have lost touch."""
        return frozenset()

    @property
    def record(self) -> Record:
        """As much of the game as this computer holds."""
        return self.view(None).record

    def view(self, seat: int | None) -> View:
        raise NotImplementedError

    def play(self, seat: int, *moves: Event) -> None:
        raise NotImplementedError

    def confirm(self, seat: int) -> None:
        """The last seat to confirm brings the next roll, unless the dice are real."""
        raise NotImplementedError

    def undo(self, seat: int) -> None:
        raise NotImplementedError

    def redo(self, seat: int) -> None:
        raise NotImplementedError

    def roll(self, real: Event | None = None) -> None:
        raise NotImplementedError

    def take_back_roll(self) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def mark_hinted(self) -> None:
        raise NotImplementedError

    def rematch(self) -> Record | None:
        """The next game's set-up, for the window to start; or None if the session sees to it."""
        return None

    def heed_preferences(self) -> None:
        """The bots' pace may have changed."""

    def close(self) -> None:
        """The table is being left."""
