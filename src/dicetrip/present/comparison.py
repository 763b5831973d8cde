"""Two plays and the reason between them, as hints, the tutor, reviews and puzzles all show it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from dicetrip.match.record import Record
from dicetrip.present.scene import Explanation, PlayWords
from dicetrip.present.wording import wording_of
from dicetrip.rules.game import Event
from dicetrip.words import sentences, stopped, tr

if TYPE_CHECKING:
    from dicetrip.bots.brain import Advice, Reason, Verdict


class Play(NamedTuple):
    title: str
    moves: tuple[Event, ...]
    value: float | None = None
    """What the coach expects after it, if that is known."""
    risk: Mapping[str, float] = MappingProxyType({})

    @classmethod
    def of(cls, title: str, advice: "Advice") -> "Play":
        return cls(title, advice.moves, advice.value, advice.risk)


class Comparison(NamedTuple):
    """The ways to answer one position. A play that isn't judged stands alone, as the `other`."""

    advised: Play | None = None
    other: Play | None = None
    reason: "Reason | None" = None
    detailed: bool = False
    """Whether the figures and a risk map are shown."""
    risk_of_other: bool = False

    @property
    def plays(self) -> list[Play]:
        return [play for play in (self.advised, self.other) if play]

    @property
    def moves(self) -> tuple[Event, ...]:
        """For a board that can show only one play."""
        return self.plays[0].moves if self.plays else ()

    @property
    def at_risk(self) -> Play | None:
        """The play whose risk map is shown."""
        mapped = [play for play in self.plays if play.risk and self.detailed]
        return mapped[-1 if self.risk_of_other else 0] if mapped else None

    def explained(self, record: Record, state: Any) -> Explanation:
        """In words. `state` is the position that the plays answer."""
        wording = wording_of(record.game.id)
        plays = tuple(
            PlayWords(
                play.title,
                wording.move_words(state, play.moves, record.names),
                wording.value_words(play.value) if self.detailed and play.value is not None else "",
                play is self.advised,
            )
            for play in self.plays
        )
        reason = self.reason.worded(record.names) if self.reason else ""
        parts = [part for play in plays for part in (_titled(play), play.figure) if part]
        areas = self.reason.areas if self.reason else ()
        numbered = any(area.fits is not None for area in areas)
        key = ""
        if numbered and self.other:
            key = tr("Ovals: what would still fit after “{play}”.", play=self.other.title)
        return Explanation(plays, reason, key, sentences(*map(stopped, parts), reason))


def advising(title: str, advice: "Advice", tempting_value: float | None = None) -> Comparison:
    """A good play, beside the one that tempts."""
    tempting = Play(tr("Tempting"), advice.instead_of, tempting_value)
    return Comparison(Play.of(title, advice), tempting if tempting.moves else None, advice.reason)


def judging(title: str, verdict: "Verdict") -> Comparison:
    """A play that was made, under this title. One that is about as good as the best is advised."""
    from dicetrip.bots.brain import Grade

    played, best = verdict.played, verdict.best
    if verdict.grade is Grade.BEST:
        return advising(title, played)
    return Comparison(Play.of(tr("Better"), best), Play.of(title, played), best.reason)


def _titled(play: PlayWords) -> str:
    return tr("{title}: {value}", title=play.title, value=play.moves)
