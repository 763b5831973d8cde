"""Corrects a game, and notes that in its record, so that any copy shows which version is later."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from dicetrip.match.record import Player, Record
from dicetrip.rules.game import End, Event, Move

_DIGITS = 16


def with_events(record: Record, events: Sequence[Event]) -> Record:
    """Returns the record with these events, noting each position that they take back."""
    pairs = enumerate(zip(record.events, events, strict=False))
    kept = next((n for n, (old, new) in pairs if old != new), min(len(record.events), len(events)))
    gone = [*fingerprints(record)][kept:] if kept < len(record.events) else []
    return replace(record, events=tuple(events), taken_back=(*record.taken_back, *gone))


def with_early_end(record: Record) -> Record:
    """Returns the game as ended now, without a roll that is still being played.

    Whether enough has been played for that is for the rules to say.
    """
    events = record.events
    if not record.state_after().may_end:
        rolls = (n for n, event in enumerate(events) if isinstance(event, record.game.roll_type))
        events = events[: max(rolls, default=0)]
    return replace(with_events(record, (*events, End())), drafting=())


def with_seat_given(record: Record, seat: int, player: Player) -> Record:
    """Returns the record with this player in the seat, which keeps its moves, marks and head start.

    To undo that, give the seat back in the same way.
    """
    players = [*record.players]
    players[seat] = player._replace(aids=players[seat].aids, head_start=players[seat].head_start)
    return with_seats_confirmed(replace(record, players=tuple(players)))


def with_seats_confirmed(record: Record) -> Record:
    """Notes that a user has said who played, so that these players replace any earlier ones."""
    import hashlib  # It loads OpenSSL, which starting up doesn't need.

    said = [sorted(record.seat_changes), [p.person or p.name for p in record.players]]
    change = hashlib.sha256(json.dumps(said).encode()).hexdigest()[:_DIGITS]
    return replace(record, seat_changes=(*record.seat_changes, change))


def fingerprints(record: Record) -> Iterator[str]:
    """Yields a short name for the position after each event. Records hold these: never change."""
    import hashlib

    so_far = hashlib.sha256()
    for event in record.events:
        fields = record.game.write_event(event)
        so_far.update(json.dumps(fields, sort_keys=True, separators=(",", ":")).encode())
        yield so_far.hexdigest()[:_DIGITS]


def without_seat(record: Record, seat: int) -> Record:
    """Returns the same game without this seat and its moves, and notes that it was removed."""

    def renumbered(number: int) -> int:
        return number - (number > seat)

    def others(events: Sequence[Event]) -> tuple[Event, ...]:
        return tuple(
            replace(event, player=renumbered(event.player)) if isinstance(event, Move) else event
            for event in events
            if not isinstance(event, Move) or event.player != seat
        )

    marked = [player._replace(aids=record.aids_of(n)) for n, player in enumerate(record.players)]
    del marked[seat]
    return replace(
        record,
        players=tuple(marked),
        hinted=False,
        replayed=False,
        events=others(record.events),
        ahead=others(record.ahead),
        drafting=tuple(renumbered(number) for number in record.drafting if number != seat),
        bag=tuple(renumbered(number) % len(marked) for number in record.bag),
        taken_back=(),
        seat_changes=(),
        removed=(*record.removed, seat),
    ).aided()
