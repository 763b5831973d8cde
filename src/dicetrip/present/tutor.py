"""The tutor, who looks at a move before it is final, and speaks up only about a costly one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from dicetrip.bots import brain_for
from dicetrip.present.comparison import Comparison, judging
from dicetrip.present.scene import Explanation, Intent, Offer, TutorWarning
from dicetrip.rules.game import Event
from dicetrip.words import tr

if TYPE_CHECKING:
    from dicetrip.bots.brain import Verdict

_Action = Callable[[], object]


@dataclass(frozen=True)
class Attempt:
    """A seat's whole answer to a position."""

    seat: int
    position: object
    """Anything that tells this position from the game's others."""
    moves: tuple[Event, ...]
    find_state: Callable[[], Any] = field(compare=False)
    """It may replay the game, so it is left for the tutor's thread."""

    @cached_property
    def state(self) -> Any:
        return self.find_state()

    def blunder(self, game_id: str) -> "Verdict | None":
        """This is slow, and touches nothing that another thread may change."""
        from dicetrip.bots.brain import Grade

        verdict = brain_for(game_id).judge(self.state, self.moves)
        return verdict if verdict.grade is Grade.BLUNDER else None


@dataclass
class _Doubt:
    """An attempt that is held back: first while the tutor thinks, then if it is a blunder."""

    attempt: Attempt
    go_on: _Action
    blunder: "Verdict | None" = None


class Tutor:
    """It holds one attempt back at most, and only while the scenes go on offering it."""

    def __init__(
        self,
        game_id: str,
        think: Callable[[Callable[[], _Action]], object],
        carry_out: Callable[[_Action], object],
        mark: Callable[[int], object],
    ) -> None:
        """`mark` is given the seat that is warned."""
        self._game_id, self._think, self._carry_out, self._mark = game_id, think, carry_out, mark
        self._doubt: _Doubt | None = None
        self._offered: list[Attempt] = []

    @property
    def warned_of(self) -> tuple[Attempt, Comparison] | None:
        """The attempt that is held back, and how it compares with the best play."""
        doubt = self._doubt
        if doubt and doubt.blunder and doubt.attempt in self._offered:
            return doubt.attempt, judging(tr("Your play"), doubt.blunder)
        return None

    def forget(self) -> None:
        self._doubt = None

    def begin_scene(self) -> None:
        self._offered = []

    def guarded(self, attempt: Attempt, make_final: _Action) -> _Action | None:
        """What the scene is to offer in place of `make_final`."""
        self._offered.append(attempt)
        if self._doubt and self._doubt.attempt == attempt:
            # A second press must neither hurry the tutor nor get past the warning.
            return None if self._doubt.blunder else lambda: None
        return partial(self._submit, _Doubt(attempt, make_final))

    def end_scene(self) -> None:
        if self._doubt and self._doubt.attempt not in self._offered:
            self.forget()

    def warning(
        self,
        explanation: Explanation,
        offer: Callable[[Intent, str, _Action], Offer],
        take_back: _Action,
    ) -> TutorWarning:
        """While it has `warned_of` an attempt."""
        doubt = self._doubt
        assert doubt is not None
        return TutorWarning(
            explanation,
            offer(Intent("rethink"), tr("Take my move back"), partial(self._let_go, take_back)),
            offer(Intent("insist"), tr("Play it anyway"), partial(self._let_go, doubt.go_on)),
        )

    def _submit(self, doubt: _Doubt) -> None:
        self._doubt = doubt
        self._think(lambda: partial(self._heed, doubt, doubt.attempt.blunder(self._game_id)))

    def _heed(self, doubt: _Doubt, blunder: "Verdict | None") -> None:
        if doubt is not self._doubt:
            return
        doubt.blunder = blunder
        if blunder:
            self._carry_out(partial(self._mark, doubt.attempt.seat))
        else:
            self._carry_out(partial(self._let_go, doubt.go_on))

    def _let_go(self, then: _Action) -> None:
        self.forget()
        then()
