"""Why a guest is refused or sent away, and the sentence that says so."""

from enum import StrEnum

from dicetrip.match.record import LONGEST_NAME
from dicetrip.words import tr


class Reason(StrEnum):
    VERSION = "version"
    CODE = "code"
    TOKEN = "token"
    LOCKED = "locked"
    NAME = "name"
    FULL = "full"
    STARTED = "started"
    BUSY = "busy"
    REPLACED = "replaced"
    REMOVED = "removed"
    PAUSED = "paused"
    CLOSED = "closed"
    MALFORMED = "malformed"


class NotAdmitted(Exception):
    """A guest can't have a seat."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def trouble(reason: Reason | None) -> str:
    sentences = {
        None: "",
        Reason.CODE: tr("That is not this table's code. Check its six letters and digits."),
        Reason.LOCKED: tr("Too many wrong codes were tried. Wait a minute, then try again."),
        Reason.NAME: tr("Someone at the table already has that name. Choose another."),
        Reason.MALFORMED: tr("Type a name of 1 to {most} characters.", most=LONGEST_NAME),
        Reason.FULL: tr("The table is full. Ask the host to free a seat."),
        Reason.BUSY: tr("The host has too many connections just now. Try again in a moment."),
        Reason.TOKEN: tr("The host has not given you that seat."),
        Reason.REPLACED: tr("Your seat is now played on another screen."),
        Reason.REMOVED: tr("The host has taken you off the list of players."),
        Reason.PAUSED: tr("The host has paused the game. It goes on here when they continue it."),
        Reason.CLOSED: tr("The host has closed the table."),
    }
    return sentences.get(reason, "")
