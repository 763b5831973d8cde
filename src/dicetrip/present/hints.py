"""The Expert's advice for the choice that a player faces."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from dicetrip.bots import brain_for
from dicetrip.present.comparison import Comparison, advising
from dicetrip.words import tr

if TYPE_CHECKING:
    from dicetrip.bots.brain import Advice

_MOST_PLAYS = 3


class Answer(NamedTuple):
    advice: tuple["Advice", ...]
    """The best play, and those that are about as good. They are not ranked."""
    tempting_value: float | None = None
    """What is expected after the play that the first is set against."""


class Question(NamedTuple):
    seat: int
    state: Any

    def answer(self, game_id: str) -> Answer:
        """This is slow, and touches nothing that another thread may change."""
        brain = brain_for(game_id)
        best, *others = brain.advise(self.state, self.seat, _MOST_PLAYS)
        good = (best, *(other for other in others if other.as_good))
        if not best.instead_of:
            return Answer(good)
        return Answer(good, brain.judge(self.state, best.instead_of).played.value)


@dataclass
class HintRequest:
    """A question that was put. It has no answer until the Expert has thought."""

    question: Question
    answer: Answer | None = None
    _shown: int = 0

    @property
    def comparison(self) -> Comparison | None:
        if self.answer is None:
            return None
        advice, tempting_value = self.answer
        if self._shown:
            return advising(tr("Just as good"), advice[self._shown])
        return advising(tr("A good play"), advice[0], tempting_value)

    @property
    def has_another(self) -> bool:
        return bool(self.answer and self.answer.advice[1:])

    def show_another(self) -> None:
        if self.answer:
            self._shown = (self._shown + 1) % len(self.answer.advice)
