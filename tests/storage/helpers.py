"""Looks at a data folder as a newly started program would."""

from dicetrip.jobs import finish
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.games import SavedGames
from dicetrip.storage.recent import recent_games


def refreshed(games):
    catalog = Catalog(games)
    finish(catalog.refresh())
    return catalog


def recent(home, most=9):
    """The records on the start screen."""
    games = SavedGames(home)
    return [games.version_in(e.file).record for e in recent_games(Catalog(games), most).games]
