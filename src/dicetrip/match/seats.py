"""Who sits at a table, and who plays each seat now."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from dicetrip.match.names import name_key
from dicetrip.match.record import LEVELS, LONGEST_NAME, Outfit, Player, Record

AT_HOST = "host"
"""As a stand-in: someone at the table's own computer. Any other stand-in is a bot's level."""
USUAL_STAND_IN = "normal"


class Actor(Enum):
    """Who acts."""

    HOST = auto()
    """A person at the table's own computer."""
    BOT = auto()
    GUEST = auto()


class ProfileRequest(Enum):
    """What a guest can ask for that needs the host's yes."""

    NAME = auto()
    """Another name, in all of their games."""
    SEAT = auto()
    """That someone else goes on with a game from an earlier evening."""
    OUTFIT = auto()
    """That tonight's color and token are theirs in all of their games."""


class SeatInfo(NamedTuple):
    """What everyone may know of a seat."""

    name: str
    bot: str | None = None
    guest: bool = False
    away: bool = False
    stand_in: str | None = None
    again: bool = False
    outfit: Outfit = Outfit()
    unpicked: bool = False
    lent: bool = False
    skipped: bool = False

    @property
    def bot_now(self) -> str | None:
        return _bot_now(self.bot, self.stand_in)

    @property
    def lost_touch(self) -> bool:
        """Whether nobody is playing the seat."""
        return self.away and not self.stand_in


@dataclass(eq=False)
class Seat:
    """The one place that says who plays. With a token, the seat is a guest's."""

    name: str
    bot: str | None = None
    token: str | None = None
    stand_in: str | None = None
    present: bool = False
    left: bool = False
    """Whether the guest went home after the game's end."""
    result_unseen: bool = False
    """Whether a game has ended that the guest has yet to see the end of."""
    again: bool = False
    """Whether the guest has asked for a rematch."""
    outfit: Outfit = Outfit()  # noqa: RUF009 (it can't be changed)
    person: str = ""
    head_start: int = 0
    """For the next game. One that has begun keeps those in its record."""
    resting: bool = False
    """Whether the player asked for the stand-in."""
    lent: bool = False
    """Whether the stand-in plays only until the seat has caught up with the others."""
    lender: str | None = None
    """The stand-in who then has the seat again, if one had it."""
    skipped: bool = False
    """Whether the host went on without the player, who has not finished a roll since."""
    listed: bool = False
    """Whether the name is on a list, such as a class's, from which a guest may pick it."""
    next_player: Player | None = None
    """Who has the seat from the next game on, while a finished one lies on the table."""
    requests: dict[ProfileRequest, str] = field(default_factory=dict)
    """Those that wait for the host, each with its name."""
    stored_outfit: Outfit | None = None
    """The person's own, while the guest has chosen another for tonight."""

    @classmethod
    def of(cls, player: Player) -> "Seat":
        return cls(
            player.name,
            player.bot,
            outfit=player.outfit,
            person=player.person,
            head_start=player.head_start,
        )

    @property
    def player(self) -> Player:
        return Player(self.name, self.bot, self.outfit, self.person, head_start=self.head_start)

    @property
    def bot_now(self) -> str | None:
        return _bot_now(self.bot, self.stand_in)

    @property
    def unpicked(self) -> bool:
        return self.listed and not (self.token or self.bot)

    def has_name(self, name: str) -> bool:
        """Whether it is the seat's name, now or in the next game."""
        names = (self.name, self.next_player.name) if self.next_player else (self.name,)
        return name_key(name) in map(name_key, names)

    def give_to(self, player: Player) -> None:
        self.name, self.outfit, self.person = player.name, player.outfit, player.person
        self.next_player, self.requests, self.stored_outfit = None, {}, None

    def hand_to(self, stand_in: str | None, *, asked: bool = False, lent: bool = False) -> None:
        """With None, its own player has the seat again."""
        self.stand_in, self.resting, self.lent, self.lender = stand_in, asked, lent, None

    def skip(self) -> None:
        """Lends the seat to a bot for the rest of this roll."""
        self.lender, self.stand_in = self.stand_in, USUAL_STAND_IN
        self.lent = self.skipped = True

    def place_in(self, record: Record) -> int | None:
        """Returns their seat in an earlier game. Only a player without an id goes by name."""
        own = [p.person == self.person if p.person else p.name == self.name for p in record.players]
        return own.index(True) if any(own) else None

    @property
    def played_by(self) -> Actor:
        if self.bot_now:
            return Actor.BOT
        return Actor.GUEST if (self.token or self.listed) and not self.stand_in else Actor.HOST

    @property
    def info(self) -> SeatInfo:
        guest = self.token is not None
        away = guest and not self.present
        name = self.name[:LONGEST_NAME]
        known = (name, self.bot, guest, away, self.stand_in, self.again, self.outfit)
        return SeatInfo(*known, self.unpicked, self.lent, self.skipped)


def _bot_now(bot: str | None, stand_in: str | None) -> str | None:
    return stand_in if stand_in in LEVELS else bot
