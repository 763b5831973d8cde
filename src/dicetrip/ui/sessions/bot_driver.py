"""Lets the bots think in the background, and move at a pace that people can follow."""

from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QTimer

from dicetrip.bots import brain_for
from dicetrip.match.view import View
from dicetrip.rules.game import Event
from dicetrip.storage.settings import Settings
from dicetrip.ui.background import Errand
from dicetrip.ui.preferences import BOT_PACE

if TYPE_CHECKING:
    from dicetrip.ui.sessions.local import LocalSession

_PAUSE_MS = {"fast": 450, "normal": 1300, "slow": 2600, "step": 0}
# A person who could still take back their roll gets this many pauses to think it over.
_SECOND_THOUGHTS = 3


class _Turn(NamedTuple):
    """A bot's position, as its seat sees it. With no seat, bots alone are due to roll."""

    seat: int | None
    level: str | None
    state: Any


class BotDriver(QObject):
    def __init__(self, session: "LocalSession", settings: Settings) -> None:
        super().__init__(session)
        self._session = session
        self._settings = settings
        self._turn: _Turn | None = None
        self._released = False
        self._stopped = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._think)
        self._thinking: Errand[tuple[Event, ...]] = Errand(self, self._move)

    def consider(self) -> bool:
        """Starts on the next bot's turn. Returns whether that waits for `release`."""
        view = self._session.view(None)
        turn = None if self._stopped else self._next_turn(view)
        if turn != self._turn:
            self._turn, self._released = turn, False
            self._pause.stop()
            self._thinking.drop()
        if turn is None or self._thinking.busy:
            return False
        if self._released:
            self._pause.start(0)
        elif view.record.game.simultaneous and turn.seat is not None:
            # Not at once: the roll is painted first.
            self._pause.start(30)
        elif self._holds(view):
            self._pause.stop()
            return True
        elif not self._pause.isActive():
            ponders = turn.seat not in view.to_act and view.record.game.may_reconsider(view.state)
            pauses = _SECOND_THOUGHTS if ponders else 1
            self._pause.start(_PAUSE_MS[self._settings[BOT_PACE]] * pauses)
        return False

    def release(self) -> None:
        self._released = True

    def stop(self) -> None:
        self._stopped = True
        self.consider()

    def _next_turn(self, view: View) -> _Turn | None:
        if view.roll_due and all(view.bots) and not view.record.real_dice:
            return _Turn(None, None, view.state)
        for seat in sorted(view.to_act):
            if view.bots[seat]:
                return _Turn(seat, view.bots[seat], self._session.view(seat).state)
        game = view.record.game
        if implied := game.implied(view.state):
            after = game.apply(view.state, implied)
            for seat in after.to_act:
                if view.bots[seat]:
                    return _Turn(seat, view.bots[seat], after)
        return None

    def _holds(self, view: View) -> bool:
        if self._settings[BOT_PACE] == "step":
            return True
        # A round's end stays on screen until a person goes on.
        return not all(view.bots) and view.record.state_after(-1).round != view.state.round

    def _think(self) -> None:
        assert self._turn is not None
        seat, level, state = self._turn
        if seat is None or level is None:
            self._session.roll()
        elif seat not in state.to_act:
            self._move(())
        else:
            game_id = self._session.match.game.id
            self._thinking.start(lambda: brain_for(game_id).choose(state, seat, level, Random()))

    def _move(self, moves: tuple[Event, ...]) -> None:
        assert self._turn is not None and self._turn.seat is not None
        seat, self._turn = self._turn.seat, None
        if self._session.match.game.simultaneous:
            self._session.confirm(seat, *moves)
        else:
            self._session.play(seat, *moves)
