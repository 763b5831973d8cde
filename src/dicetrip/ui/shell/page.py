"""One screen of the window."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dicetrip.match.night import NightTally
from dicetrip.match.record import Player, Record
from dicetrip.present.narrator import Topic
from dicetrip.ui.kit.buttons import Command

if TYPE_CHECKING:
    from dicetrip.storage.nights import Night


class Page(QWidget):
    """The menus act on the page in front, through these methods."""

    actions_changed = Signal()
    """What the menus may offer has changed."""

    title = ""
    can_undo = can_redo = can_hint = can_review = can_say = can_change_seats = can_end = False
    can_go_back = True
    escape_goes_back = True
    """False in a game, where Escape cancels, and one too many must not leave it."""

    stays_below = False
    """Whether Back returns here from the form or the dice that this page leads to."""

    factory: "Callable[[], Page] | None" = None
    """Makes the page anew, when the language changes."""

    def restore_from(self, before: Self) -> None:
        """Takes over what was typed or chosen on the same page in another language."""

    def shown_record(self) -> tuple[Record, int | None] | None:
        """The game to print, with nothing in it that is still secret, and whose sheet is shown."""
        return None

    def shown_night(self) -> "Night | None":
        """The night to print, on a page that shows no single game."""
        return None

    def whole_record(self) -> Record | None:
        """The game to save a copy of."""
        shown = self.shown_record()
        return shown[0] if shown else None

    def seat_choices(self) -> list[Command]:
        """The ways in which seats can change hands just now."""
        return []

    def chosen_player(self) -> Player | None:
        """The person whom the page is most about."""
        record, seat = self.shown_record() or (None, None)
        players = (record.players[seat or 0], *record.players) if record else ()
        return next((player for player in players if not player.bot), None)

    def undo(self) -> None:
        pass

    def redo(self) -> None:
        pass

    def end_game(self) -> None:
        """Ends the game early."""

    def take_back_end(self) -> None:
        pass

    def hint(self) -> None:
        pass

    def say(self, topic: Topic) -> None:
        pass

    def show_night(self, tally: NightTally | None) -> None:
        """The night's tally has changed."""

    def activate(self) -> None:
        """The page has come to the front, and should place the focus."""
        self.setFocus()

    def refresh(self) -> None:
        """A preference has changed."""

    def shut_down(self) -> None:
        """The page is about to be deleted."""
