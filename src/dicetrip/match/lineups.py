"""Who sits where in a new game."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from dicetrip.match.dice import chance_for
from dicetrip.match.record import Aid, Player, Record
from dicetrip.rules import GAMES

# A record may name any year, and a calendar can't step beyond the first or the last.
_YEARS = range(2000, 3000)


def starting_with(players: Sequence[Player], first: int) -> tuple[Player, ...]:
    """The same circle of players, turned so that `first` has seat 0 and starts."""
    return (*players[first:], *players[:first])


def next_game(record: Record) -> Record:
    """A fresh game for the same table, with the start one seat to the left."""
    players = starting_with([player._replace(aids=frozenset()) for player in record.players], 1)
    return Record(record.game, players, record.options, real_dice=record.real_dice)


def same_dice(record: Record) -> Record:
    again = next_game(record)
    again = replace(again, players=starting_with(again.players, -1), seed=record.seed)
    # Someone new may take over from a bot.
    people = [seat for seat, player in enumerate(again.players) if not player.bot]
    return again.aided(Aid.REPLAYED, *people or range(len(again.players)))


def daily_deal(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily_game(player: Player, day: date) -> Record:
    game, options = next((game, game.daily) for game in GAMES.values() if game.daily is not None)
    return Record(game, (player._replace(head_start=0),), options, seed=daily_deal(day))


def is_daily(record: Record) -> bool:
    """Whether the first seat took up the deal of the day on which the game began.

    The map is theirs. Anyone else has joined it late.
    """
    day = record.started
    if not (day and day.year in _YEARS and record.seed == daily_deal(day)) or record.real_dice:
        return False
    people, options = not any(player.bot for player in record.players), record.game.daily
    return people and options is not None and options.items() <= record.options.items()


def follows_its_seed(record: Record) -> bool:
    """Whether the seed gives the rolls that were made, so that it can deal them again."""
    if record.seed is None or record.real_dice:
        return False
    game, state = record.game, record.state_after(0)
    for event in record.events:
        is_roll = isinstance(event, game.roll_type)
        if is_roll and event != game.roll(state, chance_for(record.seed, state.rolls)):
            return False
        state = game.apply(state, event)
    return True
