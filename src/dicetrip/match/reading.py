"""Reads a `.dicetrip` record, by replaying it through the rules."""

import marshal
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from dicetrip.match.catching_up import check_ahead
from dicetrip.match.dates import with_offset
from dicetrip.match.record import LEVELS, LONGEST_NAME, Aid, Outfit, Player, Record
from dicetrip.rules import GAMES, ON_PAPER
from dicetrip.rules.boards import Board
from dicetrip.rules.fields import BadField, Words, optional, required, shown, typed, value_of
from dicetrip.rules.game import End, Event, Game, Illegal
from dicetrip.rules.strict_json import BadJson, parse
from dicetrip.words import N_, Phrase
from dicetrip.words.system import system_cause

FORMAT = "dicetrip"
VERSION = 3
"""The newest. A record is written in the oldest version that can hold it."""
SUFFIX = ".dicetrip"
MOST_BYTES = 4 * 1024 * 1024
MOST_EVENTS = 20_000
FLAGS = ("hinted", "real_dice", "replayed")

_GAME = Words.of(N_("{value} is not a game that Dicetrip plays."), GAMES)
_LEVEL = Words.of(N_("{value} is not a bot's level."), LEVELS)
_NO_CHOICE = N_('{value} is not a choice for "{key}".')


class BadRecord(Exception):
    """A refused record: the cause, and the event, from 0, if the fault is in one."""

    def __init__(self, reason: Phrase, event: int | None = None) -> None:
        super().__init__(reason, event)
        self.reason = reason
        self.event = event

    @property
    def cause(self) -> str:
        return str(self.reason)

    @property
    def phrase(self) -> Phrase:
        """The reason, and where."""
        if self.event is None:
            return self.reason
        return Phrase("Event {event}: {reason}", event=self.event, reason=self.reason)

    def __str__(self) -> str:
        return str(self.phrase)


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
        cause = system_cause(error)
        raise BadRecord(Phrase("It can't be read: {cause}.", cause=cause)) from None
    return read_bytes(data)


# Opening a game meets its file four times, in looking for its copies.
@lru_cache(maxsize=1)
def read_bytes(data: bytes) -> Loaded:
    if data.startswith(b"PK\3\4"):
        raise BadRecord(Phrase("It is a zip, such as a history, and not a single game."))
    if len(data) > MOST_BYTES:
        raise BadRecord(Phrase("It is larger than 4 MiB, the limit for a game."))
    try:
        return read_fields(parse(data))
    except BadJson as error:
        match error.place:
            case (str(key), int(event), *_) if key.lower() == "events":
                raise BadRecord(error.reason, event) from None
        raise BadRecord(error.reason) from None


def read_fields(fields: object) -> Loaded:
    """Reads a record that is already parsed JSON."""
    record, state = _read_game(fields)
    assert isinstance(fields, dict)
    # The first release ignored this key whatever it held, so only a record is looked into.
    if _is_ours(challenge := value_of(fields, "challenge")):
        record = replace(record, challenge=_challenge(record, challenge))
    return Loaded(record, state)


def _read_game(fields: object) -> Loaded:
    try:
        if not (isinstance(fields, dict) and _is_ours(fields)):
            raise BadField(Phrase('It is not a Dicetrip game: it lacks "format": "dicetrip".'))
        _check_version(version := required(fields, "version", int))
        game = GAMES[_GAME.required(fields, "game")]
        if version > 1 and optional(fields, "paper", bool):
            game = ON_PAPER[game.id]
        listed = required(fields, "events", list)
        ahead = (optional(fields, "ahead", list) or []) if version > 1 else []
        if len(listed) + len(ahead) > MOST_EVENTS:
            raise BadField(
                Phrase("It has more than {most:,} events, the limit for a game.", most=MOST_EVENTS)
            )
        setup = _setup(game, fields, version)
    except BadField as error:
        raise BadRecord(error.reason) from None

    state = Record(game, setup["players"], setup["options"]).state_after()
    events = []
    try:
        for entry in listed:
            event = _event(game, entry)
            state = game.apply(state, event)
            events.append(event)
    except Illegal as error:
        raise BadRecord(error.reason, len(events)) from None
    if state.ended_early:
        if version < 3:
            raise BadRecord(Phrase('The event "end" needs "version": 3.'), events.index(End()))
        setup["drafting"] = ()
    record = Record(game, events=tuple(events), **setup)
    return Loaded(_with_ahead(record, ahead) if ahead else record, state)


def read_outfit(fields: dict[str, Any]) -> Outfit:
    return Outfit(_label(fields, "color"), _label(fields, "token"))


def tidy_name(name: str) -> str:
    """One line, without control characters."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", name).split())


def read_name(value: object) -> str:
    name = typed(value, str, "name")
    if not 1 <= len(name) <= LONGEST_NAME:
        raise BadField(
            Phrase(
                "A name must have 1 to {most} characters, not {length}.",
                most=LONGEST_NAME,
                length=len(name),
            )
        )
    return _whole(name, "name")


def _challenge(record: Record, fields: object) -> Record:
    from dicetrip.match.challenges import challengers

    try:
        challenge, state = _read_game(fields)
    except BadRecord as refusal:
        raise BadRecord(Phrase("In its challenge: {cause}", cause=refusal.phrase)) from None
    alone = len(challenge.players) == 1 and challengers(challenge)
    if not (state.finished and alone and record.on_equal_terms(challenge)):
        raise BadRecord(
            Phrase(
                "Its challenge must be one person's finished game, with the same dice and options."
            )
        )
    return challenge


def _with_ahead(record: Record, ahead: list[Any]) -> Record:
    try:
        record = replace(record, ahead=tuple([_event(record.game, entry) for entry in ahead]))
        check_ahead(record)
    except Illegal as error:
        raise BadRecord(error.reason) from None
    return record


def _event(game: Game[Any], entry: Any) -> Event:
    """The same few events fill every game, so each is read once and then remembered."""
    # As a key, this is quick to make, and unlike a tuple it tells true from 1.
    key = marshal.dumps(entry, 2)
    return _remembered(game, key) if len(key) < 256 else _read_event(game, entry)


@lru_cache(maxsize=8192)
def _remembered(game: Game[Any], key: bytes) -> Event:
    return _read_event(game, marshal.loads(key))


def _read_event(game: Game[Any], entry: object) -> Event:
    return game.read_event(typed(entry, dict, "event"))


def _is_ours(fields: object) -> bool:
    name = value_of(fields, "format") if isinstance(fields, dict) else None
    return isinstance(name, str) and name.lower() == FORMAT


def _check_version(version: int) -> None:
    if version > VERSION:
        raise BadField(
            Phrase("It was saved by a newer version of Dicetrip. Update Dicetrip to open it.")
        )
    if version < 1:
        raise BadField(Phrase('"version" must be 1 or more.'))


def _setup(game: Game[Any], fields: dict[str, Any], version: int) -> dict[str, Any]:
    players = required(fields, "players", list)
    if len(players) not in game.seats:
        raise BadField(
            Phrase(
                "{game} is for {least} to {most} players, not {players}.",
                game=game.title,
                least=game.seats[0],
                most=game.seats[-1],
                players=len(players),
            )
        )
    chosen = optional(fields, "options", dict) or {}
    drafting = optional(fields, "drafting", list) or ()
    game_id = optional(fields, "id", str)
    return {
        "players": tuple(_player(game, seat, entry, version) for seat, entry in enumerate(players)),
        "options": game.in_force(
            {key: _option(game, chosen, key, version) for key in game.options}
        ),
        "seed": None if game.on_paper else optional(fields, "seed", int),
        "id": _whole(game_id, "id") if game_id else None,
        "started": _moment(fields, "started"),
        "finished": _moment(fields, "finished"),
        "daily": bool(optional(fields, "daily", bool)),
        "drafting": tuple(typed(seat, int, "drafting") for seat in drafting),
        "bag": tuple(typed(seat, int, "bag") for seat in optional(fields, "bag", list) or ()),
        "taken_back": _fingerprints(fields, "taken_back"),
        "seat_changes": _fingerprints(fields, "seat_changes"),
        "removed": tuple(typed(n, int, "removed") for n in optional(fields, "removed", list) or ()),
    } | {flag: bool(optional(fields, flag, bool)) for flag in FLAGS}


def _option(game: Game[Any], chosen: dict[str, Any], key: str, version: int) -> str | Board:
    if version > 2 and key == game.board_option and isinstance(value_of(chosen, key), dict):
        return _carried_board(marshal.dumps(value_of(chosen, key), 2))
    choices = game.options[key]
    if key == game.length_option:
        length = value_of(chosen, key) if version > 2 else None
        return choices[0] if length is None else _length(length, key, game.lengths)
    return Words.of(_NO_CHOICE, choices).optional(chosen, key) or choices[0]


def _length(value: object, key: str, lengths: list[int]) -> str:
    """It may be spelled as a number or as text."""
    if type(value) not in (int, str) or str(value) not in map(str, lengths):
        raise _not_among(value, key, lengths)
    return str(value)


def _head_start(game: Game[Any], fields: dict[str, Any]) -> int:
    value = optional(fields, "head_start", int)
    if value is not None and value not in game.head_starts:
        raise _not_among(value, "head_start", game.head_starts)
    return value or 0


def _not_among(value: object, key: str, allowed: Iterable[int]) -> BadField:
    return BadField(
        Phrase(
            '"{key}" must be one of {choices}, not {value}.',
            key=key,
            choices=", ".join(map(str, allowed)),
            value=shown(value),
        )
    )


# A history holds many games on the same few boards.
@lru_cache(maxsize=16)
def _carried_board(fields: bytes) -> Board:
    from dicetrip.boards import files

    try:
        return files.read_fields(marshal.loads(fields))
    except files.BadBoard as refusal:
        raise BadField(Phrase("In its board: {cause}", cause=refusal.reason)) from None


def _player(game: Game[Any], seat: int, entry: object, version: int) -> Player:
    try:
        fields = typed(entry, dict, "players")
        name, bot = read_name(value_of(fields, "name")), _LEVEL.optional(fields, "bot")
        if len(fields) == 1:
            return Player(name)
        aids = frozenset(aid for aid in Aid if value_of(fields, aid) is True)
        head_start = _head_start(game, fields) if version > 2 else 0
        return Player(name, bot, read_outfit(fields), _label(fields, "person"), aids, head_start)
    except BadField as error:
        raise BadField(Phrase("Seat {seat}: {cause}", seat=seat, cause=error.reason)) from None


def _label(fields: dict[str, Any], key: str) -> str:
    """The first release ignored these keys whatever they held, so a strange value is no fault."""
    value = value_of(fields, key)
    is_word = isinstance(value, str) and value.isascii() and value.isalnum()
    return str(value).lower() if is_word and len(str(value)) <= LONGEST_NAME else ""


def _fingerprints(fields: dict[str, Any], key: str) -> tuple[str, ...]:
    """Earlier releases ignored these keys whatever they held, so a strange value is no fault."""
    listed = value_of(fields, key)
    if not isinstance(listed, list):
        return ()
    return tuple(x for x in listed if isinstance(x, str) and re.fullmatch("[0-9a-f]{16}", x))


def _whole(text: str, key: str) -> str:
    """Refuses half a surrogate pair, which JSON can spell but no file can store."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise BadField(Phrase('"{key}" holds a broken character.', key=key)) from None
    return text


def _moment(fields: dict[str, Any], key: str) -> datetime | None:
    text = optional(fields, key, str)
    if text is None:
        return None
    try:
        return with_offset(datetime.fromisoformat(text.upper()))
    except ValueError:
        raise BadField(
            Phrase('"{key}" must be a time such as 2026-12-25T18:30:00+01:00.', key=key)
        ) from None
