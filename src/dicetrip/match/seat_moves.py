"""Carries out the acts that are one seat's own moves in a match."""

from dicetrip.match.acts import Act, ActKind, TableRefusal
from dicetrip.match.match import Match
from dicetrip.match.record import Aid
from dicetrip.match.seats import Actor


def make_move(match: Match, act: Act) -> None:
    """Raises `Illegal`. Any other kind of act does nothing."""
    seat = act.seat or 0
    match act.kind:
        case ActKind.THROW if match.game.simultaneous:
            raise TableRefusal.ROLLED_FOR_ALL.refusal()
        case ActKind.PLAY | ActKind.THROW:
            match.play(seat, *act.moves)
        case ActKind.CONFIRM:
            _confirm(match, seat, act)
        case ActKind.UNDO:
            match.undo(seat)
        case ActKind.REDO:
            match.redo(seat)
        case ActKind.REOPEN:
            match.reopen(seat)
    if act.by is Actor.BOT and act.moves and not match.record.players[seat].bot:
        match.mark(seat, Aid.STAND_IN)


def _confirm(match: Match, seat: int, act: Act) -> None:
    if act.by is Actor.BOT:
        match.play(seat, *act.events)
    match.confirm(seat)
    # Every person's confirmation was a press, so a table with people in it needs no other.
    if match.roll_due and not match.record.real_dice and not all(match.bots):
        match.roll()
