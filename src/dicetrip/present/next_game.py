"""What the players of a finished game can set up next."""

from typing import NamedTuple

from dicetrip.match.names import name_key
from dicetrip.match.record import Player, Record
from dicetrip.rules import GAMES, ON_PAPER
from dicetrip.storage.last_setup import BOT_NAMES
from dicetrip.words import tr


class OtherGame(NamedTuple):
    caption: str
    setup: Record
    objection: str
    """Why these players can't all play it, or nothing."""


def same_game(finished: Record) -> Record:
    """Returns the set-up of a finished game, to be changed."""
    game = finished.game
    options = {key: finished.options.get(key, choices[0]) for key, choices in game.options.items()}
    # A seat that has changed hands may have someone else's head start. The form knows their own.
    players = _without_head_starts(finished) if finished.seat_changes else finished.players
    return Record(game, players, options, real_dice=finished.real_dice)


def other_game(finished: Record) -> OtherGame:
    """Offers the same players the other game. Where they are too few, bots make up the number."""
    games = ON_PAPER if finished.game.on_paper else GAMES
    game = next(game for game in games.values() if game.id != finished.game.id)
    players = _without_head_starts(finished)
    taken = set(map(name_key, finished.names))
    if not game.on_paper:
        bots = [Player(name, "normal") for name in BOT_NAMES if name_key(name) not in taken]
        players += tuple(bots[: max(game.seats[0] - len(players), 0)])
    objection = ""
    if len(players) > game.seats[-1]:
        objection = tr(
            "{game} is for {least} to {most} players, and you are {players}.",
            game=game.title,
            least=game.seats[0],
            most=game.seats[-1],
            players=len(players),
        )
    return OtherGame(tr("Play {game}", game=game.title), Record(game, players), objection)


def _without_head_starts(record: Record) -> tuple[Player, ...]:
    return tuple(player._replace(head_start=0) for player in record.players)
