"""Reads a `.dicetrip` record, by replaying it through the rules."""

from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from dicetrip.match.record import LEVELS, LONGEST_NAME, Player, Record
from dicetrip.match.strict_json import BadJson, parse
from dicetrip.rules import GAMES
from dicetrip.rules.fields import BadField, Words, optional, required, typed
from dicetrip.rules.game import Game, Illegal

FORMAT = "dicetrip"
VERSION = 1
SUFFIX = ".dicetrip"
MOST_BYTES = 4 * 1024 * 1024
MOST_EVENTS = 20_000
FLAGS = ("hinted", "real_dice", "replayed")

_GAME = Words("a game that Dicetrip plays", dict(GAMES))
_LEVEL = Words.of("a bot's level", LEVELS)


class BadRecord(Exception):
    """A refused record: the cause, and the event, from 0, if the fault is in one."""

    def __init__(self, cause: str, event: int | None = None) -> None:
        super().__init__(cause, event)
        self.cause = cause
        self.event = event

    def __str__(self) -> str:
        return self.cause if self.event is None else f"Event {self.event}: {self.cause}"


class Loaded(NamedTuple):
    record: Record
    state: Any


def read_file(path: Path | str) -> Loaded:
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (making a Path is slower than the read)
            # The first read is small, since a buffer is allocated for all that is asked for.
            data = file.read(1 << 16)
            if len(data) == 1 << 16:
                data += file.read(MOST_BYTES)
    except OSError as error:
        raise BadRecord(f"It can't be read: {error.strerror or error}.") from None
    return read_bytes(data)


def read_bytes(data: bytes) -> Loaded:
    if len(data) > MOST_BYTES:
        raise BadRecord("It is larger than 4 MiB, the limit for a game.")
    try:
        return read_fields(parse(data))
    except BadJson as error:
        raise BadRecord(str(error)) from None


def read_fields(fields: object) -> Loaded:
    """Reads a record that is already parsed JSON."""
    if not isinstance(fields, dict) or str(fields.get("format")).lower() != FORMAT:
        raise BadRecord('It is not a Dicetrip game: it lacks "format": "dicetrip".')
    try:
        _check_version(required(fields, "version", int))
        game = _GAME.required(fields, "game")
        setup = _setup(game, fields)
        listed = required(fields, "events", list)
    except BadField as error:
        raise BadRecord(str(error)) from None
    if len(listed) > MOST_EVENTS:
        raise BadRecord(f"It has more than {MOST_EVENTS:,} events, the limit for a game.")

    state = game.start(len(setup["players"]), setup["options"])
    events = []
    read, apply = game.read_event, game.apply
    try:
        for entry in listed:
            event = read(entry if type(entry) is dict else typed(entry, dict, "event"))
            state = apply(state, event)
            events.append(event)
    except Illegal as error:
        raise BadRecord(str(error), len(events)) from None
    return Loaded(Record(game, events=tuple(events), **setup), state)


def read_name(value: object) -> str:
    name = typed(value, str, "name")
    if not 1 <= len(name) <= LONGEST_NAME:
        raise BadField(f"A name must have 1 to {LONGEST_NAME} characters, not {len(name)}.")
    return _whole(name, "name")


def _check_version(version: int) -> None:
    if version > VERSION:
        raise BadField("It was saved by a newer version of Dicetrip. Update Dicetrip to open it.")
    if version < 1:
        raise BadField('"version" must be 1 or more.')


def _setup(game: Game[Any], fields: dict[str, Any]) -> dict[str, Any]:
    players = required(fields, "players", list)
    if len(players) not in game.seats:
        allowed = f"{game.seats[0]} to {game.seats[-1]}"
        raise BadField(f"{game.title} is for {allowed} players, not {len(players)}.")
    chosen = optional(fields, "options", dict) or {}
    drafting = optional(fields, "drafting", list) or ()
    game_id = optional(fields, "id", str)
    return {
        "players": tuple(map(_player, players)),
        "options": {
            key: Words.of(f'a choice for "{key}"', choices).optional(chosen, key) or choices[0]
            for key, choices in game.options.items()
        },
        "seed": optional(fields, "seed", int),
        "id": _whole(game_id, "id") if game_id else None,
        "started": _moment(fields, "started"),
        "finished": _moment(fields, "finished"),
        "drafting": tuple(typed(seat, int, "drafting") for seat in drafting),
    } | {flag: bool(optional(fields, flag, bool)) for flag in FLAGS}


def _player(entry: object) -> Player:
    fields = typed(entry, dict, "players")
    return Player(read_name(fields.get("name")), _LEVEL.optional(fields, "bot"))


def _whole(text: str, key: str) -> str:
    """Refuses half a surrogate pair, which JSON can spell but no file can store."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise BadField(f'"{key}" holds a broken character.') from None
    return text


def _moment(fields: dict[str, Any], key: str) -> datetime | None:
    text = optional(fields, key, str)
    if text is None:
        return None
    try:
        moment = datetime.fromisoformat(text.upper())
        local = moment.astimezone()
    except (ValueError, OverflowError, OSError):
        raise BadField(f'"{key}" must be a time such as 2026-12-25T18:30:00+01:00.') from None
    return moment if moment.tzinfo else local
