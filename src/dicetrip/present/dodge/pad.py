"""Dodge Dice's score pad: who took what, in two presses a round."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetrip.match.score_pad import ScorePad
from dicetrip.match.view import View
from dicetrip.present.dodge import words
from dicetrip.present.dodge.scene import ScoreLine, score_lines
from dicetrip.present.dodge.story import round_end
from dicetrip.present.pad import END, REDO, TAKE_BACK_END, UNDO, PadPresenter
from dicetrip.present.scene import Intent, Offer, Prompt
from dicetrip.present.words import signed
from dicetrip.rules.dodge.events import POINTS
from dicetrip.rules.dodge.paper import EFFECTS, Take
from dicetrip.rules.dodge.state import DodgeState, points_for
from dicetrip.words import either, sentences, tr

CANCEL = Intent("cancel")


class Amount(NamedTuple):
    """A button of the grid: a penalty's color, with what the action die did to it."""

    offer: Offer
    penalty: str
    points: str


class TakeForm(NamedTuple):
    takers: tuple[Offer, ...]
    """A button for each seat."""
    amounts: tuple[tuple[Amount, ...], ...]
    """A row for each color, and a column for each of `EFFECTS`."""
    rounds: Sequence[ScoreLine]
    goal: str

    @property
    def taker_chosen(self) -> bool:
        return any(taker.chosen for taker in self.takers)


class DodgePadPresenter(PadPresenter[TakeForm]):
    def __init__(self, pad: ScorePad) -> None:
        super().__init__(pad)
        self._taker: int | None = None

    @property
    def _can_undo(self) -> bool:
        return bool(self.pad.view.state.rounds) or self._taker is not None

    def _prompt(self) -> Prompt:
        return _prompt_for(self.pad.view, self._taker)

    def _form(self) -> TakeForm:
        state: DodgeState = self.pad.view.state
        takers = tuple(
            Offer(Intent("taker", str(seat)), name, seat in state.still_in, seat == self._taker)
            for seat, name in enumerate(self.pad.record.names)
        )
        amounts = tuple(
            tuple(self._amount(penalty, effect) for effect in EFFECTS) for penalty in POINTS
        )
        return TakeForm(takers, amounts, score_lines(state), words.goal(state))

    def _handle(self, intent: Intent) -> bool:
        taker, self._taker = self._taker, None
        if intent.kind == "taker":
            self._taker = int(intent.what)
        elif intent == END:
            self.pad.end()
            return True
        elif intent in (UNDO, TAKE_BACK_END) and taker is None:
            self.pad.undo()
        elif intent == REDO:
            self.pad.redo()
            return True
        elif intent.kind == "take" and taker is not None:
            self.pad.note(Take(taker, *intent.what.split()))
            return True
        return False

    def _amount(self, penalty: str, effect: str) -> Amount:
        intent = Intent("take", f"{penalty} {effect}")
        offer = Offer(intent, _take_name(penalty, effect), self._taker is not None)
        return Amount(offer, penalty, signed(points_for(penalty, effect), "+"))


def _take_name(penalty: str, effect: str) -> str:
    return tr(
        "{points}: {color}, with {action}",
        points=words.points(points_for(penalty, effect)),
        color=words.color_name(penalty),
        action=words.effect_name(effect, either),
    )


def _prompt_for(view: View, taker: int | None) -> Prompt:
    state: DodgeState = view.state
    names = view.record.names
    if taker is not None:
        heading = tr("What did {name} take?", name=names[taker])
        return Prompt.of(view, taker, heading, tr("Choose the penalty's color and the action."))
    if state.ended_early:
        return Prompt(None, "", tr("The game was ended here. Only finished rounds count."))
    heading = tr("Who took the penalty in round {round}?", round=state.round)
    if not state.rounds:
        advice = tr("Play with the real dice. After a Give, choose the one who was given it.")
        return Prompt.of(view, None, heading, advice)
    tie = tr("The lowest score is shared, so those players play on.") if state.play_off else ""
    return Prompt.of(view, None, heading, sentences(round_end(state.rounds[-1], names), tie))
