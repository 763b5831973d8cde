"""Dodge Dice with the real box: only who took what in each round is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dicetrip.rules.dodge import DODGE_DICE, play
from dicetrip.rules.dodge.events import POINTS
from dicetrip.rules.dodge.fouls import Refused, Rule
from dicetrip.rules.dodge.notation import COLOR
from dicetrip.rules.dodge.state import TIMES, DodgeState
from dicetrip.rules.fields import Words, required
from dicetrip.rules.game import End, Event, Move, Options, scored_on_paper
from dicetrip.words import N_

PLAIN = ""
"""Stands for Stop, Chip and Give, which all leave the penalty as it is."""
EFFECTS = (PLAIN, *TIMES)

_TYPE = Words.of(N_("{value} is not an event of a game on paper."), ("take", "end"))
_ACTION = Words.of(N_("{value} is not an action that changes a penalty."), TIMES)


@dataclass(frozen=True, slots=True)
class Take(Move):
    penalty: str
    action: str = PLAIN


class PadState(DodgeState):
    """Turns and chips stay on the real table."""

    __slots__ = ()

    @property
    def to_act(self) -> frozenset[int]:
        return frozenset()


def start(players: int, options: Options, head_starts: Sequence[int] = ()) -> DodgeState:
    return PadState(*play.start(players, options, head_starts)._replace(chips=(0,) * players))


def apply(state: DodgeState, event: Event) -> DodgeState:
    if isinstance(event, End):
        return play.end_early(state)
    assert isinstance(event, Take)
    if state.finished:
        raise Refused(Rule.GAME_OVER)
    if event.player not in state.still_in:
        raise Refused(Rule.NOT_IN)
    if event.penalty not in POINTS or event.action not in EFFECTS:
        raise Refused(Rule.NO_SUCH_FACE)
    return play.end_round(state, event.player, event.player, event.penalty, event.action)


def read_event(fields: dict[str, Any]) -> Event:
    if _TYPE.required(fields, "type") == "end":
        return End()
    action = _ACTION.optional(fields, "action") or PLAIN
    return Take(required(fields, "player", int), COLOR.required(fields, "penalty"), action)


def write_event(event: Event) -> dict[str, Any]:
    if isinstance(event, End):
        return {"type": "end"}
    assert isinstance(event, Take)
    fields = {"type": "take", "player": event.player, "penalty": event.penalty}
    return fields | ({"action": event.action} if event.action else {})


DODGE_DICE_ON_PAPER = scored_on_paper(DODGE_DICE, start, apply, read_event, write_event)
