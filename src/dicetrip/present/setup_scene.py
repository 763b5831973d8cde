"""What the new-game form shows, as plain values and whole sentences."""

from enum import StrEnum
from typing import NamedTuple

from dicetrip.match.table import Table
from dicetrip.present.podium import is_class
from dicetrip.present.scene import Badge
from dicetrip.present.seating import guest_status
from dicetrip.present.wording import Choice, Option
from dicetrip.rules.boards import Board
from dicetrip.words import tr


class Dice(StrEnum):
    """Where a game's rolls come from."""

    FRESH = "fresh"
    DEAL = "deal"
    REAL = "real"


class ListedPlayer(NamedTuple):
    badge: Badge
    name: str
    bot: str | None
    guest: str
    """For a guest, a word on their connection. Anyone else's name and level can be edited."""
    away: bool
    unpicked: bool
    """Whether the name waits for a guest to pick it."""
    shows_level: bool
    shows_arrows: bool

    @classmethod
    def of(cls, table: Table, number: int) -> "ListedPlayer":
        seat = table.seats[number]
        info, unpicked = seat.info, seat.unpicked and table.code is not None
        # A class's names need the room more than controls that hardly matter to it.
        plain = seat.listed and is_class(len(table.seats))
        return cls(
            Badge.of(number, info),
            seat.name,
            seat.bot,
            guest_status(info) if info.guest else "",
            info.away,
            unpicked,
            shows_level=not (table.setup.game.on_paper or info.guest or unpicked or plain),
            shows_arrows=not plain,
        )


class GameChoice(NamedTuple):
    id: str
    caption: str
    enabled: bool


class SetupScene(NamedTuple):
    """All that the form shows. A part that doesn't apply is empty, or None."""

    title: str
    players: tuple[ListedPlayer, ...]
    known_names: tuple[str, ...]
    free_seats: int
    crowded: bool
    seat_count: str
    """How many seats are taken, once that is hard to see or none is left."""
    may_remove: bool
    may_clear: bool
    takes_bots: bool
    starters: tuple[str, ...]
    """Each player, and last of all, someone at random."""
    starter: int
    starting_custom: str
    games: tuple[GameChoice, ...]
    game: str
    about: str
    options: tuple[tuple[Option, str | Board], ...]
    """Each with its chosen value."""
    dice_choices: tuple[Choice, ...]
    dice: Dice
    deal: str | None
    hints: bool | None
    takes_phones: bool
    house_rules: str
    """Those in force."""
    problem: str
    """Why the game can't start."""
    note: str
    start: str


def dice_choices(*, real: bool) -> tuple[Choice, ...]:
    choices = (
        Choice(Dice.FRESH, tr("The computer rolls"), ""),
        Choice(Dice.DEAL, tr("The dice of a deal number"), ""),
        Choice(Dice.REAL, tr("We roll real dice"), ""),
    )
    return choices if real else choices[:-1]
