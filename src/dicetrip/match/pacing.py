"""Which bot moves next, and how long it waits so that people can follow."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.change import Views
from dicetrip.match.seats import Actor
from dicetrip.match.view import View
from dicetrip.rules.game import Event

# In seconds.
_PAUSES = {"fast": 0.45, "normal": 1.3, "slow": 2.6, "step": 0.0}
# Where everyone writes at once, a bot waits only until the roll is painted.
GLANCE = 0.03


class BotTurn(NamedTuple):
    """A bot's position, as its seat sees it. With no seat, bots alone are due to roll."""

    seat: int | None
    level: str | None
    state: Any

    @property
    def has_choice(self) -> bool:
        return self.seat in self.state.to_act

    def act(self, view: View, moves: Sequence[Event] = ()) -> Act:
        """The whole of the bot's turn."""
        if self.seat is None:
            return Act(ActKind.ROLL, by=Actor.BOT)
        if view.record.game.simultaneous:
            return Act(ActKind.CONFIRM, self.seat, tuple(moves), Actor.BOT)
        return Act.of(self.seat, *moves, by=Actor.BOT)


def next_bot_turn(views: Views) -> BotTurn | None:
    view = views[None]
    if view.roll_due and all(view.bots) and not view.record.real_dice:
        return BotTurn(None, None, view.state)
    for seat in sorted(view.to_act):
        if view.bots[seat]:
            return BotTurn(seat, view.bots[seat], views[seat].state)
    if view.implied:
        ahead = view.ahead
        return next((BotTurn(s, view.bots[s], ahead) for s in ahead.to_act if view.bots[s]), None)
    return None


def pause_before(turn: BotTurn, view: View, pace: str) -> float | None:
    """In seconds, or None if the bot waits for someone to go on."""
    game = view.record.game
    if game.simultaneous and turn.seat is not None:
        return GLANCE
    # A round's end stays on screen until a person goes on.
    if pace == "step" or not (all(view.bots) or _in_mid_round(view)):
        return None
    return _PAUSES[pace]


def _in_mid_round(view: View) -> bool:
    return bool(view.record.state_after(-1).round == view.state.round)
