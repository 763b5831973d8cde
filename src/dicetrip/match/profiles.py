"""Changes who holds a seat, or what they are called and look like.

Whatever a guest asks for that would reach into finished games waits for the host's yes.
"""

from datetime import timedelta

from dicetrip.match.acts import TableRefusal
from dicetrip.match.latecomers import change_hands
from dicetrip.match.match import now
from dicetrip.match.names import name_key
from dicetrip.match.outfits import is_outfit
from dicetrip.match.record import Outfit, Player
from dicetrip.match.seats import ProfileRequest, Seat
from dicetrip.match.table import Table

_EVENING = timedelta(hours=6)


def correct_name(table: Table, seat: Seat, name: str) -> None:
    """Gives a guest another name, as the same person. Raises `Illegal` if it is taken."""
    table.check_name(name, seat)
    seat.requests.pop(ProfileRequest.NAME, None)
    if seat.next_player:
        seat.next_player = table.guest_named(name)
    elif name == seat.name or not (seat.person or seat.listed):
        seat.name = name
    elif _is_new(table, seat) and not seat.listed:
        seat.name = name
        table.context.rename(seat.player, name)
    else:
        seat.requests[ProfileRequest.NAME] = name
    table.notify()


def rename_by_host(table: Table, seat: Seat, name: str) -> None:
    """Corrects a name in all of its player's games. Raises `Illegal`.

    It never merges two people who have both played before.
    """
    table.check_name(name, seat)
    if table.context.bearer(name, seat.player) not in ("", seat.person) and not _is_new(
        table, seat
    ):
        raise TableRefusal.NAME_KNOWN.refusal()
    correct_name(table, seat, name)
    if ProfileRequest.NAME in seat.requests:
        grant(table, seat, ProfileRequest.NAME)


def choose_outfit(table: Table, seat: Seat, outfit: Outfit) -> None:
    """Gives a guest a color and token. Someone who has been here before has them for tonight."""
    if not is_outfit(outfit):
        return
    (player,) = table.context.resolve_players([seat.next_player or seat.player], True)
    if seat.next_player:
        seat.next_player = player._replace(outfit=outfit)
        if table.context.is_new(player):
            table.context.set_outfit(player, outfit)
        table.notify()
        return
    seat.person, seat.outfit = player.person, outfit
    seat.requests.pop(ProfileRequest.OUTFIT, None)
    if table.context.is_new(player):
        table.context.set_outfit(player, outfit)
    elif outfit != player.outfit:
        seat.stored_outfit, seat.requests[ProfileRequest.OUTFIT] = player.outfit, ""
    table.notify()


def pass_on_as_guest(table: Table, seat: Seat, name: str) -> None:
    """As `pass_on`, but a listed name, or an earlier evening's game, needs the host's yes."""
    started = table.record.started if table.playing else None
    if seat.listed or (started and now() - started > _EVENING):
        table.check_name(name, seat)
        seat.requests[ProfileRequest.SEAT] = name
        table.notify()
    else:
        pass_on(table, seat, name)


def pass_on(table: Table, seat: Seat, name: str) -> None:
    """Gives a seat to someone else. A finished game stays its player's. Raises `Illegal`.

    Under the seat's own name, they are a namesake.
    """
    table.check_name(name, seat)
    seat.requests.clear()
    player: Player | None = table.guest_named(name) if seat.token else Player(name)
    if name_key(name) == name_key(seat.name) and seat.person:
        # Unless the seat is only being handed back.
        player = None if seat.next_player else table.context.add_person(name)
    if player and table.playing:
        change_hands(table, seat, player)
        return
    if table.match and table.match.finished:
        seat.next_player = player
    elif player:
        seat.give_to(player)
    table.notify()


def grant(table: Table, seat: Seat, request: ProfileRequest) -> None:
    """Does what a guest has asked for, since the host agrees. Raises `Illegal`."""
    name = seat.requests.pop(request)
    if request is ProfileRequest.SEAT:
        pass_on(table, seat, name)
    elif request is ProfileRequest.NAME:
        table.check_name(name, seat)
        seat.name = name
        table.context.rename(seat.player, name)
    else:
        table.context.set_outfit(seat.player, seat.outfit)
    table.notify()


def refuse(table: Table, seat: Seat, request: ProfileRequest) -> None:
    del seat.requests[request]
    table.notify()


def _is_new(table: Table, seat: Seat) -> bool:
    return table.context.is_new(seat.player) and seat.person not in table.finishers
