"""Writes a `.dicetrip` record."""

import json
from typing import Any

from dicetrip.match.reading import FLAGS, FORMAT, VERSION
from dicetrip.match.record import Record

_compact = json.JSONEncoder(ensure_ascii=False).encode


def write_fields(record: Record) -> dict[str, Any]:
    optional = {
        "options": dict(record.options) or None,
        "players": [
            {"name": name, "bot": bot} if bot else {"name": name} for name, bot in record.players
        ],
        "seed": record.seed,
        "id": record.id,
        "started": record.started and record.started.isoformat(),
        "finished": record.finished and record.finished.isoformat(),
        "drafting": list(record.drafting) or None,
    } | {flag: getattr(record, flag) or None for flag in FLAGS}
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": record.game.id,
        **{key: value for key, value in optional.items() if value is not None},
        "events": [record.game.write_event(event) for event in record.events],
    }


def write_bytes(record: Record) -> bytes:
    """UTF-8, one event to a line."""
    fields = write_fields(record)
    events = ",".join(f"\n  {_compact(event)}" for event in fields.pop("events"))
    head = "".join(f' "{key}": {_compact(value)},\n' for key, value in fields.items())
    return f'{{\n{head} "events": [{events}\n ]\n}}\n'.encode()
