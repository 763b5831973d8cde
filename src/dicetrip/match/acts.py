"""What anyone can do at a table, and the ways in which that is refused."""

from enum import StrEnum
from typing import NamedTuple

from dicetrip.match.seats import Actor
from dicetrip.match.view import View
from dicetrip.rules.game import Event, Illegal, Throw
from dicetrip.words import N_, Phrase

# Enough of the latest events to hold a roll and a seat's whole answer to it.
_TELLING = 4


class ActKind(StrEnum):
    PLAY = "play"
    THROW = "throw"
    """A roll that is a seat's own move."""
    CONFIRM = "confirm"
    UNDO = "undo"
    REDO = "redo"
    REOPEN = "reopen"
    """Takes back a confirmation."""
    ROLL = "roll"
    """A roll for everyone. With real dice, the act holds what they show."""
    GO_ON = "go_on"
    """Releases the bots."""
    TAKE_BACK = "take_back"
    """Forgets a mistyped roll of real dice."""
    END = "end"
    """The host ends the game early."""
    TAKE_BACK_END = "take_back_end"
    HINT = "hint"
    REST = "rest"
    """Leaves the seat to a bot. One that is catching up gets it back afterwards."""
    GO_WITHOUT = "go_without"
    """The host has a bot finish this roll for all who are still writing."""
    RETURN = "return"
    """Takes the seat back from its stand-in."""
    AGAIN = "again"
    """The host starts the next game. A guest asks for one, which starts if all have asked."""
    NOT_AGAIN = "not_again"
    """A guest withdraws that request."""


class Act(NamedTuple):
    kind: ActKind
    seat: int | None = None
    events: tuple[Event, ...] = ()
    by: Actor = Actor.HOST
    position: str | None = None
    """Names what the player was looking at, so that no act lands on a later position."""

    @classmethod
    def of(cls, seat: int, *moves: Event, by: Actor = Actor.HOST) -> "Act":
        """The act that makes these moves."""
        if moves == (Throw(seat),):
            return cls(ActKind.THROW, seat, by=by)
        return cls(ActKind.PLAY, seat, moves, by)

    @property
    def moves(self) -> tuple[Event, ...]:
        return (Throw(self.seat or 0),) if self.kind is ActKind.THROW else self.events


class TableRefusal(StrEnum):
    """Why a table refuses an act, where no rule of the game is at stake."""

    OTHER_SEAT = N_("A player can move only for their own seat.")
    LOADED_DICE = N_("A player can't choose what the dice show.")
    NOTHING_TO_CONFIRM = N_("This player has nothing to confirm.")
    DIE_LEFT = N_("This player still has a die to play.")
    NOTHING_TO_UNDO = N_("There is nothing to undo.")
    NOTHING_TO_REDO = N_("There is nothing to redo.")
    NO_ROLL_DUE = N_("No roll is due.")
    MIXED_DICE = N_("A game is played either with real dice or without them.")
    NOTHING_TO_TAKE_BACK = N_("There is no roll of real dice to take back.")
    NOT_YOURS_TO_TAKE_BACK = N_("Only the host, or whoever entered a roll, can take it back.")
    HOST_ENDS = N_("Only the host can end a game early, or take that back.")
    TOO_SOON_TO_END = N_("There is nothing to score yet. Play a little more first.")
    NOT_YOUR_ROLL = N_("It is not this player's turn to roll.")
    ROLLED_FOR_ALL = N_("In this game the dice are rolled for everyone.")
    NO_ROLL = N_("That is no roll.")
    TOO_LONG = N_("This game is as long as a saved game can be, so it can't go on.")
    CATCHING_UP = N_("That must wait until everyone has caught up.")
    NO_LATE_START = N_("Nobody can join this game once it has begun.")
    NO_ROOM = N_("Every seat is taken.")
    NAME_TAKEN = N_("Someone at this table has that name already.")
    NAME_KNOWN = N_("That is the name of someone else who has played here.")
    LAST_PLAYER = N_("A game's only player can't be removed.")
    NO_BOT_THERE = N_("No bot has that seat.")
    NO_GAME = N_("No game is being played just now.")
    MOVED_ON = N_("The game moved on before that arrived. Please look again.")
    STAND_IN = N_("Someone else is playing your seat just now.")

    def refusal(self) -> Illegal:
        return Illegal(Phrase(self))


def position_of(view: View) -> str:
    """A name for what a seat faces. Other seats' drafts and confirmations don't change it."""
    import hashlib  # It loads OpenSSL, which only a table with guests needs.

    game, events, acts = view.record.game, view.record.events, view.seat in view.to_act
    facts = (view.record.id, len(events), events[-_TELLING:], acts and game.simultaneous)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]
