"""Seats people at a game that has begun: beside its players, or in place of a bot."""

from dataclasses import replace

from dicetrip.match.acts import TableRefusal
from dicetrip.match.catching_up import strands, with_latecomer
from dicetrip.match.match import Match
from dicetrip.match.record import Aid, Player
from dicetrip.match.seats import USUAL_STAND_IN, Seat
from dicetrip.match.table import Table


def free_seats(table: Table) -> int:
    """How many more could join this game."""
    game = table.setup.game
    return game.seats[-1] - len(table.seats) if table.playing and game.simultaneous else 0


def seat_latecomers(table: Table, *seats: Seat, helped: bool = False) -> None:
    """Adds seats, which then play the rolls so far. Raises `Illegal`.

    If they are `helped`, a bot plays those rolls for them.
    """
    if not (table.playing and table.setup.game.simultaneous):
        raise TableRefusal.NO_LATE_START.refusal()
    if len(seats) > free_seats(table):
        raise TableRefusal.NO_ROOM.refusal()
    record = table.record
    for seat in seats:
        table.check_name(seat.name)
        table.bring_head_start(seat)
        record = with_latecomer(record, seat.player)
    if helped and Match(record).rolls_ahead:
        for seat in seats:
            seat.hand_to(USUAL_STAND_IN, asked=True, lent=True)
    table.waiting.remove(*seats)
    table.seats = [*table.seats, *seats]
    table.load(record)


def take_over(table: Table, seat: Seat, newcomer: Seat) -> None:
    """Gives a bot's seat to a person, for good. Raises `Illegal`."""
    if not (seat.bot and table.match and table.playing):
        raise TableRefusal.NO_BOT_THERE.refusal()
    table.check_name(newcomer.name, seat)
    if (number := table.seats.index(seat)) in strands(table.record):
        table.match.mark(number, Aid.STAND_IN)
    table.waiting.remove(newcomer)
    seat.bot, seat.token, seat.left, seat.listed = None, newcomer.token, False, newcomer.listed
    seat.present = newcomer.present
    change_hands(table, seat, newcomer.player)


def change_hands(table: Table, seat: Seat, player: Player) -> None:
    """Has someone else go on with a seat's game.

    They bring their own head start, unless the game has been played by the scores so far.
    """
    assert table.match is not None
    others = [other.player for other in table.seats if other is not seat]
    seat.give_to(table.context.resolve_players([player, *others], True)[0])
    table.bring_head_start(seat)
    table.match.confirm_players()
    record, number = table.record, table.seats.index(seat)
    if record.game.simultaneous and record.head_starts[number] != seat.head_start:
        players = [*record.players]
        players[number] = players[number]._replace(head_start=seat.head_start)
        table.load(replace(record, players=tuple(players)))
    else:
        table.notify()
