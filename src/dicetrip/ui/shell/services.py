"""The user's files, as a window reads and keeps them."""

from functools import cached_property
from typing import TYPE_CHECKING

from dicetrip.storage.boards import OwnBoards
from dicetrip.storage.games import SavedGames
from dicetrip.storage.network_games import NetworkGames
from dicetrip.storage.people import People
from dicetrip.storage.settings import Settings
from dicetrip.storage.user_data import UserData
from dicetrip.ui.shell.autosave import Autosave

if TYPE_CHECKING:
    from dicetrip.storage.catalog import Catalog


class Services:
    """A page that needs only one of these is handed only that."""

    def __init__(
        self,
        settings: Settings,
        games: SavedGames,
        autosave: Autosave,
        network_games: NetworkGames,
        people: People,
    ) -> None:
        self.settings, self.games, self.autosave = settings, games, autosave
        self.network_games, self.people = network_games, people
        self.boards = OwnBoards(games.data)

    @cached_property
    def catalog(self) -> "Catalog":
        """Made when it is first needed, since opening a game needs no SQLite."""
        from dicetrip.storage.catalog import Catalog

        return Catalog(self.games)

    @property
    def user_data(self) -> UserData:
        return UserData(self.games, self.people, self.settings, self.network_games)
