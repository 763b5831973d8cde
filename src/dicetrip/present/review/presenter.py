"""The logic of the review's screen: whose game is shown, at which step, and what is said of it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dicetrip.bots.brain import Grade
from dicetrip.bots.takeaways import takeaways, tallies
from dicetrip.jobs import Progress
from dicetrip.match.fork import Fork
from dicetrip.match.view import View
from dicetrip.present.comparison import Comparison, Play, judging
from dicetrip.present.narrator import spoken
from dicetrip.present.par import dice_have_par
from dicetrip.present.players import player_rows, usual_seat
from dicetrip.present.puzzle_sets import Puzzle, PuzzleSet, puzzle_sets
from dicetrip.present.review.findings import Findings, Takeaway, findings_of
from dicetrip.present.review.steps import Step, Steps
from dicetrip.present.scene import Explanation, Intent, Offer
from dicetrip.present.study import Study, study, study_of_experts_game
from dicetrip.present.wording import wording_of
from dicetrip.present.words import level_name
from dicetrip.words import sentences, series, tr, tr_as

PREVIOUS, NEXT = Intent("previous"), Intent("next")
PLAY, PAUSE = Intent("play"), Intent("pause")


class PlayerChoice(NamedTuple):
    name: str
    score: str
    """At the step that is shown."""


class ReviewScene(NamedTuple):
    players: tuple[PlayerChoice, ...]
    """After the game's own comes the Expert, if it can play the same dice."""
    player: int
    number: int
    """Of the step."""
    last_number: int
    step: Step
    place: float
    """The step's, on the chart."""
    comparison: Comparison
    explanation: Explanation
    outlook: str
    """What the player can expect, where no play of theirs says so. It is one of the details."""
    findings: Findings | None
    waiting: str
    """What the coach is doing, until there are findings."""
    play: Offer
    """Play or Pause. While it is `chosen`, the page sends `NEXT` at intervals."""
    fork: Fork | None
    """The position to play on from, unless the game is over here."""
    practice: str
    """The caption of the way to `ReviewPresenter.puzzle_sets`, once a person's game is studied."""

    @property
    def speech(self) -> str:
        """What a screen reader says of the step."""
        step = self.step
        return spoken(step.heading, step.news, step.message, self.explanation.spoken, self.outlook)


class ReviewPresenter:
    """Steps through a game at once, and adds the coach's verdicts when it is given them.

    Besides the intents above, it takes ("step", number), ("place", a place on the chart),
    ("player", number) and ("risks", "advised" or "other").
    """

    def __init__(self, whole: View, seat: int | None) -> None:
        self._own = Steps(whole)
        self._experts: Steps | None = None
        self._player = usual_seat(whole) if seat is None else seat
        self._number = self._own.last if whole.finished else 0
        self._moved = self._playing = self._risk_of_other = False
        self._studies: dict[int, Study] = {}

    @property
    def shown(self) -> tuple[View, int]:
        """The whole game that is on screen, and the seat that is followed."""
        if not self._wants_expert:
            return self._own.whole, self._player
        return self._steps.whole, 0

    @property
    def unstudied(self) -> int | None:
        """The player whose game the coach should go over now."""
        # In a game that isn't over, a verdict would be a hint that leaves no mark.
        wanted = self._own.whole.finished and self._player not in self._studies
        return self._player if wanted else None

    def studying(self) -> Callable[[Progress], Study]:
        """The slow work for the player who is `unstudied`. It may run on another thread."""
        record = self._own.whole.record
        if self._wants_expert:
            return partial(study_of_experts_game, record, level_name("expert"))
        return partial(study, record, self._player)

    def add_study(self, found: Study) -> None:
        """Given what `studying` found, before another player is chosen."""
        self._studies[self._player] = found
        if self._wants_expert:
            self._experts = Steps(View.of_record(found.record))
        self._open_at_takeaway()

    def intend(self, intent: Intent) -> None:
        if intent.kind == "step":
            self._go_to(int(intent.what))
        elif intent.kind == "place":
            self._go_to(self._steps.nearest(float(intent.what)))
        elif intent in (PREVIOUS, NEXT):
            self._go_to(self._number + (1 if intent == NEXT else -1))
        elif intent == PLAY:
            self._playing = True
            self._go_to((self._number + 1) % (self._steps.last + 1))
        elif intent == PAUSE:
            self._playing = False
        elif intent.kind == "player":
            self._player = int(intent.what)
            self._open_at_takeaway()
        elif intent.kind == "risks":
            self._risk_of_other = intent.what == "other"

    def scene(self, *, detailed: bool) -> ReviewScene:
        (whole, seat), steps = self.shown, self._steps
        found = self._studies.get(self._player)
        # Nobody else's map may pass for the Expert's, while that is still being played.
        number = 0 if self._wants_expert and not found else min(self._number, steps.last)
        step = steps.step(number, seat)
        verdict = found.verdicts.get(step.at) if found else None
        comparison, outlook = Comparison(), ""
        if verdict:
            comparison = judging(tr("Played"), verdict)
            if verdict.grade is Grade.BEST:
                step = step._replace(message=tr("The Expert finds nothing better."))
        elif step.played:
            comparison = Comparison(other=Play(tr("Played"), step.played))
        if found and detailed and not verdict and number < steps.last:
            outlook = _outlook(found, step.at)
        comparison = comparison._replace(detailed=detailed, risk_of_other=self._risk_of_other)
        play = Offer(PLAY, tr_as("start a replay", "Play"))
        return ReviewScene(
            self._choices(number),
            self._player,
            number,
            steps.last,
            step,
            steps.place(step.at),
            comparison,
            comparison.explained(whole.record, step.view.state),
            outlook,
            self._findings(),
            self._waiting(),
            Offer(PAUSE, tr("Pause"), chosen=True) if self._playing else play,
            None if step.view.state.finished else Fork(whole.record, seat, step.at),
            _practice_words(found) if found else "",
        )

    def puzzle_sets(self) -> list[PuzzleSet]:
        """On the review's own idea first. The mistake whose answer is on the board comes late."""
        found = self._studies[self._player]
        record, review = found.record, found.review
        in_sight = self._steps.step(min(self._number, self._steps.last), found.seat).at
        mistakes = [
            Puzzle(fork, found.verdicts[fork.at].best.reason.idea)
            for fork in sorted(found.mistakes, key=lambda fork: fork.at == in_sight)
        ]
        ranked = filter(None, (takeaways(review).to_learn, *tallies(review)))
        ideas = (tally.idea for tally in ranked)
        return puzzle_sets(record.game.id, record.players[found.seat], ideas, mistakes)

    @property
    def _wants_expert(self) -> bool:
        return self._player == len(self._own.whole.bots)

    @property
    def _steps(self) -> Steps:
        return self._experts if self._experts and self._wants_expert else self._own

    def _findings(self) -> Findings | None:
        found = self._studies.get(self._player)
        findings = found and findings_of(found, self._steps)
        if found and findings and self._wants_expert:
            return findings._replace(takeaways=(_about_the_expert(found),))
        return findings

    def _waiting(self) -> str:
        if self.unstudied is None:
            return ""
        if self._wants_expert:
            return tr("The Expert is playing…")
        return tr("The Expert is going over every decision…")

    def _choices(self, number: int) -> tuple[PlayerChoice, ...]:
        whole = self._own.whole
        score_words = wording_of(whole.record.game.id).score_words
        rows = player_rows(self._own.step(min(number, self._own.last), 0).view)
        choices = [
            PlayerChoice(
                row.name, series([*filter(None, (score_words(row.score), row.head_start))])
            )
            for row in rows
        ]
        if whole.finished and dice_have_par(whole.record):
            choices.append(PlayerChoice(tr("Expert's map"), ""))
        return tuple(choices)

    def _open_at_takeaway(self) -> None:
        """Whoever has begun to step through the game is left where they are."""
        if not self._moved and (findings := self._findings()):
            first = None if self._wants_expert else findings.first_step
            self._number = self._steps.last if first is None else first

    def _go_to(self, number: int) -> None:
        self._number, self._moved = max(0, min(number, self._steps.last)), True
        if self._number == self._steps.last:
            self._playing = False


def _outlook(found: Study, at: int) -> str:
    value = dict(found.review.curve).get(at)
    if value is None:
        return ""
    words = wording_of(found.record.game.id).value_words(value)
    return tr("{title}: {value}", title=found.record.names[found.seat], value=words)


def _practice_words(found: Study) -> str:
    if found.record.players[found.seat].bot:
        return ""
    return tr("Learn from my mistakes") if found.mistakes else tr("Puzzles")


def _about_the_expert(found: Study) -> Takeaway:
    record = found.record
    score = wording_of(record.game.id).score_words(int(found.review.result))
    caveat = sentences(
        tr("This is only one game."),
        tr("The Expert's map soon differs, so the same dice may suit it better or worse."),
    )
    return Takeaway(tr("Expert, on the same dice: {score}", score=score), caveat)
