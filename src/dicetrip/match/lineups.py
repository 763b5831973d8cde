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
    alone = (player._replace(head_start=0),)
    return Record(game, alone, options, seed=daily_deal(day))


def daily_day(record: Record) -> date | None:
    """The day whose map it is, if it is one. The map is the first seat's: others joined late.

    Someone who plays today's deal alone plays today's map, however they came by its number.
    """
    options, began = record.game.daily, record.started
    if options is None or not options.items() <= record.options.items():
        return None
    if not began or record.real_dice or any(player.bot for player in record.players):
        return None
    try:
        day = date.fromisoformat(str(record.seed))
    except ValueError:
        return None
    if day.year not in _YEARS or record.seed != daily_deal(day) or day > began.date():
        return None
    return day if record.daily or (day == began.date() and not record.players[1:]) else None


def is_daily(record: Record) -> bool:
    return daily_day(record) is not None


def is_made_up(record: Record) -> bool:
    """Whether it is a daily map that was begun after its day."""
    day = daily_day(record)
    return bool(day and record.started and day < record.started.date())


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
