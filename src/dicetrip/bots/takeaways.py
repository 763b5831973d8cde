"""What a player should take away from their decisions, idea by idea."""

from typing import NamedTuple

from dicetrip.bots.brain import Decision, Idea, Review


class IdeaTally(NamedTuple):
    idea: Idea
    missed: tuple[Decision, ...]
    """Where it would have helped, costliest first."""
    followed: tuple[Decision, ...]
    """Where the player kept to it, though a worse play tempted."""

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.missed)


class Takeaways(NamedTuple):
    to_learn: IdeaTally | None
    """The idea that cost most. One that was never tried comes before all others."""
    done_well: IdeaTally | None
    """Of the others, the one that was followed most often beyond its misses."""


def tallies(review: Review) -> list[IdeaTally]:
    """One for each idea that came up, costliest first."""
    ranked = sorted(review.decisions, key=lambda decision: (-decision.cost, decision.event))
    ideas = {idea.id: idea for each in ranked for idea in (each.missed, each.followed) if idea}
    earned = [each for each in ranked if each.followed is not review.overdone]
    found = [
        IdeaTally(
            idea,
            tuple(each for each in ranked if each.missed and each.missed.id == idea.id),
            tuple(each for each in earned if each.followed and each.followed.id == idea.id),
        )
        for idea in ideas.values()
    ]
    return sorted(found, key=lambda tally: -tally.cost)


def takeaways(review: Review) -> Takeaways:
    found = tallies(review)
    to_learn = next((tally for tally in found if tally.cost), None)
    if untried := review.untried:
        known = (tally for tally in found if tally.idea.id == untried.id)
        to_learn = next(known, IdeaTally(untried, (), ()))
    kept = [t for t in found if len(t.followed) > len(t.missed) and t is not to_learn]
    done_well = max(kept, key=lambda tally: len(tally.followed) - len(tally.missed), default=None)
    return Takeaways(to_learn, done_well)
