"""Guided games: a few prepared turns at the real table, with a card that explains them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dicetrip.rules.game import Game
from dicetrip.ui.guide.page import GuidePage

if TYPE_CHECKING:
    from dicetrip.ui.window import MainWindow

_LESSONS = {"rolling-america": "dicetrip.ui.guide.america", "dodge-dice": "dicetrip.ui.guide.dodge"}


def start_guide(window: "MainWindow", game: Game[Any]) -> None:
    """Opens over the present page, so that leaving the guide goes back to it."""
    if isinstance(window.page, GuidePage):
        window.pop_page()
    window.push_page(GuidePage(window, import_module(_LESSONS[game.id]).make_lesson()))
