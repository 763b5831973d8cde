"""Who plays each seat, in words, and the ways in which seats change hands in mid-game."""

from collections.abc import Callable, Sequence

from dicetrip.match.acts import Do
from dicetrip.match.change import Side
from dicetrip.match.seats import AT_HOST, Seat, Sitter
from dicetrip.match.view import View
from dicetrip.present.scene import Offer, Seating
from dicetrip.words import listed, sentences, tr, trn


def seating_of(view: View, side: Side, offer: Callable[[Do, int, str], Offer]) -> Seating:
    sitters = view.company.sitters
    if view.finished or not sitters:
        return Seating()
    away = [seat for seat in side.own if sitters[seat].stand_in]
    playing = [seat for seat in side.own if seat not in away]
    behind = sorted(view.to_act) if view.company.rolls_ahead else []
    due = [offer(Do.RETURN, seat, _return_words(sitters[seat], side)) for seat in away]
    due += [offer(Do.REST, seat, tr("Let a bot catch up")) for seat in behind if seat in playing][
        :1
    ]
    rests = [
        offer(Do.REST, seat, tr("Let a bot play for {name}", name=sitters[seat].name))
        for seat in playing
    ]
    note = sentences(_catching_up(view, behind), stand_in_words([sitters[s] for s in away]))
    return Seating(note, tuple(due), tuple(rests))


def guest_status(sitter: Sitter) -> str:
    """Labels a guest's seat in the host's list of players."""
    return tr("Lost touch") if sitter.away else tr("Guest")


def absence_words(sitters: Sequence[Sitter]) -> str:
    """Who has lost touch, if anyone has."""
    names = [sitter.name for sitter in sitters if sitter.lost_touch]
    return tr("Lost touch with {names}.", names=listed(names)) if names else ""


def fair_moment_words(sitters: Sequence[Sitter], seat: int | None) -> str:
    """Whom play waits for, if anyone may still ignore a roll."""
    if seat is None:
        return ""
    name = sitters[seat].name
    return tr("{name} has a moment to ignore the roll before play goes on.", name=name)


def rematch_words(sitters: Sequence[Sitter]) -> str:
    """Who has asked to play again, if anyone has."""
    names = [sitter.name for sitter in sitters if sitter.again and not sitter.away]
    if not names:
        return ""
    return trn(
        "{names} would like to play again.",
        "{names} would like to play again.",
        len(names),
        names=listed(names),
    )


def stand_in_words(sitters: Sequence[Sitter]) -> str:
    """Who plays for those who have a stand-in."""
    return sentences(*(_stand_in(sitter) for sitter in sitters if sitter.stand_in))


def _stand_in(sitter: Sitter) -> str:
    if sitter.stand_in == AT_HOST:
        return tr("The host plays for {name}.", name=sitter.name)
    return tr("A bot plays for {name}.", name=sitter.name)


def _return_words(sitter: Sitter, side: Side) -> str:
    return tr("{name} is back", name=sitter.name) if side.is_host else tr("Take my seat back")


def _catching_up(view: View, behind: list[int]) -> str:
    if not behind:
        return ""
    rolls = view.company.rolls_ahead
    return sentences(
        trn(
            "{names} is catching up.",
            "{names} are catching up.",
            len(behind),
            names=listed([view.record.names[seat] for seat in behind]),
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
