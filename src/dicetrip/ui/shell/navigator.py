"""The way from one page to another. A page asks for a place, and knows no other page."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Protocol

from dicetrip.match.record import Player, Record
from dicetrip.match.view import View
from dicetrip.rules.game import Game

if TYPE_CHECKING:
    from dicetrip.match.fork import Fork
    from dicetrip.storage.nights import Night


class Navigator(Protocol):
    def show_start(self) -> None: ...

    def back(self) -> None:
        """To the page below, or else to the start screen."""

    def new_game(self, game: Game[Any]) -> None:
        """To the page that sets one up."""

    def play(self, record: Record) -> None:
        """Starts a new game, or goes on with a saved one."""

    def host(self, record: Record | None = None) -> None:
        """Opens the lobby, or a new one with a record's players and options."""

    def daily_map(self, name: str | None = None) -> None: ...

    def daily_calendar(self, player: Player, day: date | None = None) -> None:
        """To someone's daily maps, over the page in front."""

    def challenge(self, finished: Record, seat: int) -> None:
        """Asks where to save a seat's game, for a friend to beat."""

    def compare(self, finished: Record, *, just_ended: bool = False) -> None:
        """To a game beside its challenge, over the page in front."""

    def copy_result(self, finished: Record) -> None: ...

    def dice_only(self) -> None: ...

    def score_pad(self, game: Game[Any], players: Sequence[Player] = ()) -> None:
        """To the page that asks who plays with the real box."""

    def guide(self, game: Game[Any]) -> None: ...

    def history(self) -> None: ...

    def night(self) -> None:
        """To the latest night, over the page in front."""

    def people(self, player: Player | None = None) -> None:
        """To everyone's names, colors and tokens, beginning with this player's."""

    def replay(self, whole: View, seat: int) -> None: ...

    def review(self, record: Record, seat: int | None) -> None: ...

    def play_on(self, fork: "Fork") -> None:
        """As practice, over the page in front."""

    def puzzles(self, forks: "Sequence[Fork]") -> None: ...

    def help(self, topic: str) -> None:
        """`topic` is "manual", "strategy" or a game's id."""

    def open(self) -> None:
        """Asks for a file to open."""

    def save_copy(self, record: Record | None = None) -> None:
        """Of this game, or of the one on screen."""

    def preview(self) -> None:
        """The sheets of the game on screen."""

    def save_pdf(self) -> None:
        """The sheets of the game on screen."""

    def print_record(self, record: Record) -> None: ...

    def print_night(self, night: "Night") -> None: ...

    def print_blank(self) -> None: ...
