"""Who sits at a shared table."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from dicetrip.match.record import LEVELS, LONGEST_NAME
from dicetrip.rules.fields import Words, optional, required, typed

AT_HOST = "host"
"""As a stand-in: someone at the host's computer. Any other stand-in is a bot's level."""

_LEVEL = Words.of("a bot's level", LEVELS)
STAND_IN = Words.of("a stand-in", (AT_HOST, *LEVELS))


class Sitter(NamedTuple):
    """What everyone may know of a seat."""

    name: str
    bot: str | None
    guest: bool
    away: bool
    stand_in: str | None
    again: bool

    @property
    def bot_now(self) -> str | None:
        return self.stand_in if self.stand_in in LEVELS else self.bot

    @classmethod
    def read(cls, entry: object) -> "Sitter":
        fields: dict[str, Any] = typed(entry, dict, "seats")
        name = required(fields, "name", str)[:LONGEST_NAME]
        return cls(
            name.encode(errors="replace").decode(),
            _LEVEL.optional(fields, "bot"),
            required(fields, "guest", bool),
            required(fields, "away", bool),
            STAND_IN.optional(fields, "stand_in"),
            bool(optional(fields, "again", bool)),
        )


@dataclass(eq=False)
class Seat:
    """A seat as the host knows it. With a token it is a guest's."""

    name: str
    bot: str | None = None
    token: str | None = None
    stand_in: str | None = None
    present: bool = False
    left: bool = False
    """Whether the guest went home after the game's end."""
    again: bool = False
    """Whether the guest has asked for a rematch."""
    answered: int = 0
    """The number of the guest's latest act that was applied or refused."""
    refusal: str | None = None

    @property
    def at_host(self) -> bool:
        return self.stand_in == AT_HOST if self.token else not self.bot

    @property
    def sitter(self) -> Sitter:
        guest = self.token is not None
        away = guest and not self.present
        return Sitter(self.name[:LONGEST_NAME], self.bot, guest, away, self.stand_in, self.again)


def lost_touch(sitters: tuple[Sitter, ...]) -> frozenset[int]:
    """The seats that nobody is playing."""
    return frozenset(n for n, sitter in enumerate(sitters) if sitter.away and not sitter.stand_in)
