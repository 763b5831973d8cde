"""Why a guest is refused or sent away, and the sentence that says so."""

from enum import StrEnum

from dicetrip.match.record import LONGEST_NAME
from dicetrip.words import tr


class Problem(StrEnum):
    VERSION = "version"
    """The page is from another version of the host, and reloads itself."""
    WRONG_CODE = "wrong_code"
    CLAIM_REFUSED = "claim_refused"
    LOCKED_OUT = "locked_out"
    NAME_TAKEN = "name_taken"
    FULL = "full"
    NO_NEWCOMERS = "no_newcomers"
    WAITING = "waiting"
    """They are on the waiting list, which has a screen of its own."""
    BUSY = "busy"
    REPLACED = "replaced"
    REMOVED = "removed"
    PAUSED = "paused"
    CLOSED = "closed"
    BAD_NAME = "bad_name"


class NotAdmitted(Exception):
    """A guest can't have a seat."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def problem_words(problem: Problem | None) -> str:
    """Returns the sentence for a problem, or nothing if it has none."""
    sentences = {
        None: "",
        Problem.WRONG_CODE: tr("That is not this table's code. Check its six letters and digits."),
        Problem.LOCKED_OUT: tr("Too many wrong codes were tried. Wait a minute, then try again."),
        Problem.NAME_TAKEN: tr("Someone at the table already has that name. Choose another."),
        Problem.BAD_NAME: tr("Type a name of 1 to {most} characters.", most=LONGEST_NAME),
        Problem.FULL: tr("The table is full. Ask the host to free a seat."),
        Problem.BUSY: tr("The host has too many connections just now. Try again in a moment."),
        Problem.CLAIM_REFUSED: tr("The host has not given you that seat."),
        Problem.REPLACED: tr("Your seat is now played on another screen."),
        Problem.REMOVED: tr("The host has taken you off the list of players."),
        Problem.PAUSED: tr("The host has paused the game. It goes on here when they continue it."),
        Problem.CLOSED: tr("The host has closed the table."),
    }
    return sentences.get(problem, "")
