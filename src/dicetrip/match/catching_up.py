"""A late-comer's way into a game where everyone writes at once.

The game goes back to its first roll. What had happened lies `ahead`, and happens again one roll at
a time, as the late-comer plays each.
"""

from collections.abc import Sequence
from dataclasses import replace

from dicetrip.match.lineups import is_daily
from dicetrip.match.record import Player, Record
from dicetrip.rules.game import End, Event, Illegal, Move
from dicetrip.words import Phrase


def with_latecomer(record: Record, player: Player) -> Record:
    joined = replace(record.with_player(player), daily=record.daily or is_daily(record))
    return replace(joined, events=(), ahead=record.events + record.ahead)


def next_roll(ahead: Sequence[Event]) -> tuple[Event, list[Move], tuple[Event, ...]]:
    """The roll, the moves that had been made in it, and what is still ahead."""
    moves: list[Move] = []
    for event in ahead[1:]:
        if not isinstance(event, Move):
            break
        moves.append(event)
    return ahead[0], moves, tuple(ahead[1 + len(moves) :])


def strands(record: Record) -> dict[int | None, list[Event]]:
    """Each seat's moves, and for None the rolls. Catching up only ever adds to them."""
    found: dict[int | None, list[Event]] = {}
    for event in record.events + record.ahead:
        found.setdefault(event.player if isinstance(event, Move) else None, []).append(event)
    return found


def check_ahead(record: Record) -> None:
    """Raises `Illegal` unless all that is ahead can happen, whatever the late-comers do."""
    game, seats = record.game, range(len(record.players))
    broken = Illegal(Phrase('"ahead" does not follow on from the events.'))
    if not game.simultaneous or isinstance(record.ahead[0], Move) or End() in record.ahead:
        raise broken
    if not strands(record).keys() <= {None, *seats}:
        raise broken
    for seat in seats:
        alone, behind = game.start(1, record.options), False
        for event in record.events + record.ahead:
            if not isinstance(event, Move):
                # The first seat is never late, and so vouches for the rolls.
                behind = behind or bool(seat and alone.to_act)
                alone = alone if behind else game.apply(alone, event)
            elif event.player == seat:
                if behind:
                    raise broken
                alone = game.apply(alone, replace(event, player=0))
