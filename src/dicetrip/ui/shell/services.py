"""The user's files, as a window reads and keeps them."""

from typing import NamedTuple

from dicetrip.storage.games import SavedGames
from dicetrip.storage.network_games import NetworkGames
from dicetrip.storage.people import People
from dicetrip.storage.settings import Settings
from dicetrip.ui.shell.autosave import Autosave


class Services(NamedTuple):
    """A page that needs only one of these is handed only that."""

    settings: Settings
    games: SavedGames
    autosave: Autosave
    network_games: NetworkGames
    people: People
