"""Sets of puzzles: which one is up, how it has gone, and the words for that."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from dicetrip.bots import brain_for
from dicetrip.bots.brain import Grade, Idea, Verdict
from dicetrip.match.fork import Fork
from dicetrip.match.practice import AnswerHandler, PuzzleTable
from dicetrip.match.record import Record
from dicetrip.match.stock_puzzles import is_stock
from dicetrip.present.comparison import Comparison, Play, judging
from dicetrip.present.figures import cost, figure
from dicetrip.present.narrator import spoken
from dicetrip.present.puzzle_sets import PuzzleSet
from dicetrip.present.scene import Prompt, Scene
from dicetrip.present.wording import wording_of
from dicetrip.rules.game import Event
from dicetrip.words import sentences, tr, trn


class Stage(Enum):
    TRYING = auto()
    MISSED = auto()
    """The try is graded, and the answer is still hidden."""
    SOLVED = auto()
    SHOWN = auto()
    OVER = auto()


def judged(fork: Fork, moves: Sequence[Event]) -> Verdict:
    """This is slow. As in a review, both values count the earlier pencil mistakes."""
    game, state = fork.record.game, fork.state
    verdict, untold = brain_for(game.id).judge(state, moves), game.untold(state, fork.seat)
    played, best = (replace(one, value=one.value + untold) for one in verdict[:2])
    return verdict._replace(played=played, best=best)


class Quiz:
    def __init__(
        self,
        sets: Sequence[PuzzleSet],
        with_current_names: Callable[[Record], Record],
        on_answer: AnswerHandler,
    ) -> None:
        self._later = [*sets]
        self.puzzles: tuple[Fork, ...]
        """This set's, as they are stored, whatever their players are called today."""
        self._with_current_names, self._on_answer = with_current_names, on_answer
        self.first_tries: dict[int, bool]
        """Whether each puzzle that was tried or given up was solved at once."""
        self.verdict: Verdict | None
        self.tried: bool
        """Whether the verdict is on a try."""
        self.next_set()

    @property
    def idea(self) -> Idea | None:
        return self._ideas[self.number]

    @property
    def puzzle(self) -> Fork:
        return self.table.fork

    @property
    def is_last(self) -> bool:
        return self.number == len(self.puzzles) - 1

    def next_set(self) -> None:
        puzzles = self._later.pop(0)
        self.puzzles = tuple(puzzle.fork.as_puzzle() for puzzle in puzzles)
        self._ideas = [puzzle.idea for puzzle in puzzles]
        self.first_tries = {}
        self._set(0)

    def grade(self, verdict: Verdict) -> None:
        self.verdict, self.tried = verdict, True
        self.stage = Stage.SOLVED if verdict.passes else Stage.MISSED
        self.first_tries.setdefault(self.number, verdict.passes)

    def give_up(self, verdict: Verdict) -> None:
        """The verdict is on the latest try, or with none, on the move of the real game."""
        self.verdict, self.stage = verdict, Stage.SHOWN
        self.first_tries.setdefault(self.number, False)

    def try_again(self) -> None:
        self.stage = Stage.TRYING
        self.table.start_over()

    def go_on(self) -> None:
        """A puzzle that was neither tried nor given up is skipped, and counts for nothing."""
        if self.is_last:
            self.stage = Stage.OVER
        else:
            self._set(self.number + 1)

    def amend(self, scene: Scene[Any]) -> Scene[Any]:
        """A puzzle is its player's turn, and ends with a check instead of the next roll."""
        puzzle, view = self.puzzle, self.table.view(self.puzzle.seat)
        message, main = scene.prompt.message, scene.main
        if puzzle.record.game.simultaneous:
            main = main._replace(caption=tr("Check"))
            if main.enabled:
                message = tr("Press Check or Space to have this play graded.")
        else:  # The dice on the table may be those of a round that is over.
            message = spoken(scene.prompt.heading, message)
        prompt = Prompt.of(view, puzzle.seat, tr("Find the best play"), message, scene.prompt.news)
        return scene._replace(prompt=prompt._replace(refused=scene.prompt.refused), main=main)

    def place_words(self) -> str:
        place = tr(
            "Puzzle {number} of {count} · {moment}",
            number=self.number + 1,
            count=len(self.puzzles),
            moment=wording_of(self.puzzle.record.game.id).moment_words(self.puzzle.state),
        )
        return f"{self.idea.title} · {place}" if self.idea else place

    def comparison(self, *, detailed: bool) -> Comparison:
        """The graded play, beside the better one unless that is still to be found."""
        assert self.verdict is not None
        given = tr("Tempting") if is_stock(self.puzzle) else tr("In the game")
        title = tr("Your play") if self.tried else given
        if self.stage is Stage.MISSED:
            return Comparison(other=Play.of(title, self.verdict.played), detailed=detailed)
        return judging(title, self.verdict)._replace(detailed=detailed)

    def verdict_words(self, *, detailed: bool) -> tuple[str, str]:
        """A heading, and what follows from it."""
        assert self.verdict is not None
        again = "" if self.first_tries[self.number] else tr("This puzzle comes back tomorrow.")
        if self.stage is Stage.SHOWN:
            return tr("The answer"), again
        miss = tr("Have another look.")
        if detailed:
            measure = wording_of(self.puzzle.record.game.id).measure
            lost = figure(cost(self.verdict, measure), measure)
            miss = tr("That play costs {figure} against the best one.", figure=lost)
        heading, words = {
            Grade.BEST: (tr("✓ Best play!"), tr("The Expert finds nothing better.")),
            Grade.FINE: (tr("✓ Good play!"), tr("It gives up only a little against the Expert's.")),
            Grade.MISTAKE: (tr("Not quite"), miss),
            Grade.BLUNDER: (tr("There is a much better play"), miss),
        }[self.verdict.grade]
        tip = str(self.idea.tip) if self.idea and self.stage is Stage.MISSED else ""
        return heading, sentences(words, tip, again)

    def closing_heading(self) -> str:
        if sum(self.first_tries.values()) == len(self.puzzles):
            return tr("Well done!")
        return tr("Good practice!") if self.first_tries else tr("All done")

    def reminder(self) -> tuple[str, str]:
        """The idea to take away from this set, and its tip: the first that was missed."""
        missed = (self._ideas[number] for number, solved in self.first_tries.items() if not solved)
        idea = next(filter(None, (*missed, *self._ideas)), None)
        return (tr("Remember: {idea}", idea=idea.title), str(idea.tip)) if idea else ("", "")

    def next_set_words(self) -> str:
        """Empty if this set is the last."""
        if not self._later:
            return ""
        count, idea = len(self._later[0]), self._later[0][0].idea
        more = trn("{count} more puzzle", "{count} more puzzles", count)
        return tr("{title}: {value}", title=more, value=idea.title) if idea else more

    def closing_words(self) -> str:
        tried, solved = len(self.first_tries), sum(self.first_tries.values())
        missed, skipped = tried - solved, len(self.puzzles) - tried
        score = tr("Solved at the first try: {solved} of {count}.", solved=solved, count=tried)
        left = trn("You skipped {count} puzzle.", "You skipped {count} puzzles.", skipped)
        later = trn(
            "{count} puzzle comes back tomorrow, on the start screen.",
            "{count} puzzles come back tomorrow, on the start screen.",
            missed,
        )
        lines = ((score, solved), (left, skipped), (later, missed))
        return "\n".join(line for line, count in lines if count)

    def _set(self, number: int) -> None:
        self.number, self.stage = number, Stage.TRYING
        puzzle = self.puzzles[number]
        self.table = PuzzleTable(
            puzzle._replace(record=self._with_current_names(puzzle.record)), self._on_answer
        )
        self.verdict, self.tried = None, False
