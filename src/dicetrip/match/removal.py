"""The host takes a player away from the table, wherever its game stands."""

from collections.abc import Sequence
from dataclasses import replace

from dicetrip.match.acts import Act, ActKind, TableRefusal
from dicetrip.match.match import new_id
from dicetrip.match.record import Record
from dicetrip.match.seats import USUAL_STAND_IN, Seat
from dicetrip.match.table import Table
from dicetrip.rules.game import Event, Move


def remove(table: Table, seat: Seat) -> None:
    """Raises `Illegal`. A listed name that they had picked can be picked again."""
    if seat not in table.seats:
        return
    if table.match is None:
        table.let_go(seat)
    elif table.match.finished:
        seat.token, seat.result_unseen = seat.token and new_id(), False
        table.let_go(seat)
    elif table.match.game.simultaneous:
        _drop_from_game(table, seat)
    else:  # The others' chips and points depend on this seat, so a bot sees the game out.
        seat.bot, seat.token, seat.stand_in = USUAL_STAND_IN, None, None
        seat.person, seat.left = "", True
        table.match.confirm_players()
        table.notify()


def _drop_from_game(table: Table, seat: Seat) -> None:
    old, number, view = table.record, table.seats.index(seat), table.view(None)
    if len(table.seats) == 1:
        raise TableRefusal.LAST_PLAYER.refusal()
    # The first seat must have played every roll that lies ahead.
    if number == 0 and old.ahead and 1 in view.to_act:
        raise TableRefusal.CATCHING_UP.refusal()
    table.seats = [other for other in table.seats if other is not seat]
    table.superseded = old
    table.load(_without(old, number))
    if table.view(None).roll_due and not (view.roll_due or old.real_dice):
        table.act(Act(ActKind.ROLL))


def _without(record: Record, seat: int) -> Record:
    """The same game without this seat. It has a new id, since copies are compared seat by seat."""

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
        id=None,
        players=tuple(marked),
        hinted=False,
        replayed=False,
        events=others(record.events),
        ahead=others(record.ahead),
        drafting=tuple(renumbered(number) for number in record.drafting if number != seat),
        bag=tuple(renumbered(number) % len(marked) for number in record.bag),
        taken_back=(),
        seat_changes=(),
    ).aided()
