"""A night's tally, as a host sends it to its guests."""

from dicetrip.match.night import NightTally, Standing
from dicetrip.match.reading import read_name, read_outfit
from dicetrip.match.record import LEVELS, Player
from dicetrip.net.wire import Goodbye, Message
from dicetrip.present.browser.reasons import Reason
from dicetrip.rules.fields import Words, optional, required, typed, value_of

_MOST_PLAYERS = 16
_LARGEST = 1_000_000
_LEVEL = Words.of("a bot's level", LEVELS)


def write_night(tally: NightTally) -> Message:
    players = [
        {"name": player.name, "bot": player.bot, **player.outfit._asdict()}
        | {"place": place, "points": points, "wins": wins}
        for player, place, points, wins in tally.standings[:_MOST_PLAYERS]
    ]
    return {"games": tally.games, "after": tally.after, "players": players}


def read_night(fields: Message) -> NightTally:
    """Raises `Illegal` or `Goodbye`."""
    standings = tuple(map(_read_standing, required(fields, "players", list)[:_MOST_PLAYERS]))
    return NightTally(_count(fields, "games"), standings, optional(fields, "after", str))


def _read_standing(entry: object) -> Standing:
    fields = typed(entry, dict, "players")
    name, bot = read_name(value_of(fields, "name")), _LEVEL.optional(fields, "bot")
    figures = (_count(fields, key) for key in ("place", "points", "wins"))
    return Standing(Player(name, bot, read_outfit(fields)), *figures)


def _count(fields: Message, key: str) -> int:
    if not 0 <= (count := required(fields, key, int)) <= _LARGEST:
        raise Goodbye(Reason.MALFORMED)
    return count
