"""Applies acts that crossed a network: each at most once, and only where it was meant."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

from dicetrip.match.match import Match
from dicetrip.match.view import View
from dicetrip.net import limits
from dicetrip.net.requests import Act, Do
from dicetrip.net.seats import Seat
from dicetrip.net.wire import Clock
from dicetrip.rules.game import Event, Illegal, Throw

_MOVED_ON = "The game moved on before that arrived. Please look again."
# Enough of the latest events to hold a roll and a seat's whole answer to it.
_TELLING = 4


def position_of(view: View) -> str:
    """A name for what a seat faces. Other seats' drafts and confirmations don't change it."""
    game, events, acts = view.record.game, view.record.events, view.seat in view.to_act
    implied = game.implied(view.state)
    if implied and implied.player != view.seat:
        # To the next player it is all one whether a safe roll has been kept yet.
        events += (implied,)
    facts = (view.record.id, len(events), events[-_TELLING:], acts and game.simultaneous)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


class _Held(NamedTuple):
    seat: int
    act: Act


class Referee:
    """Judges one match. It holds back an act that would cut short a roller's second thoughts."""

    def __init__(self, match: Match, seats: list[Seat], clock: Clock) -> None:
        self.match = match
        self.bots_held = False
        self.release_bots: Callable[[], None] = lambda: None
        self._seats = seats
        self._clock = clock
        self._rolled_at = clock()
        self._held: _Held | None = None

    @property
    def waits_for(self) -> int | None:
        """The seat whose fair moment is holding up an act."""
        return self._pondering(self._held.seat) if self._held else None

    @property
    def holding(self) -> bool:
        return self._held is not None

    def take(self, seat: int, act: Act) -> None:
        """A guest's act. The seat's `answered` and `refusal` tell what became of it."""
        if act.number <= self._seats[seat].answered:
            return
        if self._pondering(seat) is None:
            if self._held == (seat, act):
                self._held = None
            self._judge(seat, act)
            self.go_ahead()
        else:
            self._held = _Held(seat, act)

    def play(self, seat: int, *moves: Event) -> None:
        """The moves of a bot or a person at the host. Raises `Illegal`."""
        if self._pondering(seat) is None:
            self._apply(seat, Do.PLAY, moves)
            self.go_ahead()
        elif not self._held:
            self._held = _Held(seat, Act(0, position_of(self.match.view(seat)), Do.PLAY, moves))

    def go_ahead(self) -> bool:
        """Settles a held act, if its wait is over. Returns whether it did."""
        if self._held is None or self.waits_for is not None:
            return False
        held, self._held = self._held, None
        self._judge(*held)
        return True

    def _pondering(self, seat: int) -> int | None:
        """Who could still take back their roll at another screen, unless `seat` goes on."""
        game, state = self.match.game, self.match.view(None).state
        implied = game.implied(state)
        if (
            implied is None
            or self._clock() - self._rolled_at >= limits.FAIR_MOMENT
            or not game.may_reconsider(state)
            or seat not in game.apply(state, implied).to_act
        ):
            return None
        roller = self._seats[implied.player]
        one_screen = roller.at_host and not self._is_remote(seat)
        return None if roller.sitter.bot_now or one_screen else implied.player

    def _is_remote(self, seat: int) -> bool:
        return bool(self._seats[seat].token) and not self._seats[seat].stand_in

    def _judge(self, seat: int, act: Act) -> None:
        refusal = None
        # Only a guest's acts are numbered. The seat may have changed hands since the act was made.
        if bool(act.number) != self._is_remote(seat):
            refusal = "Someone else is playing your seat just now."
        elif act.position != position_of(self.match.view(seat)):
            # Anyone may press these two, so it is no fault to be second.
            refusal = None if act.do in (Do.ROLL, Do.GO_ON) else _MOVED_ON
        else:
            try:
                self._apply(seat, act.do, act.events)
            except Illegal as error:
                refusal = str(error)
        if act.number > self._seats[seat].answered:
            self._seats[seat].answered, self._seats[seat].refusal = act.number, refusal

    def _apply(self, seat: int, do: Do, events: tuple[Event, ...]) -> None:
        match = self.match
        rolls = match.view(None).state.rolls
        if do is Do.PLAY:
            match.play(seat, *events)
        elif do is Do.THROW:
            # Always alone: the refusal of a move after it would tell what the dice will show.
            if match.game.simultaneous:
                raise Illegal("In this game the dice are rolled for everyone.")
            match.play(seat, Throw(seat))
        elif do is Do.CONFIRM:
            match.confirm(seat)
            if match.roll_due and not match.record.real_dice:
                match.roll()
        elif do is Do.UNDO:
            match.undo(seat)
        elif do is Do.REDO:
            match.redo(seat)
        elif do is Do.ROLL:
            if not all(isinstance(event, match.game.roll_type) for event in events):
                raise Illegal("That is no roll.")
            match.roll(*events[:1])
        elif self.bots_held:
            self.release_bots()
        if match.view(None).state.rolls != rolls:
            self._rolled_at = self._clock()
