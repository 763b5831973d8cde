"""How connections and seats are told to a player."""

import platform
from collections.abc import Mapping, Sequence

from dicetrip.match.seats import Sitter
from dicetrip.present.browser.reasons import Reason
from dicetrip.present.seating import stand_in_words
from dicetrip.present.words import chosen, level_name
from dicetrip.words import listed, sentences, tr, trn


def trouble(reason: Reason) -> str:
    """Why a guest is not at the table."""
    garbled = tr("The connection was ended, because one side could not understand the other.")
    unreachable = tr(
        "The host can't be reached. Check the address, that both computers are on the same "
        "network, and that the host's firewall lets Dicetrip in."
    )
    return {
        Reason.VERSION: tr(
            "The host has another version of Dicetrip. Install the same one on both computers."
        ),
        Reason.CODE: tr("That is not this table's code. Check its six letters and digits."),
        Reason.TOKEN: tr("The host has another game open, with no seat of yours in it."),
        Reason.LOCKED: tr("Too many wrong codes were tried. Wait a minute, then try again."),
        Reason.NAME: tr("Someone at the table already has that name. Choose another."),
        Reason.FULL: tr("The table is full. Ask the host to free a seat."),
        Reason.STARTED: tr(
            "A game is under way. Wait here, and you get a seat as soon as the host has one."
        ),
        Reason.BUSY: tr("The host has too many connections just now. Try again in a moment."),
        Reason.REPLACED: tr("You have taken your seat from another window."),
        Reason.REMOVED: tr("The host has taken you off the list of players."),
        Reason.PAUSED: tr("The host has paused the game. It goes on here when they continue it."),
        Reason.CLOSED: tr("The host has closed the table."),
        Reason.TOO_SLOW: tr("The host heard nothing from this computer for too long."),
        Reason.UNREACHABLE: sentences(unreachable, permission()),
    }.get(reason, garbled)


def permission() -> str:
    """macOS tells a program nothing when it keeps it off the local network."""
    if platform.system() != "Darwin":
        return ""
    return tr(
        "On this Mac, allow Dicetrip under System Settings ▸ Privacy & Security ▸ Local Network."
    )


def things_to_check(other_addresses: bool) -> list[str]:
    """For a host whom nobody reaches."""
    others = tr("This computer has other addresses. Choose one under the QR code, and scan again.")
    points = (
        tr("Everyone must be on the same Wi-Fi, without a VPN."),
        tr("Guest and hotel networks often keep devices apart."),
        tr("This computer's firewall must let Dicetrip in."),
        permission(),
        others if other_addresses else "",
    )
    return [point for point in points if point]


def choices(game_id: str, options: Mapping[str, object]) -> str:
    """Such as the board and the checking."""
    return " · ".join(
        tr("{option}: {choice}", option=option.title, choice=choice.title)
        for option, choice in chosen(game_id, options)
    )


def kind_of(sitter: Sitter) -> str:
    if sitter.guest:
        return tr("Lost touch") if sitter.away else tr("Guest")
    return level_name(sitter.bot) if sitter.bot else tr("At the host")


def absence(sitters: Sequence[Sitter]) -> str:
    """Who has lost touch, if anyone has."""
    names = [sitter.name for sitter in sitters if sitter.lost_touch]
    return tr("Lost touch with {names}.", names=listed(names)) if names else ""


def stand_ins(sitters: Sequence[Sitter]) -> str:
    return sentences(*(stand_in_words(sitter) for sitter in sitters if sitter.stand_in))


def fair_moment(sitters: Sequence[Sitter], seat: int | None) -> str:
    if seat is None:
        return ""
    return tr(
        "{name} has a moment to ignore the roll before play goes on.", name=sitters[seat].name
    )


def wishes(sitters: Sequence[Sitter]) -> str:
    names = [sitter.name for sitter in sitters if sitter.again and not sitter.away]
    return (
        trn(
            "{names} would like to play again.",
            "{names} would like to play again.",
            len(names),
            names=listed(names),
        )
        if names
        else ""
    )
