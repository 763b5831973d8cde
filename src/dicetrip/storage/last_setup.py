"""What a new game remembers of earlier ones."""

from collections.abc import Mapping, Sequence
from typing import Any

from dicetrip.match.names import name_key
from dicetrip.match.record import LEVELS, LONGEST_NAME, Player
from dicetrip.rules.game import Game
from dicetrip.storage.people import People
from dicetrip.storage.settings import Setting, Settings, choice
from dicetrip.words import tr

BOT_NAMES = ("Robin", "Sprocket", "Dot", "Gizmo", "Pixel", "Bolt", "Widget", "Cog")
_MOST_PEOPLE = 40


def _is_name(name: object) -> bool:
    return isinstance(name, str) and 0 < len(name) <= LONGEST_NAME


def _is_player(entry: object) -> bool:
    match entry:
        case [name, bot]:
            return _is_name(name) and (bot is None or bot in LEVELS)
    return False


def _lineup(key: str) -> Setting[list[Any]]:
    return Setting(key, [], lambda players: all(map(_is_player, players)))


_LINEUP = _lineup("players")
_PEOPLE: Setting[list[str]] = Setting("people", [], lambda names: all(map(_is_name, names)))
STARTER = choice("starter", "custom", "random")


def known_people(settings: Settings) -> list[str]:
    """The latest first."""
    return settings[_PEOPLE]


def with_everyone(known: Sequence[str], people: People) -> list[str]:
    """After these names, those of people who came with a history, or played as guests."""
    listed = set(map(name_key, known))
    others = [person.name for person in people.everyone if name_key(person.name) not in listed]
    return [*known, *others][:_MOST_PEOPLE]


def usual_name(settings: Settings) -> str:
    return next(iter(known_people(settings)), tr("Player {number}", number=1))


def last_players(settings: Settings, game: Game[Any]) -> list[Player]:
    """Those of the last game of any kind, with as many bots as make it fit this one."""
    # The first release kept a line-up for each game.
    entries = settings[_LINEUP] or settings[_lineup(f"{game.id}.players")]
    players = [Player(*entry) for entry in entries] or [Player(usual_name(settings))]
    while len(players) > game.seats[-1]:
        players.remove(max(reversed(players), key=lambda player: bool(player.bot)))
    taken = {name_key(player.name) for player in players}
    bots = [Player(name, "normal") for name in BOT_NAMES if name_key(name) not in taken]
    return players + bots[: max(game.seats[0] - len(players), 0)]


def last_choice(settings: Settings, game: Game[Any], key: str) -> str:
    return settings[_option(game, key)]


def remember_lineup(settings: Settings, players: Sequence[Player]) -> None:
    settings[_LINEUP] = [[player.name, player.bot] for player in players]


def last_options(settings: Settings, game: Game[Any]) -> dict[str, str]:
    return {key: last_choice(settings, game, key) for key in game.options}


def remember_options(settings: Settings, game: Game[Any], options: Mapping[str, str]) -> None:
    for key, value in options.items():
        settings[_option(game, key)] = value


def remember_people(settings: Settings, names: Sequence[str]) -> None:
    settings[_PEOPLE] = list(dict.fromkeys([*names, *known_people(settings)]))[:_MOST_PEOPLE]


def follow_people(settings: Settings, people: People) -> None:
    """The names that are remembered follow a change of name, and a merge."""
    today = people.followed
    settings[_PEOPLE] = [*dict.fromkeys(map(today, known_people(settings)))]
    lineup = dict.fromkeys((name if bot else today(name), bot) for name, bot in settings[_LINEUP])
    settings[_LINEUP] = [[*entry] for entry in lineup]


def _option(game: Game[Any], key: str) -> Setting[str]:
    return choice(f"{game.id}.{key}", *game.options[key])
