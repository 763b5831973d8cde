"""Which ideas a player has mastered in their recent games, and which still cost them."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from dicetrip.bots import brain_for
from dicetrip.bots.brain import Idea
from dicetrip.jobs import Progress
from dicetrip.match.fork import Fork
from dicetrip.match.record import Player
from dicetrip.present.puzzle_sets import Puzzle, PuzzleSet, puzzle_sets
from dicetrip.present.skill import analyze, recall, record_of
from dicetrip.storage.catalog import Catalog
from dicetrip.storage.skill import Finding, IdeaUse, SkillSample
from dicetrip.storage.statistics import SeatResult
from dicetrip.words import sentences, tr, trn

Findings = Mapping[SkillSample, Finding | None]

_LEAST_FOLLOWED, _FOLLOWED_PER_MISS = 4, 3
_LEAST_MISSES = 2
# Practice doesn't wait for more games than these to be analyzed.
_NEWEST = 2


class Grasp(Enum):
    TRICKY = auto()
    MASTERED = auto()
    UNKNOWN = auto()

    @property
    def title(self) -> str:
        return {
            Grasp.TRICKY: tr("Still tricky"),
            Grasp.MASTERED: tr("✓ Mastered"),
            Grasp.UNKNOWN: tr("Too early to tell"),
        }[self]


class Mastery(NamedTuple):
    """How one idea has gone."""

    idea: Idea
    grasp: Grasp
    followed: int
    missed: int
    cost: float

    @property
    def words(self) -> str:
        if chances := self.followed + self.missed:
            return trn(
                "Right {right} of {count} time",
                "Right {right} of {count} times",
                chances,
                right=self.followed,
            )
        return tr("Hasn't come up yet")


def masteries(game_id: str, recent: Sequence[SeatResult], findings: Findings) -> list[Mastery]:
    """Each idea's, the tricky and costly ones first. `recent` begins with the latest game.

    A record doesn't tell which moves were hinted, so of an assisted game only the misses count.
    As in a review, an idea that the latest game never tried comes before all others.
    """
    games = [
        (seat, found)
        for seat in recent
        if (found := findings.get(SkillSample.of(seat))) and found.ideas is not None
    ]
    untried = games[0][1].untried if games else ""
    rated = []
    for idea in brain_for(game_id).ideas:
        uses = [(seat, (found.ideas or {}).get(idea.id, IdeaUse())) for seat, found in games]
        followed = sum(use.followed for seat, use in uses if not seat.assisted)
        costs = [cost for _, use in uses for _, cost in use.misses]
        grasp = Grasp.TRICKY if idea.id == untried else _grasp(followed, len(costs), len(games))
        rated.append(Mastery(idea, grasp, followed, len(costs), sum(costs)))
    return sorted(rated, key=lambda each: (each.grasp.value, each.idea.id != untried, -each.cost))


def _grasp(followed: int, missed: int, games: int) -> Grasp:
    """An idea that comes up at every turn is not mastered while it is missed in every game."""
    if followed < _FOLLOWED_PER_MISS * missed or missed > games:
        return Grasp.TRICKY if missed >= _LEAST_MISSES else Grasp.UNKNOWN
    return Grasp.MASTERED if followed >= _LEAST_FOLLOWED else Grasp.UNKNOWN


def basis_words(recent: Sequence[SeatResult]) -> str:
    """Which games the masteries rest on."""
    games = tr("Finish a game, and you'll see here how each idea is going.")
    if recent:
        games = trn(
            "From the last finished game, on any board.",
            "From the last {count} finished games, on any board.",
            len(recent),
        )
        if not recent[0].entry.board:
            games = trn(
                "From the last finished game.", "From the last {count} finished games.", len(recent)
            )
    helped = any(seat.assisted for seat in recent)
    return sentences(
        games,
        tr("Games on paper or with a stand-in are left out."),
        tr("With hints or known dice, only the misses count.") if helped else "",
    )


def sets_from_games(
    catalog: Catalog,
    game_id: str,
    learner: Player,
    recent: Sequence[SeatResult],
    chosen: Idea | None,
    progress: Progress,
) -> list[PuzzleSet]:
    """On the `chosen` idea first, or else on the one that cost most. This is slow."""
    brain, samples = brain_for(game_id), [*map(SkillSample.of, recent)]
    findings: dict[SkillSample, Finding | None] = {**recall(catalog, game_id)}
    for sample in samples[:_NEWEST]:
        if not (known := findings.get(sample)) or known.ideas is None:
            findings[sample] = analyze(catalog, game_id, sample, progress, with_ideas=True)
    mistakes = [
        (cost, Puzzle(Fork(record, sample.seat, at), idea))
        for sample in samples
        if (found := findings.get(sample)) and (record := record_of(catalog, game_id, sample))
        for idea in brain.ideas
        for at, cost in (found.ideas or {}).get(idea.id, IdeaUse()).misses
        if cost >= brain.grading.mistake
    ]
    mistakes.sort(key=lambda mistake: -mistake[0])
    rated = sorted(masteries(game_id, recent, findings), key=lambda m: m.grasp is Grasp.MASTERED)
    ranked = filter(None, (chosen, *(each.idea for each in rated)))
    return puzzle_sets(game_id, learner, ranked, [puzzle for _, puzzle in mistakes])
