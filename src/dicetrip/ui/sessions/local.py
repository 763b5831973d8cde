"""A match that is judged on this computer."""

from dicetrip.match.lineups import next_game
from dicetrip.match.match import Match
from dicetrip.match.record import Record
from dicetrip.match.view import View
from dicetrip.rules.game import Event
from dicetrip.storage.settings import Settings
from dicetrip.ui.sessions.bot_driver import BotDriver
from dicetrip.ui.sessions.session import Session


class LocalSession(Session):
    hints_allowed = True

    def __init__(self, match: Match, settings: Settings) -> None:
        super().__init__()
        self.match = match
        self._bots = BotDriver(self, settings)
        self.bots_held = self._bots.consider()

    @property
    def here(self) -> tuple[int, ...]:
        return tuple(seat for seat, bot in enumerate(self.match.bots) if not bot)

    @property
    def record(self) -> Record:
        return self.match.record

    def view(self, seat: int | None) -> View:
        return self.match.view(seat)

    def play(self, seat: int, *moves: Event) -> None:
        self.match.play(seat, *moves)
        self.moved_on()

    def confirm(self, seat: int, *last_moves: Event) -> None:
        self.match.play(seat, *last_moves)
        self.match.confirm(seat)
        # Every person's confirmation was a press, so a table with people in it needs no other.
        if self.match.roll_due and not self.record.real_dice and not all(self.match.bots):
            self.match.roll()
        self.moved_on()

    def undo(self, seat: int) -> None:
        self.match.undo(seat)
        self.moved_on()

    def redo(self, seat: int) -> None:
        self.match.redo(seat)
        self.moved_on()

    def roll(self, real: Event | None = None) -> None:
        self.match.roll(real)
        self.moved_on()

    def take_back_roll(self) -> None:
        self.match.take_back_roll()
        self.moved_on()

    def go_on(self) -> None:
        self._bots.release()
        self.moved_on()

    def mark_hinted(self) -> None:
        self.match.mark_hinted()
        self.moved_on()

    def rematch(self) -> Record | None:
        return next_game(self.record)

    def heed_preferences(self) -> None:
        self.moved_on()

    def close(self) -> None:
        self._bots.stop()

    def moved_on(self) -> None:
        """Call this after any change to the match, or to who plays its seats."""
        self.bots_held = self._bots.consider()
        self.changed.emit()
