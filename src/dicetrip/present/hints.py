"""The Expert's best few moves, for the choice that a player faces."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from dicetrip.bots import brain_for
from dicetrip.match.record import Record
from dicetrip.present.wording import wording_of
from dicetrip.rules.game import Event
from dicetrip.words import stopped, tr

if TYPE_CHECKING:
    from dicetrip.bots.brain import Advice

SHOWN = 3


class Question(NamedTuple):
    seat: int
    state: Any

    def advice(self, game_id: str) -> list["Advice"]:
        """This is slow, and touches nothing that another thread may change."""
        return brain_for(game_id).advise(self.state, self.seat, SHOWN)[:SHOWN]


@dataclass
class HintRequest:
    """A question that was put. It has no advice until the Expert has thought."""

    question: Question
    advice: tuple["Advice", ...] = ()
    chosen: int = 0

    @property
    def shown(self) -> "Advice | None":
        return self.advice[self.chosen] if self.advice else None

    @property
    def moves(self) -> tuple[Event, ...]:
        return self.shown.moves if self.shown else ()

    def titles(self, record: Record) -> list[str]:
        value_words = wording_of(record.game.id).value_words
        ranks = (tr("Best: {value}"), tr("Second: {value}"), tr("Third: {value}"))
        return [
            (tr("As good: {value}") if one.as_good else rank).format(value=value_words(one.value))
            for rank, one in zip(ranks, self.advice, strict=False)
        ]

    def words(self, record: Record, number: int) -> str:
        advice, move_words = self.advice[number], wording_of(record.game.id).move_words
        moves = move_words(self.question.state, advice.moves, record.names)
        return f"{stopped(moves)}\n{advice.reason.worded(record.names)}"
