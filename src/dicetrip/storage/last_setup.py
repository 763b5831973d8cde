"""What a new game remembers of earlier ones. People are remembered by their ids."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from dicetrip.match.names import is_placeholder, name_key
from dicetrip.match.record import LEVELS, LONGEST_NAME, Player
from dicetrip.rules import GAMES
from dicetrip.rules.boards import Board, board_for
from dicetrip.rules.game import Game, Options
from dicetrip.storage.boards import OwnBoards
from dicetrip.storage.directory import Who
from dicetrip.storage.people import People
from dicetrip.storage.settings import Setting, Settings, choice
from dicetrip.words import tr

BOT_NAMES = (
    *("Robin", "Sprocket", "Dot", "Gizmo", "Pixel", "Bolt", "Widget", "Cog"),
    *("Rivet", "Chip", "Turbo", "Zippy", "Servo", "Nano", "Quartz", "Fuse"),
    *("Dynamo", "Echo", "Juno", "Kilo", "Laser", "Magnet", "Orbit", "Piston"),
    *("Radar", "Sonar", "Tinker", "Volt", "Watt", "Axle", "Helix", "Ion"),
)
_MOST_PEOPLE = 40


def _player(entry: object) -> Player | None:
    """Reads [name, level, id]. Earlier releases wrote no id, or the name alone."""
    match [entry, None] if isinstance(entry, str) else entry:
        case [str(name), bot, *rest] if 0 < len(name) <= LONGEST_NAME and bot in (None, *LEVELS):
            person = rest[0] if rest else ""
            if isinstance(person, str) and (not person or (person.isascii() and person.isalnum())):
                return Player(name, bot, person=person[:LONGEST_NAME])
    return None


def _players(key: str) -> Setting[list[Any]]:
    return Setting(key, [], lambda entries: all(map(_player, entries)))


_LINEUP = _players("players")
_BEFORE_CLASS = _players("players_before_class")
_PEOPLE = _players("people")
STARTER = choice("starter", "custom", "random")


def known_people(settings: Settings, people: People) -> list[Player]:
    """Returns those who have played at this computer, the latest first, and no pupil."""
    return [p for p in _today(_read(settings, _PEOPLE), people) if not people.is_pupil(p)]


def known_names(settings: Settings, people: People, beside: Sequence[Player] = ()) -> list[str]:
    """Returns what a name box offers: those who play here, then guests and people from files.

    Pupils are offered only `beside` their class, if they have no seat yet.
    """
    seated = set(map(people.person_of, beside))
    pupils = people.classes.get(people.class_at(beside), [])
    absent = [pupil.name for pupil in pupils if people.head_of(pupil) not in seated]
    names = [player.name for player in known_people(settings, people)]
    others = (people.label(person) for person in people.everyone if not people.class_of(person))
    return [*dict.fromkeys([*absent, *names, *filter(people.find, others)])][:_MOST_PEOPLE]


def usual_player(settings: Settings, people: People) -> Player:
    return next(iter(known_people(settings, people)), Player(tr("Player {number}", number=1)))


def last_players(
    settings: Settings, people: People, game: Game[Any], *, pupils: bool = True
) -> list[Player]:
    """Returns those of the last game of any kind, with as many bots as make it fit this one.

    A class that is deleted, too large or not wanted gives way to whoever played before it.
    """
    last = _read(settings, _LINEUP) or _read(settings, _first_releases_lineup(game.id))
    if people.class_at(last):
        left = _today(last, people)
        if not (pupils and people.class_at(left) and len(left) <= game.seats[-1]):
            last = _read(settings, _BEFORE_CLASS)
    players = _today(last, people) or [usual_player(settings, people)]
    while len(players) > game.seats[-1]:
        players.remove(max(reversed(players), key=lambda player: bool(player.bot)))
    taken = {name_key(player.name) for player in players}
    bots = [Player(name, "normal") for name in BOT_NAMES if name_key(name) not in taken]
    return players + bots[: max(game.seats[0] - len(players), 0)]


def remember_lineup(settings: Settings, people: People, players: Sequence[Player]) -> None:
    """Also puts them first among those who are known, unless they are pupils."""
    if people.class_at(players) and not people.class_at(_read(settings, _LINEUP)):
        settings[_BEFORE_CLASS] = settings[_LINEUP]
    remember_people(settings, (player for player in players if not people.is_pupil(player)))
    _write(settings, _LINEUP, players)


def remember_people(settings: Settings, players: Iterable[Player]) -> None:
    """Puts the people among these players first among those who are known."""
    latest: dict[str, Player] = {}
    for player in (*players, *_read(settings, _PEOPLE)):
        if not player.bot:
            latest.setdefault(player.person or player.name, player)
    _write(settings, _PEOPLE, [*latest.values()][:_MOST_PEOPLE])


def identify_names(settings: Settings, people: People) -> None:
    """Gives ids to the names that an earlier release remembered, before anyone is renamed."""
    for setting in (_PEOPLE, _LINEUP, *map(_first_releases_lineup, GAMES)):
        players = _read(settings, setting)
        if not all(player.bot or player.person for player in players):
            resolved = people.resolve_players(players)
            if people.trouble is None:
                _write(settings, setting, resolved)


def remembered_setup(settings: Settings) -> dict[str, Any]:
    """Returns the line-up, its options and those who are known, for a backup."""
    return {setting.key: settings[setting] for setting in _remembered()}


def has_players(setup: Mapping[str, Any]) -> bool:
    """Whether a `remembered_setup` names anyone."""
    return any(isinstance(value, list) and value for value in setup.values())


def restore_setup(settings: Settings, people: People, setup: Mapping[str, Any]) -> None:
    """Takes a backup's `remembered_setup` in place of this computer's."""
    for setting in _remembered():
        if setting.key in setup:
            settings[setting] = setup[setting.key]
    unnamed = (player for player in _read(settings, _PEOPLE) if is_placeholder(player.name))
    people.make_local(filter(None, map(people.person_of, unnamed)))


def last_options(settings: Settings, game: Game[Any], boards: OwnBoards) -> dict[str, str | Board]:
    stored = {key: settings[_option(game, key)] for key in game.options}
    return {
        key: boards.by_key(value).option if key == game.board_option else value
        for key, value in stored.items()
    }


def remember_options(
    settings: Settings, game: Game[Any], options: Options, boards: OwnBoards
) -> None:
    for key, value in options.items():
        if stored := boards.key_of(value) if isinstance(value, Board) else value:
            settings[_option(game, key)] = stored


def head_starts(
    settings: Settings, game: Game[Any], people: People, players: Sequence[Player]
) -> list[int]:
    """Returns the head start that each of these players was last given in this game."""
    given = {_whose(player, people): player.head_start for player in _given(settings, game)}
    return [given.get(_whose(player, people), 0) for player in players]


def remember_head_starts(
    settings: Settings, game: Game[Any], people: People, players: Sequence[Player]
) -> None:
    """Stores these players' head starts. Anyone else keeps theirs."""
    latest = {_whose(player, people): player for player in (*_given(settings, game), *players)}
    entries = [
        [player.name, player.bot, player.person, player.head_start]
        for who, player in latest.items()
        if player.head_start and _player(player.name) and not people.is_deleted(who)
    ]
    if entries != settings[_head_starts(game)]:
        settings[_head_starts(game)] = entries


def _whose(player: Player, people: People) -> Who:
    """A name without an id has been typed, and may be nobody's yet."""
    if player.bot or player.person:
        return people.who(player)
    person = people.find(player.name)
    return Who(person.id if person else name_key(player.name))


def _head_starts(game: Game[Any]) -> Setting[list[Any]]:
    """Each entry is a player's, and ends in their head start."""
    return _players(f"{game.id}.head_starts")


def _given(settings: Settings, game: Game[Any]) -> list[Player]:
    return [
        player._replace(head_start=entry[-1])
        for entry in settings[_head_starts(game)]
        if (player := _player(entry)) and type(entry[-1]) is int and entry[-1] in game.head_starts
    ]


def _remembered() -> list[Setting[Any]]:
    options = (_option(game, key) for game in GAMES.values() for key in game.options)
    lineups = (_LINEUP, _BEFORE_CLASS, *map(_first_releases_lineup, GAMES))
    return [*lineups, _PEOPLE, STARTER, *options, *map(_head_starts, GAMES.values())]


def _option(game: Game[Any], key: str) -> Setting[str]:
    if key == game.board_option:
        return Setting(f"{game.id}.{key}", board_for().id)
    return choice(f"{game.id}.{key}", *game.options[key])


def _first_releases_lineup(game_id: str) -> Setting[list[Any]]:
    return _players(f"{game_id}.players")


def _read(settings: Settings, setting: Setting[list[Any]]) -> list[Player]:
    return [*filter(None, map(_player, settings[setting]))]


def _write(settings: Settings, setting: Setting[list[Any]], players: Sequence[Player]) -> None:
    settings[setting] = [[player.name, player.bot, player.person] for player in players]


def _today(players: Iterable[Player], people: People) -> list[Player]:
    """Follows renames and merges, and leaves out anyone who is deleted."""
    found: dict[object, Player] = {}
    for player in players:
        person = people.person_of(player) if player.person else people.find(player.name)
        if person and not player.bot:
            player = Player(people.label(person), person=person.id)
        if not people.is_deleted(who := people.who(player)):
            found.setdefault(who, player)
    return [*found.values()]
