"""The host takes a player away from the table, wherever its game stands."""

from dataclasses import replace

from dicetrip.match.acts import Act, ActKind, TableRefusal
from dicetrip.match.corrections import without_seat
from dicetrip.match.match import new_id
from dicetrip.match.record import FORK
from dicetrip.match.seats import USUAL_STAND_IN, Seat
from dicetrip.match.table import Table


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
    # The new id tells every screen that the seats have new numbers.
    origin = (old.id or "").partition(FORK)[0]
    table.load(replace(without_seat(old, number), id=origin + FORK + new_id()[:8]))
    if table.view(None).roll_due and not (view.roll_due or old.real_dice):
        table.act(Act(ActKind.ROLL))
