"""A finished game that someone else is to beat, with the same dice.

It travels inside the record of that other game. So it is saved, exported and deleted with it, and
nothing that lists or counts games ever meets it.
"""

from dataclasses import replace

from dicetrip.match.lineups import follows_its_seed
from dicetrip.match.record import Player, Record
from dicetrip.rules.game import Event, Move, places_by


def challengers(finished: Record) -> list[int]:
    """The people whose result would have been the same, had they played these dice alone."""
    game = finished.game
    if finished.ended_early or not (
        game.simultaneous and 1 in game.seats and follows_its_seed(finished)
    ):
        return []
    return [seat for seat, player in enumerate(finished.players) if not player.bot]


def invitation(finished: Record, seat: int, unnamed: str) -> Record:
    """A game that has yet to begin. The first release plays it under the name `unnamed`."""
    unplayed = Record(finished.game, (Player(unnamed),), finished.options, seed=finished.seed)
    return replace(unplayed, challenge=_alone(finished, seat))


def places(finished: Record) -> tuple[int, ...]:
    """Of the first seat and the challenger, as if the two had sat at one table."""
    assert finished.challenge is not None
    ours, theirs = (_turns(game) for game in (_alone(finished, 0), finished.challenge))
    events = []
    for (roll, *own), (their_roll, *other) in zip(ours, theirs, strict=True):
        if roll != their_roll:  # Recorded rolls need not follow the seed, and ours may end early.
            return places_by(
                [game.state_after().scores[:1] for game in (finished, finished.challenge)]
            )
        events += [roll, *own, *(_seated(move, 1) for move in other)]
    both = replace(
        finished, players=(finished.players[0], *finished.challenge.players), events=tuple(events)
    )
    found: tuple[int, ...] = both.state_after().places
    return found


def _alone(record: Record, seat: int) -> Record:
    """One seat's game. Who they are on this computer stays here."""
    player = record.players[seat]._replace(person="", aids=record.aids_of(seat))
    events = record.alone(seat).events
    return Record(
        record.game, (player,), record.options, events, record.seed, finished=record.finished
    ).aided()


def _seated(event: Event, seat: int) -> Event:
    return replace(event, player=seat) if isinstance(event, Move) else event


def _turns(record: Record) -> list[list[Event]]:
    """Each roll, with the moves that follow it."""
    turns: list[list[Event]] = []
    for event in record.events:
        if not isinstance(event, Move):
            turns.append([])
        turns[-1].append(event)
    return turns
