"""What a review says of one player's whole game."""

from typing import NamedTuple

from dicetrip.bots.brain import Grade
from dicetrip.bots.takeaways import IdeaTally, takeaways
from dicetrip.match.record import Aid
from dicetrip.present.figures import cost, figure, gain, luck_and_skill
from dicetrip.present.review.steps import Steps
from dicetrip.present.study import Study
from dicetrip.present.wording import wording_of
from dicetrip.words import tr, trn

_MOST_COSTLY = 10


class Takeaway(NamedTuple):
    heading: str
    words: str = ""
    step: int | None = None
    """One that shows it."""


class CostlyMoment(NamedTuple):
    step: int
    moment: str
    cost: str


class Findings(NamedTuple):
    takeaways: tuple[Takeaway, ...]
    """What to do next time, and then what was done well."""
    costly: tuple[CostlyMoment, ...]
    """Costliest first."""
    sums: tuple[str, ...]
    """How luck and the player's moves made the result."""
    curve: tuple[tuple[float, float], ...]
    """The expected result at each roll."""
    marks: tuple[float, ...]
    """Where the costly moments lie on the curve."""

    @property
    def first_step(self) -> int | None:
        """Where the review opens."""
        steps = (self.takeaways[0].step, *(moment.step for moment in self.costly))
        return next((step for step in steps if step is not None), None)


def findings_of(study: Study, steps: Steps) -> Findings:
    measure = wording_of(study.record.game.id).measure
    costs = {
        at: lost
        for at, verdict in study.verdicts.items()
        if verdict.grade is not Grade.BEST and (lost := cost(verdict, measure))
    }
    worst = sorted(costs, key=lambda at: -costs[at])[:_MOST_COSTLY]
    costly = tuple(
        CostlyMoment(steps.number_at(at), steps.moment(at), figure(costs[at], measure))
        for at in worst
    )
    return Findings(
        _takeaways(study, steps, costly),
        costly,
        _sums(study),
        tuple((steps.place(at), value) for at, value in study.review.curve),
        tuple(map(steps.place, worst)),
    )


def _takeaways(
    study: Study, steps: Steps, costly: tuple[CostlyMoment, ...]
) -> tuple[Takeaway, ...]:
    to_learn, done_well = takeaways(study.review)
    if to_learn:
        heading = tr("Next time: {idea}", idea=to_learn.idea.title)
        example = steps.number_at(to_learn.missed[0].event) if to_learn.missed else None
        advice = Takeaway(heading, str(to_learn.idea.tip), example)
    elif costly:
        advice = Takeaway(tr("Worth another look"), costly[0].moment, costly[0].step)
    else:
        return (_praise(study),)
    praise = _well_done(study, steps, done_well)
    # A record doesn't tell which moves were the stand-in's.
    if Aid.STAND_IN in study.record.marks_of(study.seat):
        praise = Takeaway(praise.heading, tr("A bot made some of your moves."))
    return advice, praise


def _well_done(study: Study, steps: Steps, done_well: IdeaTally | None) -> Takeaway:
    if done_well:
        heading = tr("Well done: {idea}", idea=done_well.idea.title)
        return Takeaway(heading, step=steps.number_at(done_well.followed[0].event))
    sound = [
        each.event
        for each in study.review.decisions
        if study.verdicts[each.event].grade is Grade.BEST
    ]
    if not sound:
        return Takeaway(tr("Well done for looking back at this game"))
    heading = trn(
        "Well done: {count} play was as good as the Expert's",
        "Well done: {count} plays were as good as the Expert's",
        len(sound),
    )
    return Takeaway(heading, step=steps.number_at(max(sound)))


def _praise(study: Study) -> Takeaway:
    if study.record.marks_of(study.seat) & {Aid.HINTED, Aid.STAND_IN}:
        words = tr("Hints or a bot had a hand in this game. Next, try one without.")
        return Takeaway(tr("No mistakes, with help"), words)
    return Takeaway(
        tr("Flawless!"), tr("The Expert finds no move of this player's worth changing.")
    )


def _sums(study: Study) -> tuple[str, ...]:
    """Words say whether a part helped or cost, since a sign would read two ways."""
    review, wording = study.review, wording_of(study.record.game.id)
    measure = wording.measure
    parts = luck_and_skill(review, measure)
    luck, skill = gain(parts.luck, measure), gain(parts.skill, measure)
    if skill > 0:
        of_skill = tr("The player's moves gained {figure} on the Expert's.")
    elif skill:
        of_skill = tr("The player's moves cost {figure}.")
    else:
        of_skill = tr("The player's moves cost nothing.")
    line = tr("{title}: {value}")
    lines = [
        line.format(title=tr("Expected with best play"), value=figure(parts.start, measure)),
        measure.luck[1 + (luck > 0) - (luck < 0)].format(figure=figure(abs(luck), measure)),
        of_skill.format(figure=figure(abs(skill), measure)),
        line.format(title=tr("Result"), value=figure(parts.result, measure)),
    ]
    if ending := gain(parts.ending, measure):
        of_ending = tr("Ending early cost {figure}.")
        if ending > 0:
            of_ending = tr("Ending early helped by {figure}.")
        lines.insert(-1, of_ending.format(figure=figure(abs(ending), measure)))
    if review.expert_score is not None:
        score = wording.score_words(review.expert_score)
        lines.append(tr("Expert, on the same dice: {score}", score=score))
    return tuple(lines)
