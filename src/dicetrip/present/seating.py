"""Who plays each seat, in words, and the ways in which seats change hands in mid-game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicetrip.match.acts import ActKind
from dicetrip.match.change import TableAccess
from dicetrip.match.seats import AT_HOST, USUAL_STAND_IN, Seat, SeatInfo
from dicetrip.match.table import Table
from dicetrip.match.view import View
from dicetrip.present.scene import Offer, Seating
from dicetrip.present.words import some_names
from dicetrip.words import sentences, tr, trn


class Handover(NamedTuple):
    """A button that gives seats to a stand-in, or with None, back to their guests."""

    caption: str
    seats: list[Seat]
    stand_in: str | None


class Connections(NamedTuple):
    """What the host is told of the guests during a game, and can do about it."""

    words: str
    handovers: tuple[Handover, ...] = ()
    warning: bool = False
    usual: bool = False
    """Whether all is well, which is worth saying aloud only after trouble."""
    go_without: str = ""
    """The caption for going on without those still writing, while that can be done."""


def seating_of(
    view: View, table: TableAccess, offer: Callable[[ActKind, int | None, str], Offer]
) -> Seating:
    seat_infos = view.table_info.seat_infos
    if view.finished or not seat_infos:
        return Seating()
    away = [seat for seat in table.own if _is_away(seat_infos[seat])]
    playing = [seat for seat in table.own if not seat_infos[seat].stand_in]
    behind = sorted(view.to_act) if view.table_info.rolls_ahead else []
    due = [offer(ActKind.RETURN, seat, _return_words(seat_infos[seat], table)) for seat in away]
    due += [
        offer(ActKind.REST, seat, tr("Let a bot catch up")) for seat in behind if seat in playing
    ][:1]
    rests = [
        offer(ActKind.REST, seat, tr("Let a bot play for {name}", name=seat_infos[seat].name))
        for seat in playing
    ]
    own = [seat_infos[seat] for seat in table.own]
    note = sentences(_catching_up(view, behind), _skipped(own, table), stand_in_words(own))
    caption = go_without_words(view) if table.is_host else ""
    go_without = offer(ActKind.GO_WITHOUT, None, caption) if caption else None
    return Seating(note, tuple(due), tuple(rests), go_without)


def go_without_words(view: View) -> str:
    """The caption for going on without those still writing, if anyone waits for them."""
    names = [view.record.players[seat].name for seat in view.still_writing]
    if len(names) == 1:
        return tr("Go on without {name}", name=names[0])
    many = trn("Go on without {count} player", "Go on without {count} players", len(names))
    return many if names else ""


def connections_of(table: Table) -> Connections:
    return _connections(table)._replace(go_without=go_without_words(table.view(None)))


def _connections(table: Table) -> Connections:
    present = [seat.name for seat in table.seats if seat.present]
    connected = tr("Connected: {names}.", names=some_names(present)) if present else ""
    connected = connected or tr("No guest is connected.")
    if not table.playing:
        return Connections(rematch_words(table) or connected)
    if missing := [seat for seat in table.seats if seat.info.lost_touch]:
        to_a_bot = Handover(tr("Let a bot play"), missing, USUAL_STAND_IN)
        to_the_host = Handover(tr("Play for them here"), missing, AT_HOST)
        return Connections(absence_words(table.seat_infos), (to_a_bot, to_the_host), warning=True)
    if back := [s for s in table.seats if s.present and s.stand_in and not (s.resting or s.lent)]:
        news = tr("Back at the table: {names}.", names=some_names([seat.name for seat in back]))
        return Connections(news, (Handover(tr("Give the seat back"), back, None),))
    return Connections(sentences(connected, stand_in_words(table.seat_infos)), usual=True)


def guest_status(info: SeatInfo) -> str:
    """Labels a guest's seat in the host's list of players."""
    if info.unpicked:
        return tr("Not picked yet")
    return tr("Lost touch") if info.away else tr("Guest")


def absence_words(seat_infos: Sequence[SeatInfo]) -> str:
    """Who has lost touch, if anyone has."""
    names = [info.name for info in seat_infos if info.lost_touch]
    return tr("Lost touch with {names}.", names=some_names(names)) if names else ""


def rematch_words(table: Table, own: Seat | None = None) -> str:
    """Says who has asked to play again, and who has yet to. `own` is a guest's seat."""
    asking = [seat.name for seat in table.deciders if seat.again]
    undecided = [seat for seat in table.deciders if not seat.again]
    if not asking:
        return ""
    asked = trn(
        "{names} would like to play again.",
        "{names} would like to play again.",
        len(asking),
        names=some_names(asking),
    )
    others = [seat for seat in undecided if own or seat.token]
    if own in undecided or not others:
        return asked
    waiting = tr("Waiting for {names}.", names=some_names([seat.name for seat in others]))
    lost = absence_words([seat.info for seat in others])
    if own:
        return sentences(waiting, lost, tr("The host can start the next game.") if lost else "")
    return sentences(asked, waiting, lost)


def waiting_words(table: Table, guests: Sequence[Seat]) -> str:
    """Tells the host which of these waiting guests are in the next game, and which aren't."""
    seated = table.next_seats
    promised = [guest.name for guest in guests if guest in seated]
    left_out = [guest.name for guest in guests if guest not in seated]
    return sentences(
        tr("Waiting for the next game: {names}.", names=some_names(promised)) if promised else "",
        tr("Waiting for a free seat: {names}.", names=some_names(left_out)) if left_out else "",
    )


def stand_in_words(seat_infos: Sequence[SeatInfo]) -> str:
    """Who plays for those who have a stand-in."""
    away = [info for info in seat_infos if _is_away(info)]
    by_host = [info.name for info in away if info.stand_in == AT_HOST]
    by_bot = [info.name for info in away if info.stand_in != AT_HOST]
    return sentences(
        tr("The host plays for {name}.", name=some_names(by_host)) if by_host else "",
        tr("A bot plays for {name}.", name=some_names(by_bot)) if by_bot else "",
    )


def _is_away(info: SeatInfo) -> bool:
    """Whether a stand-in has the seat for longer than the moment that going on takes."""
    return bool(info.stand_in) and not (info.lent and info.skipped)


def _skipped(own: Sequence[SeatInfo], table: TableAccess) -> str:
    names = [info.name for info in own if info.skipped and not _is_away(info)]
    if not names:
        return ""
    if table.is_host:
        return tr("A bot finished the last roll for {names}.", names=some_names(names))
    return tr("The host went on, so a bot finished the last roll for you.")


def _return_words(info: SeatInfo, table: TableAccess) -> str:
    return tr("{name} is back", name=info.name) if table.is_host else tr("Take my seat back")


def _catching_up(view: View, behind: list[int]) -> str:
    if not behind:
        return ""
    rolls = view.table_info.rolls_ahead
    return sentences(
        trn(
            "{names} is catching up.",
            "{names} are catching up.",
            len(behind),
            names=some_names([view.record.names[seat] for seat in behind]),
        ),
        trn(
            "Everyone's map is back in {count} roll.",
            "Everyone's map is back in {count} rolls.",
            rolls,
        ),
    )


def next_player_note(seat: Seat) -> str:
    """Says who has the seat from the next game on, if that is someone else."""
    if seat.next_player is None:
        return ""
    words = tr("This game stays {old}'s. {new} plays from the next one.")
    return words.format(old=seat.name, new=seat.next_player.name)
