"""The one object that every page is given: the window's pages, the user's files, and routes."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from dicetrip.match.record import Player, Record
from dicetrip.rules.boards import Board
from dicetrip.ui.shell.page_stack import PageStack
from dicetrip.ui.shell.services import Services


class Shell(NamedTuple):
    """A page opens a feature below it by calling the function in that feature's `__init__.py`.

    Importing one above it would make a circle, so `ui/routes.py` hands those few in here.
    """

    pages: PageStack
    services: Services
    show_start: Callable[[], None]
    set_up: Callable[[Record], None]
    """Opens the form for a new game. Players and options that are left out are the last ones."""
    set_up_on: Callable[[Board, bool], None]
    """Chooses a board in the form or lobby that is open, or in a new form. True also starts."""
    play: Callable[[Record], None]
    """Starts a new game, or goes on with a saved one."""
    review: Callable[[Record, int | None], None]
    compare: Callable[[Record, bool], None]
    """Shows a game beside its challenge, given whether it has only just ended."""
    show_calendar: Callable[[Player, date | None], None]

    @property
    def window(self) -> QWidget:
        return self.pages.window()

    def back(self) -> None:
        """Goes to the page below, or else to the start screen."""
        if self.pages.stacked:
            self.pages.pop()
        else:
            self.show_start()
