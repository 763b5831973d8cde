"""All that one computer keeps for its users, as export and import need it."""

from typing import NamedTuple

from dicetrip.storage.games import SavedGames
from dicetrip.storage.home import Home
from dicetrip.storage.network_games import NetworkGames
from dicetrip.storage.people import People
from dicetrip.storage.settings import Settings


class UserData(NamedTuple):
    games: SavedGames
    people: People
    settings: Settings
    network_games: NetworkGames

    @classmethod
    def read(cls, home: Home) -> "UserData":
        data = home.data
        return cls(SavedGames(data), People(data), Settings(home.config), NetworkGames(data))
