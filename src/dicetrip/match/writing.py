"""Writes a `.dicetrip` record."""

import json
from functools import lru_cache
from typing import Any

from dicetrip.match.change import in_common
from dicetrip.match.reading import FLAGS, FORMAT, MOST_BYTES, MOST_EVENTS
from dicetrip.match.record import Player, Record
from dicetrip.rules.boards import Board
from dicetrip.rules.game import Event
from dicetrip.words import Phrase

_MOST_SEATS_BEFORE_3 = 8

_compact = json.JSONEncoder(ensure_ascii=False).encode
_latest: tuple[object, tuple[Event, ...], list[str]] = (None, (), [])


class TooLarge(OSError):
    """The reader would refuse it. To whoever is saving, it is one more way for a write to fail."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)


def write_fields(record: Record) -> dict[str, Any]:
    return _head(record) | {"events": [record.game.write_event(event) for event in record.events]}


def _head(record: Record) -> dict[str, Any]:
    optional = {
        "paper": record.game.on_paper or None,
        "options": _write_options(record) or None,
        "players": [{**_write_player(player)} for player in record.players],
        "seed": record.seed,
        "id": record.id,
        "started": record.started and record.started.isoformat(),
        "finished": record.finished and record.finished.isoformat(),
        "daily": record.daily or None,
        "drafting": list(record.drafting) or None,
        "ahead": [record.game.write_event(event) for event in record.ahead] or None,
        "bag": list(record.bag) or None,
        "challenge": record.challenge and write_fields(record.challenge),
        "taken_back": list(record.taken_back) or None,
        "seat_changes": list(record.seat_changes) or None,
        "removed": list(record.removed) or None,
    } | {flag: getattr(record, flag) or None for flag in FLAGS}
    return {
        "format": FORMAT,
        "version": _version(record),
        "game": record.game.id,
        **{key: value for key, value in optional.items() if value is not None},
    }


def _version(record: Record) -> int:
    """The oldest whose reader understands the record."""
    needed = [2 if record.ahead or record.game.on_paper else 1]
    house_rules = record.other_length or record.ended_early or any(record.head_starts)
    if house_rules or len(record.players) > _MOST_SEATS_BEFORE_3:
        needed.append(3)
    if board := record.board:
        needed.append(board.shipping.record_version if board.shipping else 3)
    return max(needed)


def _write_options(record: Record) -> dict[str, object]:
    """The length is a number, and goes without saying if it is the published one."""
    written = {
        key: record.other_length if key == record.game.length_option else _write_option(value)
        for key, value in record.options.items()
    }
    return {key: value for key, value in written.items() if value is not None}


def _write_option(value: str | Board) -> object:
    if isinstance(value, str):
        return value
    from dicetrip.boards import files

    return value.id if value.shipping else files.write_fields(value)


@lru_cache(maxsize=64)
def _write_player(player: Player) -> dict[str, Any]:
    optional = {
        "bot": player.bot,
        **player.outfit._asdict(),
        "person": player.person,
        "head_start": player.head_start,
    }
    aids = {aid.value: True for aid in sorted(player.aids)}
    return {"name": player.name} | {key: value for key, value in optional.items() if value} | aids


def write_bytes(record: Record) -> bytes:
    """Raises `TooLarge`."""
    if len(record.events) + len(record.ahead) > MOST_EVENTS:
        raise TooLarge(Phrase("A game can have at most {most:,} events", most=MOST_EVENTS))
    data = write_text(record).encode()
    if len(data) > MOST_BYTES:
        raise TooLarge(Phrase("A game can be at most 4 MiB in size"))
    return data


def write_text(record: Record) -> str:
    """One event to a line, whatever its size."""
    events = _events_text(record)
    head = "".join(f' "{key}": {_compact(value)},\n' for key, value in _head(record).items())
    return f'{{\n{head} "events": [{events}\n ]\n}}\n'


def _events_text(record: Record) -> str:
    """Each save of a game writes its earlier events again, so the latest text is kept."""
    global _latest
    events, write_event = record.events, record.game.write_event
    old_writer, old_events, old_lines = _latest
    kept = in_common(old_events, events) if write_event == old_writer else 0
    lines = old_lines[:kept] + [f"\n  {_compact(write_event(event))}" for event in events[kept:]]
    _latest = write_event, events, lines
    return ",".join(lines)
