"""Keeps the secrets of a hosted game out of the copies that leave its host."""

from dataclasses import replace

from dicetrip.match.dice import SECRET_SEEDS
from dicetrip.match.match import Match
from dicetrip.match.record import Record
from dicetrip.rules.game import Move


def has_secret_seed(record: Record) -> bool:
    """Whether a host drew these dice, and no game with them has ended."""
    drawn = record.seed is not None and record.seed in SECRET_SEEDS
    return drawn and not (record.challenge or record.replayed or _is_played_out(record))


def without_secrets(record: Record) -> Record:
    """Returns what everyone at the table has seen: no seed, and no move of an open roll.

    The real game contains it, whatever is played or undone there later.
    """
    if _is_played_out(record):
        return record
    shown = _without_open_rolls(record) if record.ahead else Match(record).view(None).record
    return replace(
        record, events=shown.events, ahead=shown.ahead, drafting=(), seed=None, challenge=None
    )


def _is_played_out(record: Record) -> bool:
    """An early end can be taken back, and then the dice to come matter again."""
    return record.is_over and not record.ended_early


def _without_open_rolls(record: Record) -> Record:
    """While someone catches up, any seat but the first may have an open roll of its own."""
    numbered, roll = [], 0
    for event in record.events + record.ahead:
        roll += not isinstance(event, Move)
        numbered.append((roll, event))
    reached = sum(not isinstance(event, Move) for event in record.events)
    latest = {event.player: n for n, event in numbered if isinstance(event, Move)} | {0: roll}
    kept = [
        None if isinstance(event, Move) and reached <= n == latest[event.player] else event
        for n, event in numbered
    ]
    events, ahead = kept[: len(record.events)], kept[len(record.events) :]
    return replace(record, events=(*filter(None, events),), ahead=(*filter(None, ahead),))
