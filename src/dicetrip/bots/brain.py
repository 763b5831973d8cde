"""What every game's computer player and coach can do."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Protocol
from zlib import crc32

from dicetrip.jobs import Progress
from dicetrip.rules.game import Event
from dicetrip.words import Phrase, sentences


class NameOf(NamedTuple):
    """A reason's fact that stands for a player's name, which a brain doesn't know."""

    seat: int


class Idea(NamedTuple):
    """One of the few things that a game's coach teaches, and a tip of the strategy page."""

    id: str
    """Never changes, so it can be stored."""
    title: Phrase
    tip: Phrase
    """One sentence that suits any board."""


class NamedArea(NamedTuple):
    """An area that a reason names or counts."""

    code: str
    fits: tuple[int, ...] | None = None
    """The numbers that the worse play leaves it, if the reason is about those."""


@dataclass(frozen=True)
class Reason:
    """Why one play is better than another."""

    phrases: tuple[Phrase, ...] = ()
    """One or two sentences, or none if there is nothing to say."""
    idea: Idea | None = None
    """A close call has none."""
    areas: tuple[NamedArea, ...] = ()
    die: str | None = None
    """The color of the die that it is about."""

    def worded(self, names: Sequence[str]) -> str:
        """In the reader's language."""
        return sentences(*(str(_named(phrase, names)) for phrase in self.phrases))


AS_GOOD = Reason((Phrase("About as good as the best play."),))
CLOSE_CALL = Reason((Phrase("This is a close call: it hardly matters which good play you pick."),))


@dataclass(frozen=True)
class Advice:
    """One way to play. Values are expected Xs in Rolling America, winning chance in Dodge Dice."""

    moves: tuple[Event, ...]
    value: float
    reason: Reason = Reason()
    instead_of: tuple[Event, ...] = ()
    """The play that the reason sets this one against, if any: what tempts, or what was played.

    For a hint's lesser advice it is the best play, and the reason says why that one is better.
    """
    risk: Mapping[str, float] = field(default_factory=dict)
    """Then each blank state's chance of ending as an X, in a game that has a map."""
    as_good: bool = False
    """In a hint, whether it is about as good as the best."""


def _named(phrase: Phrase, names: Sequence[str]) -> Phrase:
    named = copy(phrase)
    named.facts = {
        key: names[fact.seat] if isinstance(fact, NameOf) else fact
        for key, fact in phrase.facts.items()
    }
    return named


class Outlook(NamedTuple):
    """What best play is expected to make of a position. The fields are as in `Advice`."""

    value: float
    risk: Mapping[str, float]


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Verdict(NamedTuple):
    """The reason of `best` says why it beats `played`. If it doesn't, see `Decision`."""

    played: Advice
    best: Advice
    cost: float  # Never negative.
    grade: Grade

    @property
    def passes(self) -> bool:
        """Whether the play is no mistake, and so would solve a puzzle."""
        return self.grade in (Grade.BEST, Grade.FINE)


class Grading(NamedTuple):
    """The cost at which each grade begins."""

    fine: float
    mistake: float
    blunder: float

    def verdict(self, played: Advice, best: Advice, cost: float) -> Verdict:
        grade = list(Grade)[sum(cost >= least for least in self)]
        return Verdict(played, best, max(cost, 0.0), grade)


@dataclass(frozen=True)
class Decision:
    """A choice that a player made, beside the Expert's.

    If the player's is worse, `best` is set against it. If it is about as good, `played` is set
    against the play that tempted.
    """

    event: int  # The position is the one after this many of the record's events.
    played: Advice
    best: Advice
    cost: float  # Never negative.

    @property
    def missed(self) -> Idea | None:
        """The idea that would have saved the cost."""
        return self.best.reason.idea if self.best.instead_of == self.played.moves else None

    @property
    def followed(self) -> Idea | None:
        """The idea that the player kept to, though a worse play tempted."""
        return self.played.reason.idea if self.played.instead_of else None


@dataclass(frozen=True)
class Review:
    """One seat's game, in which `start + luck + skill + ending == result`."""

    start: float
    luck: float
    skill: float
    result: float
    curve: tuple[tuple[int, float], ...]  # (events played, expected result)
    decisions: tuple[Decision, ...]  # Costliest first.
    expert_score: int | None  # On the same dice, where choices don't change the dice.
    ending: float = 0.0
    """What an early end made of the expected result. It is neither luck nor skill."""
    untried: Idea | None = None
    """One that the player never tried at all, such as using powers."""
    overdone: Idea | None = None
    """Its opposite, such as saving them. To have kept to that is no merit."""

    def ended_early(self, result: float) -> "Review":
        """Given the review of the game so far, and the result that the end gave."""
        return replace(self, ending=result - self.result, result=result, expert_score=None)


class Brain(Protocol):
    """Sees only states that a player sees, and never the seed."""

    def choose(self, state: Any, seat: int, level: str, whim: Random) -> tuple[Event, ...]:
        """All of the seat's moves for now, in order. The Expert has no whims."""

    def advise(self, state: Any, seat: int, count: int) -> list[Advice]:
        """The best few ways to play, best first."""

    def outlook(self, state: Any, seat: int) -> Outlook:
        """For any position. A choice that the seat faces is made as the Expert would."""

    def judge(self, state: Any, moves: Sequence[Event]) -> Verdict:
        """Given all of a seat's moves for now."""

    def review(self, start: Any, events: Sequence[Event], seat: int, progress: Progress) -> Review:
        """Judges a finished game."""

    def given_up(self, start: Any, events: Sequence[Event], seat: int, progress: Progress) -> float:
        """What the seat's choices cost in a finished game: a review's skill, but sooner."""

    @property
    def grading(self) -> Grading:
        """How `judge` grades a cost."""

    @property
    def ideas(self) -> Sequence[Idea]:
        """All that its reasons belong to, in the order of the strategy page."""

    @property
    def edition(self) -> str:
        """Changes when the brain's data does, and with that its values."""


def edition_of(files: Iterable[Path]) -> str:
    return format(crc32(b"".join(file.read_bytes() for file in sorted(files))), "08x")
